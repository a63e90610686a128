// The orientation that a camera or a phone notes in a picture file, in place of turning the pixels.
#pragma once

#include <string_view>

#include "sweepkit/io/bitmap.h"

namespace sweepkit {

/// The EXIF block of each kind of file, which is empty if it has none.
std::string_view exif_of_jpeg(std::string_view file);
std::string_view exif_of_png(std::string_view file);
std::string_view exif_of_webp(std::string_view file);

/// The picture as a viewer shows it. A damaged block leaves it as it is, as viewers do.
Bitmap upright(Bitmap picture, std::string_view exif);

}  // namespace sweepkit
