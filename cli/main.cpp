#ifdef __linux__
#include <malloc.h>
#endif

#include <csignal>
#include <exception>
#include <new>

#include "arguments.h"
#include "job.h"
#include "messages.h"
#include "sweepkit/version.h"

namespace sweepkit::cli {
namespace {

ExitStatus fail(const char* cause, ExitStatus status) {
    complain(Error(cause));
    return status;
}

ExitStatus run(int argc, char** argv) {
    try {
        from_flags(simd_target);
        const auto parsed = parse_arguments(argc, argv);
        const auto* const arguments = std::get_if<Arguments>(&parsed);
        return arguments != nullptr ? arguments->command(*arguments) : std::get<ExitStatus>(parsed);
    } catch (const WrongCall& error) {
        return fail(error.what(), kWrongCall);
    } catch (const WriteFailure& error) {
        // A reader that has closed the pipe has all that it wants.
        return error.pipe_closed ? kSuccess : fail(error.what(), kFailure);
    } catch (const Error& error) {
        complain(error);
        return kFailure;
    } catch (const std::bad_alloc&) {
        return fail("not enough memory", kFailure);
    } catch (const std::exception& error) {
        return fail(error.what(), kFailure);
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
