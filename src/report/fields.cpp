#include "report/fields.h"

#include <algorithm>
#include <array>
#include <functional>
#include <type_traits>

#include "clicks/zini.h"
#include "formats/format.h"
#include "report/results.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

template <class T>
constexpr std::string_view kTypeName = "text";
template <>
constexpr std::string_view kTypeName<bool> = "flag";
template <std::integral T>
constexpr std::string_view kTypeName<T> = "whole";
template <>
constexpr std::string_view kTypeName<double> = "real";
template <class T>
constexpr std::string_view kTypeName<std::optional<T>> = kTypeName<T>;
template <>
constexpr std::string_view kTypeName<std::vector<Move>> = "moves";

constexpr bool kSearches = true;

/// The type that `Get` returns becomes the field's, in Python too.
template <class Get>
constexpr FieldRule field(FieldInfo info, Get /*get*/, bool searches = false) {
    using T = std::invoke_result_t<Get, Subject&>;
    const auto get = [](Subject& of) -> Data {
        if constexpr (std::is_same_v<T, std::vector<Move>>) {
            return data_of(Get{}(of));
        } else {
            return Get{}(of);
        }
    };
    return {info, get, kTypeName<T>, std::is_assignable_v<T&, std::nullopt_t>, searches};
}

std::optional<double> in_seconds(std::optional<std::int64_t> time_ms) {
    return time_ms ? std::optional(static_cast<double>(*time_ms) / 1000) : std::nullopt;
}

std::optional<std::string_view> unless_null(std::string_view text) {
    return text.data() != nullptr ? std::optional(text) : std::nullopt;
}

std::optional<std::string> joined(const std::vector<std::string>& notes) {
    std::string text;
    for (const std::string& note : notes) text.append(text.empty() ? "" : "; ").append(note);
    return text.empty() ? std::nullopt : std::optional(text);
}

std::optional<std::int64_t> on_board(const Subject& of, std::int64_t Cell::* part) {
    const Cell cell = of.game->click->move.cell;
    return of.board.contains(cell) ? std::optional(cell.*part) : std::nullopt;
}

/// A figure of the ZiNi family, which larger boards do not have.
template <class Figure>
auto if_zini_fits(const Subject& of, Figure figure) {
    const bool fits = of.board.rows() * of.board.cols() <= kMaxClickCells;
    return fits ? std::optional(figure()) : std::nullopt;
}

std::optional<std::int64_t> guesses_of(Subject& of, std::int64_t Guesses::* part) {
    const std::optional<Guesses> guesses = of.game->guesses(*of.limits);
    return guesses ? std::optional(*guesses.*part) : std::nullopt;
}

std::optional<std::int64_t> extra_clicks_of(Subject& of) {
    const std::int64_t fewest = of.plan().clicks();
    const std::optional<Figures>& end = of.game->analysis().figures;
    return end && end->won ? std::optional(end->score.cl() - fewest) : std::nullopt;
}

/// The field for a member of Figures or of Score.
template <auto kMember>
constexpr FieldRule figure(std::string_view name, std::string_view summary) {
    return field({name, summary, true, FieldOf::kReplay}, [](Subject& of) {
        const std::optional<Figures>& figures = of.game->figures();
        if constexpr (std::is_invocable_v<decltype(kMember), Score>) {
            return figures ? std::optional(std::invoke(kMember, figures->score)) : std::nullopt;
        } else {
            return figures ? std::optional(std::invoke(kMember, *figures)) : std::nullopt;
        }
    });
}

