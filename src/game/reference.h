// The rules of the game, with everything worked out afresh each time. Tests and fuzzers hold Game
// equal to this; the library itself does not link it.
#pragma once

#include "sweepkit/game/game.h"
#include "sweepkit/measure/measure.h"

namespace sweepkit::reference {

struct Game {
    explicit Game(const Board& board);

    void play(Move move, bool question_marks);
    [[nodiscard]] std::int64_t solved_bbbv() const;
    [[nodiscard]] std::int64_t solved_openings() const;
    [[nodiscard]] std::int64_t solved_islands() const;
    [[nodiscard]] GameStatus status() const;

    CellMap<std::int8_t> hints;
    CellMap<CellClass> classes;
    CellMap<std::uint32_t> openings;
    CellMap<CellState> cells;
    bool openings_lift_flags = false;
};

}  // namespace sweepkit::reference
