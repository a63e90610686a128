// What the commands that draw have in common.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "job.h"
#include "sweepkit/show.h"

namespace sweepkit::cli {

/// Whether `-o` names a .svg or a .png.
bool wants_picture(const Arguments& arguments);

template <class... What>
std::string picture_for(const Arguments& arguments, const What&... what) {
    return has_extension(arguments.output, ".svg") ? to_svg(what...) : to_png(what...);
}

TerminalOptions terminal_options(int file);

struct Chosen {
    Board board;
    std::optional<Replay> replay;
    std::int64_t boards = 0;  ///< In all the inputs.
};

/// The one that `--board` names. Nothing, if it is missing through a fault that has been reported.
std::optional<Chosen> choose_board(Job& job, const Arguments& arguments);

void note_other_boards(const Chosen& chosen, const Arguments& arguments);

}  // namespace sweepkit::cli
