// sweepkit's own player on random boards. docs/performance.md has its results.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sweepkit/generate/generate.h"
#include "sweepkit/replay/replay.h"
#include "sweepkit/solve/best_move.h"
#include "sweepkit/support/limits.h"

namespace sweepkit {

struct WinRate {
    double rate = 0;
    double low = 0;  ///< The ends of Wilson's 95% interval.
    double high = 0;
};

/// Nothing, if there were no games.
[[nodiscard]] std::optional<WinRate> win_rate(std::int64_t wins, std::int64_t games);

/// How the player plays.
struct PlayStyle {
    PlayEffort effort = PlayEffort::kBest;
    PlayGoal goal = PlayGoal::kWin;
    bool uses_flags = true;  ///< For efficiency. A player to win never does.
};

struct MeanIoe {
    double mean = 0;
    std::optional<double> low{};  ///< The ends of its 95% interval, which one game does not give.
    std::optional<double> high{};
};

struct PlayResult {
    Request request{};  ///< With its start.
    PlayEffort effort = PlayEffort::kBest;
    std::int64_t first = 0;
    std::vector<bool> won{};   ///< For each game, in order.
    std::int64_t guesses = 0;  ///< After the first clicks.
    bool partial = false;      ///< The run ended early, at the time limit or when asked to.
    PlayGoal goal = PlayGoal::kWin;
    bool uses_flags = true;
    std::vector<double>
        ioes{};  ///< With the goal of efficiency: 3BV / clicks of each game that was won.

    [[nodiscard]] std::optional<MeanIoe> ioe() const;
    [[nodiscard]] std::int64_t games() const noexcept { return std::ssize(won); }
    [[nodiscard]] std::int64_t wins() const noexcept;
};

/// The request, with a safe start at 0,0 if it has none.
[[nodiscard]] Request with_start(Request request) noexcept;

/// Plays the boards that generate() makes of with_start(request). It opens the safe cells, and
/// otherwise makes solve()'s best move. Throws Error as generate() and solve() do, but a run that
/// is cut short returns the games before that.
[[nodiscard]] PlayResult play(const Request& request, const RunOptions& options,
                              PlayEffort effort = PlayEffort::kBest);
/// With the goal of efficiency, it makes solve()'s best move for that goal every time.
[[nodiscard]] PlayResult play(const Request& request, const RunOptions& options,
                              const PlayStyle& style);

/// Game number `index` of those, at ten clicks a second. `limits` are for each position.
[[nodiscard]] Replay played_game(const Request& request, std::int64_t index,
                                 PlayEffort effort = PlayEffort::kBest, const Limits& limits = {});
[[nodiscard]] Replay played_game(const Request& request, std::int64_t index, const PlayStyle& style,
                                 const Limits& limits = {});

}  // namespace sweepkit
