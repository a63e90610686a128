// The letters and icons of a picture, as patches that stand out from what is around them.
#pragma once

#include <array>
#include <vector>

#include "sweepkit/io/bitmap.h"

namespace sweepkit::screenshot {

/// Connected pixels, from the left and the top up to the right and the bottom.
struct InkPatch {
    int left;
    int top;
    int right;
    int bottom;
    std::array<std::uint8_t, Bitmap::kChannels> paper;

    [[nodiscard]] int width() const { return right - left; }
    [[nodiscard]] int height() const { return bottom - top; }
};

/// Finds the patches of up to 60 pixels a side, from the left. What lies in `ignored` is not looked
/// at.
std::vector<InkPatch> find_ink(const Bitmap& picture, const PixelBox& ignored);

/// Returns a patch's left and right parts, parted where the middle third has least ink.
std::vector<InkPatch> cut_in_two(const Bitmap& picture, const InkPatch& patch);

}  // namespace sweepkit::screenshot