constexpr std::array kRules{
    field({"source", "the file or link that the board came from", true},
          [](Subject& of) { return unless_null(of.source); }),
    field({"format", "the format that it was read as", true},
          [](Subject& of) { return unless_null(of.format); }),
    field({"rows", "its height", true}, [](Subject& of) { return of.board.rows(); }),
    field({"cols", "its width", true}, [](Subject& of) { return of.board.cols(); }),
    field({"mines", "how many mines it has", true}, [](Subject& of) { return of.board.mines(); }),
    field({"bbbv", "3BV: the fewest left clicks that clear it", true},
          [](Subject& of) { return of.parts().bbbv(); }),
    field({"openings", "groups of zeros, joined by side or corner", true},
          [](Subject& of) { return of.parts().openings; }),
    field({"islands", "groups of lone numbers, joined by side or corner", true},
          [](Subject& of) { return islands(of.board, of.threads); }),
    field({"bbbv_percentile",
           "percent of boards with this 3BV or less; off the levels, only when named", true},
          [](Subject& of) {
              const BoardSize size{of.board.rows(), of.board.cols(), of.board.mines()};
              return of.percentiles->of(size, of.parts().bbbv());
          }),
    field({"zini", "the clicks of a greedy player who flags and chords", true},
          [](Subject& of) { return if_zini_fits(of, [&] { return of.zini(); }); }),
    field({"human_zini", "zini, chording only on open numbers", true},
          [](Subject& of) { return if_zini_fits(of, [&] { return human_zini(of.board); }); }),
    field({"zini_8way", "the best zini of eight rotations and reflections", true},
          [](Subject& of) {
              return if_zini_fits(of, [&] { return zini_8way_given(of.board, of.zini()); });
          }),
    field({"efficiency", "3BV / zini_8way, in percent", false},
          [](Subject& of) { return if_zini_fits(of, [&] { return efficiency(of.board); }); }),
    field(
        {"clicks", "the fewest clicks with flags and chords", false},
        [](Subject& of) { return of.plan().clicks(); }, kSearches),
    field(
        {"proved", "false if a limit ended the search for fewer", false},
        [](Subject& of) { return of.plan().proved; }, kSearches),
    field(
        {"plan", "the fewest clicks themselves, in order", false},
        [](Subject& of) { return of.plan().moves; }, kSearches),
    field({"lone_numbers", "numbers that touch no zero", false},
          [](Subject& of) { return of.parts().lone_numbers; }),
    field({"board_number", "which board of its source it is, from 1", false},
          [](Subject& of) { return of.number; }),

    field({"player", "who played it", true, FieldOf::kReplay},
          [](Subject& of) { return of.game->replay.player.text; }),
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
    field({"complete", "false if the file or the game stops early", true, FieldOf::kReplay},
          [](Subject& of) { return of.game->analysis().complete; }),
    field({"note", "what is incomplete or not covered, and stored figures that differ", true,
           FieldOf::kReplay},
          [](Subject& of) { return joined(of.game->analysis().notes); }),
    field(
        {"extra_clicks", "cl - clicks, for a game that was won", false, FieldOf::kReplay},
        [](Subject& of) { return extra_clicks_of(of); }, kSearches),
    field(
        {"guesses", "clicks, after the first, that were not provably safe", false,
         FieldOf::kReplay},
        [](Subject& of) { return guesses_of(of, &Guesses::count); }, kSearches),
    field(
        {"needless_guesses", "guesses made while a cell was provably safe", false,
         FieldOf::kReplay},
        [](Subject& of) { return guesses_of(of, &Guesses::needless); }, kSearches),
    field({"stored_bbbv", "the 3BV that the game wrote down", false, FieldOf::kReplay},
          [](Subject& of) { return of.game->replay.stored.bbbv; }),
    field({"stored_time_s", "the time that the game wrote down", false, FieldOf::kReplay},
          [](Subject& of) { return in_seconds(of.game->replay.stored.time_ms); }),
    field({"program", "the game that recorded it", false, FieldOf::kReplay},
          [](Subject& of) { return of.game->replay.program.text; }),
    field({"dialect", "its format and version, such as rmv-v2", false, FieldOf::kReplay},
          [](Subject& of) { return of.game->replay.dialect; }),
    field({"action", "left, flag or chord", false, FieldOf::kClick},
          [](Subject& of) { return name_of(of.game->click->move.action); }),
    field({"row", "its row, from 0; undefined off the board", false, FieldOf::kClick},
          [](Subject& of) { return on_board(of, &Cell::row); }),
    field({"col", "its column, likewise", false, FieldOf::kClick},
          [](Subject& of) { return on_board(of, &Cell::col); }),
    field({"effect", "nothing, opened, exploded, flagged, questioned or unmarked", false,
           FieldOf::kClick},
          [](Subject& of) { return name_of(of.game->click->outcome.effect); }),
    field({"effective", "whether it counts in ce", false, FieldOf::kClick},
          [](Subject& of) { return of.game->click->outcome.effective; }),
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

Subject subject_of(Replay replay, std::string_view source, std::int64_t number) {
    const std::string_view format =
        replay.format.empty() ? std::string_view() : find_format(replay.format).name;
    Board board = replay.board;
    return {std::move(board), source, format, number,
            std::make_unique<Recording>(std::move(replay))};
}

std::span<const FieldRule> field_rules() {
    return kRules;
}

bool FieldRules::searches() const {
    return lists::any_of(list, std::mem_fn(&FieldRule::searches));
}

FieldRules select_fields(const StatsOptions& options) {
    const std::vector<std::string> names =
        options.events && options.fields.empty() ? event_fields() : options.fields;
    FieldRules rules{{}, !names.empty()};
    for (const std::string& name : names) {
        const FieldRule* const rule = &find_rule(name);
        if (lists::count(rules.list, rule) > 0) {
            throw Error(message("field-twice", name));
        }
        rules.list.push_back(rule);
    }
    if (rules.named) return rules;
    if (options.report == Report::kClicks) {
        for (const char* const name : kClicksReport) rules.list.push_back(&find_rule(name));
        return rules;
    }
    for (const FieldRule& rule : kRules) {
        if (rule.info.by_default) rules.list.push_back(&rule);
    }
    return rules;
}

Columns columns_of(const StatsOptions& options) {
    const FieldRules rules = select_fields(options);
    // A replay has too many fields for a line.
    Columns columns{{}, !rules.named, !rules.named && options.report == Report::kStats};
    for (const FieldRule* rule : rules.list) {
        columns.list.push_back({std::string(rule->info.name),
                                rules.named || rule->info.of == FieldOf::kBoard,
                                rule->type == "moves" ? plan_lines : nullptr});
    }
    return columns;
}

Data make_record(const FieldRules& rules, Subject& subject) {
    const auto applies = [&](const FieldRule* rule) {
        const FieldOf of = rule->info.of;
        return of == FieldOf::kBoard ||
               (subject.game && (of == FieldOf::kReplay || subject.game->click));
    };
    Data::Object record;
    record.reserve(std::count_if(rules.list.begin(), rules.list.end(), applies));
    for (const FieldRule* rule : rules.list) {
        if (applies(rule)) {
            record.emplace_back(rule->info.name, rule->of(subject));
        } else if (rules.named) {
            record.emplace_back(rule->info.name, Data());
        }
    }
    return record;
}

}  // namespace sweepkit
