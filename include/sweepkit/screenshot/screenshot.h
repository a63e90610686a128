// Reading a position from a picture of a game.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sweepkit/io/input.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

enum class MineCountSource : std::uint8_t {
    kNone,
    kCounter,  ///< The classic one of red segments, with the flags added back.
    kWriting,  ///< Such as `3/40`, or a number beside a flag, which is less sure.
    kLevel,    ///< The standard level of this size, though a custom board may differ.
};

struct Screenshot {
    /// What was read: digits, `?` for a covered or doubtful cell, `F` for a flag, `*` for a mine
    /// and `X` for a crossed-out flag.
    std::vector<std::string> rows{};
    /// What can be reasoned from, with its doubts. Those may name a few more cells than `doubtful`,
    /// whose letters are likely but not sure. A crossed-out flag is a covered cell.
    Position position{};
    MineCountSource mines_from = MineCountSource::kNone;
    std::vector<Cell> doubtful{};  ///< Row by row.
    PixelBox board{};              ///< Where the cells lie in the whole picture.
    bool is_cut = false;           ///< Along some edge, no frame is seen.
    /// Otherwise there may be a row or a column more or less.
    bool has_sure_size = true;
};

/// Throws Error, with the code `no-board-in-picture`, `several-boards-in-picture` or
/// `picture-in-doubt`, unless it finds one board that it can read. It takes the options `crop`,
/// `rows` and `cols`.
[[nodiscard]] Screenshot read_screenshot(const Bitmap& picture, const ReadOptions& options = {});

/// A warning for each thing that may have been misread.
[[nodiscard]] std::vector<Message> warnings_of(const Screenshot& screenshot);

/// The layout of a game that is won, or lost with every mine shown. Throws Error for any other, and
/// wherever there is a warning.
[[nodiscard]] Board finished_board(const Screenshot& screenshot);

}  // namespace sweepkit
