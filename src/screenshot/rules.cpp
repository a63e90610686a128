#include "screenshot/rules.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <utility>

#include "measure/neighbours.h"
#include "support/disjoint_sets.h"
#include "support/lists.h"

namespace sweepkit::screenshot {
namespace {

// A cost is minus the logarithm of a chance.
constexpr float kBrokenHint = 8;
constexpr float kZeroBesideCovered = 4;
constexpr float kZeroBesideFlag = 3;  // A wrong flag stays shut in an opening.
constexpr float kTooManyFlags = 2;
/// A letter that costs this much more than the best is ruled out.
constexpr float kSureMargin = 3.5F;
/// A letter that looks this unlikely is not taken on the word of the rules.
constexpr float kUnlikelyLook = 3;
constexpr float kHopeless = 14;

bool is_blank(char letter) {
    return letter == '0' || letter == '?';
}

/// Cells that look alike, and so get one letter.
struct Group {
    const SymbolGroup* look;
    std::vector<Cell> cells{};
    float covered = 0;  ///< The log odds that its tile is a covered one.
    char letter = '?';

    [[nodiscard]] float chance_of_look(char some) const {
        const float blank = look->chance_of('_');
        if (some == '?') return blank + look->chance_of('Q');
        return look->chance_of(some) + (some == '0' ? blank : 0);
    }

    /// A mine lies on either kind of tile. Under any other symbol, the tile counts for half.
    [[nodiscard]] float cost_of(char some) const {
        const float tile = logistic(is_hint(some) ? -covered : covered);
        const float blank = is_blank(some) ? look->chance_of('_') : 0;
        const float symbol = std::max(chance_of_look(some) - blank, 0.0F);
        const float chance =
            blank * tile + symbol * (some == '*' || some == 'X' ? 1 : std::sqrt(tile));
        // The network has seen all hints about as often, but games have not.
        const float rarity =
            is_hint(some) && some > '5' ? 0.7F * static_cast<float>(some - '5') : 0;
        return rarity - std::log(std::max(chance, 1e-9F));
    }
};

/// The mean difference from the most alike of some groups, or a plain difference if there is none.
float least_difference(const Rim& rim, const std::vector<const Rim*>& others) {
    constexpr int kPlainDifference = 25;
    int least = others.empty() ? kPlainDifference * static_cast<int>(rim.size()) : INT_MAX;
    for (const Rim* const other : others) {
        int sum = 0;
        for (std::size_t i = 0; i < rim.size(); ++i) sum += std::abs(rim[i] - (*other)[i]);
        least = std::min(least, sum);
    }
    return static_cast<float>(least) / static_cast<float>(rim.size());
}

/// Some groups, and one new letter for them all.
struct Change {
    std::vector<int> groups;
    char letter;
    float cost = 0;
};

enum class Costs : std::uint8_t { kRules, kRulesAndLooks };

class Chooser {
  public:
    Chooser(const FoundBoard& board, const std::vector<SymbolGroup>& looks)
        : board_(board),
          shape_(board.covered.rows(), board.covered.cols()),
          group_at_(shape_),
          visited_(shape_) {
        for (const SymbolGroup& look : looks) {
            Group group{&look};
            for (const int index : look.members) {
                const Cell cell =
                    group.cells.emplace_back(Cell{index / shape_.cols(), index % shape_.cols()});
                group_at_[cell] = static_cast<int>(groups_.size());
                group.covered += std::clamp(board.covered[cell], -6.0F, 6.0F);
            }
            group.covered /= static_cast<float>(group.cells.size());
            group.letter = *std::min_element(kLetters.begin(), kLetters.end(), [&](char a, char b) {
                return group.cost_of(a) < group.cost_of(b);
            });
            groups_.push_back(std::move(group));
        }
    }

    /// Makes the change that saves most, until none saves anything.
    void improve() {
        constexpr int kMostRounds = 8;
        for (int round = 0; round < kMostRounds; ++round) {
            std::vector<Change> changes = all_changes();
            std::erase_if(changes, [](const Change& change) { return change.cost > -1e-3F; });
            if (changes.empty()) return;
            lists::stable_sort(changes,
                               [](const Change& a, const Change& b) { return a.cost < b.cost; });
            for (const Change& change : changes) {
                if (cost_of(change) > -1e-3F) continue;
                for (const int group : change.groups) groups_[group].letter = change.letter;
            }
        }
    }

    /// Where the rules leave a blank free to be open or covered, its tile is compared with those of
    /// which they are sure.
    void compare_tiles() {
        constexpr std::size_t kMostKnown = 256;
        std::vector<const Rim*> open;
        std::vector<const Rim*> covered;
        const auto know = [&](const Group& group) {
            std::vector<const Rim*>& known = is_hint(group.letter) ? open : covered;
            if (known.size() < kMostKnown) known.push_back(&group.look->rim);
        };
        std::vector<int> free;
        for (const Change& change : changes_of_regions()) {
            const bool is_bound = cost_of(change, Costs::kRules) >= kZeroBesideFlag;
            for (const int index : change.groups)
                is_bound ? know(groups_[index]) : free.push_back(index);
        }
        for (const Group& group : groups_) {
            if (!is_blank(group.letter) && (is_hint(group.letter) || group.letter == 'F'))
                know(group);
        }
        for (const int index : free) {
            const Rim& rim = groups_[index].look->rim;
            const float ratio =
                (least_difference(rim, open) + 2) / (least_difference(rim, covered) + 2);
            // That the rules allow a zero is a sign in itself, as they seldom do of a covered cell.
            const float sign =
                open.empty() ? 0 : std::clamp(4 * std::log(ratio), -7.0F, 7.0F) - 1.5F;
            groups_[index].covered += sign;
        }
    }

