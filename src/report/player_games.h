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

inline std::optional<std::string> source_of(const PlayedGame& game) {
    return game.source.empty() ? std::nullopt : std::optional(game.source);
}

inline std::optional<std::string> start_time_of(const PlayedGame& game) {
    return game.date ? std::optional(iso_text(*game.date)) : std::nullopt;
}

template <class Shape>
void declare_shape(Shape& shape, const PlayedGame& game) {
    shape.add("source", source_of(game), "The game's file.");
    shape.add("board_number", game.number, "Which game of that file it is, from 1.");
    shape.add("start_time", start_time_of(game), "When the game began.");
}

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
