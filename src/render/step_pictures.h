// A solution's steps in a picture: marked on its heat map, and each in a panel of its own.
#pragma once

#include <string>

#include "render/tiles.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

/// The text, or in a PNG, whose font has no Chinese, the message in English if need be.
std::string text_for(PictureKind kind, const std::string& text, const Message& message);

/// The position with only the cells that its steps decide.
Solution cells_of_steps(const Solution& solution);

/// Numbers the cells by their steps. After Explain::kNext it rings the last step's hints too.
void mark_steps(TiledSheet& sheet, const Solution& solution);

/// Makes the picture longer.
void add_step_panels(Picture& picture, const Solution& solution, PictureKind kind);

}  // namespace sweepkit
