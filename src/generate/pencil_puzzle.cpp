#include "generate/pencil_puzzle.h"

#include <vector>

#include "solve/graded_rules.h"
#include "sweepkit/measure/measure.h"

namespace sweepkit {
namespace {

class PuzzleSetter {
  public:
    PuzzleSetter(const Board& board, bool gives_count, Budget& budget)
        : grid_(board.rows(), board.cols()),
          mines_(board.mines()),
          gives_count_(gives_count),
          budget_(budget),
          status_(grid_.buffer_size()),
          numbers_(grid_.buffer_size()),
          knowledge_(grid_),
          rules_(grid_) {
        const CellMap<std::int8_t> all = hints(board, 1);
        const std::int8_t* hint = all.values().data();
        grid_.for_each([&](int index) {
            status_[index] = *hint == kMineHint ? Knowledge::kUnknown : Knowledge::kSafe;
            if (*hint != kMineHint) shown_.push_back(index);
            numbers_[index] = *hint++;
        });
    }

    void shuffle(RandomState& random) {
        for (auto left = static_cast<std::uint32_t>(shown_.size()); left > 1; --left)
            std::swap(shown_[left - 1], shown_[uniform_below(left, random)]);
    }

    bool is_decided_by(Difficulty grade) {
        // Looking for small groups is slow, and in vain if all the hints together leave a cell
        // open.
        if (grade == Difficulty::kHard && !decides(Difficulty::kEvil, false)) return false;
        return decides(grade, gives_count_);
    }

    void take_away_spare_hints(Difficulty grade) {
        for (auto hint = shown_.begin(); hint != shown_.end();) {
            check_budget(budget_, 0);
            const int index = *hint;
            hint = shown_.erase(hint);
            status_[index] = Knowledge::kUnknown;
            if (is_decided_by(grade)) continue;
            status_[index] = Knowledge::kSafe;
            hint = shown_.insert(hint, index) + 1;
        }
    }

    [[nodiscard]] Position position() const {
        Position position(grid_.rows(), grid_.cols(),
                          gives_count_ ? std::optional(mines_) : std::nullopt);
        for (const int index : shown_) position.set(grid_.cell(index), numbers_[index]);
        return position;
    }

  private:
    bool decides(Difficulty grade, bool has_count) {
        knowledge_.reset(mines_, status_);
        knowledge_.open(shown_, numbers_.data());
        return rules_.decide_all(knowledge_, grade, has_count, budget_);
    }

    SolverGrid grid_;
    std::int64_t mines_;
    bool gives_count_;
    Budget& budget_;
    std::vector<std::uint8_t> status_;  // By index, as are the numbers.
    std::vector<std::uint8_t> numbers_;
    std::vector<int> shown_;
    Knowledge knowledge_;
    GradedRules rules_;
};

}  // namespace

std::optional<PencilPuzzle> pencil_puzzle_of(const Board& board, Difficulty rules, bool gives_count,
                                             RandomState& random, Budget& budget) {
    PuzzleSetter setter(board, gives_count, budget);
    if (!setter.is_decided_by(rules)) return std::nullopt;
    setter.shuffle(random);
    setter.take_away_spare_hints(rules);
    const auto* const grade =
        std::find_if(kDifficulties.begin(), kDifficulties.end(),
                     [&](Difficulty some) { return some == rules || setter.is_decided_by(some); });
    return PencilPuzzle{setter.position(), *grade};
}

}  // namespace sweepkit
