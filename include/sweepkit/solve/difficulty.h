// The grade of a no-guess board: the hardest rule that it takes to open every safe cell.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "sweepkit/board/board.h"
#include "sweepkit/support/limits.h"

namespace sweepkit {

enum class Difficulty : std::uint8_t {
    kEasy,    ///< Single hints.
    kMedium,  ///< Pairs.
    kHard,    ///< Groups of three or four.
    kEvil,    ///< A larger group, or the mine count.
};

inline constexpr std::array kDifficulties{Difficulty::kEasy, Difficulty::kMedium, Difficulty::kHard,
                                          Difficulty::kEvil};

/// `easy`, `medium`, `hard` or `evil`.
[[nodiscard]] std::string_view name_of(Difficulty difficulty) noexcept;
/// Throws Error for another name.
[[nodiscard]] Difficulty difficulty_named(std::string_view name);

/// From a first click on `start`. Empty unless the board is_no_guess(), and throws as that does.
[[nodiscard]] std::optional<Difficulty> difficulty_of(const Board& board, Cell start,
                                                      const Limits& limits = {});

}  // namespace sweepkit
