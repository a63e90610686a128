// Pictures that explain a board's 3BV: each opening with its rim, each lone number, and the sum.
#pragma once

#include <span>
#include <string>

#include "sweepkit/board/board.h"
#include "sweepkit/clicks/clicks.h"
#include "sweepkit/generate/puzzle.h"
#include "sweepkit/generate/sample.h"
#include "sweepkit/generate/tails.h"
#include "sweepkit/replay/replay.h"
#include "sweepkit/review/review.h"
#include "sweepkit/screenshot/screenshot.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

struct TerminalOptions {
    bool colour = false;
    int columns = 80;  ///< A board that is too wide for this, or has over 200 rows, is not drawn.
    OtherSizes percentile = OtherSizes::kUndefined;
    OtherSizes rarity = OtherSizes::kUndefined;
};

struct PictureOptions {
    OtherSizes percentile = OtherSizes::kUndefined;
    OtherSizes rarity = OtherSizes::kUndefined;
};

[[nodiscard]] bool fits_terminal(const Board& board, const TerminalOptions& options = {});

/// The board, a legend and the sum. Only the size and the sum, if the board does not fit.
[[nodiscard]] std::string to_terminal(const Board& board, const TerminalOptions& options = {});

/// An SVG file. Throws Error for a board of over 2^20 cells.
[[nodiscard]] std::string to_svg(const Board& board, const PictureOptions& options = {});

/// A PNG file, for a board of any size: larger boards get less detail. Throws Error in a build
/// without libpng.
[[nodiscard]] std::string to_png(const Board& board, const PictureOptions& options = {});

/// The final board with the wasted clicks, and a chart of solved 3BV over time. SVG and PNG also
/// have the mouse's path. A replay that is not playable is drawn as its board.
[[nodiscard]] std::string to_terminal(const Replay& replay, const TerminalOptions& options = {});
[[nodiscard]] std::string to_svg(const Replay& replay);
[[nodiscard]] std::string to_png(const Replay& replay);

/// The board with the number of each click on its cell.
[[nodiscard]] std::string to_svg(const Plan& plan);
[[nodiscard]] std::string to_png(const Plan& plan);

/// What the player sees, with nothing worked out.
[[nodiscard]] std::string to_terminal(const Position& position,
                                      const TerminalOptions& options = {});
[[nodiscard]] std::string to_svg(const Position& position);
[[nodiscard]] std::string to_png(const Position& position);
/// The pixels of that picture, at 32 to a cell.
[[nodiscard]] Bitmap to_bitmap(const Position& position);

/// Pages to print, with the solutions on the last ones. The SVG has one page below another.
[[nodiscard]] std::string to_svg(std::span<const Puzzle> puzzles);
[[nodiscard]] std::string to_pdf(std::span<const Puzzle> puzzles);

/// A heat map of the probabilities. The terminal's lists the safe cells and the sure mines too, and
/// has only those if the map does not fit. Each step is drawn too, with its hints and cells marked.
[[nodiscard]] bool fits_terminal(const Solution& solution, const TerminalOptions& options = {});
[[nodiscard]] std::string to_terminal(const Solution& solution,
                                      const TerminalOptions& options = {});
[[nodiscard]] std::string to_svg(const Solution& solution);
[[nodiscard]] std::string to_png(const Solution& solution);

/// Draws a solution over the picture that the position was read from, with a frame round each
/// doubtful cell. Steps and the best move are explained below it.
[[nodiscard]] std::string to_png(const Solution& solution, const Screenshot& screenshot,
                                 const Bitmap& picture);

/// The decisive moment.
[[nodiscard]] std::string to_svg(const Review& review);
[[nodiscard]] std::string to_png(const Review& review);

/// Bar charts of a sample's 3BV and openings.
[[nodiscard]] std::string to_svg(const Sample& sample);
[[nodiscard]] std::string to_png(const Sample& sample);

/// The share of each 3BV, on a log scale.
[[nodiscard]] std::string to_svg(const Tails& tails);
[[nodiscard]] std::string to_png(const Tails& tails);

}  // namespace sweepkit
