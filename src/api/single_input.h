// The one board or position that a command works on.
#pragma once

#include <optional>

#include "api/call.h"
#include "formats/screenshot.h"

namespace sweepkit::api {

enum class Others : std::uint8_t {
    kPassedOver,  ///< On the command line, `board` picks one of several, and a note says so.
    kRefused,
};

/// Nothing, if it is missing through a fault that has been reported.
std::optional<Item> choose_board(Call& call, Others others);

/// Draws a replay's game or a position, or else the board.
void draw_item(Call& call, const Item& item, const PictureOptions& options = {});

/// `mines` and `at`, which for_each_position() reads.
Option mine_count_option();
Option moment_option();

/// Returns the two options above, the command's own, and the reading options.
std::vector<Option> position_options(const std::vector<Option>& more);

using PositionWork = std::function<void(const FoundPosition& found, std::string_view source)>;

/// Runs the work on the position of each input, after a screenshot's warnings. A fault in either is
/// reported, with the name of the input.
void for_each_position(Call& call, const PositionWork& work);

/// Does some work on the only position, which may be among other files in a folder.
void with_position(Call& call, const PositionWork& work);

}  // namespace sweepkit::api
