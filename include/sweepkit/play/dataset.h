// Positions from games, with their exact labels. src/play/dataset.cpp says which positions.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "sweepkit/generate/generate.h"
#include "sweepkit/solve/best_move.h"

namespace sweepkit {

/// Where the positions go, one after another. The first three have a value for each cell.
struct DatasetArrays {
    std::span<std::int8_t> positions{};  ///< A hint, or -1 for a covered cell.
    std::span<std::int8_t> layouts{};    ///< 1 for a mine.
    std::span<double> probabilities{};   ///< Of a mine. NaN for an open cell.
    std::span<std::int64_t> boards{};    ///< The number of the request's board that it is from.
    // These are written only if an effort is given.
    std::span<std::int64_t> best{};  ///< A row and a column, or -1 twice for a game that is won.
    std::span<double> win_probability{};  ///< NaN where there is no estimate.
    std::span<std::int8_t> exact{};
};

/// A request has an endless list of positions, which is the same on every machine. This writes
/// those that the options name, with the best moves if `effort` is given. It throws Error for an
/// array of the wrong size, and otherwise as generate() and solve() do.
void label_positions(const Request& request, const RunOptions& options,
                     std::optional<PlayEffort> effort, const DatasetArrays& arrays);

}  // namespace sweepkit
