// Positions with their complete answer: pencil puzzles, and drills of a pattern.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "sweepkit/generate/generate.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

inline constexpr std::int64_t kMaxPuzzleCells = 10'000;

/// All that decides which puzzles are made. They are the same on every machine and in every
/// release.
struct PuzzleRequest {
    BoardSize size{};  ///< For a drill, that of the game that it is cut from.
    std::uint64_t seed = 0;
    /// The hardest rule that a pencil puzzle takes. With none, it takes no more than pairs.
    std::optional<Difficulty> difficulty{};
    bool gives_count = true;  ///< Whether a pencil puzzle tells the number of its mines.
    /// Asks for a drill: a piece of a game in which this is the easiest way on.
    std::optional<Pattern> pattern{};
    Language language = Language::kEnglish;  ///< The language of the steps.
};

struct Puzzle {
    /// The position, every cell that it decides, and the steps. A pencil puzzle decides all its
    /// cells, and would not by the rules of its grade if any hint were taken away.
    Solution solution{};
    Difficulty difficulty = Difficulty::kEasy;  ///< For a drill, that of its first step.
    std::optional<Pattern> pattern{};
    std::uint64_t seed = 0;
    std::int64_t index = 0;  ///< Which of the seed's puzzles it is.
};

/// Hands over the puzzles in order, and throws as generate() does.
void make_puzzles(const PuzzleRequest& request, const RunOptions& options,
                  const std::function<void(Puzzle puzzle)>& take);

}  // namespace sweepkit
