// The fewest clicks: a choice of chords, turned into moves.
#include <utility>

#include "board/bits.h"
#include "clicks/improve.h"
#include "clicks/sweep.h"
#include "clicks/zini.h"
#include "measure/neighbours.h"
#include "sweepkit/clicks/clicks.h"

namespace sweepkit {
namespace {

/// Works from left to right, and follows each chain from chord to chord.
class Planner {
  public:
    Planner(const Board& board, const ChordMap& map, const Chords& chords)
        : game_(board), classes_(cell_classes(board)), to_chord_(board) {
        for (const int index : chords) to_chord_[map.cell(index)] = 1;
    }

    std::vector<Move> moves() && {
        for_each_closed([&](Cell cell) {
            if (to_chord_[cell] != 0 && gains(cell) > 0) follow_chain(cell);
        });
        for_each_closed([&](Cell cell) {
            if (is_unit(cell)) play({Action::kLeft, cell});
        });
        return std::move(moves_);
    }

  private:
    template <class Visit>
    void for_each_closed(Visit visit) {
        for (std::int64_t col = 0; col < classes_.cols(); ++col) {
            for (std::int64_t row = 0; row < classes_.rows(); ++row) {
                if (is_closed({row, col})) visit(Cell{row, col});
            }
        }
    }

    [[nodiscard]] bool is_closed(Cell cell) const {
        return game_.cells()[cell] == CellState::kClosed;
    }
    [[nodiscard]] bool is_unit(Cell cell) const {
        return classes_[cell] == CellClass::kZero || classes_[cell] == CellClass::kLone;
    }
    /// The safe cells that its chord would open.
    [[nodiscard]] int gains(Cell number) const {
        int count = 0;
        for_each_near(classes_, number, [&](Cell near) {
            if (near != number && is_closed(near) && classes_[near] != CellClass::kMine) ++count;
        });
        return count;
    }

    void play(const Move& move) {
        moves_.push_back(move);
        game_.play(move);
        for (const Cell cell : game_.last_opened()) {
            if (to_chord_[cell] != 0) ready_.push_back(cell);
        }
    }

    void follow_chain(Cell first) {
        play({Action::kLeft, first});
        while (!ready_.empty()) {
            const Cell number = ready_.back();
            ready_.pop_back();
            if (gains(number) == 0) continue;
            for_each_near(classes_, number, [&](Cell near) {
                if (classes_[near] == CellClass::kMine && is_closed(near))
                    play({Action::kFlag, near});
            });
            play({Action::kChord, number});
        }
    }

    Game game_;
    CellMap<CellClass> classes_;
    CellMap<std::uint8_t> to_chord_;
    std::vector<Cell> ready_;  // Open, and still to be chorded.
    std::vector<Move> moves_;
};

}  // namespace

Plan fewest_clicks(const Board& board, const Limits& limits) {
    constexpr double kShareForProof = 0.7;
    check_cell_limit(board.rows(), board.cols(), kMaxClickCells, "the-fewest-clicks");
    Budget budget(limits);
    if (board.bits().empty()) return {board, {}, true};

    const ChordMap map(board);
    Budget for_proof = budget.share(kShareForProof);
    std::optional<Chords> chords = cheapest_chords(map, for_proof);
    const bool proved = chords.has_value();
    if (!proved) {
        Chords greedy;
        for (const Cell cell : zini_8way_chords(board)) greedy.push_back(map.index_of(cell));
        chords = improve_chords(map, greedy, budget);
    }
    return {board, Planner(board, map, *chords).moves(), proved};
}

Plan fewest_clicks(const Replay& replay, const Limits& limits) {
    Plan plan = fewest_clicks(replay.board, limits);
    const std::optional<Figures> figures = analyse(replay).figures;
    if (figures && figures->won) plan.clicks_used = figures->score.cl();
    return plan;
}

}  // namespace sweepkit
