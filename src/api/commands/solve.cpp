// sweepkit solve.
#include "api/subjects.h"
#include "api/table.h"
#include "report/results.h"

namespace sweepkit::api {
namespace {

void write_heat_map(Call& call, const Solution& solution) {
    const TerminalOptions& terminal = call.display().terminal;
    call.write(to_terminal(solution, terminal));
    if (!fits_terminal(solution, terminal))
        call.write(text_of(message("too-large-to-draw", "map.png")) + '\n');
}

void run_solve(Call& call) {
    const bool as_picture = is_picture(call.text("to"));
    if (as_picture && call.is_given("format") && call.given("format") != "table")
        throw WrongCall(message("picture-or-text", "format", call.text("format")));
    with_position(call, [&](const Position& position) {
        const Solution solution = solve(position, {call.flag("trust_flags"), call.limits()});
        if (as_picture) {
            call.draw(solution);
        } else if (!call.display().as_text || call.data_format() >= DataFormat::kJson) {
            call.give(data_of(solution));
        } else if (call.data_format() == DataFormat::kCsv) {
            call.write(solution_csv(solution));
        } else {
            write_heat_map(call, solution);
        }
    });
}

}  // namespace

Command solve_command() {
    return {
        .name = "solve",
        .summary = "Find a position's safe cells, sure mines and exact probabilities",
        .takes = Takes::kPosition,
        .gives = Gives::kRecord,
        .options = position_options(
            {{"trust_flags", Type::kFlag, "Take flags as mines, not as covered cells"},
             time_limit_option(),
             memory_limit_option(),
             format_option(),
             shell_only(to_option("svg or png, for a heat map", [] { return with_pictures({}); })),
             output_option(),
             idle_threads_option()}),
        .examples =
            "echo '?1?1????' | sweepkit solve --mines 2\n"
            "sweepkit solve position.mine --format json\n"
            "sweepkit solve game.avf --at 20 -o map.svg",
        .run = run_solve,
        .details =
            "Positions:\n"
            "  grid              rows of hints, with ? or H for covered and F for flagged; needs "
            "--mines\n"
            "  mine              JSMinesweeper's .mine\n"
            "  board             Metasweeper's .board, from its [view] section\n"
            "  any replay        needs --at",
    };
}

}  // namespace sweepkit::api
