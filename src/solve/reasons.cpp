#include "solve/reasons.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "measure/neighbours.h"
#include "support/format.h"
#include "support/message.h"

namespace sweepkit {
namespace {

template <class ValueOf>
Data list_value(std::span<const Cell> cells, ValueOf value_of) {
    constexpr std::size_t kMostNamed = 8;
    if (cells.size() == 1) return value_of(cells.front());
    Data::List named;
    for (const Cell cell : cells.first(std::min(cells.size(), kMostNamed)))
        named.push_back(value_of(cell));
    if (cells.size() > kMostNamed)
        return message_value(message(Code::kListAndMore, named, cells.size() - kMostNamed));
    const Data last = named.back();
    named.pop_back();
    return message_value(message(Code::kListAnd, named, last));
}

/// "(1,2) is safe", or "(1,2) and (1,3) are safe".
Message said_of(const std::vector<Cell>& cells, Code one, Code several) {
    return message(cells.size() == 1 ? one : several, cells_value(cells));
}

class StepWording {
  public:
    StepWording(const Inference& found, const Solution& solution, const Constraints& constraints)
        : found_(found), solution_(solution), constraints_(constraints) {
        step_ = {found.rule(), cells_of(found.hints), cells_of(found.safe), cells_of(found.mines)};
        step_.pattern = name_of(found.pattern);
        step_.reduced = found.reduced;
        for (const Cell cell : step_.safe) {
            if (shown(cell) == Position::kFlagged) step_.wrong_flags.push_back(cell);
        }
    }

    Deduction in(Language language) && {
        step_.reason = reason();
        step_.text = text_in(language, step_.reason);
        return std::move(step_);
    }

  private:
    [[nodiscard]] std::vector<Cell> cells_of(std::vector<int> indices) const {
        std::sort(indices.begin(), indices.end());
        std::vector<Cell> cells;
        cells.reserve(indices.size());
        for (const int index : indices) cells.push_back(constraints_.cell_at(index));
        return cells;
    }
    [[nodiscard]] int shown(Cell cell) const { return solution_.position.cells()[cell]; }
    [[nodiscard]] Message hint_at(Cell cell) const {
        return message(Code::kHintIn, shown(cell), cell_value(cell));
    }
    [[nodiscard]] Data hints() const {
        return list_value(step_.hints, [&](Cell cell) {
            return message_value(message(Code::kTheHint, hint_at(cell)));
        });
    }

    [[nodiscard]] Message mines() const {
        return said_of(step_.mines, Code::kIsAMine, Code::kAreMines);
    }
    [[nodiscard]] Message safe() const {
        Message said = said_of(step_.safe, Code::kIsSafe, Code::kAreSafe);
        if (step_.wrong_flags.empty()) return said;
        const Data flags = cells_value(step_.wrong_flags);
        return step_.wrong_flags.size() == 1 ? message(Code::kWithWrongFlag, said, flags)
                                             : message(Code::kWithWrongFlags, said, flags);
    }
    [[nodiscard]] Message result() const {
        if (step_.safe.empty()) return mines();
        return step_.mines.empty() ? safe() : message(Code::kMinesAndSafe, mines(), safe());
    }

    [[nodiscard]] Message by_single() const {
        const Cell hint = step_.hints.front();
        if (step_.safe.empty())
            return message(Code::kHintNeedsAll, hint_at(hint), shown(hint), mines());
        if (shown(hint) == 0) return message(Code::kHintIsZero, hint_at(hint), safe());
        std::vector<Cell> known;
        for_each_near(solution_.position, hint, [&](Cell cell) {
            if (solution_.probabilities[cell] == 1.0) known.push_back(cell);
        });
        if (const std::int64_t beyond = shown(hint) - std::ssize(known); beyond > 0)
            return message(Code::kHintIsFullBeyond, hint_at(hint), shown(hint), beyond, safe());
        return message(Code::kHintIsFull, hint_at(hint), shown(hint), cells_value(known), safe());
    }

    /// Only a pattern with a shape is worth naming.
    [[nodiscard]] Data pattern() const {
        if (row_of(found_.pattern).hints == 0) return {};
        return message_value(found_.reduced ? message(Code::kByReducedPattern, step_.pattern)
                                            : message(Code::kByPattern, step_.pattern));
    }

    [[nodiscard]] Message by_pair() const {
        const Cell hint = constraints_.cell_at(found_.hints[0]);
        const Cell filled = constraints_.cell_at(found_.hints[1]);
        const auto [needs, shared] = found_.needs;
        if (step_.mines.empty())
            return message(Code::kPairFills, hint_at(hint), needs, hint_at(filled), safe(),
                           pattern());
        if (step_.safe.empty())
            return message(Code::kPairForces, hint_at(hint), needs, hint_at(filled), shared,
                           mines(), pattern());
        return message(Code::kPairForcesAndFills, hint_at(hint), needs, hint_at(filled), shared,
                       mines(), message(Code::kFillsHint, shared, hint_at(filled), safe()),
                       pattern());
    }

    [[nodiscard]] Message by_count() const {
        const int left = found_.needs[0];
        if (step_.hints.empty())
            return left == 0 ? message(Code::kNoMineLeft, safe())
                             : message(Code::kOnlyMinesLeft, left, mines());
        switch (found_.fit) {
            case CountFit::kLeast: return message(Code::kHintsTakeCount, left, hints(), result());
            case CountFit::kMost: return message(Code::kCountJustFits, left, hints(), result());
            default: return message(Code::kCountDecides, left, hints(), result());
        }
    }

    [[nodiscard]] Message reason() const {
        switch (found_.rule()) {
            case Rule::kSingle: return by_single();
            case Rule::kPair: return by_pair();
            case Rule::kGroup: return message(Code::kGroupDecides, hints(), result(), pattern());
            default: return by_count();
        }
    }

    const Inference& found_;
    const Solution& solution_;
    const Constraints& constraints_;
    Deduction step_;
};

}  // namespace

std::string_view name_of(Rule rule) noexcept {
    constexpr std::array kNames{"single", "pair", "group", "count"};
    return kNames[static_cast<std::size_t>(rule)];
}

Rule rule_named(std::string_view name) {
    constexpr std::array kAll{Rule::kSingle, Rule::kPair, Rule::kGroup, Rule::kCount};
    return find_named(kAll, [](Rule rule) { return name_of(rule); }, name, Code::kRule);
}

double rounded_percent(double chance) {
    if (chance == 0 || chance == 1) return 100 * chance;
    return std::clamp(std::round(1000 * chance), 1.0, 999.0) / 10;
}

Data cell_value(Cell cell) {
    return str_format("({},{})", cell.row, cell.col);
}

Data cells_value(std::span<const Cell> cells) {
    return list_value(cells, cell_value);
}

std::vector<Deduction> worded(std::span<const Inference> steps, const Solution& solution,
                              const Constraints& constraints, Language language) {
    std::vector<Deduction> list;
    list.reserve(steps.size());
    for (const Inference& step : steps)
        list.push_back(StepWording(step, solution, constraints).in(language));
    return list;
}

}  // namespace sweepkit
