// A part of a picture as the networks of grids and of frames see it.
#pragma once

#include <cstdint>
#include <vector>

#include "screenshot/network.h"
#include "sweepkit/io/bitmap.h"

namespace sweepkit::screenshot {

struct View {
    Bitmap pixels;
    /// Row by row. What lies off the picture is black, and this tells it from a black page.
    std::vector<std::uint8_t> is_off_picture;
};

View view_of(const Bitmap& picture, const PixelBox& box, int width, int height);

/// The colours, their steps so squashed that the faintest chequer shows, and what is off the
/// picture.
Tensor features_of(const View& view);

}  // namespace sweepkit::screenshot
