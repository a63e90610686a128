// The readers of positions, and the solver.
#include <cstddef>
#include <cstdint>

#include "check_position.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    sweepkit::fuzz::check_position({reinterpret_cast<const char*>(data), size});
    return 0;
}
