#include "clicks/reference.h"

#include <optional>
#include <set>
#include <vector>

#include "measure/neighbours.h"
#include "measure/reference.h"
#include "sweepkit/game.h"

namespace sweepkit::reference {
namespace {

class Player {
  public:
    explicit Player(const Board& board)
        : game_(board),
          classes_(reference::cell_classes(board)),
          openings_(reference::opening_labels(board)) {
        for (std::int64_t col = 0; col < board.cols(); ++col) {
            for (std::int64_t row = 0; row < board.rows(); ++row) by_columns_.push_back({row, col});
        }
    }

    std::int64_t clicks(bool human) {
        for (const Cell cell : by_columns_) {
            if (human && is_closed(cell, CellClass::kZero)) game_.play({Action::kLeft, cell});
        }
        while (game_.score().solved_bbbv < game_.score().bbbv) {
            if (const std::optional<Cell> best = best_cell(human)) {
                play(*best);
            } else {
                game_.play({Action::kLeft,
                            *std::find_if(by_columns_.begin(), by_columns_.end(), [&](Cell cell) {
                                return is_closed(cell, CellClass::kZero) ||
                                       is_closed(cell, CellClass::kLone);
                            })});
            }
        }
        return game_.score().cl();
    }

  private:
    [[nodiscard]] bool is_closed(Cell cell) const {
        return game_.cells()[cell] == CellState::kClosed;
    }
    [[nodiscard]] bool is_closed(Cell cell, CellClass kind) const {
        return is_closed(cell) && classes_[cell] == kind;
    }

    [[nodiscard]] std::int64_t premium(Cell cell) const {
        std::set<std::uint32_t> openings;
        std::int64_t sum = is_closed(cell) ? -2 : -1;
        for_each_near(classes_, cell, [&](Cell near) {
            if (is_closed(near, CellClass::kZero)) openings.insert(openings_[near]);
            if (is_closed(near, CellClass::kLone)) ++sum;
            if (is_closed(near, CellClass::kMine)) --sum;
        });
        return sum + std::ssize(openings);
    }

    [[nodiscard]] std::optional<Cell> best_cell(bool human) const {
        std::optional<Cell> best;
        std::int64_t most = -1;
        for (const Cell cell : by_columns_) {
            if (game_.hints()[cell] <= 0 || (human && is_closed(cell)) || premium(cell) <= most)
                continue;
            best = cell;
            most = premium(cell);
        }
        return best;
    }

    void play(Cell cell) {
        if (is_closed(cell)) game_.play({Action::kLeft, cell});
        for_each_near(classes_, cell, [&](Cell near) {
            if (is_closed(near, CellClass::kMine)) game_.play({Action::kFlag, near});
        });
        game_.play({Action::kChord, cell});
    }

    sweepkit::Game game_;
    CellMap<CellClass> classes_;
    CellMap<std::uint32_t> openings_;
    std::vector<Cell> by_columns_;
};

}  // namespace

std::int64_t zini(const Board& board, bool human) {
    return Player(board).clicks(human);
}

}  // namespace sweepkit::reference
