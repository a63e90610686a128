// Running sums over games, in memory that grows with neither them nor their clicks.
#pragma once

#include <array>
#include <span>

#include "review/coaching.h"
#include "review/time_spent.h"

namespace sweepkit {

struct GamesTally {
    /// A pointer that takes longer than this for each cell of its way is slow. Players who win
    /// expert in under 50 s take 0.04 to 0.055.
    static constexpr double kSlowSecondsACell = 0.06;

    struct OfPattern {
        /// How many clicks took each hundredth of a second. The last also has all that took longer.
        std::array<std::uint32_t, 1001> by_think_time{};
        MeanOfGames lost_s;
        PatternFigures counts;
    };
    struct OfRisks {
        MeanOfGames wins_cost;
        Risks counts;
    };

    void add(std::span<const TimeSpent> times, double game_s, bool won);
    [[nodiscard]] GamesFigures figures() const;

    GamesFigures sums;  ///< Without its patterns and risks.
    std::array<OfPattern, kPatterns.size()> patterns{};
    OfRisks forced;
    OfRisks needless;
    MeanOfGames unused_flags_s;
    MeanOfGames wasted_clicks_s;
    MeanOfGames slow_mouse_s;  ///< The moving time beyond that of kSlowSecondsACell.
    MeanOfGames known_mines;
    double distance = 0;
    double wins_s = 0;
    /// The time that went to games that were lost on needless guesses, and would else have been
    /// won.
    double needless_losses_s = 0;
    double known_mine_losses_s = 0;
    std::int64_t games_without_moving = 0;

  private:
    void add_times(std::span<const TimeSpent> times, double game_s);
    void add_risks(std::span<const TimeSpent> times, bool won);
};

}  // namespace sweepkit