    Choices result() {
        std::vector<std::string> rivals(groups_.size());
        for (const Change& change : all_changes()) {
            if (change.cost >= kSureMargin) continue;
            for (const int group : change.groups) {
                if (rivals[group].find(change.letter) == std::string::npos)
                    rivals[group] += change.letter;
            }
        }
        Choices choices{{CellMap<char>(shape_), CellMap<std::uint8_t>(shape_)}, {}};
        for (std::size_t i = 0; i < groups_.size(); ++i) {
            const Group& group = groups_[i];
            const bool is_unlike = -std::log(group.chance_of_look(group.letter)) > kUnlikelyLook;
            if (!is_unlike && !rivals[i].empty())
                choices.open.push_back({group.cells, group.letter + rivals[i]});
            for (const Cell cell : group.cells) {
                // Where a game has left a zero beside a covered cell, one of them may be misread.
                const bool breaks_rule = cost_at(cell) >= kZeroBesideCovered;
                choices.reading.letters[cell] = group.letter;
                choices.reading.doubtful[cell] =
                    static_cast<std::uint8_t>(is_unlike || breaks_rule || !rivals[i].empty());
            }
        }
        return choices;
    }

  private:
    [[nodiscard]] char letter_at(Cell cell) const { return groups_[group_at_[cell]].letter; }

    /// Of the rules that a hint breaks.
    [[nodiscard]] float cost_at(Cell cell) const {
        if (!is_hint(letter_at(cell))) return 0;
        const int hint = letter_at(cell) - '0';
        int covered = 0;
        int flags = 0;
        int mines = 0;
        for_each_near(shape_, cell, [&](Cell near) {
            covered += static_cast<int>(letter_at(near) == '?');
            flags += static_cast<int>(letter_at(near) == 'F');
            mines += static_cast<int>(letter_at(near) == '*');
        });
        if (hint < mines || hint > covered + flags + mines + neighbours_unseen(board_, cell))
            return kBrokenHint;
        if (hint == 0 && covered > 0) return kZeroBesideCovered;
        if (hint < flags + mines) return hint == 0 ? kZeroBesideFlag : kTooManyFlags;
        return 0;
    }

    float cost_around(const std::vector<int>& groups, Costs costs) {
        ++visit_;
        float cost = 0;
        for (const int index : groups) {
            if (costs == Costs::kRulesAndLooks)
                cost += groups_[index].cost_of(groups_[index].letter);
            for (const Cell cell : groups_[index].cells) {
                for_each_near(shape_, cell, [&](Cell near) {
                    if (std::exchange(visited_[near], visit_) != visit_) cost += cost_at(near);
                });
            }
        }
        return cost;
    }

    float cost_of(const Change& change, Costs costs = Costs::kRulesAndLooks) {
        const float before = cost_around(change.groups, costs);
        std::string old;
        for (const int group : change.groups)
            old += std::exchange(groups_[group].letter, change.letter);
        const float after = cost_around(change.groups, costs);
        for (std::size_t i = 0; i < old.size(); ++i) groups_[change.groups[i]].letter = old[i];
        return after - before;
    }

    /// Blank cells that touch are all open or all covered, so they can only change together.
    [[nodiscard]] std::vector<Change> changes_of_regions() const {
        DisjointSets regions(groups_.size());
        for (const Group& group : groups_) {
            for (const Cell cell : is_blank(group.letter) ? group.cells : std::vector<Cell>()) {
                for_each_near(shape_, cell, [&](Cell near) {
                    if (letter_at(near) == group.letter)
                        regions.join(group_at_[cell], group_at_[near]);
                });
            }
        }
        std::vector<Change> changes(groups_.size());
        for (int i = 0; i < std::ssize(groups_); ++i) {
            if (is_blank(groups_[i].letter)) changes[regions.find(i)].groups.push_back(i);
            changes[i].letter = groups_[i].letter == '0' ? '?' : '0';
        }
        std::erase_if(changes, [](const Change& change) { return change.groups.empty(); });
        return changes;
    }

    /// Leaves out those that would cost too much even if they mended every broken rule.
    std::vector<Change> all_changes() {
        std::vector<Change> changes = changes_of_regions();
        for (int i = 0; i < std::ssize(groups_); ++i) {
            const float most = cost_around({i}, Costs::kRulesAndLooks) + kSureMargin;
            for (const char letter : kLetters) {
                if (letter != groups_[i].letter &&
                    groups_[i].cost_of(letter) < std::min(most, kHopeless))
                    changes.push_back({{i}, letter});
            }
        }
        for (Change& change : changes) change.cost = cost_of(change);
        return changes;
    }

    const FoundBoard& board_;
    Board shape_;
    std::vector<Group> groups_;
    CellMap<int> group_at_;
    CellMap<int> visited_;
    int visit_ = 0;
};

}  // namespace

int neighbours_unseen(const FoundBoard& board, Cell cell) {
    int seen = 1;
    int all = 1;
    for (const int axis : {kAcross, kDown}) {
        const std::int64_t index = axis == kAcross ? cell.col : cell.row;
        const std::array ends{index == 0, index == board.grid[axis].count - 1};
        const auto& [first_is_cut, last_is_cut] = board.at_picture_edge[axis];
        seen *= 3 - static_cast<int>(ends[0]) - static_cast<int>(ends[1]);
        all *= 3 - static_cast<int>(ends[0] && !first_is_cut) -
               static_cast<int>(ends[1] && !last_is_cut);
    }
    return all - seen;
}

Choices choose_letters(const FoundBoard& board, const std::vector<SymbolGroup>& groups) {
    Chooser chooser(board, groups);
    chooser.improve();
    chooser.compare_tiles();
    chooser.improve();
    return chooser.result();
}

}  // namespace sweepkit::screenshot
