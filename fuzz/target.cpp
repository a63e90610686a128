// Built once for each reader, and once with no format for detection.
#include <cstddef>
#include <cstdint>

#include "check_input.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    sweepkit::fuzz::check_input({reinterpret_cast<const char*>(data), size}, SWEEPKIT_FUZZ_FORMAT);
    return 0;
}
