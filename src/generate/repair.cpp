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
        const auto walls_in = [&](int site) { return is(site, kMine) && touches(site, kUnknown); };
        std::optional<int> stuck =
            pick([&](int site) { return is(site, kUnknown) && touches(site, kSafe); });
        if (!stuck) stuck = pick([&](int site) { return walls_in(site) && touches(site, kSafe); });
        if (!stuck) stuck = pick(walls_in);

        const auto can_partner = [&, mine = deducer_.is_mine(stuck.value())](int site) {
            return deducer_.is_mine(site) != mine &&
                   !recipe_.kept_clear.contains(deducer_.sites().cell(site));
        };
        // One that no hint sees spoils nothing that has been worked out.
        std::optional<int> partner = pick([&](int site) {
            return is(site, kUnknown) && !touches(site, kSafe) && can_partner(site);
        });
        if (!partner) partner = pick(can_partner);
        if (!partner) return false;
        deducer_.flip(*stuck);
        deducer_.flip(*partner);
        return true;
    }

  private:
    using enum Knowledge::Status;

    [[nodiscard]] bool is(int site, Knowledge::Status status) const {
        return deducer_.knowledge().status(site) == status;
    }
    [[nodiscard]] bool touches(int site, Knowledge::Status status) const {
        return lists::any_of(deducer_.sites().steps(),
                             [&](int step) { return is(site + step, status); });
    }

    template <class Test>
    std::optional<int> pick(Test test) {
        sites_.clear();
        deducer_.sites().for_each([&](int site) {
            if (test(site)) sites_.push_back(site);
        });
        if (sites_.empty()) return std::nullopt;
        return sites_[std::uint64_t{next_random(random_)} * sites_.size() >> 32];
    }

    const Recipe& recipe_;
    RandomState& random_;
    Deducer& deducer_;
    std::vector<int> sites_;
};

}  // namespace

std::optional<Board> repair(const Board& board, const Recipe& recipe, RandomState& random,
                            Deducer& deducer, Budget& budget) {
    constexpr std::int64_t kMovesACell = 16;
    std::int64_t moves_left = kMovesACell * recipe.rows * recipe.cols;
    Repairer repairer(recipe, random, deducer);
    deducer.lay(board);
    // A move may spoil what was worked out before it, so only a play with none proves the board.
    for (bool moved = true; moved;) {
        deducer.begin();
        for (moved = false; !deducer.deduce(budget); moved = true) {
            if (moves_left-- == 0 || !repairer.move_a_mine()) return std::nullopt;
        }
    }
    return deducer.board();
}

}  // namespace sweepkit
