// Picture files to pixels, each kind by its own library.
#pragma once

#include <cstdint>
#include <string_view>

#include "sweepkit/io/bitmap.h"

namespace sweepkit {

/// How much of a file is_picture_file() needs.
inline constexpr std::size_t kPictureHead = 18;

/// Whether these are the first bytes of a PNG, a JPEG, a WebP, a GIF or a BMP.
bool is_picture_file(std::string_view head);

/// Gives it upright. Throws Error for a damaged file, and for one past kMaxPixels before any pixel
/// is allocated.
Bitmap decode_picture(std::string_view file);

void check_picture_size(std::int64_t width, std::int64_t height);

}  // namespace sweepkit
