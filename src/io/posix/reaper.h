// The process that stands between sweepkit and a program that it runs. It starts the program, waits
// for it, and ends all that the program leaves behind, even if sweepkit itself is killed.
//
// The library may be a guest in any process, so it must not touch that process's signals, limits or
// other children. The reaper can do all that freely, as it is a fork of its own.
#pragma once

#include <cstdint>

#include "io/process_group.h"

namespace sweepkit {

/// The reaper writes one of these when it has tried to start the program, and one when that ends.
struct ReaperReport {
    std::int64_t process;
    std::int64_t failure;  ///< The errno that kept the program from starting.
    std::int64_t wait_status;
    std::int64_t peak_memory;  ///< In bytes, or 0 if it cannot be told from the reaper's own.
};

/// Runs in a fresh fork, with all signals blocked. The program is ended once the socket `stop` can
/// be read, as it can when its other end is shut or closed.
[[noreturn]] void run_reaper(const ProcessStart& start, int reports, int stop);

}  // namespace sweepkit
