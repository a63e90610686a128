// sweepkit sample.
#include "api/request.h"
#include "api/table.h"
#include "report/results.h"

namespace sweepkit::api {
namespace {

void run_sample(Call& call) {
    const Request request = request_of(call);
    const RunOptions options = run_options_of(call);
    const Sample result = sample(request, options);
    if (!call.display().as_text) {
        call.give(data_of(result));  // It says whether it is partial.
        return;
    }
    const auto figures = [&] { return write_sample(result, call.text("format")); };
    const std::int64_t count = result.bbbv.count();
    if (call.was_cancelled() && result.partial) {
        call.front_end().write_aside(figures());
        call.report(Error(message("sample-interrupted", count, options.count)));
        return;
    }
    if (is_picture(call.text("to"))) {
        call.draw(result);
        if (call.writes_file()) call.front_end().write_aside(figures());
    } else {
        call.write(figures());
    }
    if (result.partial) call.report(Error(message("sample-time-limit", count, options.count)));
}

}  // namespace

Command sample_command() {
    return {
        .name = "sample",
        .summary = "Give the distribution of 3BV and openings over random boards",
        .takes = Takes::kNothing,
        .gives = Gives::kRecord,
        .options = request_options(
            1'000'000,
            {format_option(),
             shell_only(to_option("svg or png, for a plot", [] { return with_pictures({}); })),
             output_option(
                 "Write here instead; a .svg or .png gets a plot, and the figures are printed")}),
        .examples =
            "sweepkit sample --level expert --count 1e8 -o expert.svg\n"
            "sweepkit sample --rows 24 --cols 30 --mines 180 --seed 1 --format json",
        .run = run_sample,
    };
}

}  // namespace sweepkit::api
