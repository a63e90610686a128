// What the efficient player's network is shown of a position.
#pragma once

#include <vector>

#include "solve/best/solved_position.h"
#include "solve/efficiency/click_network.h"

namespace sweepkit {

class Outlook {
  public:
    explicit Outlook(const SolverGrid& grid);

    /// Both must last until the next call.
    void look_at(const Position& position, const SolvedPosition& solved);

    [[nodiscard]] const CellOutlook& at(Cell cell) const { return cells_[grid_.index_of(cell)]; }
    /// For a left click on a safe cell, or a chord on a number whose neighbours are all decided.
    void describe(const Move& move, MoveFeatures& features) const;

  private:
    void rule_out_zeros(Cell hint);
    [[nodiscard]] bool is_telling(Cell cell) const;

    PaddedGrid<MoveFeatures::kReach> grid_;
    std::array<int, 9> block_{};  // The steps to the eight neighbours, and then 0.
    const Position* position_ = nullptr;
    const SolvedPosition* solved_ = nullptr;
    std::vector<CellOutlook> cells_;
};

}  // namespace sweepkit
