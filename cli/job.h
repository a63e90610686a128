// What every command has: its inputs, its destination, and a count of what went wrong.
#pragma once

#include <cstddef>
#include <functional>
#include <stdexcept>
#include <vector>

#include "arguments.h"
#include "destination.h"
#include "sweepkit/error.h"
#include "sweepkit/io.h"

namespace sweepkit::cli {

struct WrongCall : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Runs a step that only depends on the flags, so that an Error in it is a wrong call.
template <class Step>
auto from_flags(Step step) {
    try {
        return step();
    } catch (const Error& error) {
        throw WrongCall(error.cause());
    }
}

/// Runs a step whose errors do not know which input they are about.
template <class Step>
auto about(const std::string& source, Step step) {
    try {
        return step();
    } catch (const Error& error) {
        throw Error(error.message(), {.source = source});
    }
}

/// In either case.
bool has_extension(std::string path, std::string_view extension);

void refuse_binary_on_terminal(const Arguments& arguments, const Destination& destination);

class Job {
  public:
    explicit Job(const Arguments& arguments);

    [[nodiscard]] const std::vector<Input>& inputs() const { return inputs_; }
    [[nodiscard]] const Destination& destination() const { return destination_; }

    /// Reports an input that fails and goes on with the next.
    void for_each_input(const std::function<void(const Input&)>& work);
    void report(const Error& error);

    /// Puts the output file in place, unless that would lose something: if it is not `whole`, if
    /// every input failed, or if it is itself an input that failed.
    ExitStatus finish(bool whole = true);

  private:
    std::vector<Input> inputs_;
    Destination destination_;
    std::size_t failures_ = 0;
    bool output_is_bad_input_ = false;
};

}  // namespace sweepkit::cli
