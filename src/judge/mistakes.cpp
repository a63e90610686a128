// One plain solution, whose rules each mistake bends.
#include "judge/mistakes.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "support/lists.h"
#include "sweepkit/measure/measure.h"

namespace sweepkit {
namespace {

constexpr int kMine = -1;
static_assert(kMine == kMineHint);

/// A table of directions. It says how often a program steps to each cell of a 3x3 block, row by
/// row.
using Reach = std::array<std::uint8_t, 9>;
constexpr int kMiddle = 4;
constexpr Reach kAround{1, 1, 1, 1, 0, 1, 1, 1, 1};
constexpr Reach kSides{0, 1, 0, 1, 0, 1, 0, 1, 0};

/// Where a step off the board leads.
enum class Edge : std::uint8_t { kNowhere, kOtherSide, kOtherSideBackwards, kNextRow };

/// The answers that a mistake shows in. Whatever spoils the hints may spoil the 3BV.
enum class In : std::uint8_t { kBbbv, kBoth };

struct WrongRules {
    Reach hints = kAround;
    Reach joins = kAround;  ///< From a zero to a zero.
    Reach rims = kAround;   ///< From a number to a zero.
    Edge edge = Edge::kNowhere;
    bool loses_eights = false;
    bool swaps_mines = false;
    bool swaps_sides = false;
    bool keeps_old_mines = false;
    bool joins_through_numbers = false;
    bool joins_through_border = false;
    /// The padding round the board passes for zeros, so no number on the edge is lone.
    bool has_zero_padding = false;
    bool counts_padding = false;  ///< The padding is an opening even if it joins no other.
};

struct Counts {
    std::int64_t openings = 0;
    std::int64_t zeros = 0;
    std::int64_t rims = 0;
    std::int64_t rims_by_opening = 0;  ///< A number counts once for each opening that it touches.
    std::int64_t lone = 0;
    std::int64_t early_rims = 0;  ///< The rim cells that come before their openings, row by row.
};

/// What a 3BV is worked out from.
struct Given {
    const Counts& counts;
    const Boards& boards;
    std::size_t index;

