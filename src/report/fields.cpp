#include "report/fields.h"

#include <algorithm>
#include <array>
#include <functional>
#include <type_traits>

#include "report/plan_text.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

template <class T>
Value value_of(const T& figure) {
    return figure;
}

template <class T>
Value value_of(const std::optional<T>& figure) {
    return figure ? Value(*figure) : Value();
}

Value in_seconds(std::optional<std::int64_t> time_ms) {
    return time_ms ? Value(static_cast<double>(*time_ms) / 1000) : Value();
}

Value text_or_undefined(std::string_view text) {
    return text.data() != nullptr ? Value(std::string(text)) : Value();
}

Value joined(const std::vector<std::string>& notes) {
    std::string text;
    for (const std::string& note : notes) text.append(text.empty() ? "" : "; ").append(note);
    return text.empty() ? Value() : Value(text);
}

Value on_board(const Subject& of, std::int64_t Cell::* part) {
    const Cell cell = of.game->click->move.cell;
    return of.board.contains(cell) ? Value(cell.*part) : Value();
}

template <auto kFigure>
Value clicks_of(Subject& of) {
    return of.board.rows() * of.board.cols() <= kMaxClickCells ? value_of(kFigure(of.board))
                                                               : Value();
}

template <std::int64_t Guesses::* kMember>
Value guesses_of(Subject& of) {
    const std::optional<Guesses> guesses = of.game->guesses(*of.limits);
    return guesses ? Value(*guesses.*kMember) : Value();
}

/// The field for a member of Figures or of Score.
template <auto kMember>
constexpr FieldRule figure(std::string_view name, std::string_view summary) {
    return {{name, summary, true, FieldOf::kReplay}, [](Subject& of) -> Value {
                const std::optional<Figures>& figures = of.game->figures();
                if (!figures) return {};
                if constexpr (std::is_invocable_v<decltype(kMember), Score>) {
                    return std::invoke(kMember, figures->score);
                } else {
                    return value_of(std::invoke(kMember, *figures));
                }
            }};
}

constexpr std::array kRules{
    FieldRule{{"source", "the file or link that the board came from", true},
              [](Subject& of) -> Value { return text_or_undefined(of.source); }},
    FieldRule{{"format", "the format that it was read as", true},
              [](Subject& of) -> Value { return text_or_undefined(of.format); }},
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
                  return value_of(of.percentiles->of(size, of.parts().bbbv()));
              }},
    FieldRule{{"zini", "the clicks of a greedy player who flags and chords", true},
              clicks_of<zini>},
    FieldRule{{"human_zini", "the same, chording only on open numbers", true},
              clicks_of<human_zini>},
    FieldRule{{"zini_8way", "the best zini of eight rotations and reflections", true},
              clicks_of<zini_8way>},
    FieldRule{{"efficiency", "3BV / zini_8way, in percent", false}, clicks_of<efficiency>},
    FieldRule{{"clicks", "the fewest clicks with flags and chords", false},
              [](Subject& of) -> Value { return of.plan().clicks(); },
              true},
    FieldRule{{"proved", "false if a limit ended the search for fewer", false},
              [](Subject& of) -> Value { return of.plan().proved; },
              true},
    FieldRule{{kPlanField, "those clicks, in order", false},
              [](Subject& of) -> Value { return plan_json(of.plan().moves); },
              true},
    FieldRule{{"lone_numbers", "numbers that touch no zero", false},
              [](Subject& of) -> Value { return of.parts().lone_numbers; }},
    FieldRule{{"board_number", "which board of its source it is, from 1", false},
              [](Subject& of) -> Value { return of.number; }},

    FieldRule{{"player", "who played it", true, FieldOf::kReplay},
              [](Subject& of) -> Value { return of.game->replay.player.text; }},
    figure<&Figures::won>("won", "whether the game was won"),
    figure<&Figures::time_s>("time_s", "its time in seconds"),
    figure<&Score::solved_bbbv>("solved_bbbv", "the 3BV that was cleared"),
    figure<&Figures::bbbv_per_s>("bbbv_per_s", "solved 3BV a second"),
    figure<&Score::left>("left", "left clicks"),
    figure<&Score::right>("right", "right clicks"),
    figure<&Score::chord>("chord", "chords"),
    figure<&Score::cl>("cl", "all clicks"),
    figure<&Score::ce>("ce", "effective clicks"),
    figure<&Figures::ioe>("ioe", "solved 3BV / cl"),
    figure<&Figures::correctness>("correctness", "ce / cl"),
    figure<&Figures::throughput>("throughput", "solved 3BV / ce"),
    figure<&Figures::est_time_s>("est_time_s",
                                 "the time that the whole board would take at that pace"),
    figure<&Figures::rqp>("rqp", "est_time_s * (est_time_s + 1) / 3BV"),
    figure<&Figures::qg>("qg", "time_s^1.7 / solved 3BV"),
    figure<&Figures::stnb>("stnb", "a score that compares the three standard levels"),
    figure<&Figures::path>("path", "how far the mouse went, at 16 pixels a cell"),
    FieldRule{{"complete", "false if the file or the game stops early", true, FieldOf::kReplay},
              [](Subject& of) -> Value { return of.game->analysis().complete; }},
    FieldRule{{"note", "what is incomplete or not covered, and stored figures that differ", true,
               FieldOf::kReplay},
              [](Subject& of) -> Value { return joined(of.game->analysis().notes); }},
    FieldRule{{"extra_clicks", "cl - clicks, for a game that was won", false, FieldOf::kReplay},
              [](Subject& of) -> Value {
                  const Plan& plan = of.plan();
                  return plan.clicks_used ? Value(*plan.clicks_used - plan.clicks()) : Value();
              },
              true},
    FieldRule{{"guesses", "clicks, after the first, that were not provably safe", false,
               FieldOf::kReplay},
              guesses_of<&Guesses::count>,
              true},
    FieldRule{{"needless_guesses", "those made while some cell was", false, FieldOf::kReplay},
              guesses_of<&Guesses::needless>,
              true},
    FieldRule{{"stored_bbbv", "the 3BV that the game wrote down", false, FieldOf::kReplay},
              [](Subject& of) -> Value { return value_of(of.game->replay.stored.bbbv); }},
    FieldRule{{"stored_time_s", "the time that the game wrote down", false, FieldOf::kReplay},
              [](Subject& of) -> Value { return in_seconds(of.game->replay.stored.time_ms); }},
    FieldRule{{"program", "the game that recorded it", false, FieldOf::kReplay},
              [](Subject& of) -> Value { return of.game->replay.program.text; }},
    FieldRule{{"dialect", "its format and version, such as rmv-v2", false, FieldOf::kReplay},
              [](Subject& of) -> Value { return of.game->replay.dialect; }},
    FieldRule{
        {"action", "left, flag or chord", false, FieldOf::kClick},
        [](Subject& of) -> Value { return std::string(name_of(of.game->click->move.action)); }},
    FieldRule{{"row", "its cell, from 0; undefined off the board", false, FieldOf::kClick},
              [](Subject& of) -> Value { return on_board(of, &Cell::row); }},
    FieldRule{{"col", "likewise", false, FieldOf::kClick},
              [](Subject& of) -> Value { return on_board(of, &Cell::col); }},
    FieldRule{
        {"effect", "nothing, opened, exploded, flagged, questioned or unmarked", false,
         FieldOf::kClick},
        [](Subject& of) -> Value { return std::string(name_of(of.game->click->outcome.effect)); }},
    FieldRule{{"effective", "whether it counts in ce", false, FieldOf::kClick},
              [](Subject& of) -> Value { return of.game->click->outcome.effective; }},
};

