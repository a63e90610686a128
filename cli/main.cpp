#include <exception>
#include <new>

#include "arguments.h"
#include "destination.h"
#include "messages.h"
#include "shell.h"
#include "sweepkit/internal/io/console.h"
#include "sweepkit/version.h"

namespace sweepkit::cli {
namespace {

ExitStatus fail(const Error& error, ExitStatus status) {
    complain(error);
    return status;
}

ExitStatus run(int argc, char** argv) {
    try {
        std::vector<std::string> words = begin_program(argc, argv);
        (void)simd_target();
        const auto parsed = parse_arguments(std::move(words));
        const auto* const arguments = std::get_if<Arguments>(&parsed);
        return arguments != nullptr ? run_command(*arguments) : std::get<ExitStatus>(parsed);
    } catch (const api::WrongCall& error) {
        return fail(error, kWrongCall);
    } catch (const Cancelled&) {
        return kInterrupted;
    } catch (const Error& error) {
        return fail(error, error.code() == "unknown-target" ? kWrongCall : kFailure);
    } catch (const WriteFailure& failure) {
        // A reader that has closed the pipe has all that it wants.
        return failure.pipe_closed ? kSuccess : fail(Error(failure.message), kFailure);
    } catch (const std::bad_alloc&) {
        return fail(Error(Message{"out-of-memory"}), kFailure);
    } catch (const std::exception& error) {
        return fail(Error(error.what()), kFailure);
    }
}

}  // namespace
}  // namespace sweepkit::cli

int main(int argc, char** argv) {
    return sweepkit::cli::run(argc, argv);
}
