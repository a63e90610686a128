#include "api/request.h"

#include "generate/request_text.h"

namespace sweepkit::api {
namespace {

std::vector<Choice> level_choices() {
    std::vector<Choice> choices;
    for (const auto& [name, size] : levels()) choices.push_back({name, size_text(size), "Levels"});
    return choices;
}

std::vector<Choice> method_choices() {
    return {{.name = "reject"},
            {.name = "repair"},
            {.name = "rejection", .alias_of = "reject", .offered = false}};
}

BoardSize size_of(Call& call) {
    if (call.is_given("level")) return level_size(call.text("level"));
    const auto side = [&](std::string_view name) {
        if (!call.is_given(name)) throw WrongCall(message("no-size"));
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
         .flags = "--3bv,--bbbv"},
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
        {.name = "method",
         .type = Type::kChoice,
         .help = "reject, which is uniform, or repair for dense no-guess boards",
         .placeholder = "NAME",
         .by_default = "reject",
         .choices = method_choices,
         .needs = "no_guess"},
        threads_option(),
        {"time_limit", Type::kTimeLimit,
         "Stop then; without it, after 60 s if there are conditions", "SECONDS"},
    };
    options.insert(options.end(), more.begin(), more.end());
    return options;
}

Request request_of(Call& call) {
    const std::optional seed = call.get<std::uint64_t>("seed");
    Request request{
        .size = size_of(call),
        .seed = seed ? *seed : random_seed(),
        .bbbv = range_of<Range>(call.option("bbbv")),
        .efficiency = range_of<Percentages>(call.option("efficiency")),
        .no_guess = call.flag("no_guess"),
    };
    if (request.no_guess) request.method = method_named(call.text("method"));
    std::optional<Cell> start;
    if (const std::optional cell = call.get<Data::List>("start"))
        start = {cell->front().get<std::int64_t>(), cell->back().get<std::int64_t>()};
    set_start(request, start, call.text("start_rule"));
    return request;
}

RunOptions run_options_of(Call& call) {
    const std::int64_t count = *call.get<std::int64_t>("count");
    return {*call.get<std::int64_t>("first"), count, call.threads(), call.get<double>("time_limit"),
            [&call, count](const Effort& effort) {
                return call.go_on(
                    {Status::Work::kGenerating, effort.found, count, effort.found, effort.tried});
            }};
}

}  // namespace sweepkit::api
