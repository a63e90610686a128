// The options with which `summary` and `coach` pick a player's games.
#pragma once

#include "api/call.h"
#include "report/player_games.h"

namespace sweepkit::api {

/// Those options, the command's own, and the reading options.
std::vector<Option> game_choice_options(const std::vector<Option>& more);

class GameChoice {
  public:
    /// Throws WrongCall.
    explicit GameChoice(Call& call);

    /// The game of a record of played_game_fields(), if it has the player and the mode that are
    /// wanted.
    std::optional<PlayedGame> game_of(const Data& record);
    /// Whether a game has no date that is wanted.
    bool is_of_other_date(const PlayedGame& game);

    /// Tells of the boards, and of the games without a date, that were left out.
    void note_left_out(FrontEnd& front_end) const;

  private:
    using Period = std::optional<std::pair<DateTime, DateTime>>;

    std::optional<std::string> player_;
    std::optional<std::int64_t> mode_;
    Period since_;
    Period until_;
    std::int64_t boards_ = 0;
    std::int64_t undated_ = 0;
};

}  // namespace sweepkit::api
