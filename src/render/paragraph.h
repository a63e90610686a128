// Sentences in a picture, broken into lines.
#pragma once

#include <string>

#include "render/drawing.h"

namespace sweepkit {

/// Writes from the box's top left corner, and returns the height that it took. Widths are
/// estimated, as the reader of an SVG chooses the font.
double draw_paragraph(Drawing& drawing, Point corner, double width, const std::string& text,
                      double size = 14, bool bold = false);

}  // namespace sweepkit
