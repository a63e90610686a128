#include "commands.h"

#include <optional>
#include <utility>

#include "job.h"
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

}  // namespace sweepkit::cli
