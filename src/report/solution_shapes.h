// The shapes of a solution, of a plan and of what a review lists.
#pragma once

#include <string>

#include "board/bits.h"
#include "report/shape.h"
#include "sweepkit/clicks/clicks.h"
#include "sweepkit/review/review.h"
#include "sweepkit/review/suspicion.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

/// A message with its words.
struct Note {
    Message message{};
    std::string text{};
};

template <class Shape>
void declare_shape(Shape& shape, const Note& note) {
    shape.name("Note", "Something that sweepkit has to say.");
    shape.add("text", note.text, "The message in words.");
    shape.add("code", note.message.code, "The code of the message.");
    shape.add("values", note.message.values, "The values that the words are made from, by name.");
}

template <class Shape>
void declare_shape(Shape& shape, const Deduction& step) {
    shape.name("Step", "A deduction that follows from its own hints and the steps before it.");
    shape.add("rule", OneOf{name_of(step.rule), "single pair group count"},
              "Whether the step takes one hint, two, more, or the mine count.");
    shape.add("hints", step.hints, "The open cells that the step rests on. None can be left out.");
    shape.add("safe", step.safe, "The cells that the step proves safe.");
    shape.add("mines", step.mines, "The cells that the step proves to be mines.");
    shape.add("wrong_flags", step.wrong_flags, "Those of the safe cells that have a flag.");
    shape.add("pattern", step.pattern,
              "The players' name for the step, such as single, 1-2-1 or hole.");
    shape.add("text", step.text, "The reason in words.");
    shape.add("code", step.reason.code, "The code of the reason.");
    shape.add("values", step.reason.values, "The values that the words are made from, by name.");
    // It is optional for the sake of Python's pickles, of which the older ones lack it.
    shape.add_if(true, "reduced", step.reduced,
                 "Whether the pattern shows only once known mines are taken off its hints.");
}

template <class Shape>
void add_action(Shape& shape, std::optional<Action> action) {
    shape.add_if(
        action.has_value(), "action",
        OneOf{name_of(action.value_or(Action::kLeft)), "left flag chord"},
        "With the goal `efficiency`: the click to make there. A flag may also be one to take off.");
}

template <class Shape>
void declare_shape(Shape& shape, const DearClick& click) {
    shape.name("DearClick",
               "A click that could have been avoided, as the field `dear_clicks` has it.");
    shape.add("time_s", click.time_s, "When it was made, or the first of its flags.");
    shape.add("move", click.move, "The left click or chord.");
    shape.add("flags", click.flags, "The flags that came just before it.");
    shape.add("cost", click.cost, "What they all cost, against the fewest clicks.");
    shape.add("better", click.better, "What sweepkit's efficient player would have gone for.");
    shape.add("better_flags", click.better_flags, "The flags that that needed.");
    shape.add("better_cost", click.better_cost, "What it would have cost.");
}

template <class Shape>
void declare_shape(Shape& shape, const RunnerUp& guess) {
    shape.name("RunnerUp", "A move that comes close to the best.");
    shape.add("cell", guess.cell, "Its cell.");
    shape.add("risk", guess.risk, "The chance that it opens a mine.");
    shape.add("win_probability", guess.win_probability, "The chance of a win after this guess.");
    add_action(shape, guess.action);
    shape.add_if(
        guess.waste.has_value(), "waste", guess.waste.value_or(0),
        "With that goal, unless it is a guess: about how many clicks it takes beyond the fewest.");
}

template <class Shape>
void declare_shape(Shape& shape, const BestMove& move) {
    shape.add("best", move.cell,
              "With the option `best`: the cell of the best move, or null once the game is won.");
    add_action(shape, move.action);
    shape.add("win_probability", move.win_probability,
              "The chance of a win with that move. An estimate is left null on a board of over 480 "
              "cells or 25% mines.");
    shape.add("exact", move.exact,
              "Whether the whole endgame was searched, so that the chance is no estimate.");
    shape.add("runners_up", move.runners_up,
              "Up to three other guesses, or moves for efficiency, from the best.");
    shape.add("dead", move.dead,
              "The undecided cells that can show only one hint, and so would tell nothing.");
    shape.add("fifty_fifties", move.fifty_fifties,
              "Sets of cells with two layouts, between which no hint will ever decide.");
    shape.add("reason", Note{move.reason, move.text}, "Why that move is the best.");
}

