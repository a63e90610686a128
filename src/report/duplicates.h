// The games of a collection that another has come before, as a game or as a board.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "report/player_games.h"
#include "report/shape.h"

namespace sweepkit {

struct Fingerprinted {
    PlayedGame game{};
    std::string board_id{};
    std::optional<std::string> game_id{};
    std::int64_t opening_clicks = 0;
};

struct Duplicate {
    bool is_same_game = false;
    Fingerprinted later{};
    PlayedGame first{};
};

/// The fields of played_game(), and those that fingerprinted() reads besides.
FieldRules fingerprint_fields();

/// Nothing for the record of a plain board, or of one that is too large to have an id.
std::optional<Fingerprinted> fingerprinted(const Data& record);

/// By board, and then by date. A game that its player has only saved twice is none.
std::vector<Duplicate> duplicates_among(std::vector<Fingerprinted> games);

template <class Shape>
void declare_shape(Shape& shape, const Duplicate& duplicate) {
    shape.name("Duplicate", "A game, and the earliest one that it repeats.");
    shape.add("kind",
              OneOf{duplicate.is_same_game ? "same-game" : "same-board", "same-game same-board"},
              "`same-game` is the same clicks under another name, date or time. `same-board` is "
              "other clicks on the same layout.");
    const PlayedGame& game = duplicate.later.game;
    declare_shape(shape, game);
    shape.add("player", game.player, "The name that the game has.");
    shape.add("time_s", game.time_s, "The game's time.");
    const PlayedGame& first = duplicate.first;
    shape.add("first_source", source_of(first), "The file of the earliest game, by its own date.");
    shape.add("first_board_number", first.number, "Which game of that file it is, from 1.");
    shape.add("first_start_time", start_time_of(first), "When that game began.");
    shape.add("first_player", first.player, "The name that it has.");
    shape.add("first_time_s", first.time_s, "Its time.");
    shape.add("board_id", duplicate.later.board_id, "The id of both games' board.");
    shape.add("game_id", duplicate.later.game_id, "The id of the later game.");
}

}  // namespace sweepkit
