#include <cmath>
#include <random>

#include "measure/neighbours.h"
#include "replay_files.h"
#include "sweepkit/measure.h"

namespace sweepkit::test {
namespace {

class Player {
  public:
    Player(const Board& board, std::uint32_t seed, int step_ms)
        : game_(board), random_(seed), step_ms_(step_ms) {
        replay_.board = board;
    }

    Replay play() {
        const auto classes = cell_classes(game_.board());
        while (!game_.is_over()) {
            const Cell target = nearest_covered(classes);
            const std::optional<Cell> number = open_neighbour(target);
            if (number && random_() % 5 < 2) {
                chord_on(*number);
            } else {
                click(Action::kLeft, target);
            }
            if (random_() % 12 == 0 && !game_.is_over()) click(Action::kLeft, target);
        }
        replay_.time_ms = now_.time_ms;
        replay_.stored = {.bbbv = game_.score().bbbv, .time_ms = now_.time_ms, .won = true};
        return replay_;
    }

  private:
    [[nodiscard]] Cell nearest_covered(const CellMap<CellClass>& classes) const {
        Cell best;
        double least = HUGE_VAL;
        for (int row = 0; row < classes.rows(); ++row) {
            for (int col = 0; col < classes.cols(); ++col) {
                const CellClass kind = classes[{row, col}];
                if (kind == CellClass::kMine || game_.cells()[{row, col}] == CellState::kOpen)
                    continue;
                const double cost = std::hypot(16 * col + 8 - now_.x, 16 * row + 8 - now_.y) +
                                    (kind == CellClass::kRim ? 1e6 : 0);
                if (cost >= least) continue;
                least = cost;
                best = {row, col};
            }
        }
        return best;
    }

    [[nodiscard]] std::optional<Cell> open_neighbour(Cell cell) const {
        std::optional<Cell> found;
        for_each_near(game_.board(), cell, [&](Cell near) {
            if (game_.cells()[near] == CellState::kOpen && game_.hints()[near] <= 2) found = near;
        });
        return found;
    }

    void chord_on(Cell number) {
        for_each_near(game_.board(), number, [&](Cell near) {
            if (game_.board().is_mine(near) && game_.cells()[near] != CellState::kFlag)
                click(Action::kFlag, near);
        });
        click(Action::kChord, number);
    }

    void add(EventKind kind) {
        if (game_.status() != GameStatus::kReady) now_.time_ms += step_ms_;
        now_.kind = kind;
        replay_.events.push_back(now_);
    }

    void click(Action action, Cell cell) {
        const Event from = now_;
        const auto x = static_cast<int>(16 * cell.col + 4 + random_() % 8);
        const auto y = static_cast<int>(16 * cell.row + 4 + random_() % 8);
        const int steps =
            replay_.events.empty() ? 0 : static_cast<int>(80 + random_() % 240) / step_ms_ + 1;
        for (int step = 1; step <= steps; ++step) {
            now_.x = from.x + (x - from.x) * step / steps;
            now_.y = from.y + (y - from.y) * step / steps;
            add(EventKind::kMove);
        }
        now_.x = x;
        now_.y = y;
        if (action != Action::kFlag) add(EventKind::kLeftPress);
        if (action != Action::kLeft) add(EventKind::kRightPress);
        add(action == Action::kFlag ? EventKind::kRightRelease : EventKind::kLeftRelease);
        game_.play({action, cell});
        if (action == Action::kChord && !game_.is_over()) add(EventKind::kRightRelease);
    }

    Game game_;
    std::mt19937 random_;
    int step_ms_;
    Replay replay_;
    Event now_;
};

}  // namespace

Replay simulated_game(const Board& board, std::uint32_t seed, int step_ms) {
    return Player(board, seed, step_ms).play();
}

}  // namespace sweepkit::test
