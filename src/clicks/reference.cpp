#include "clicks/reference.h"

#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "measure/neighbours.h"
#include "measure/reference.h"
#include "sweepkit/game/game.h"

namespace sweepkit::reference {
namespace {

class Player {
  public:
    Player(const Board& board, bool human, bool is_online)
        : human_(human),
          is_online_(is_online),
          game_(board),
          classes_(reference::cell_classes(board)),
          openings_(reference::opening_labels(board)) {
        for (std::int64_t col = 0; col < board.cols(); ++col) {
            for (std::int64_t row = 0; row < board.rows(); ++row) by_columns_.push_back({row, col});
        }
    }

    std::int64_t clicks(std::mt19937_64* ties) {
        for (const Cell cell : by_columns_) {
            if (human_ && is_covered(cell, CellClass::kZero)) game_.play({Action::kLeft, cell});
        }
        while (game_.score().solved_bbbv < game_.score().bbbv) {
            if (const std::optional<Cell> best = best_cell(ties)) {
                play(*best);
            } else {
                game_.play({Action::kLeft,
                            *std::find_if(by_columns_.begin(), by_columns_.end(), [&](Cell cell) {
                                return is_covered(cell, CellClass::kZero) ||
                                       is_covered(cell, CellClass::kLone);
                            })});
            }
        }
        return game_.score().cl();
    }

  private:
    [[nodiscard]] bool is_covered(Cell cell) const {
        return game_.cells()[cell] == CellState::kCovered;
    }
    [[nodiscard]] bool is_covered(Cell cell, CellClass kind) const {
        return is_covered(cell) && classes_[cell] == kind;
    }

    [[nodiscard]] std::int64_t premium(Cell cell) const {
        std::set<std::uint32_t> openings;
        std::int64_t sum = is_covered(cell) ? -2 : -1;
        if (is_online_ && !human_ && classes_[cell] == CellClass::kRim) --sum;
        for_each_near(classes_, cell, [&](Cell near) {
            if (is_covered(near, CellClass::kZero)) openings.insert(openings_[near]);
            if (is_covered(near, CellClass::kLone)) ++sum;
            if (is_covered(near, CellClass::kMine)) --sum;
        });
        return sum + std::ssize(openings);
    }

    /// The numbers that have the best premium, if that is 0 or more.
    [[nodiscard]] std::vector<Cell> best_cells() const {
        std::vector<Cell> best;
        std::int64_t most = 0;
        for (const Cell cell : by_columns_) {
            if (game_.hints()[cell] <= 0 || (human_ && is_covered(cell)) || premium(cell) < most)
                continue;
            if (premium(cell) > most) best.clear();
            best.push_back(cell);
            most = premium(cell);
        }
        return best;
    }

    [[nodiscard]] std::int64_t score_after(Cell cell) const {
        Player after = *this;
        after.play(cell);
        const std::vector<Cell> best = after.best_cells();
        return best.empty() ? -1 : 1000 * after.premium(best.front()) + std::ssize(best);
    }

    [[nodiscard]] std::optional<Cell> best_cell(std::mt19937_64* ties) const {
        const std::vector<Cell> best = best_cells();
        if (best.empty()) return std::nullopt;
        if (!is_online_) return best[ties != nullptr ? (*ties)() % best.size() : 0];
        return *std::max_element(best.begin(), best.end(),
                                 [&](Cell a, Cell b) { return score_after(a) < score_after(b); });
    }

    void play(Cell cell) {
        if (is_covered(cell)) game_.play({Action::kLeft, cell});
        for_each_near(classes_, cell, [&](Cell near) {
            if (is_covered(near, CellClass::kMine)) game_.play({Action::kFlag, near});
        });
        game_.play({Action::kChord, cell});
    }

    bool human_;
    bool is_online_;
    sweepkit::Game game_;
    CellMap<CellClass> classes_;
    CellMap<std::uint32_t> openings_;
    std::vector<Cell> by_columns_;
};

/// A position is a bit for each cell that is open or flagged.
struct Moves {
    explicit Moves(const Board& board) {
        const auto bit = [&](Cell cell) { return 1U << (cell.row * board.cols() + cell.col); };
        for (std::int64_t i = 0; i < board.rows() * board.cols(); ++i) {
            const Cell cell{i / board.cols(), i % board.cols()};
            sweepkit::Game game(board);
            game.play({Action::kLeft, cell});
            std::uint32_t opened = 0;
            for (const Cell some : game.last_opened()) opened |= bit(some);
            by_click.push_back(opened);
            std::uint32_t& block = blocks.emplace_back();
            for_each_near(board, cell, [&](Cell near) { block |= bit(near); });
            if (!board.is_mine(cell)) safe |= bit(cell);
        }
    }

    /// A left click on a safe cell or a flag on a mine, or a chord where that is done already.
    [[nodiscard]] std::uint32_t after(std::uint32_t position, std::size_t cell) const {
        if ((position >> cell & 1) == 0) return position | by_click[cell];
        if ((safe >> cell & 1) == 0 || (blocks[cell] & ~safe & ~position) != 0) return position;
        for (std::size_t near = 0; near < blocks.size(); ++near) {
            if ((blocks[cell] >> near & 1) != 0) position |= by_click[near];
        }
        return position;
    }

    std::vector<std::uint32_t> by_click;
    std::vector<std::uint32_t> blocks;
    std::uint32_t safe = 0;
};

}  // namespace

std::int64_t fewest_clicks(const Board& board) {
    const Moves moves(board);
    std::vector<bool> seen(std::size_t{1} << moves.blocks.size());
    std::vector<std::uint32_t> positions{0};
    for (std::int64_t clicks = 0;; ++clicks) {
        for (const std::uint32_t position : std::exchange(positions, {})) {
            if ((moves.safe & ~position) == 0) return clicks;
            for (std::size_t cell = 0; cell < moves.blocks.size(); ++cell) {
                const std::uint32_t next = moves.after(position, cell);
                if (!seen[next]) positions.push_back(next);
                seen[next] = true;
            }
        }
    }
}

std::int64_t fewest_clicks(const Game& game) {
    std::set<std::string> seen;
    std::vector<Game> games{game};
    for (std::int64_t clicks = 0;; ++clicks) {
        for (const Game& before : std::exchange(games, {})) {
            if (before.status() == GameStatus::kWon) return clicks;
            const Board& board = before.board();
            for (std::int64_t i = 0; i < board.rows() * board.cols(); ++i) {
                const Cell cell{i / board.cols(), i % board.cols()};
                const CellState state = before.cells()[cell];
                const bool is_right_click = board.is_mine(cell) || state == CellState::kFlag;
                Move move{is_right_click ? Action::kFlag : Action::kLeft, cell};
                if (state == CellState::kOpen) move.action = Action::kChord;
                if (!is_right_click && before.would_open(move).empty()) continue;
                Game after = before;
                after.play(move);
                if (after.status() != GameStatus::kLost &&
                    seen.insert(symbols_of(after.cells())).second)
                    games.push_back(std::move(after));
            }
        }
    }
}

std::int64_t zini(const Board& board, bool human, std::mt19937_64* ties) {
    return Player(board, human, false).clicks(ties);
}

std::int64_t online_zini(const Board& board, bool human) {
    return Player(board, human, true).clicks(nullptr);
}

}  // namespace sweepkit::reference
