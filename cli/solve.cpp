#include "sweepkit/solve.h"

#include "commands.h"
#include "job.h"
#include "order.h"
#include "pictures.h"

namespace sweepkit::cli {

ExitStatus run_solve(const Arguments& arguments) {
    const PositionOptions reading = position_options_of(arguments);
    const SolveOptions options{arguments.trust_flags, limits_of(arguments)};
    const bool as_picture = wants_picture(arguments);
    const bool as_json = arguments.format == "json";
    if (as_picture && as_json) throw WrongCall("give either --format json or a picture after -o");
    Job job(arguments);
    if (job.inputs().size() != 1) {
        throw WrongCall("solve takes one position, not " + std::to_string(job.inputs().size()) +
                        " inputs");
    }
    job.for_each_input([&](const Input& input) {
        const Position position = read_position(input, reading);
        const Solution solution = about(input.name(), [&] { return solve(position, options); });
        const Destination& destination = job.destination();
        if (as_picture || as_json) {
            destination.write(as_json ? to_json(solution) : picture_for(arguments, solution));
            return;
        }
        const TerminalOptions terminal = terminal_options(destination.file());
        destination.write(to_terminal(solution, terminal));
        if (!fits_terminal(solution, terminal))
            destination.write("Too large to draw here. Add -o map.png for a picture.\n");
    });
    return job.finish();
}

}  // namespace sweepkit::cli
