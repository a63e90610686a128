// The shape of what was read from a screenshot.
#pragma once

#include <array>
#include <cmath>

#include "report/solution_shapes.h"
#include "sweepkit/screenshot/screenshot.h"

namespace sweepkit {

template <class Shape>
void declare_shape(Shape& shape, const Screenshot& screenshot) {
    constexpr std::array kSources{"", "counter", "writing", "level"};
    const Position& position = screenshot.position;
    const auto [x, y, width, height] = screenshot.board;
    std::vector box{x, y, width, height};
    for (double& pixels : box) pixels = std::round(10 * pixels) / 10;
    std::vector<Note> warnings;
    for (const Message& warning : warnings_of(screenshot))
        warnings.push_back(
            {warning, text_of(warning, shape.spell != nullptr ? *shape.spell : nullptr)});

    shape.name("Screenshot",
               "What was read from a picture. The JSON of `solve` has it as `screenshot`.");
    shape.add("rows", position.rows(), "The height of the board.");
    shape.add("cols", position.cols(), "The width of the board.");
    shape.add("mines", position.mine_count(), "The mine count, if one was read or assumed.");
    shape.add("mines_from",
              OneOf{kSources.at(static_cast<std::size_t>(screenshot.mines_from)),
                    "counter writing level", true},
              "Whether the count comes from red digits, from text such as 3/40, or from the size.");
    shape.add("mines_assumed", position.doubts().count,
              "Whether the count is a guess, which gives odds but decides no cell.");
    shape.add("cut_edges", position.doubts().cut_edges(),
              "The edges beyond which the board may go on: left, top, right or bottom.");
    shape.add("position", screenshot.rows,
              "The rows: digits, `?` for covered, `F` for a flag, `*` for a mine and `X` for a "
              "crossed-out flag.");
    shape.add("doubtful", screenshot.doubtful,
              "The cells that could not be read. They are covered in `position`.");
    shape.add("box", box, "The x, y, width and height of the board, in pixels.");
    shape.add("warnings", warnings, "What may have been misread.");
}

}  // namespace sweepkit