    [[nodiscard]] const Board& board() const { return boards[index]; }
    [[nodiscard]] std::int64_t sum() const { return counts.openings + counts.lone; }
};

}  // namespace

struct Mistake {
    Code phrase;
    In in;
    WrongRules rules{};
    std::int64_t (*bbbv)(const Given&) = [](const Given& given) { return given.sum(); };
};

namespace {

std::int64_t running_total(const Given& given) {
    std::int64_t total = 0;
    for (std::size_t index = 0; index <= given.index; ++index) total += bbbv(given.boards[index]);
    return total;
}

// clang-format off
constexpr Mistake kMistakes[] = {
    {Code::kJoinsBySides, In::kBbbv, {.joins = kSides}},
    {Code::kFloodsBySides, In::kBbbv, {.joins = kSides, .rims = kSides}},
    {Code::kRimsBySides, In::kBbbv, {.rims = kSides}},
    {Code::kHintsBySides, In::kBoth, {.hints = kSides}},
    {Code::kAllBySides, In::kBbbv, {.hints = kSides, .joins = kSides, .rims = kSides}},
    {Code::kLosesEights, In::kBoth, {.loses_eights = true}},
    {Code::kOpeningsOnly, In::kBbbv, {}, [](const Given& g) { return g.counts.openings; }},
    {Code::kLoneNumbersOnly, In::kBbbv, {}, [](const Given& g) { return g.counts.lone; }},
    {Code::kCountsEveryNumber, In::kBbbv, {}, [](const Given& g) { return g.sum() + g.counts.rims; }},
    {Code::kCountsEveryZero, In::kBbbv, {}, [](const Given& g) { return g.counts.zeros + g.counts.lone; }},
    {Code::kCountsIslands, In::kBbbv, {}, [](const Given& g) { return g.counts.openings + islands(g.board()); }},
    {Code::kCountsMines, In::kBbbv, {}, [](const Given& g) { return g.sum() + g.board().mines(); }},
    {Code::kSharedNumberTwice, In::kBbbv, {},
     [](const Given& g) { return g.sum() + g.counts.rims - g.counts.rims_by_opening; }},
    {Code::kClicksInReadingOrder, In::kBbbv, {}, [](const Given& g) { return g.sum() + g.counts.early_rims; }},
    {Code::kJoinsThroughNumbers, In::kBbbv, {.joins_through_numbers = true}},
    {Code::kJoinsThroughBorder, In::kBbbv, {.joins_through_border = true}},
    {Code::kPaddingIsZeros, In::kBbbv, {.has_zero_padding = true}},
    {Code::kPaddingIsZeros, In::kBbbv, {.joins_through_border = true, .has_zero_padding = true}},
    {Code::kPaddingIsZeros, In::kBbbv,
     {.joins_through_border = true, .has_zero_padding = true, .counts_padding = true}},
    {Code::kNegativeIndex, In::kBoth, {.edge = Edge::kOtherSideBackwards}},
    {Code::kRunsIntoNextRow, In::kBoth, {.edge = Edge::kNextRow}},
    {Code::kWrapsAtEdges, In::kBoth, {.edge = Edge::kOtherSide}},
    {Code::kKeepsOldMines, In::kBoth, {.keeps_old_mines = true}},
    {Code::kRunningTotal, In::kBbbv, {}, running_total},
    {Code::kSwapsRowsAndColumns, In::kBoth, {.swaps_sides = true}},
    {Code::kSwapsMinesAndSafe, In::kBoth, {.swaps_mines = true}},
    {Code::kEightBits, In::kBbbv, {}, [](const Given& g) -> std::int64_t { return static_cast<std::uint8_t>(g.sum()); }},
    {Code::kEightBits, In::kBbbv, {}, [](const Given& g) { return ((g.sum() + 128) % 256) - 128; }},
    {Code::kUnsigned16Bits, In::kBbbv, {}, [](const Given& g) -> std::int64_t { return static_cast<std::uint16_t>(g.sum()); }},
    {Code::kSigned16Bits, In::kBbbv, {}, [](const Given& g) -> std::int64_t { return static_cast<std::int16_t>(g.sum()); }},
};
// clang-format on

/// The phrase for each place of a Reach that a program misses.
constexpr std::array kMissedNeighbours{
    Code::kMissesAboveLeft, Code::kMissesAbove, Code::kMissesAboveRight,
    Code::kMissesLeft,      Code::kOther,       Code::kMissesRight,
    Code::kMissesBelowLeft, Code::kMissesBelow, Code::kMissesBelowRight};

Reach turned_round(Reach reach) {
    std::reverse(reach.begin(), reach.end());
    return reach;
}

/// A typo loses one direction, and may repeat another. Its table may serve the hints, the flood,
/// the test of a lone number, or several. A flood that opens the rim itself steps from zero to
/// number.
std::vector<Mistake> direction_typos() {
    std::vector<Mistake> typos;
    for (int missed = 0; missed < std::ssize(kAround); ++missed) {
        if (missed == kMiddle) continue;
        const Code phrase = kMissedNeighbours.at(missed);
        Reach lacking = kAround;
        lacking.at(missed) = 0;
        typos.push_back({phrase, In::kBbbv, {.rims = lacking}});
        for (const Reach& rims : {kAround, lacking, turned_round(lacking)})
            typos.push_back({phrase, In::kBbbv, {.joins = lacking, .rims = rims}});
        for (int repeated = 0; repeated < std::ssize(kAround); ++repeated) {
            if (repeated == missed) continue;
            Reach table = lacking;
            if (repeated != kMiddle) ++table.at(repeated);
            typos.push_back({phrase, In::kBoth, {.hints = table}});
            // A repeat changes no zero, and so no 3BV.
            if (repeated != kMiddle) continue;
            for (const Reach& rims : {kAround, table, turned_round(table)})
                typos.push_back(
                    {phrase, In::kBbbv, {.hints = table, .joins = table, .rims = rims}});
        }
    }
    return typos;
}

/// A board as a mistaken program holds it. Cells go by their place in reading order.
class MistakenBoard {
  public:
    MistakenBoard(const WrongRules& rules, const Boards& boards, std::size_t index)
        : rules_(rules),
          boards_(boards),
          index_(index),
          rows_(rules.swaps_sides ? board().cols() : board().rows()),
          cols_(rules.swaps_sides ? board().rows() : board().cols()),
          hints_(rows_ * cols_) {
        for (int at = 0; at < size(); ++at) {
            const bool is_mine = board().is_mine({at / board().cols(), at % board().cols()});
            if (is_mine != rules.swaps_mines) hints_[at] = kMine;
        }
        for (int at = 0; at < size(); ++at) {
            if (hints_[at] == kMine) continue;
            for_each_step(at, rules.hints, [&](Cell to) { hints_[at] += has_mine(to) ? 1 : 0; });
        }
    }

