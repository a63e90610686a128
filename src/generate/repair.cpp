// The method `repair`, which moves mines where deduction is stuck.
//
// Seeds are promised for good, so these steps must never change. An attempt lays a board as
// simd/recipe.h says, and goes on with the same random words. To "pick" from `n` cells is to take
// the next word `w`, and of those cells in reading order, number `w * n / 2^32`.
//
// 1. Open the start. Open every cell that is provably safe, and note every sure mine, until there
//    are no more. The other cells are "unknown".
// 2. If none is unknown, and no mine has moved since the start was opened, this is the board. If
//    some have moved, forget all that is known and begin again from 1.
// 3. Pick a cell from the first of these that has any: the unknown cells next to an open cell; the
//    noted mines next to both an unknown and an open cell; the noted mines next to an unknown cell.
// 4. Pick a partner of the other kind, mine or safe, that the start leaves free: from the unknown
//    cells that are next to no open cell, or if there are none, from all.
// 5. Swap the two. A cell that was known stays known, as an open cell or a noted mine. Go on
//    deducing as in 1.
//
// The attempt fails if there is no partner, if it needs more than 16 swaps for each cell of the
// board, or if the finished board is outside a range or a grade that was asked for. With
// `--difficulty`, steps 1 and 5 use only the rules of that grade and the easier ones, and step 2
// asks only that no safe cell be unknown.
#include "generate/repair.h"

#include <vector>

#include "support/lists.h"

namespace sweepkit {
namespace {

class Repairer {
  public:
    Repairer(const Recipe& recipe, RandomState& random, Deducer& deducer)
        : recipe_(recipe), random_(random), deducer_(deducer) {}

    /// Changes a cell where the deducer is stuck, and a partner so that the mines stay as many.
    /// Returns false if there is no partner.
    bool move_a_mine() {
        const auto walls_in = [&](int index) {
            return is(index, kMine) && touches(index, kUnknown);
        };
        std::optional<int> stuck =
            pick([&](int index) { return is(index, kUnknown) && touches(index, kSafe); });
        if (!stuck)
            stuck = pick([&](int index) { return walls_in(index) && touches(index, kSafe); });
        if (!stuck) stuck = pick(walls_in);

        const auto can_partner = [&, mine = deducer_.is_mine(stuck.value())](int index) {
            return deducer_.is_mine(index) != mine &&
                   !recipe_.kept_clear.contains(deducer_.grid().cell(index));
        };
        // One that no hint sees spoils nothing that has been worked out.
        std::optional<int> partner = pick([&](int index) {
            return is(index, kUnknown) && !touches(index, kSafe) && can_partner(index);
        });
        if (!partner) partner = pick(can_partner);
        if (!partner) return false;
        deducer_.flip(*stuck);
        deducer_.flip(*partner);
        return true;
    }

  private:
    using enum Knowledge::Status;

    [[nodiscard]] bool is(int index, Knowledge::Status status) const {
        return deducer_.knowledge().status(index) == status;
    }
    [[nodiscard]] bool touches(int index, Knowledge::Status status) const {
        return lists::any_of(deducer_.grid().steps(),
                             [&](int step) { return is(index + step, status); });
    }

    template <class Test>
    std::optional<int> pick(Test test) {
        candidates_.clear();
        deducer_.grid().for_each([&](int index) {
            if (test(index)) candidates_.push_back(index);
        });
        if (candidates_.empty()) return std::nullopt;
        return candidates_[random_below(candidates_.size(), random_)];
    }

    const Recipe& recipe_;
    RandomState& random_;
    Deducer& deducer_;
    std::vector<int> candidates_;
};

}  // namespace

std::optional<Board> repair(const Board& board, const Recipe& recipe, Difficulty rules,
                            RandomState& random, Deducer& deducer, Budget& budget) {
    constexpr std::int64_t kMovesACell = 16;
    std::int64_t moves_left = kMovesACell * recipe.rows * recipe.cols;
    Repairer repairer(recipe, random, deducer);
    deducer.lay(board);
    // A move may spoil what was worked out before it, so only a play with none proves the board.
    for (bool moved = true; moved;) {
        deducer.begin();
        for (moved = false; !deducer.deduce(rules, budget); moved = true) {
            if (moves_left-- == 0 || !repairer.move_a_mine()) return std::nullopt;
        }
    }
    return deducer.board();
}

}  // namespace sweepkit
