// A player's games, a small record each, with those that were saved twice taken once.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "report/fields.h"
#include "sweepkit/board/levels.h"

namespace sweepkit {

struct PlayedGame {
    std::string source;
    std::string player;
    std::int64_t number;  ///< In its source, from 1.
    BoardSize size;
    std::int64_t bbbv;
    std::int64_t mode;
    /// The hash is of the game's mines, time and counts, which are the same in any format.
    std::int64_t hash;
    std::optional<DateTime> date;
    bool won;
    bool no_flag;
    /// Whether it may hold a record: it is won, with a true time and on a board not seen before.
    bool counts;
    std::optional<double> time_s;
    std::optional<double> bbbv_per_s;
    std::optional<double> ioe;
    std::optional<double> stnb;
};

/// Names that differ only in the case of ASCII, or in spaces round them, are one player's.
std::string player_key(std::string_view name);

/// The fields that played_game() reads.
FieldRules played_game_fields();

/// Nothing for the record of a plain board.
std::optional<PlayedGame> played_game(const Data& record);

/// Keeps the first copy that has a date, or else the first, and the order of the rest. Returns how
/// many it drops.
std::int64_t drop_copies(std::vector<PlayedGame>& games);

}  // namespace sweepkit
