// sweepkit stats.
#include "api/records.h"
#include "api/single_input.h"
#include "support/lists.h"
#include "sweepkit/internal/api/command_list.h"

namespace sweepkit::api {
namespace {

Option sort_option() {
    return {.name = "sort",
            .type = Type::kChoice,
            .help = "Order the records by this field, from the least, with undefined ones last",
            .placeholder = "FIELD",
            .choices = fields_option().choices};
}

void run_stats(Call& call) {
    const std::string sort = call.text("sort");
    StatsOptions options{.events = call.flag("events")};
    if (sort == "random_zini" || lists::count(call.names("fields"), "random_zini") > 0)
        options.seed = *call.get<std::uint64_t>("seed");
    const std::vector<std::string> fields = call.names("fields");
    const bool grades = needs_start(sort) || lists::any_of(fields, needs_start);
    if (grades || (fields.empty() && !options.events)) options.start = call.cell("start");
    if (grades) options.mines = call.get<std::int64_t>("mines");
    give_fields(call, options, sort, !sort.empty() && call.flag("reverse"));
}

}  // namespace

Command stats_command() {
    return {
        .name = "stats",
        .summary = "Give a record of figures for each board or replay",
        .takes = Takes::kBoards,
        .gives = Gives::kRecords,
        .options = with_reading_options(
            {fields_option(),
             {"events", Type::kFlag, "A record for each click of a replay"},
             sort_option(),
             {"reverse", Type::kFlag, "Sort from the greatest"},
             {"seed", Type::kSeed, "The seed of random_zini", "N", Data::seed(0)},
             {"start", Type::kCell, "The first click, which adds no_guess and difficulty",
              "ROW,COL"},
             mine_count_option(),
             format_option(),
             output_option(),
             threads_option(),
             time_limit_option(),
             memory_limit_option()}),
        .examples =
            "sweepkit stats boards/\n"
            "sweepkit stats game.avf --events\n"
            "sweepkit stats games.zip --fields start_time,time_s,source --sort time_s\n"
            "sweepkit stats boards/ --fields source,bbbv -o boards.csv",
        .run = run_stats,
        .also_positions = true,
    };
}

}  // namespace sweepkit::api
