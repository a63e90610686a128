// Screenshots as inputs. read_position() and read_board() take them too.
#pragma once

#include "sweepkit/io/input.h"
#include "sweepkit/screenshot/screenshot.h"

namespace sweepkit {

/// The pixels of a PNG, JPEG, WebP, GIF or BMP. Throws Error for anything else.
[[nodiscard]] Bitmap read_bitmap(const Input& input);

/// Decodes the picture, and reads it with the input's options.
[[nodiscard]] Screenshot read_screenshot(const Input& input);

}  // namespace sweepkit
