// The search for the fewest clicks.
//
// The method is that of DOMS (https://github.com/qqwref/doms), by qqwref: dynamic programming along
// a frontier, with pruning by dominance. The code is sweepkit's own.
//
// The order of the clicks does not matter, only the set of numbers that are chorded. A set costs
// its chords, the mines next to them, the lone numbers that it leaves covered, and a left click for
// each "chain": a group of chords and openings that open each other.
//
// 1. Needless numbers are dropped: those whose chord can be left out, or moved next door, at no
//    cost, whichever of their neighbours are chorded.
// 2. An order of the rest is found that keeps the frontier narrow: a straight sweep at one of
//    several slants, improved by moving one number at a time.
// 3. The sweep decides each number in turn. A state is its cost so far, the flags and lone numbers
//    on the frontier that are still unpaid, and what each unfinished chain can reach.
// 4. Dominance. A state is dropped if another leads it by as much as the other could ever lose, in
//    flags, lone numbers and chains that it cannot join. Most of the gain is between states whose
//    chains differ.
//
// The frontier holds at most 64 undecided numbers and openings. If the sweep cannot finish in 70%
// of the time, the rest goes to improving 8-way ZiNi's chords: windows of 12x12 to 28x28 cells are
// solved exactly, one after another, with the chords outside each held fixed.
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
        for_each_covered([&](Cell cell) {
            if (to_chord_[cell] != 0 && gains(cell) > 0) follow_chain(cell);
        });
        for_each_covered([&](Cell cell) {
            if (is_unit(cell)) play({Action::kLeft, cell});
        });
        return std::move(moves_);
    }

  private:
    template <class Visit>
    void for_each_covered(Visit visit) {
        for (std::int64_t col = 0; col < classes_.cols(); ++col) {
            for (std::int64_t row = 0; row < classes_.rows(); ++row) {
                if (is_covered({row, col})) visit(Cell{row, col});
            }
        }
    }

    [[nodiscard]] bool is_covered(Cell cell) const {
        return game_.cells()[cell] == CellState::kCovered;
    }
    [[nodiscard]] bool is_unit(Cell cell) const {
        return classes_[cell] == CellClass::kZero || classes_[cell] == CellClass::kLone;
    }
    /// The safe cells that its chord would open.
    [[nodiscard]] int gains(Cell number) const {
        int count = 0;
        for_each_near(classes_, number, [&](Cell near) {
            if (near != number && is_covered(near) && classes_[near] != CellClass::kMine) ++count;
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
                if (classes_[near] == CellClass::kMine && is_covered(near))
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
    check_cell_limit(board.rows(), board.cols(), kMaxClickCells, Code::kTheFewestClicks);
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