constexpr std::array kClicksReport{"source", "rows",   "cols", "mines",        "bbbv", "zini_8way",
                                   "clicks", "proved", "cl",   "extra_clicks", "plan"};

const FieldRule& find_rule(std::string_view name) {
    return find_named(kRules, [](const FieldRule& rule) { return rule.info.name; }, name, "field");
}

}  // namespace

std::vector<FieldInfo> fields() {
    std::vector<FieldInfo> list(kRules.size());
    std::transform(kRules.begin(), kRules.end(), list.begin(), std::mem_fn(&FieldRule::info));
    return list;
}

std::vector<std::string> event_fields() {
    return {"source", "time_s", "action", "row", "col", "effect", "effective", "solved_bbbv"};
}

FieldRules select_fields(const std::vector<std::string>& names, Report report) {
    FieldRules rules{{}, !names.empty()};
    for (const std::string& name : names) {
        const FieldRule* const rule = &find_rule(name);
        if (lists::count(rules.list, rule) > 0) {
            throw Error(message("field-twice", name));
        }
        rules.list.push_back(rule);
    }
    if (rules.named) return rules;
    if (report == Report::kClicks) {
        for (const char* const name : kClicksReport) rules.list.push_back(&find_rule(name));
        return rules;
    }
    for (const FieldRule& rule : kRules) {
        if (rule.info.by_default) rules.list.push_back(&rule);
    }
    return rules;
}

Record make_record(const FieldRules& rules, Subject& subject) {
    const auto applies = [&](const FieldRule* rule) {
        const FieldOf of = rule->info.of;
        return of == FieldOf::kBoard ||
               (subject.game && (of == FieldOf::kReplay || subject.game->click));
    };
    Record record;
    record.reserve(std::count_if(rules.list.begin(), rules.list.end(), applies));
    for (const FieldRule* rule : rules.list) {
        if (applies(rule)) {
            record.push_back({rule->info.name, rule->of(subject)});
        } else if (rules.named) {
            record.push_back({rule->info.name, {}});
        }
    }
    return record;
}

}  // namespace sweepkit