template <class Shape>
void declare_shape(Shape& shape, const Solution& solution) {
    const Position& position = solution.position;
    shape.name("Solution", "What holds over all the layouts that fit a position.");
    shape.add("rows", position.rows(), "The height of the board.");
    shape.add("cols", position.cols(), "The width of the board.");
    shape.add("mines", position.mine_count(), "The mine count that the probabilities rest on.");
    shape.add_if(
        position.doubts().count, "mines_assumed", true,
        "The mine count is a guess about a picture. No cell is safe or a sure mine by it.");
    shape.add("probabilities", solution.probabilities,
              "Each cell's chance of a mine, row by row. It is null for an open or a doubtful "
              "cell, and without a mine count for any that is not decided.");
    shape.add("safe", ManyCells{solution.safe}, "The cells that are safe in every layout.");
    shape.add("sure_mines", ManyCells{solution.sure_mines},
              "The cells that are mines in every layout.");
    shape.add_if(solution.explained != Explain::kNothing, "steps", solution.steps,
                 "With the option `explain` or `next`: the reasons.");
    shape.include(solution.best);
    shape.add_if(!solution.partial, "unique", solution.is_unique(),
                 "Whether just one layout fits, so that every cell is decided. It is left out "
                 "where that is not known.");
    shape.add_if(solution.partial, "partial", true,
                 "The layouts were too many to count. There are no odds, and more cells may be "
                 "safe or sure mines than are listed.");
    std::vector<std::vector<Cell>> mines;
    for (const Board& layout : solution.layouts) {
        mines.emplace_back();
        for_each_mine(layout, [&](Cell cell) { mines.back().push_back(cell); });
    }
    shape.add_if(!mines.empty(), "solutions", mines,
                 "For a puzzle that is not unique, or with the option `solutions`: the mines of "
                 "two layouts that fit.");
    shape.add_if(solution.no_guess.has_value(), "no_guess", solution.no_guess.value_or(false),
                 "For a game ID or a save file of Tatham's Mines: whether deduction alone clears "
                 "the board from its first click.");
}

template <class Shape>
void declare_shape(Shape& shape, const Move& move) {
    shape.name("Move", "One click.");
    shape.add("action", OneOf{name_of(move.action), "left flag chord"}, "The kind of click.");
    shape.add("row", move.cell.row, "The row, from 0.");
    shape.add("col", move.cell.col, "The column, from 0.");
}

/// The link to a plan, or nothing for a board that LlamaSweeper does not take.
std::optional<std::string> link_if_any(const Plan& plan);

template <class Shape>
void declare_shape(Shape& shape, const Plan& plan) {
    shape.name("Plan", "The shortest way to clear a board that was found.");
    shape.add("clicks", plan.clicks(), "How many clicks the plan takes.");
    shape.add("proved", plan.proved, "Whether the search proved that no plan is shorter.");
    shape.add("plan", plan.moves, "The clicks, in order.");
    shape.add("link", link_if_any(plan),
              "A link for LlamaSweeper, which takes boards up to 100x100.");
    shape.add_if(
        plan.from.has_value(), "cells", plan.from ? symbols_of(*plan.from) : "",
        "For a game under way: its cells as they stood, as the option `cells` takes them.");
    shape.add_if(plan.clicks_used.has_value(), "cl", plan.clicks_used.value_or(0),
                 "For a replay that was won: the clicks that its player took.");
}

template <class Shape>
void declare_shape(Shape& shape, const Guess& guess) {
    shape.name(
        "Guess",
        "A click that opened a cell that was not provably safe, as the field `guess_list` has it.");
    shape.add("time_s", guess.time_s, "When the click was made.");
    shape.add("action", OneOf{name_of(guess.move.action), "left chord"}, "The kind of click.");
    shape.add("cell", guess.move.cell, "The cell that was clicked.");
    shape.add("risk", guess.risk, "The chance of a mine in any cell that the click opened.");
    shape.add("least_risk", guess.least_risk, "The least risk that was to be had.");
    shape.add("safest_cell", guess.safest, "The nearest cell with that risk.");
    shape.add(
        "needless", guess.was_needless(),
        "Whether some cell was provably safe, and the guess was no 50/50 that was due anyway.");
    shape.add("riskier_but_best", guess.riskier_but_best,
              "Whether the guess was as good as the best move, though not the safest.");
    shape.add("win_probability_lost", guess.win_probability_lost,
              "The chance of a win that the guess threw away, where that is known exactly.");
}

template <class Shape>
void declare_shape(Shape& shape, const Pause& pause) {
    shape.name("Pause",
               "The time between two clicks that changed the board, as the field `pauses` has it.");
    shape.add("time_s", pause.time_s, "When the pause began.");
    shape.add("length_s", pause.length_s, "How long the pause was.");
    shape.add("steps", pause.steps,
              "The easiest way to what the click that ended it opened or flagged, if that could be "
              "proved.");
    shape.add("action", OneOf{name_of(pause.move.action), "left flag chord"},
              "The kind of that click.");
    shape.add("cell", pause.move.cell, "The cell that was clicked.");
}

template <class Shape>
void declare_shape(Shape& shape, const Suspicion::Moment& moment) {
    shape.name("SuspectMoment", "A moment to watch.");
    shape.add("time_s", moment.time_s, "When it is.");
    shape.add("cell", moment.cell, "Where to look.");
}

template <class Shape>
void declare_shape(Shape& shape, const Suspicion& entry) {
    shape.name("Suspicion", "What honest play does not reach, as the field `suspicion` has it.");
    shape.add("code", entry.message.code, "What was seen, such as `luck`.");
    shape.add("text", entry.text, "The same in words.");
    shape.add("values", entry.message.values, "What the text is made of.");
    shape.add("figure", entry.figure, "What the game has.");
    shape.add("honest", entry.honest, "The furthest that honest play is taken to reach.");
    shape.add("moments", entry.moments, "Up to five that show it best, in order.");
}

}  // namespace sweepkit
