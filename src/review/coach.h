// Takes a player's games one by one, and says what to work on.
#pragma once

#include <map>

#include "review/games_tally.h"

namespace sweepkit {

struct CoachedGame {
    GameMoment end;  ///< The game, with its time.
    bool won;
    std::optional<DateTime> date;
    std::vector<TimeSpent> times;
};

class Coach {
  public:
    void add(const CoachedGame& game);
    /// Takes what a game's clicks cost, by ClickWaste, or nothing if that could not be proved.
    void add_costs(std::span<const double> costs);
    [[nodiscard]] Coaching coaching(Language language) const;

  private:
    /// The moments that show a fault best, from the worst, each from a game of its own.
    using Moments = std::vector<std::pair<double, GameMoment>>;
    using Topic = std::pair<AdviceKind, Pattern>;

    void note_moments(const CoachedGame& game);
    [[nodiscard]] std::vector<Advice> advice(const GamesFigures& figures) const;

    std::array<MeanOfGames, kClickWastes> costs_{};
    std::int64_t priced_games_ = 0;
    std::int64_t unpriced_games_ = 0;
    GamesTally all_;
    std::map<std::string, GamesTally> months_;
    std::map<Topic, Moments> moments_;
};

}  // namespace sweepkit