    [[nodiscard]] const std::vector<int>& hints() const { return hints_; }

    [[nodiscard]] Counts counts() const {
        const std::vector<int> openings = flooded();
        Counts counts;
        bool has_zero_on_border = false;
        for (int at = 0; at < size(); ++at) {
            if (hints_[at] == 0) ++counts.zeros;
            if (openings[at] == at) ++counts.openings;
            if (hints_[at] == 0 && is_on_border(at)) has_zero_on_border = true;
            if (hints_[at] <= 0 || (hints_[at] == 8 && rules_.loses_eights)) continue;
            std::set<int> touched;
            for_each_zero_near(at, rules_.rims, [&](int zero) { touched.insert(openings[zero]); });
            if (rules_.has_zero_padding && is_on_border(at)) touched.insert(-1);
            ++(touched.empty() ? counts.lone : counts.rims);
            counts.rims_by_opening += static_cast<std::int64_t>(touched.size());
            if (!touched.empty() && *touched.begin() > at) ++counts.early_rims;
        }
        if (rules_.counts_padding && !has_zero_on_border) ++counts.openings;
        return counts;
    }

  private:
    [[nodiscard]] const Board& board() const { return boards_[index_]; }
    [[nodiscard]] int size() const { return static_cast<int>(hints_.size()); }

    template <class Visit>
    void for_each_step(int at, const Reach& reach, Visit visit) const {
        for (int place = 0; place < std::ssize(reach); ++place) {
            for (std::uint8_t time = 0; time < reach.at(place); ++time)
                visit(Cell{(at / cols_) + (place / 3) - 1, (at % cols_) + (place % 3) - 1});
        }
    }

    /// -1 for nowhere.
    [[nodiscard]] int place_of(Cell cell) const {
        if (rules_.edge == Edge::kOtherSide) cell = {cell.row % rows_, cell.col % cols_};
        if (rules_.edge == Edge::kOtherSide || rules_.edge == Edge::kOtherSideBackwards) {
            if (cell.row < 0) cell.row += rows_;
            if (cell.col < 0) cell.col += cols_;
        }
        const std::int64_t at = (cell.row * cols_) + cell.col;
        const bool in_row = rules_.edge == Edge::kNextRow || (cell.col >= 0 && cell.col < cols_);
        return in_row && at >= 0 && at < size() ? static_cast<int>(at) : -1;
    }

    [[nodiscard]] bool has_mine(Cell cell) const {
        if (const int at = place_of(cell); at >= 0) return hints_[at] == kMine;
        for (std::size_t earlier = index_; rules_.keeps_old_mines && earlier-- > 0;) {
            if (boards_[earlier].contains(cell)) return boards_[earlier].is_mine(cell);
        }
        return false;
    }

