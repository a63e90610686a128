// sweepkit sample.
#include "api/request.h"
#include "report/results.h"
#include "sweepkit/internal/api/command_list.h"

namespace sweepkit::api {
namespace {

/// Where there is no text, the record says whether it is partial.
template <class Result, class WriteAs>
void give_distribution(Call& call, const Result& result, WriteAs write_as) {
    if (!call.display().as_text) {
        call.give_result(result);
        return;
    }
    const auto figures = [&] { return write_as(result, call.text("format")); };
    if (call.was_cancelled() && result.partial) {
        call.front_end().write_aside(figures());
    } else if (is_picture(call.text("to"))) {
        call.draw(result);
        if (call.writes_file()) call.front_end().write_aside(figures());
    } else {
        call.write(figures());
    }
}

void run_exact(Call& call) {
    const Request request = layouts_of(call);
    const RunOptions options{.threads = call.threads(),
                             .time_limit = call.get<double>("time_limit"),
                             .progress = call.progress()};
    give_distribution(call, exact_sample(request, options), write_sample);
}

void run_tails(Call& call) {
    Request request = layouts_of(call);
    request.seed = seed_of(call);
    const TailsOptions options{*call.get<std::int64_t>("chains"), call.threads(),
                               call.get<double>("time_limit"), call.progress()};
    const Tails result = tails(request, options);
    give_distribution(call, result, write_tails);
    if (result.partial) call.end_early(message(Code::kTailsPartial, result.chains, options.chains));
}

void run_random_boards(Call& call) {
    const Request request = request_of(call);
    const RunOptions options = run_options_of(call, request);
    const Sample result = sample(request, options);
    give_distribution(call, result, write_sample);
    if (result.partial) report_partial(call, result.bbbv.count(), options.count);
}

void run_sample(Call& call) {
    if (!call.flag("tails")) {
        call.flag("exact") ? run_exact(call) : run_random_boards(call);
        return;
    }
    if (call.flag("exact")) throw WrongCall(message(Code::kConflict, "tails", "exact"));
    if (call.flag("no_guess")) throw WrongCall(message(Code::kConflict, "tails", "no_guess"));
    if (layouts_of(call).efficiency != Percentages{})
        throw WrongCall(message(Code::kConflict, "tails", "efficiency"));
    run_tails(call);
}

}  // namespace

Command sample_command() {
    return {
        .name = "sample",
        .summary = "Give the distribution of 3BV and openings over random boards",
        .takes = Takes::kNothing,
        .gives = Gives::kRecord,
        .shapes = describe_shapes<Sample, Tails>,
        .options = request_options(
            1'000'000,
            {{"exact", Type::kFlag, "Count every layout of a small board instead"},
             {"tails", Type::kFlag, "Estimate the share of every 3BV instead, however rare"},
             {.name = "chains",
              .type = Type::kWhole,
              .help =
                  "For the tails, how many independent chains; four times as many halve the error",
              .placeholder = "N",
              .by_default = TailsOptions().chains,
              .least = 1,
              .most = kMaxChains},
             format_option(),
             shell_only(to_option("svg or png, for a plot", [] { return with_pictures({}); })),
             output_option(
                 "Write here instead; a .svg or .png gets a plot, and the figures are printed")}),
        .examples =
            "sweepkit sample --level expert --count 1e8 -o expert.svg\n"
            "sweepkit sample --rows 24 --cols 30 --mines 180 --seed 1 --format json\n"
            "sweepkit sample --level expert --tails -o tails.svg\n"
            "sweepkit sample --rows 6 --cols 6 --mines 9 --exact",
        .run = run_sample,
    };
}

}  // namespace sweepkit::api
