// What the reader and the writer of RAWVF share.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "formats/format_writer.h"
#include "sweepkit/replay/replay.h"

namespace sweepkit::rawvf {

/// The keys that change what clicks do.
inline constexpr std::array kCheats{"Lives",          "Autoflag",  "Lawnmower",
                                    "ElmarTechnique", "NonoMouse", "SuperFlag"};
inline constexpr const char* kMarathon = "Marathon";

/// Other readers know only cells of 16 pixels, so that is what is written. Rounding to them would
/// change the path, so the key `SourcePixels` has the size that a game was played at, and for each
/// event two of these digits: what to add to unscaled() of its x and its y.
inline constexpr int kCellSize = 16;
inline constexpr std::string_view kRemainders = "0123456789abcdefghijklmnopqrstuvwxyz";

constexpr std::int64_t scaled(std::int64_t pixels, int size) {
    return (pixels * kCellSize - (pixels < 0 ? size - 1 : 0)) / size;
}

/// The least that scales to `pixels`.
constexpr std::int64_t unscaled(std::int64_t pixels, int size) {
    return (pixels * size + (pixels > 0 ? kCellSize - 1 : 0)) / kCellSize;
}

std::string write(const Replay& replay, const WriteContext& context);

}  // namespace sweepkit::rawvf
