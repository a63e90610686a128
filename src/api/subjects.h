// The one board or position that a command works on.
#pragma once

#include <optional>

#include "api/call.h"

namespace sweepkit::api {

enum class Others : std::uint8_t {
    kPassedOver,  ///< On the command line, `board` picks one of several, and a note says so.
    kRefused,
};

/// Nothing, if it is missing through a fault that has been reported.
std::optional<Item> choose_board(Call& call, Others others);

/// Draws a replay's game, or else the board.
void draw_item(Call& call, const Item& item, const PictureOptions& options = {});

/// `mines` and `at`, which with_position() reads.
Option mine_count_option();
Option moment_option();

/// Those two, the command's own, and the options of inputs.
std::vector<Option> position_options(const std::vector<Option>& more);

/// Runs the work on the position. A fault in either is reported, with the name of the input.
void with_position(Call& call, const std::function<void(const Position&)>& work);

}  // namespace sweepkit::api
