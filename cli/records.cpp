// The commands that print a record for each board: stats and clicks.
#include <optional>

#include "commands.h"
#include "job.h"
#include "messages.h"
#include "order.h"
#include "pictures.h"
#include "sweepkit/sweepkit.h"

namespace sweepkit::cli {
namespace {

ExitStatus print_records(const Arguments& arguments, Report report) {
    std::optional<Job> job;
    ProgressBar bar;
    const auto write = [&](std::string_view bytes) {
        if (terminal_columns(job->destination().file()) > 0) bar.clear();
        job->destination().write(bytes);
    };
    const bool event_defaults = arguments.events && arguments.fields.empty();
    const std::vector<std::string> fields = event_defaults ? event_fields() : arguments.fields;
    RecordWriter writer =
        from_flags([&] { return RecordWriter(write, arguments.format, fields, report); });
    const Limits limits = limits_of(arguments);
    job.emplace(arguments);

    std::int64_t boards = 0;
    const StatsOptions options{
        .fields = fields,
        .threads = arguments.threads,
        .progress =
            [&](std::int64_t done, std::int64_t total) {
                if (!bar.due()) return true;
                bar.show(done, total,
                         std::to_string(done / 1'000'000) + " MB, " + std::to_string(boards) +
                             (arguments.events ? " clicks" : " boards"));
                return true;
            },
        .on_error =
            [&](const Error& error) {
                bar.clear();
                job->report(error);
            },
        .events = arguments.events,
        .report = report,
        .limits = limits,
    };
    for_each_record(job->inputs(), options, [&](const Record& record) {
        ++boards;
        writer.write(record);
    });
    writer.finish();
    return job->finish();
}

void note_if_unproved(const Plan& plan) {
    if (plan.proved) return;
    print_message(std::to_string(plan.clicks()) +
                  " clicks are the fewest found within the limits, and not proved.\n");
}

ExitStatus print_links(const Arguments& arguments) {
    const Limits limits = limits_of(arguments);
    Job job(arguments);
    job.for_each_input([&](const Input& input) {
        for_each_board(input, [&](const Board& board, std::string_view /*format*/) {
            about(input.name(), [&] {
                (void)to_link({board});  // So that a refusal comes before the search.
                const Plan plan = fewest_clicks(board, limits);
                job.destination().write(to_link(plan) + '\n');
                note_if_unproved(plan);
            });
        });
    });
    return job.finish();
}

ExitStatus draw_plan(const Arguments& arguments) {
    const Limits limits = limits_of(arguments);
    Job job(arguments);
    const std::optional<Chosen> chosen = choose_board(job, arguments);
    if (!chosen) return kFailure;
    const Plan plan = chosen->replay ? fewest_clicks(*chosen->replay, limits)
                                     : fewest_clicks(chosen->board, limits);
    job.destination().write(picture_for(arguments, plan));
    note_if_unproved(plan);
    note_other_boards(*chosen, arguments);
    return job.finish();
}

}  // namespace

ExitStatus run_stats(const Arguments& arguments) {
    return print_records(arguments, Report::kStats);
}

ExitStatus run_clicks(const Arguments& arguments) {
    if (wants_picture(arguments)) {
        if (!arguments.to.empty()) throw WrongCall("give either --to link or a picture after -o");
        return draw_plan(arguments);
    }
    if (arguments.board != 0) throw WrongCall("--board needs a .svg or .png after -o");
    return arguments.to.empty() ? print_records(arguments, Report::kClicks)
                                : print_links(arguments);
}

}  // namespace sweepkit::cli
