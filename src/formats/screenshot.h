// What a command needs of an input that holds a position.
#pragma once

#include <memory>
#include <optional>

#include "io/text.h"
#include "sweepkit/formats/positions.h"
#include "sweepkit/formats/screenshots.h"

namespace sweepkit {

struct FoundPosition {
    Position position;
    /// If that is where it comes from. It keeps the mine count that the picture gives.
    std::optional<Screenshot> screenshot{};
    std::shared_ptr<const Bitmap> picture{};
    std::optional<Board> board{};  ///< The layout, where a game ID gives it.
};

/// Does the work of read_position().
FoundPosition find_position(const Input& input, const PositionOptions& options);

/// Finds the position in a picture.
FoundPosition find_screenshot(Text& text);

}  // namespace sweepkit
