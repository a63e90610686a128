#ifdef __linux__
#include <malloc.h>
#endif

#include <csignal>
#include <exception>
#include <new>

#include "arguments.h"
#include "destination.h"
#include "messages.h"
#include "shell.h"
#include "sweepkit/version.h"

namespace sweepkit::cli {
namespace {

ExitStatus fail(const Error& error, ExitStatus status) {
    complain(error);
    return status;
}

ExitStatus run(int argc, char** argv) {
    try {
        (void)simd_target();
        const auto parsed = parse_arguments(argc, argv);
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
    // Both then come as failed writes, which clean up and say what happened.
    (void)std::signal(SIGPIPE, SIG_IGN);
    (void)std::signal(SIGXFSZ, SIG_IGN);
#ifdef M_TRIM_THRESHOLD
    // Or glibc gives each file's buffers back to the kernel, which takes longer than a replay does.
    mallopt(M_TRIM_THRESHOLD, 4 << 20);
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
    return sweepkit::cli::run(argc, argv);
}
