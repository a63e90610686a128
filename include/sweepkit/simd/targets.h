// Which instruction set sweepkit runs on.
#pragma once

#include <string_view>
#include <vector>

namespace sweepkit {

/// The instruction sets of this build that this processor runs, best first.
[[nodiscard]] std::vector<std::string_view> simd_targets();

/// The instruction set in use: the best one, or the one that the environment variable
/// SWEEPKIT_TARGET names at first use. If that is not in simd_targets(), this and every call that
/// reads or measures a board throws Error.
[[nodiscard]] std::string_view simd_target();

}  // namespace sweepkit
