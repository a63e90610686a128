#include "api/request.h"

#include "generate/filter.h"
#include "generate/long_wait.h"
#include "generate/request_text.h"
#include "solve/patterns.h"

namespace sweepkit::api {
namespace {

std::vector<Choice> method_choices() {
    return {{.name = "reject"}, {.name = "repair", .needs = "no_guess"}, {.name = "walk"}};
}

BoardSize size_of(Call& call) {
    if (call.is_given("level")) return level_size(call.text("level"));
    const auto side = [&](std::string_view name) {
        if (!call.is_given(name)) throw WrongCall(message(Code::kNoSize));
        return *call.get<std::int64_t>(name);
    };
    return {side("rows"), side("cols"), side("mines")};
}

template <class SomeRange>
SomeRange range_of(const Data& value) {
    using Number = decltype(SomeRange::least);
    SomeRange range;
    if (const auto* const ends = value.get_if<Data::List>()) {
        if (const auto* const least = ends->front().get_if<Number>()) range.least = *least;
        if (const auto* const most = ends->back().get_if<Number>()) range.most = *most;
    }
    return range;
}

}  // namespace

std::vector<Choice> level_choices() {
    std::vector<Choice> choices;
    for (const auto& [name, size] : levels()) choices.push_back({name, size_text(size), "Levels"});
    return choices;
}

std::vector<Choice> difficulty_choices() {
    std::vector<Choice> choices;
    choices.reserve(kDifficulties.size());
    for (const Difficulty difficulty : kDifficulties) choices.push_back({name_of(difficulty)});
    return choices;
}

std::vector<Choice> pattern_choices() {
    std::vector<Choice> choices;
    choices.reserve(kPatterns.size());
    for (const PatternRow& row : kPatterns)
        choices.push_back({row.name, std::string(row.argument), "Patterns"});
    return choices;
}

std::vector<Option> request_options(std::int64_t count, const std::vector<Option>& more) {
    std::vector<Option> options{
        {.name = "level",
         .type = Type::kChoice,
         .help = "A standard size, in place of the next three",
         .placeholder = "NAME",
         .choices = level_choices,
         .conflicts = "rows cols mines",
         .positional = true},
        {"rows", Type::kWhole, "The height", "N"},
        {"cols", Type::kWhole, "The width", "N"},
        {"mines", Type::kWhole, "The number of mines", "N"},
        {"count", Type::kWhole, "How many boards, such as 5 or 1e9", "N", count},
        {"seed", Type::kSeed, "From 0 to 2^64 - 1; without it, one is picked and reported", "N"},
        {"first", Type::kWhole, "Begin at the seed's board of this number", "I", 0},
        {.name = "bbbv",
         .type = Type::kWholeRange,
         .help = "Only boards with this 3BV",
         .placeholder = "A..B",
         .flags = "--3bv"},
        {"efficiency", Type::kRealRange, "Only boards with this 3BV / 8-way ZiNi, in percent",
         "A..B"},
        {"start", Type::kCell, "Keep this cell clear, counted from 0,0", "ROW,COL"},
        {.name = "start_rule",
         .type = Type::kChoice,
         .help = "safe, or opening; with no start given, at the centre",
         .placeholder = "RULE",
         .choices = [] { return std::vector<Choice>{{"safe"}, {"opening"}}; }},
        {"no_guess", Type::kFlag,
         "Only boards that deduction clears; the start is then an opening"},
        {.name = "difficulty",
         .type = Type::kChoice,
         .help = "Of no-guess boards, only the easy, medium, hard or evil ones",
         .placeholder = "LEVEL",
         .choices = difficulty_choices,
         .needs = "no_guess"},
        {.name = "pattern",
         .type = Type::kChoice,
         .help = "Of no-guess boards, only those that need this pattern, such as 1-2-1",
         .placeholder = "NAME",
         .choices = pattern_choices,
         .needs = "no_guess"},
        {.name = "method",
         .type = Type::kChoice,
         .help = "reject, which is uniform; walk for rare boards; repair for dense no-guess ones",
         .placeholder = "NAME",
         .by_default = "reject",
         .choices = method_choices},
        threads_option(),
        {"time_limit", Type::kTimeLimit,
         "Stop then; without it, after 60 s if there are conditions", "SECONDS"},
    };
    options.insert(options.end(), more.begin(), more.end());
    return options;
}

Request layouts_of(Call& call, std::optional<BoardSize> size) {
    Request request{
        .size = size ? *size : size_of(call),
        .bbbv = range_of<Range>(call.option("bbbv")),
        .efficiency = range_of<Percentages>(call.option("efficiency")),
        .no_guess = call.flag("no_guess"),
    };
    if (call.is_given("difficulty")) request.difficulty = difficulty_named(call.text("difficulty"));
    if (call.is_given("pattern")) request.pattern = pattern_named(call.text("pattern"));
    set_start(request, call.cell("start"), call.text("start_rule"));
    return request;
}

std::uint64_t seed_of(Call& call) {
    const std::optional seed = call.get<std::uint64_t>("seed");
    return seed ? *seed : random_seed();
}

Request request_of(Call& call) {
    Request request = layouts_of(call);
    request.seed = seed_of(call);
    if (is_filtered(request)) request.method = method_named(call.text("method"));
    return request;
}

RunOptions run_options_of(Call& call, const Request& request) {
    const std::int64_t count = *call.get<std::int64_t>("count");
    const std::optional time_limit = call.get<double>("time_limit");
    const auto progress = [=, &call, wait = WaitEstimate(request)](const Progress& so_far) mutable {
        // The time of a game is not that of its board.
        if (so_far.work == Work::kGenerating) {
            if (const auto note = wait.note_for(so_far, time_limit.value_or(kDefaultTimeLimit)))
                call.front_end().note(*note);
        }
        return call.go_on(so_far);
    };
    return {*call.get<std::int64_t>("first"), count, call.threads(), time_limit, progress};
}

void report_partial(Call& call, std::int64_t done, std::int64_t count) {
    call.end_early(call.was_cancelled() ? message(Code::kSampleInterrupted, done, count)
                                        : message(Code::kSampleTimeLimit, done, count));
}

}  // namespace sweepkit::api
