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
