#include "shell.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "destination.h"
#include "help.h"
#include "messages.h"
#include "sweepkit/api/front_end.h"
#include "sweepkit/formats/find_inputs.h"
#include "sweepkit/internal/io/console.h"

namespace sweepkit::cli {
namespace {

std::atomic<bool> interrupted = false;

std::string_view variable(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

/// This input asks for a board only once one is wanted, and so after any complaint about the call.
Input typed_input() {
    const auto read = [asked = false](std::span<char> buffer) mutable -> std::size_t {
        if (!std::exchange(asked, true))
            print_note({"type-a-board", Data::Object{{"keys", end_of_input_keys()}}});
        return read_standard_input(buffer);
    };
    return Input::stream(read, Input::standard_input().name());
}

/// Each is one file as it is, so neither a folder nor a link.
api::Inputs judged_files(const Arguments& arguments) {
    const auto refuse = [](const char* reason) {
        throw api::WrongCall(Message{
            "wrong-arguments", Data::Object{{"reason", reason}, {"help", "sweepkit help check"}}});
    };
    if (arguments.inputs.empty()) refuse("give a PROBLEM, its INPUT, and the OUTPUT to judge");
    if (std::count(arguments.inputs.begin(), arguments.inputs.end(), "-") > 1)
        refuse("only one of INPUT and OUTPUT can be standard input");
    api::Inputs inputs;
    for (const std::string& path : arguments.inputs)
        api::add_input(inputs, path == "-" ? Input::standard_input() : Input::file(path));
    return inputs;
}

/// Empty for standard output. Where `-o` is the command's own affair, its results are printed.
std::string destination_of(const Arguments& arguments) {
    const auto* const path = arguments.options["output"].get_if<std::string>();
    for (const api::Option& option : arguments.command->options) {
        if (path != nullptr && option.name == "output" && option.shell_only) return *path;
    }
    return "";
}

api::Inputs gather_inputs(const Arguments& arguments) {
    if (arguments.command->takes == api::Takes::kAnswer) return judged_files(arguments);
    const auto* const encoding = arguments.options["name_encoding"].get_if<std::string>();
    const auto* const fits = arguments.options["fits"].get_if<std::string>();
    api::Inputs inputs;
    for (const std::string& argument : fits != nullptr ? std::vector{*fits} : arguments.inputs) {
        for (const std::string& path : expand_wildcards(argument)) {
            std::vector<Input> found = find_inputs(path, encoding != nullptr ? *encoding : "");
            if (inputs.empty() && !found.empty()) {
                inputs.emplace_back(std::move(found));  // A second list would double the memory.
                continue;
            }
            for (Input& input : found) api::add_input(inputs, std::move(input));
        }
    }
    if (inputs.empty() && has_inputs(*arguments.command))
        api::add_input(inputs,
                       terminal_at(kStdin).columns > 0 ? typed_input() : Input::standard_input());
    return inputs;
}

/// In `-o *.txt` the shell makes the first file the output, and the rest the inputs. Such a file
/// has the folder and the extension of the input after it, and reads as one.
void refuse_first_of_wildcard(const Arguments& arguments) {
    const std::string output = destination_of(arguments);
    const std::string& next = arguments.input_after_output;
    const auto kind_of = [](const std::string& path) {
        const std::size_t name = path.find_last_of("/\\") + 1;
        const std::size_t dot = path.rfind('.');
        return path.substr(0, name) +
               (dot != std::string::npos && dot > name ? path.substr(dot) : "");
    };
    if (output.empty() || output == "-" || next.empty() || kind_of(output) != kind_of(next)) return;
    if (api::holds_board_or_position(output))
        throw api::WrongCall(Message{"output-among-inputs", Data::Object{{"file", output}}});
}

std::string words_for(const Progress& progress) {
    const std::string found = std::to_string(progress.found);
    if (progress.work == Work::kSearching) return "searching";
    if (progress.work == Work::kJudging)
        return "input " + std::to_string(progress.done + 1) + " of " +
               std::to_string(progress.total);
    if (progress.work == Work::kShrinking) return "shrinking, run " + std::to_string(progress.done);
    if (progress.work == Work::kMeasuring)
        return std::to_string(progress.done / 1'000'000) + " MB, " + found + " records";
    if (progress.work == Work::kWalking)
        return std::to_string(progress.done / 1'000'000) + " million steps";
    const auto rate = std::llround(static_cast<double>(progress.tried) / progress.seconds);
    if (progress.work == Work::kPlaying)
        return found + " games, " + std::to_string(rate) + " games/s";
    const std::string tried =
        progress.tried > progress.found ? " of " + std::to_string(progress.tried) + " tried" : "";
    return found + " boards" + tried + ", " + std::to_string(rate) + " boards/s";
}

class Shell final : public api::FrontEnd {
  public:
    explicit Shell(const std::string& path)
        : path_(path),
          destination_(path),
          terminal_(terminal_at(destination_.file().descriptor())) {}

    [[nodiscard]] api::Display display() const override {
        api::Display display{.as_text = true, .is_terminal = terminal_.columns > 0};
        if (display.is_terminal)
            display.terminal = {terminal_.takes_escapes && variable("NO_COLOR").empty() &&
                                    variable("TERM") != "dumb",
                                terminal_.columns};
        return display;
    }

    void write(std::string_view bytes) override {
        if (terminal_.columns > 0) bar_.clear();
        destination_.write(bytes);
    }

    void write_aside(std::string_view text) override {
        bar_.clear();
        try {
            Destination("").write(text);
        } catch (const WriteFailure& failure) {
            if (!failure.pipe_closed) throw;  // The file is still wanted.
        }
    }

    void spoil_output() override { spoilt_ = true; }

    void mark_partial() override { is_partial_ = true; }

    void mark_failure() override { failed_ = true; }

    void note(const Message& message) override {
        bar_.clear();
        print_note(message);
    }

    void report(const Error& error) override {
        bar_.clear();
        complain(error);
        failed_ = true;
        spoilt_ |= destination_.file().replaces(error.place().source);
    }

    /// What is only read and rewritten mostly feeds a pager, which a bar would write over.
    bool go_on(const Progress& progress) override {
        if (progress.work != Work::kReading && bar_.due())
            bar_.show(progress.done, progress.total, words_for(progress));
        return !interrupted;
    }

    ExitStatus finish() {
        if (!spoilt_ && !is_partial_) destination_.commit();
        if (const std::optional part =
                !spoilt_ && is_partial_ ? destination_.commit_part() : std::nullopt)
            note({"part-kept", Data::Object{{"file", path_}, {"part", *part}}});
        if (!failed_) return kSuccess;
        return interrupted ? kInterrupted : kFailure;
    }

  private:
    std::string path_;
    Destination destination_;
    Terminal terminal_;
    ProgressBar bar_;
    bool failed_ = false;
    bool spoilt_ = false;
    bool is_partial_ = false;
};

}  // namespace

ExitStatus run_command(const Arguments& arguments) {
    refuse_first_of_wildcard(arguments);
    api::Inputs inputs = gather_inputs(arguments);
    Shell shell(destination_of(arguments));
    // A command that reads may be waiting for its input, and then only the signal itself ends it.
    if (!has_inputs(*arguments.command) && arguments.options["fits"] != "-")
        catch_interrupts(interrupted);
    api::run(*arguments.command, std::move(inputs), arguments.options, shell);
    return shell.finish();
}

}  // namespace sweepkit::cli
