#include "job.h"

#include <unistd.h>

#include <cctype>
#include <new>

#include "messages.h"

namespace sweepkit::cli {
namespace {

std::vector<Input> gather_inputs(const Arguments& arguments) {
    std::vector<Input> inputs;
    for (const std::string& argument : arguments.inputs) {
        for (Input& input : find_inputs(argument)) inputs.push_back(std::move(input));
    }
    if (arguments.inputs.empty()) inputs.push_back(Input::standard_input());
    for (Input& input : inputs) {
        if (input.format().empty()) from_flags([&] { input.set_format(arguments.from); });
    }
    if (arguments.inputs.empty() && terminal_columns(STDIN_FILENO) > 0) {
        print_message("Type or paste a board, then press Ctrl-D on a new line.\n");
    }
    return inputs;
}

}  // namespace

bool has_extension(std::string path, std::string_view extension) {
    for (char& letter : path) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return path.ends_with(extension);
}

void refuse_binary_on_terminal(const Arguments& arguments, const Destination& destination) {
    const bool binary = arguments.to == "mbf" || arguments.to.starts_with("evf");
    if (binary && terminal_columns(destination.file()) > 0) {
        throw WrongCall(arguments.to + " is binary; write it with -o FILE, or use --to " +
                        (arguments.to == "mbf" ? "mbf-hex" : "rawvf"));
    }
}

Job::Job(const Arguments& arguments)
    : inputs_(gather_inputs(arguments)), destination_(arguments.output) {}

void Job::for_each_input(const std::function<void(const Input&)>& work) {
    for (const Input& input : inputs_) {
        try {
            work(input);
        } catch (const Error& error) {
            report(error);
        } catch (const std::bad_alloc&) {
            report(Error("not enough memory for this board", {.source = input.name()}));
        }
    }
}

void Job::report(const Error& error) {
    complain(error);
    ++failures_;
    output_is_bad_input_ |= destination_.replaces(error.place().source);
}

ExitStatus Job::finish(bool whole) {
    if (whole && failures_ < inputs_.size() && !output_is_bad_input_) destination_.commit();
    return failures_ == 0 ? kSuccess : kFailure;
}

}  // namespace sweepkit::cli
