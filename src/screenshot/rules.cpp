#include "screenshot/rules.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <utility>

#include "screenshot/lettered_group.h"
#include "screenshot/sight.h"
#include "support/disjoint_sets.h"
#include "support/lists.h"

namespace sweepkit::screenshot {
namespace {

// A cost is minus the logarithm of a chance.
constexpr float kBrokenHint = 8;
constexpr float kZeroBesideCovered = 4;
constexpr float kZeroBesideFlag = 3;  // A wrong flag stays shut in an opening.
constexpr float kTooManyFlags = 2;
/// The best letter is printed if every other costs this much more.
constexpr float kLikelyMargin = 2.5F;
/// A letter is reasoned from if every other costs this much more. Where many hints are faint or
/// blurred, a few more will be misread without seeming so, and the wider margin applies.
constexpr float kSureMargin = 6;
constexpr float kWideMargin = 10;
constexpr float kHopeless = 14;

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
          shape_(board.scores.rows(), board.scores.cols()),
          group_at_(shape_, kNoGroup),
          visited_(shape_),
          sight_(trust_in_sight(board, looks)),
          prints_zeros_(prints_zeros(board, looks, sight_)) {
        for (const SymbolGroup& look : looks) {
            if (chance_of_other(look, prints_zeros_) < 0.5F) add_group(look);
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

    /// Where the rules leave a cell free to be open or covered, its tile is compared with those of
    /// which they are sure.
    void compare_tiles() {
        constexpr std::size_t kMostKnown = 256;
        if (prints_zeros_) return;
        std::vector<const Rim*> open;
        std::vector<const Rim*> covered;
        const auto know = [&](const LetteredGroup& group) {
            std::vector<const Rim*>& known = is_hint(group.letter) ? open : covered;
            if (known.size() < kMostKnown) known.push_back(&group.look->rim);
        };
        std::vector<int> free;
        for (const Change& change : changes_of_regions()) {
            const bool is_bound = cost_of(change, Costs::kRules) >= kZeroBesideFlag;
            for (const int index : change.groups) {
                const LetteredGroup& group = groups_[index];
                const bool is_known =
                    is_bound && (group.letter == '?' || group.covered < kPlainlyOpen);
                is_known ? know(group) : free.push_back(index);
            }
        }
        for (int index = 0; index < std::ssize(groups_); ++index) {
            const LetteredGroup& group = groups_[index];
            if (group.is_blank(group.letter) || (!is_hint(group.letter) && group.letter != 'F'))
                continue;
            // A pointer or a note on a cell can hide what kind of tile it is from the network.
            const bool is_plain = std::abs(group.covered) > 2 || group.cells.size() > 2;
            is_plain ? know(group) : free.push_back(index);
        }
        for (const int index : free) {
            const Rim& rim = groups_[index].look->rim;
            const float ratio =
                (least_difference(rim, open) + 2) / (least_difference(rim, covered) + 2);
            // A zero that the rules allow is a sign in itself, as they seldom allow one for a
            // covered cell.
            const float lean = groups_[index].is_blank(groups_[index].letter) ? 1.5F : 0;
            if (!open.empty())
                groups_[index].covered += std::clamp(4 * std::log(ratio), -7.0F, 7.0F) - lean;
        }
    }

    Choices result() {
        std::vector<std::string> rivals(groups_.size());
        sure_margin_ = is_hard_to_read() ? kWideMargin : kSureMargin;
        std::vector<float> margins(groups_.size(), sure_margin_);
        for (const Change& change : all_changes()) {
            if (change.cost >= sure_margin_) continue;
            for (const int group : change.groups) {
                margins[group] = std::min(margins[group], change.cost);
                if (rivals[group].find(change.letter) == std::string::npos)
                    rivals[group] += change.letter;
            }
        }
        Choices choices{{CellMap<char>(shape_, kUnread), CellMap<Trust>(shape_, Trust::kNone)},
                        {},
                        prints_zeros_};
        for_each_cell(shape_, [&](Cell cell) {
            if (!is_in_sight(cell)) choices.reading.letters[cell] = '?';
        });
        const bool shows_mines =
            lists::any_of(groups_, [](const LetteredGroup& group) { return group.letter == '*'; });
        for (std::size_t i = 0; i < groups_.size(); ++i) {
            const LetteredGroup& group = groups_[i];
            Trust by_look = group.trust_in_look();
            if (const Trust trust = std::min(by_look, trust_by(margins[i]));
                trust != Trust::kSure && !shows_mines &&
                group.is_surely_covered(rivals[i], trust)) {
                choices.reading.has_sure_flags = false;
                by_look = Trust::kSure;
                margins[i] = sure_margin_;
                rivals[i].clear();
            }
            Choice choice{{}, group.letter + rivals[i]};
            for (const Cell cell : group.cells) {
                const Trust but_for_rivals = std::min(by_look, trust_in_place(cell));
                choices.reading.letters[cell] = group.letter;
                choices.reading.trust[cell] = std::min(but_for_rivals, trust_by(margins[i]));
                if (but_for_rivals == Trust::kSure) choice.cells.push_back(cell);
            }
            if (!rivals[i].empty() && !choice.cells.empty()) choices.open.push_back(choice);
        }
        return choices;
    }

  private:
    static constexpr int kNoGroup = -1;

    [[nodiscard]] Cell cell_of(int index) const {
        return {index / shape_.cols(), index % shape_.cols()};
    }

    [[nodiscard]] bool is_in_sight(Cell cell) const { return sight_[cell] != Trust::kNone; }

    void add_group(const SymbolGroup& look) {
        LetteredGroup group{&look, prints_zeros_};
        for (const int index : look.members) {
            const Cell cell = cell_of(index);
            if (!is_in_sight(cell)) continue;
            group.cells.push_back(cell);
            group.covered += std::clamp(board_.scores[cell].covered, -6.0F, 6.0F);
        }
        if (group.cells.empty()) return;
        group.covered /= static_cast<float>(group.cells.size());
        // A question mark on an open tile is a hint that was not read.
        if (look.chance_of('Q') > 0.5F && group.covered < -2) return;
        for (const Cell cell : group.cells) group_at_[cell] = static_cast<int>(groups_.size());
        group.letter = *std::min_element(kLetters.begin(), kLetters.end(), [&](char a, char b) {
            return group.cost_of(a) < group.cost_of(b);
        });
        groups_.push_back(std::move(group));
    }

    [[nodiscard]] char letter_at(Cell cell) const {
        return group_at_[cell] == kNoGroup ? kUnread : groups_[group_at_[cell]].letter;
    }

    /// By the looks alone: whether one in eight of the cells that are not plainly covered is
    /// unsure.
    [[nodiscard]] bool is_hard_to_read() const {
        std::size_t open = 0;
        std::size_t unsure = 0;
        for (const LetteredGroup& group : groups_) {
            if (group.letter == '0' || group.covered > 2) continue;
            open += group.cells.size();
            if (group.chance_of_look(group.letter) < 0.95F || group.letter == '?')
                unsure += group.cells.size();
        }
        return unsure >= 6 && 8 * unsure > open;
    }

    [[nodiscard]] Trust trust_by(float margin) const {
        if (margin < kLikelyMargin) return Trust::kNone;
        return margin < sure_margin_ ? Trust::kLikely : Trust::kSure;
    }

    [[nodiscard]] Trust trust_in_place(Cell cell) const {
        // Where a game has left a zero beside a covered cell, one of them may be misread.
        if (cost_at(cell) >= kZeroBesideCovered) return Trust::kNone;
        // Where an edge is not seen, bare page may have been taken for more cells.
        const bool has_open_edge = board_.is_cut != ByEdge() || board_.is_unsure != ByEdge();
        const float least = neighbours_unseen(board_, cell) > 0 ? 1.5F : 0;
        const bool may_be_page = has_open_edge && !prints_zeros_ && letter_at(cell) == '?' &&
                                 board_.scores[cell].covered < least;
        return may_be_page ? Trust::kLikely : sight_[cell];
    }

    /// Returns the cost of the rules that a hint breaks.
    [[nodiscard]] float cost_at(Cell cell) const {
        if (!is_hint(letter_at(cell))) return 0;
        const int hint = letter_at(cell) - '0';
        int covered = 0;
        int flags = 0;
        int mines = 0;
        int unread = neighbours_unseen(board_, cell);
        for_each_near(shape_, cell, [&](Cell near) {
            covered += static_cast<int>(letter_at(near) == '?');
            flags += static_cast<int>(letter_at(near) == 'F');
            mines += static_cast<int>(letter_at(near) == '*');
            unread += static_cast<int>(letter_at(near) == kUnread);
        });
        if (hint < mines || hint > covered + flags + mines + unread) return kBrokenHint;
        // A zero of a printed puzzle opens nothing.
        if (hint == 0 && covered > 0 && !prints_zeros_) return kZeroBesideCovered;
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
        for (const LetteredGroup& group : groups_) {
            for (const Cell cell :
                 group.is_blank(group.letter) ? group.cells : std::vector<Cell>()) {
                for_each_near(shape_, cell, [&](Cell near) {
                    if (letter_at(near) == group.letter)
                        regions.join(group_at_[cell], group_at_[near]);
                });
            }
        }
        std::vector<Change> changes(groups_.size());
        for (int i = 0; i < std::ssize(groups_); ++i) {
            if (groups_[i].is_blank(groups_[i].letter) && !prints_zeros_)
                changes[regions.find(i)].groups.push_back(i);
            changes[i].letter = groups_[i].letter == '0' ? '?' : '0';
        }
        std::erase_if(changes, [](const Change& change) { return change.groups.empty(); });
        return changes;
    }

    /// Leaves out those that would cost too much even if they mended every broken rule.
    std::vector<Change> all_changes() {
        std::vector<Change> changes = changes_of_regions();
        for (int i = 0; i < std::ssize(groups_); ++i) {
            const float most = cost_around({i}, Costs::kRulesAndLooks) + kWideMargin;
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
    std::vector<LetteredGroup> groups_;
    CellMap<int> group_at_;
    CellMap<int> visited_;
    CellMap<Trust> sight_;
    bool prints_zeros_;
    float sure_margin_ = kSureMargin;
    int visit_ = 0;
};

}  // namespace

int neighbours_unseen(const FoundBoard& board, Cell cell) {
    int seen = 1;
    int all = 1;
    for (const int axis : {kAcross, kDown}) {
        const std::int64_t index = axis == kAcross ? cell.col : cell.row;
        const std::array ends{index == 0, index == board.grid[axis].count - 1};
        seen *= 3 - static_cast<int>(ends[0]) - static_cast<int>(ends[1]);
        all *= 3 - static_cast<int>(ends[0] && !board.may_go_on(axis)) -
               static_cast<int>(ends[1] && !board.may_go_on(axis + 2));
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
