#include "solve/efficiency/outlook.h"

#include <cstdlib>

#include "measure/neighbours.h"
#include "support/inplace_vector.h"
#include "support/lists.h"

namespace sweepkit {

Outlook::Outlook(const SolverGrid& grid) : grid_(grid.rows(), grid.cols()), cells_(grid_.size()) {
    lists::copy(grid_.steps(), block_.begin());
}

void Outlook::look_at(const Position& position, const SolvedPosition& solved) {
    position_ = &position;
    solved_ = &solved;
    const auto for_each_cell = [&](auto visit) {
        for (Cell cell; cell.row < grid_.rows(); ++cell.row) {
            for (cell.col = 0; cell.col < grid_.cols(); ++cell.col)
                visit(cell, grid_.index_of(cell));
        }
    };
    const auto safety = [&](int index) { return 1 - cells_[index].mine - cells_[index].flag; };
    for_each_cell([&](Cell cell, int index) {
        const int in_solver = solved.grid().index_of(cell);
        const Knowledge::Status status = solved.knowledge().status(in_solver);
        CellOutlook& outlook = cells_[index] = {};
        if (!Position::is_covered(position.cells()[cell])) {
            outlook.open = 1;
        } else if (status == Knowledge::kMine) {
            (position.cells()[cell] == Position::kFlagged ? outlook.flag : outlook.mine) = 1;
        } else if (status == Knowledge::kSafe) {
            outlook.safe = 1;
        } else {
            outlook.unknown = 1;
            outlook.mine = solved.risk(in_solver);
        }
    });
    // The cells are taken to be independent, except where a hint rules a zero out.
    for_each_cell([&](Cell /*cell*/, int index) {
        float chance = cells_[index].safe + cells_[index].unknown;
        if (chance == 0) return;
        for (const int step : block_) chance *= safety(index + step);
        cells_[index].zero = chance;
    });
    for_each_cell([&](Cell cell, int /*index*/) {
        if (position.cells()[cell] > 0 && is_telling(cell)) rule_out_zeros(cell);
    });
    for_each_cell([&](Cell /*cell*/, int index) {
        float chance = (cells_[index].safe + cells_[index].unknown) * safety(index);
        if (chance == 0) return;
        for (const int step : block_) chance *= 1 - cells_[index + step].zero;
        cells_[index].lone = chance;
    });
    for_each_cell([&](Cell /*cell*/, int index) {
        float saved = 1;
        float zeros = 0;
        for (const int step : block_) {
            saved += cells_[index + step].lone - cells_[index + step].mine;
            zeros += cells_[index + step].zero;
        }
        cells_[index].premium =
            safety(index) *
            std::max(saved + std::min(zeros, 1.0F) - cells_[index].open * 0.5F, 0.0F) / 3;
    });
}

/// A zero leaves no room for a hint's mines if too few of its unknown cells lie further off.
void Outlook::rule_out_zeros(Cell hint) {
    InplaceVector<Cell, 8> unknown;
    int due = static_cast<std::uint8_t>(position_->cells()[hint]);
    for_each_near(position_->cells(), hint, [&](Cell near) {
        const CellOutlook& outlook = at(near);
        if (outlook.unknown > 0) unknown.push_back(near);
        due -= static_cast<int>(outlook.unknown == 0 && outlook.mine + outlook.flag > 0);
    });
    for (Cell cell{hint.row - 2, 0}; cell.row <= hint.row + 2; ++cell.row) {
        for (cell.col = hint.col - 2; cell.col <= hint.col + 2; ++cell.col) {
            float& zero = cells_[grid_.index_of(cell)].zero;
            const auto is_further = [&](Cell other) {
                return std::abs(other.row - cell.row) > 1 || std::abs(other.col - cell.col) > 1;
            };
            if (zero > 0 && lists::count_if(unknown, is_further) < due) zero = 0;
        }
    }
}

bool Outlook::is_telling(Cell cell) const {
    return solved_->knowledge().unknown_near(solved_->grid().index_of(cell)) > 0;
}

void Outlook::describe(const Move& move, MoveFeatures& features) const {
    constexpr int kReach = MoveFeatures::kReach;
    for (int row = -kReach; row <= kReach; ++row)
        std::copy_n(&at({move.cell.row + row, move.cell.col - kReach}), MoveFeatures::kSide,
                    &features.cells.at((row + kReach) * MoveFeatures::kSide));
    MoveOutlook& whole = features.move = {};
    const int centre = grid_.index_of(move.cell);
    const auto add = [&](Cell cell) {
        const int index = grid_.index_of(cell);
        whole.flags += cells_[index].mine;
        if (cells_[index].safe == 0) return;
        ++whole.cells;
        whole.zeros += cells_[index].zero;
        whole.lone += cells_[index].lone;
        whole.telling += is_telling(cell) ? 1 : 0;
        for (const int step : block_) {
            if (index + step != centre)
                whole.rival = std::max(whole.rival, cells_[index + step].premium);
        }
    };
    whole.is_chord = move.action == Action::kChord ? 1 : 0;
    move.action == Action::kChord ? for_each_near(position_->cells(), move.cell, add)
                                  : add(move.cell);
    whole.tells_nothing = whole.telling == 0 ? 1 : 0;
}

}  // namespace sweepkit
