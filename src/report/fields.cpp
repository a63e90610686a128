#include "report/fields.h"

#include <algorithm>
#include <array>

#include "support/compose.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

constexpr std::array kRules{
    FieldRule{{"source", "the file or link that the board came from", true},
              [](Subject& of) -> Value { return std::string(of.source); }},
    FieldRule{{"format", "the format that it was read as", true},
              [](Subject& of) -> Value { return std::string(of.format); }},
    FieldRule{{"rows", "its height", true}, [](Subject& of) -> Value { return of.board.rows(); }},
    FieldRule{{"cols", "its width", true}, [](Subject& of) -> Value { return of.board.cols(); }},
    FieldRule{{"mines", "how many mines it has", true},
              [](Subject& of) -> Value { return of.board.mines(); }},
    FieldRule{{"bbbv", "3BV: the fewest left clicks that clear it", true},
              [](Subject& of) -> Value { return of.parts().bbbv(); }},
    FieldRule{{"openings", "groups of zeros, joined by side or corner", true},
              [](Subject& of) -> Value { return of.parts().openings; }},
    FieldRule{{"islands", "groups of lone numbers, joined by side or corner", true},
              [](Subject& of) -> Value { return islands(of.board, of.threads); }},
    FieldRule{{"bbbv_percentile",
               "percent of boards with this 3BV or less; off the levels, only when named", true},
              [](Subject& of) -> Value {
                  const BoardSize size{of.board.rows(), of.board.cols(), of.board.mines()};
                  const auto percent = of.percentiles->of(size, of.parts().bbbv());
                  return percent ? Value(*percent) : Value();
              }},
    FieldRule{{"lone_numbers", "numbers that touch no zero", false},
              [](Subject& of) -> Value { return of.parts().lone_numbers; }},
    FieldRule{{"board_number", "which board of its source it is, from 1", false},
              [](Subject& of) -> Value { return of.number; }},
};

const FieldRule& find_rule(std::string_view name) {
    std::string names;
    for (const FieldRule& rule : kRules) {
        if (rule.info.name == name) return rule;
        names += (names.empty() ? "" : ", ") + std::string(rule.info.name);
    }
    throw Error(compose("unknown field '{}', expected one of: {}", name, names));
}

}  // namespace

std::vector<FieldInfo> fields() {
    std::vector<FieldInfo> list(kRules.size());
    std::transform(kRules.begin(), kRules.end(), list.begin(), std::mem_fn(&FieldRule::info));
    return list;
}

FieldRules select_fields(const std::vector<std::string>& names) {
    FieldRules rules;
    for (const std::string& name : names) {
        const FieldRule* const rule = &find_rule(name);
        if (lists::count(rules, rule) > 0) {
            throw Error(compose("the field '{}' is named twice", name));
        }
        rules.push_back(rule);
    }
    for (const FieldRule& rule : kRules) {
        if (names.empty() && rule.info.by_default) rules.push_back(&rule);
    }
    return rules;
}

Record make_record(const FieldRules& rules, Subject& subject) {
    Record record;
    record.reserve(rules.size());
    for (const FieldRule* rule : rules) record.push_back({rule->info.name, rule->of(subject)});
    return record;
}

}  // namespace sweepkit