    template <class Visit>
    void for_each_zero_near(int at, const Reach& reach, Visit visit) const {
        for_each_step(at, reach, [&](Cell cell) {
            if (const int near = place_of(cell); near >= 0 && hints_[near] == 0) visit(near);
        });
    }

    /// Gives each zero the place of the zero from which it was flooded, and any other cell -1. The
    /// floods start in reading order, which matters where a step can be taken only one way.
    [[nodiscard]] std::vector<int> flooded() const {
        std::vector<int> openings(hints_.size(), -1);
        std::vector<int> waiting;
        bool has_flooded_border = false;
        for (int first = 0; first < size(); ++first) {
            const auto reach = [&](int at) {
                if (hints_[at] != 0 || openings[at] >= 0) return;
                openings[at] = first;
                waiting.push_back(at);
            };
            for (reach(first); !waiting.empty();) {
                const int at = waiting.back();
                waiting.pop_back();
                for_each_joined(at, reach);
                if (!rules_.joins_through_border || !is_on_border(at)) continue;
                if (std::exchange(has_flooded_border, true)) continue;
                for (int other = 0; other < size(); ++other) {
                    if (is_on_border(other)) reach(other);
                }
            }
        }
        return openings;
    }

    template <class Visit>
    void for_each_joined(int at, Visit visit) const {
        for_each_step(at, rules_.joins, [&](Cell cell) {
            const int near = place_of(cell);
            if (near >= 0) visit(near);
            if (near >= 0 && hints_[near] > 0 && rules_.joins_through_numbers)
                for_each_zero_near(near, rules_.joins, visit);
        });
    }

    [[nodiscard]] bool is_on_border(int at) const {
        return at < cols_ || at >= size() - cols_ || at % cols_ == 0 || at % cols_ == cols_ - 1;
    }

    const WrongRules& rules_;
    const Boards& boards_;
    std::size_t index_;
    std::int64_t rows_;
    std::int64_t cols_;
    std::vector<int> hints_;
};

}  // namespace

std::vector<const Mistake*> known_mistakes(const Problem& problem, const Board& board) {
    constexpr std::int64_t kMostCellsForTypos = 10'000;
    static const std::vector<Mistake> typos = direction_typos();
    std::vector<const Mistake*> mistakes;
    const auto add = [&](std::span<const Mistake> some) {
        for (const Mistake& mistake : some) {
            if (mistake.in == In::kBoth || !problem.wants_hints()) mistakes.push_back(&mistake);
        }
    };
    add(kMistakes);
    if (board.rows() * board.cols() <= kMostCellsForTypos) add(typos);
    return mistakes;
}

Code phrase_of(const Mistake& mistake) {
    return mistake.phrase;
}

std::vector<Message> phrases_of(const std::vector<const Mistake*>& mistakes) {
    std::vector<Code> phrases;
    for (const Mistake* mistake : mistakes) {
        if (lists::count(phrases, mistake->phrase) == 0) phrases.push_back(mistake->phrase);
    }
    std::vector<Message> messages;
    for (const Code phrase : phrases) {
        if (phrases.size() == 1 || lists::count(kMissedNeighbours, phrase) == 0)
            messages.push_back(message(phrase));
    }
    return messages;
}

bool would_answer(const Mistake& mistake, const Problem& problem, const Boards& boards,
                  std::size_t index, std::string_view answer) {
    const MistakenBoard board(mistake.rules, boards, index);
    if (!problem.wants_hints())
        return answer == std::to_string(mistake.bbbv({board.counts(), boards, index}));
    // Programs that lose an 8 print all sorts of things in its place.
    return std::equal(board.hints().begin(), board.hints().end(), answer.begin(), answer.end(),
                      [&](int hint, char symbol) {
                          const bool is_lost = hint == 8 && mistake.rules.loses_eights;
                          return (symbol == answer_symbol(problem.answer, hint)) != is_lost;
                      });
}

}  // namespace sweepkit
