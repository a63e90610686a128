// What a front end that draws for itself needs to know of a board or a game.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sweepkit/io/input.h"
#include "sweepkit/replay/recorder.h"
#include "sweepkit/replay/replay.h"
#include "sweepkit/solve/solve.h"
#include "sweepkit/support/data.h"

namespace sweepkit::api {

/// How to draw each cell, row by row, so as to explain the 3BV. From the lowest bit: 2 of
/// CellClass; 4 of hint, or 15 for the zero that stands for its opening's click; 3 and 3 for the
/// tints of its openings; and 4 for the sides (north, east, south, west) on which they end.
[[nodiscard]] std::vector<std::uint16_t> cell_styles(const Board& board);

/// The position whose cells are these characters, row by row, as write_position() has them. Throws
/// Error for another character, or another number of them.
[[nodiscard]] Position position_of_symbols(std::int64_t rows, std::int64_t cols,
                                           std::string_view symbols);

/// Whether the input is a game of Tatham's Mines, of which `solve` tells more than of its position.
[[nodiscard]] bool is_tatham_game(const Input& input);

/// `status`, `solved_bbbv`, `ruling`, and `cells`, which has a character a cell: a hint, `.` for
/// covered, `F` or `?`. Once the game is over also `*` for a mine, `X` for one that went off and
/// `f` for a wrong flag.
[[nodiscard]] Data game_view(const Game& game);

/// `pace`, with `[seconds, solved 3BV]` for each rise, and the pointer's `path`, as `[seconds, x,
/// y]` in cells. Throws Error unless the replay is_playable().
[[nodiscard]] Data replay_course(const Replay& replay);

/// `cells` as in game_view(), and the default fields as they stood then, as `figures`.
[[nodiscard]] Data replay_moment(const Replay& replay, std::int64_t time_ms);

/// `status`, `cells` as in game_view() but with every mine flagged after a win, the `buttons` that
/// are down, the last click's `ruling`, and `figures` by the names of the fields. `withhold` leaves
/// null, until the end, those that would tell a player about covered cells.
[[nodiscard]] Data recorder_view(const Recorder& recorder, bool withhold);

/// The 3BVs of a level that at most one board in `one_in` goes as far as, at the high end or at the
/// low one: an object with their `least` or their `most`. Throws Error for an unknown level, and
/// where no 3BV is known to be so rare.
[[nodiscard]] Data rare_bbbvs(std::string_view level, double one_in, bool high);

/// Writes a board as the whole input of a judge's problem. The result is null if the problem has no
/// board of that size. Throws Error for an unknown problem.
[[nodiscard]] Data problem_input(std::string_view name, const Board& board);

}  // namespace sweepkit::api
