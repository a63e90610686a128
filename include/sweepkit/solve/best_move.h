// The move that is most likely to win, or to keep the clicks few. src/solve/best/player.h and
// src/solve/efficiency/efficient_player.h have the methods.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sweepkit/board/board.h"
#include "sweepkit/game/game.h"
#include "sweepkit/support/message.h"

namespace sweepkit {

/// How hard to look. Neither depends on the clock, but a later release may choose other moves.
enum class PlayEffort : std::uint8_t { kQuick, kBest };

/// `quick` or `best`.
[[nodiscard]] std::string_view name_of(PlayEffort effort) noexcept;
/// Throws Error for another name.
[[nodiscard]] PlayEffort effort_named(std::string_view name);

/// Both take only the guesses that are forced, and the same ones.
enum class PlayGoal : std::uint8_t { kWin, kEfficiency };

/// `win` or `efficiency`.
[[nodiscard]] std::string_view name_of(PlayGoal goal) noexcept;
/// Throws Error for another name.
[[nodiscard]] PlayGoal goal_named(std::string_view name);

struct RunnerUp {
    Cell cell{};
    double risk = 0;
    std::optional<double> win_probability{};  ///< This chance is as exact as the best move's.
    std::optional<Action> action{};           ///< With the goal of efficiency.
    /// With that goal, unless it is a guess: about how many clicks it takes beyond the fewest.
    std::optional<double> waste{};
};

struct BestMove {
    std::optional<Cell> cell{};  ///< None once the game is won.
    /// An estimate unless it is `exact`. There is none past expert's size, or a density of 25%.
    std::optional<double> win_probability{};
    bool exact = false;                  ///< Whether the whole endgame was searched.
    std::vector<RunnerUp> runners_up{};  ///< Up to three, from the best, where no cell is safe.
    std::vector<Cell> dead{};            ///< Cells in doubt that can show only one hint.
    /// Sets of cells with two layouts, between which no hint will ever decide.
    std::vector<std::vector<Cell>> fifty_fifties{};
    Message reason{};
    std::string text{};              ///< The reason, in the language that was asked for.
    std::optional<Action> action{};  ///< With the goal of efficiency. Otherwise it is a left click.
};

}  // namespace sweepkit
