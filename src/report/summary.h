// A player's record on each level.
#pragma once

#include <string>
#include <vector>

#include "render/picture.h"
#include "report/summary_shapes.h"

namespace sweepkit {

/// The games of one player, mode and size, by date, and then those without one.
struct LevelGames {
    std::string title;                  ///< The level, with what else tells it from the others.
    std::optional<std::string> player;  ///< None where the players are merged.
    std::vector<const PlayedGame*> games;
};

/// By player, mode and level. The games must outlive them.
std::vector<LevelGames> by_level(const std::vector<PlayedGame>& games, bool merge_players);

/// The figures of one level.
LevelSummary summary_of(const LevelGames& level, bool with_plot);

/// `levels` for a person to read.
std::string summary_text(const Data::List& levels);
/// A line for each level and style, without the lists.
std::string summary_csv(const Data::List& levels);

/// A PNG's font has few scripts, so there a player whose name it lacks is called by a number.
Picture progress_picture(const std::vector<LevelGames>& levels, const std::string& title,
                         PictureKind kind);

}  // namespace sweepkit
