// The commands that make their own boards: generate and sample.
#include <atomic>
#include <cmath>
#include <csignal>
#include <optional>

#include "commands.h"
#include "job.h"
#include "messages.h"
#include "order.h"
#include "pictures.h"
#include "sweepkit/sweepkit.h"

namespace sweepkit::cli {
namespace {

std::atomic<bool> interrupted = false;

extern "C" void note_interruption(int /*signal*/) {
    interrupted = true;
}

/// Until it is destroyed, Ctrl-C ends the work in good order, and a bar shows how the work goes.
class Supervision {
  public:
    explicit Supervision(std::int64_t count) : count_(count) {}
    Supervision(const Supervision&) = delete;
    Supervision& operator=(const Supervision&) = delete;
    ~Supervision() { (void)std::signal(SIGINT, before_); }

    bool go_on(const Effort& effort) {
        if (bar_.due()) {
            const auto rate = std::llround(static_cast<double>(effort.tried) / effort.seconds);
            std::string words = std::to_string(effort.found) + " boards";
            if (effort.tried > effort.found)
                words += " of " + std::to_string(effort.tried) + " tried";
            bar_.show(effort.found, count_, words + ", " + std::to_string(rate) + " boards/s");
        }
        return !interrupted;
    }

    void clear_bar() { bar_.clear(); }

  private:
    std::int64_t count_;
    ProgressBar bar_;
    void (*before_)(int) = std::signal(SIGINT, note_interruption);
};

void report_choices(const Arguments::Order& order, const Request& request) {
    if (!order.seed) print_message("seed " + std::to_string(request.seed) + '\n');
    if (const std::optional<Start> chosen = start_of(request); chosen && !order.start) {
        const Cell start = chosen->cell;
        print_message("start " + std::to_string(start.row) + ',' + std::to_string(start.col) +
                      '\n');
    }
}

}  // namespace

ExitStatus run_generate(const Arguments& arguments) {
    const Request request = request_of(arguments.order);
    RunOptions options = run_options_of(arguments, 1);
    std::optional<Destination> destination;
    std::optional<Supervision> supervision;
    const auto write = [&](std::string_view bytes) {
        if (terminal_columns(destination->file()) > 0) supervision->clear_bar();
        destination->write(bytes);
    };
    BoardWriter writer = from_flags([&] { return BoardWriter(write, arguments.to); });
    generate(request, {.count = 0}, {});  // So that a refusal comes first, and alone.
    refuse_binary_on_terminal(arguments, destination.emplace(arguments.output));
    report_choices(arguments.order, request);

    supervision.emplace(options.count);
    options.progress = [&](const Effort& effort) {
        writer.flush();
        return supervision->go_on(effort);
    };
    std::int64_t found = 0;
    const auto keep = [&](bool in_file) {
        supervision->clear_bar();
        if (found == 0 && options.count > 0) return;
        writer.finish();
        if (in_file) destination->commit();
    };
    try {
        generate(request, options, [&](const Board& board) {
            writer.write(board);
            ++found;
        });
    } catch (const TimeLimit&) {
        keep(true);
        throw;
    } catch (const Cancelled&) {
        keep(false);
        return kInterrupted;
    } catch (const Error&) {
        keep(false);
        throw;
    }
    keep(true);
    return kSuccess;
}

ExitStatus run_sample(const Arguments& arguments) {
    const Request request = request_of(arguments.order);
    RunOptions options = run_options_of(arguments, 1'000'000);
    from_flags([&] { return write_sample({}, arguments.format); });
    Destination destination(arguments.output);

    const Sample result = [&] {
        Supervision supervision(options.count);
        options.progress = [&](const Effort& effort) { return supervision.go_on(effort); };
        return sample(request, options);
    }();

    const bool plotted = wants_picture(arguments);
    const std::string text = write_sample(result, arguments.format);
    destination.write(plotted ? picture_for(arguments, result) : text);
    destination.commit();
    if (plotted) Destination("").write(text);

    if (!result.partial) return kSuccess;
    complain(Error(std::string(interrupted ? "interrupted" : "stopped at the time limit") +
                   "; the results are partial, for " + std::to_string(result.bbbv.count()) +
                   " of " + std::to_string(options.count) + " boards"));
    return interrupted ? kInterrupted : kFailure;
}

}  // namespace sweepkit::cli
