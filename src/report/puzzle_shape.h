// The shape of a puzzle.
#pragma once

#include "render/layout_text.h"
#include "report/solution_shapes.h"
#include "sweepkit/formats/positions.h"
#include "sweepkit/generate/puzzle.h"

namespace sweepkit {

template <class Shape>
void declare_shape(Shape& shape, const Puzzle& puzzle) {
    const Solution& answer = puzzle.solution;
    const Position& position = answer.position;
    // Only an evil puzzle can need its count.
    const bool has_link =
        !puzzle.pattern && (puzzle.difficulty != Difficulty::kEvil || !position.mine_count());
    shape.name("Puzzle", "A pencil puzzle or a drill, with its complete answer.");
    shape.add("position", rows_of(position),
              "The rows: a hint, or ? for a cell to decide. A drill also has * for a known mine, "
              "and S for a safe cell without its hint.");
    shape.add("mines", position.mine_count(), "How many mines there are, if the puzzle tells.");
    shape.add("safe", answer.safe, "Every covered cell that must be safe.");
    shape.add("sure_mines", answer.sure_mines,
              "Every cell that must be a mine, the known ones too.");
    shape.add("difficulty", OneOf{name_of(puzzle.difficulty), "easy medium hard evil"},
              "The hardest rule that a pencil puzzle takes, or that of a drill's first step.");
    shape.add("pattern", puzzle.pattern ? std::optional(name_of(*puzzle.pattern)) : std::nullopt,
              "The pattern that a drill is of.");
    shape.add("steps", answer.steps, "The reasons for all those cells, easiest first.");
    shape.add("link", has_link ? std::optional(to_puzzlink(position)) : std::nullopt,
              "Its address at puzz.link, unless it is a drill or may need its count.");
    shape.add("seed", Seed{puzzle.seed}, "The seed that was given, or else picked.");
    shape.add("index", puzzle.index, "Which of the seed's puzzles it is, from 0.");
}

}  // namespace sweepkit
