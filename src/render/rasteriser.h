// Drawings to pixels. stb_truetype fills the outlines, those of the built-in font and of the
// shapes.
#pragma once

#include <functional>
#include <string_view>

#include "render/drawing.h"
#include "render/image.h"

namespace sweepkit {

/// Draws with smooth edges, `scale` pixels to a unit, from the pixel position `origin`. Throws
/// Error in a build without PNG pictures.
void rasterise(const Drawing& drawing, Point origin, double scale, Image& image);

/// Draws the same pixels a band of rows at a time, from the top. A band stays in the cache, where
/// a whole large image would not.
void rasterise_in_bands(const Drawing& drawing, double scale, std::int64_t width,
                        std::int64_t height, const std::function<void(const Image&)>& take);

/// Whether every character of the text can be drawn. The built-in font covers Latin, Greek and
/// Cyrillic, and the system may have one for Chinese.
bool font_has(std::string_view text);

}  // namespace sweepkit
