#include "commands.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

#include "job.h"
#include "messages.h"
#include "sweepkit/sweepkit.h"

namespace sweepkit::cli {
namespace {

ExitStatus rewrite(const Arguments& arguments, Content content) {
    std::optional<Job> job;
    BoardWriter writer = from_flags([&] {
        return BoardWriter([&](std::string_view bytes) { job->destination().write(bytes); },
                           arguments.to, content);
    });
    job.emplace(arguments);
    refuse_binary_on_terminal(arguments, job->destination());
    job->for_each_input([&](const Input& input) { writer.copy(input); });
    writer.finish();
    return job->finish(!writer.torn());
}

TerminalOptions terminal_options(int file) {
    constexpr int kColumnsOfAFile = 300;
    const int columns = terminal_columns(file);
    const auto variable = [](const char* name) {
        const char* const value = std::getenv(name);
        return std::string_view(value != nullptr ? value : "");
    };
    return {.colour = columns > 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb",
            .columns = columns > 0 ? columns : kColumnsOfAFile};
}

}  // namespace

ExitStatus run_3bv(const Arguments& arguments) {
    Job job(arguments);
    std::string text;
    const auto flush = [&] { job.destination().write(std::exchange(text, {})); };
    const std::string_view before = arguments.to == "kickstart" ? "Case #" : "#";
    const std::string_view after = arguments.to == "kickstart" ? ": " : " ";
    std::int64_t boards = 0;
    const auto print = [&](std::int64_t value) {
        if (!arguments.to.empty())
            text.append(before).append(std::to_string(++boards)).append(after);
        text.append(std::to_string(value)).push_back('\n');
        if (text.size() >= 1 << 16) flush();
    };
    job.for_each_input([&](const Input& input) {
        try {
            for_each_bbbv(input, print, arguments.threads);
        } catch (const Error&) {
            flush();  // So that the message stands where the answer would.
            throw;
        }
    });
    flush();
    return job.finish();
}

ExitStatus run_hints(const Arguments& arguments) {
    return rewrite(arguments, Content::kHints);
}

ExitStatus run_convert(const Arguments& arguments) {
    if (arguments.to.empty()) throw WrongCall("--to needs a format");
    return rewrite(arguments, Content::kMines);
}

ExitStatus run_stats(const Arguments& arguments) {
    std::optional<Job> job;
    ProgressBar bar;
    const auto write = [&](std::string_view bytes) {
        if (terminal_columns(job->destination().file()) > 0) bar.clear();
        job->destination().write(bytes);
    };
    const bool event_defaults = arguments.events && arguments.fields.empty();
    const std::vector<std::string> fields = event_defaults ? event_fields() : arguments.fields;
    RecordWriter writer = from_flags([&] { return RecordWriter(write, arguments.format, fields); });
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
    };
    for_each_record(job->inputs(), options, [&](const Record& record) {
        ++boards;
        writer.write(record);
    });
    writer.finish();
    return job->finish();
}

ExitStatus run_show(const Arguments& arguments) {
    const bool svg = has_extension(arguments.output, ".svg");
    const bool png = has_extension(arguments.output, ".png");
    if (!svg && !png && !arguments.output.empty() && arguments.output != "-" &&
        !has_extension(arguments.output, ".txt")) {
        throw WrongCall("the name after -o must end in .svg, .png or .txt");
    }
    Job job(arguments);
    const std::int64_t wanted = std::max<std::int64_t>(arguments.board, 1);
    std::optional<Board> chosen;
    std::optional<Replay> replay;
    std::int64_t boards = 0;
    job.for_each_input([&](const Input& input) {
        for_each_replay(
            input,
            [&](Replay game) {
                if (++boards == wanted) chosen = replay.emplace(std::move(game)).board;
            },
            [&](Board board, std::string_view /*format*/) {
                if (++boards == wanted) chosen = std::move(board);
            });
    });
    if (!chosen) {
        if (job.finish(false) != kSuccess) return kFailure;
        throw Error("there is no board " + std::to_string(wanted) + " to show: the input has " +
                    std::to_string(boards));
    }

    const PictureOptions picture{arguments.fields.empty() ? OtherSizes::kUndefined
                                                          : OtherSizes::kSample};
    if (replay && (svg || png)) {
        job.destination().write(svg ? to_svg(*replay) : to_png(*replay));
        if (!is_playable(*replay))
            print_message("Only the board is drawn: the engine does not cover its mode.\n");
    } else if (svg || png) {
        job.destination().write(svg ? to_svg(*chosen, picture) : to_png(*chosen, picture));
    } else {
        TerminalOptions options = terminal_options(job.destination().file());
        options.percentile = picture.percentile;
        job.destination().write(replay ? to_terminal(*replay, options)
                                       : to_terminal(*chosen, options));
        if (!fits_terminal(*chosen, options)) {
            job.destination().write("Too large to draw here. Add -o board.png for a picture.\n");
        }
    }
    if (boards > 1 && arguments.board == 0) {
        print_message("This is board 1 of " + std::to_string(boards) +
                      ". --board N shows another.\n");
    }
    return job.finish();
}

}  // namespace sweepkit::cli
