// A small font of pen strokes, so that a PNG needs no font file and looks the same everywhere.
#pragma once

#include <vector>

#include "render/drawing.h"

namespace sweepkit {

/// The strokes of each character. It has digits, small letters, and `B V + = : ,`.
std::vector<std::vector<Stroke>> stroke_label(const Label& label);

}  // namespace sweepkit
