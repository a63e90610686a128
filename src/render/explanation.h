// What every kind of picture says about a board and its cells.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "render/palette.h"
#include "sweepkit/measure/measure.h"
#include "sweepkit/render/show.h"

namespace sweepkit {

enum Side : std::uint8_t { kNorth = 1, kEast = 2, kSouth = 4, kWest = 8 };

/// All that decides how a cell is drawn.
struct CellStyle {
    CellClass kind = CellClass::kMine;
    std::int8_t hint = 0;
    /// The tint of the cell's opening. A rim cell between two openings has two.
    std::array<std::uint8_t, 2> tints{};
    std::uint8_t borders = 0;  ///< The sides on which the ground that opens together ends.
    bool marked = false;       ///< The one zero of an opening that stands for its click.

    /// A number that no other style has.
    [[nodiscard]] std::uint32_t key() const;
};

class Explanation {
  public:
    explicit Explanation(const Board& board);

    /// The kind, hint and tints only.
    [[nodiscard]] CellStyle plain_style(Cell cell) const;
    [[nodiscard]] CellStyle style(Cell cell) const;
    /// From 1 for a zero, and 0 for other cells.
    [[nodiscard]] std::uint32_t opening(Cell cell) const { return labels_[cell]; }

  private:
    /// The openings that open a cell: none, one twice, or two in order.
    using Openers = std::array<std::uint32_t, 2>;

    [[nodiscard]] Openers openers(Cell cell) const;
    void choose_tints_and_marks();

    const Board& board_;
    CellMap<std::int8_t> hints_;
    CellMap<CellClass> classes_;
    CellMap<std::uint32_t> labels_;
    std::vector<std::uint8_t> tints_;  // By opening.
    std::vector<Cell> marks_;
};

/// "3BV 13 = 2 openings + 11 lone numbers"
std::string sum_text(const Board& board);

/// "16x30, 99 mines, 3BV percentile 54.9, rarity 1 in 2.1"
std::string caption(const Board& board, const PictureOptions& options = {});

}  // namespace sweepkit
