// sweepkit stats.
#include "api/records.h"
#include "api/table.h"

namespace sweepkit::api {

Command stats_command() {
    return {
        .name = "stats",
        .summary = "Give a record of figures for each board or replay",
        .takes = Takes::kBoards,
        .gives = Gives::kRecords,
        .options = {fields_option(),
                    from_option(),
                    {"events", Type::kFlag, "A record for each click of a replay"},
                    format_option(),
                    output_option(),
                    threads_option(),
                    time_limit_option(),
                    memory_limit_option()},
        .examples =
            "sweepkit stats boards/\n"
            "sweepkit stats game.avf --events\n"
            "sweepkit stats boards/ --fields source,bbbv -o boards.csv",
        .run = [](Call& call) { give_fields(call, Report::kStats, call.flag("events")); },
    };
}

}  // namespace sweepkit::api
