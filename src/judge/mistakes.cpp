// One plain solution, whose rules each mistake bends.
#include "judge/mistakes.h"

#include <algorithm>
#include <set>

#include "support/disjoint_sets.h"
#include "sweepkit/measure/measure.h"

namespace sweepkit {
namespace {

constexpr int kMine = -1;
static_assert(kMine == kMineHint);

enum class Reach : std::uint8_t { kSidesAndCorners, kSides };

/// Where a step off the board leads.
enum class Edge : std::uint8_t { kNowhere, kOtherSide, kOtherSideBackwards, kNextRow };

/// The answers that a mistake shows in. Whatever spoils the hints may spoil the 3BV.
enum class In : std::uint8_t { kBbbv, kBoth };

struct WrongRules {
    Reach hints = Reach::kSidesAndCorners;
    Reach joins = Reach::kSidesAndCorners;  ///< From a zero to a zero.
    Reach rims = Reach::kSidesAndCorners;   ///< From a zero to a number.
    Edge edge = Edge::kNowhere;
    bool loses_eights = false;
    bool swaps_mines = false;
    bool swaps_sides = false;
    bool keeps_old_mines = false;
    bool joins_through_numbers = false;
    bool joins_through_border = false;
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

constexpr Reach kSides = Reach::kSides;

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
    {Code::kNegativeIndex, In::kBoth, {.edge = Edge::kOtherSideBackwards}},
    {Code::kRunsIntoNextRow, In::kBoth, {.edge = Edge::kNextRow}},
    {Code::kWrapsAtEdges, In::kBoth, {.edge = Edge::kOtherSide}},
    {Code::kKeepsOldMines, In::kBoth, {.keeps_old_mines = true}},
    {Code::kRunningTotal, In::kBbbv, {}, running_total},
    {Code::kSwapsRowsAndColumns, In::kBoth, {.swaps_sides = true}},
    {Code::kSwapsMinesAndSafe, In::kBoth, {.swaps_mines = true}},
    {Code::kUnsigned16Bits, In::kBbbv, {}, [](const Given& g) -> std::int64_t { return static_cast<std::uint16_t>(g.sum()); }},
    {Code::kSigned16Bits, In::kBbbv, {}, [](const Given& g) -> std::int64_t { return static_cast<std::int16_t>(g.sum()); }},
};
// clang-format on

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
        DisjointSets openings = joined_zeros();
        Counts counts;
        for (int at = 0; at < size(); ++at) {
            if (hints_[at] == 0) ++counts.zeros;
            if (hints_[at] == 0 && openings.find(at) == at) ++counts.openings;
            if (hints_[at] <= 0 || (hints_[at] == 8 && rules_.loses_eights)) continue;
            std::set<int> touched;
            for_each_zero_near(at, rules_.rims,
                               [&](int zero) { touched.insert(openings.find(zero)); });
            ++(touched.empty() ? counts.lone : counts.rims);
            counts.rims_by_opening += static_cast<std::int64_t>(touched.size());
            if (!touched.empty() && *touched.begin() > at) ++counts.early_rims;
        }
        return counts;
    }

  private:
    [[nodiscard]] const Board& board() const { return boards_[index_]; }
    [[nodiscard]] int size() const { return static_cast<int>(hints_.size()); }

    template <class Visit>
    void for_each_step(int at, Reach reach, Visit visit) const {
        for (const int down : {-1, 0, 1}) {
            for (const int right : {-1, 0, 1}) {
                const int steps = std::abs(down) + std::abs(right);
                if (steps == 1 || (steps == 2 && reach != kSides))
                    visit(Cell{(at / cols_) + down, (at % cols_) + right});
            }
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
    void for_each_zero_near(int at, Reach reach, Visit visit) const {
        for_each_step(at, reach, [&](Cell cell) {
            if (const int near = place_of(cell); near >= 0 && hints_[near] == 0) visit(near);
        });
    }

    [[nodiscard]] DisjointSets joined_zeros() const {
        DisjointSets openings(hints_.size());
        int first_on_border = -1;
        for (int at = 0; at < size(); ++at) {
            const bool is_zero = hints_[at] == 0;
            if (!is_zero && (hints_[at] < 0 || !rules_.joins_through_numbers)) continue;
            int first = is_zero ? at : -1;
            for_each_zero_near(at, rules_.joins, [&](int zero) {
                if (first < 0) first = zero;
                openings.join(first, zero);
            });
            if (!is_zero || !rules_.joins_through_border || !is_on_border(at)) continue;
            if (first_on_border < 0) first_on_border = at;
            openings.join(first_on_border, at);
        }
        return openings;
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

std::vector<const Mistake*> known_mistakes(const Problem& problem) {
    std::vector<const Mistake*> mistakes;
    for (const Mistake& mistake : kMistakes) {
        if (mistake.in == In::kBoth || !problem.wants_hints()) mistakes.push_back(&mistake);
    }
    return mistakes;
}

Code phrase_of(const Mistake& mistake) {
    return mistake.phrase;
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
