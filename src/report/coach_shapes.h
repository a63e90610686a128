// The shapes of a coach's report.
#pragma once

#include "report/solution_shapes.h"
#include "review/coach_words.h"

namespace sweepkit {

/// Adds a figure and the two ends of its interval.
template <class Shape>
void add_estimate(Shape& shape, const std::array<const char*, 3>& names,
                  const std::optional<Estimate>& estimate, const char* help) {
    shape.add(names[0], estimate ? std::optional(estimate->value) : std::nullopt, help);
    shape.add(names[1], estimate ? estimate->low : std::nullopt,
              "The lower end of its 95% confidence interval.");
    shape.add(names[2], estimate ? estimate->high : std::nullopt,
              "The upper end of that interval.");
}

template <class Shape>
void declare_shape(Shape& shape, const PatternFigures& figures) {
    shape.name("PatternFigures", "How a player does on one pattern.");
    shape.add("pattern", name_of(figures.pattern), "Its name.");
    shape.add("count", figures.count, "The effective clicks that have it as their `pattern`.");
    shape.add("median_s", figures.median_s, "The median of their `think_s`, to a hundredth.");
    add_estimate(shape, {"lost_s", "lost_s_low", "lost_s_high"}, figures.lost_s,
                 "The seconds a game that they take beyond this player's own single hints.");
    shape.add("guessed_past", figures.guessed_past,
              "The guesses that it would have spared, or shown to be mines.");
    shape.add("games_lost", figures.games_lost, "The games that were lost on those.");
}

template <class Shape>
void declare_shape(Shape& shape, const Risks& risks) {
    shape.name("Risks", "The guesses of one kind.");
    shape.add("count", risks.count, "How many there were.");
    shape.add("expected_losses", risks.expected_losses, "The sum of their risks.");
    shape.add("games_lost", risks.games_lost, "The games that were lost on them.");
    add_estimate(shape, {"wins_cost", "wins_cost_low", "wins_cost_high"}, risks.wins_cost,
                 "How many more wins there would have been without them.");
}

template <class Shape>
void declare_shape(Shape& shape, const Luck& luck) {
    shape.name("Luck", "The risks that a player took.");
    shape.add("forced", luck.forced,
              "The guesses when no cell was safe, and the 50/50s that were due.");
    shape.add("needless", luck.needless, "The other guesses.");
    shape.add("known_mines", luck.known_mines,
              "The games that were lost on a click that could not be safe.");
}

template <class Shape>
void declare_shape(Shape& shape, const ClicksLost& lost) {
    shape.name("ClicksLost", "The clicks beyond the fewest that have one cause.");
    shape.add("waste", name_of(lost.waste), "That cause, as the field `waste` has it.");
    add_estimate(shape, {"clicks", "clicks_low", "clicks_high"}, lost.clicks,
                 "How many there are a game.");
}

template <class Shape>
void declare_shape(Shape& shape, const GameMoment& moment) {
    shape.name("GameMoment", "A click to watch.");
    shape.add("source", moment.source, "The game's file. It is empty for a replay in memory.");
    shape.add("game", moment.game, "Which game of that file it is, from 1.");
    shape.add("time_s", moment.time_s, "When the click was made.");
}

template <class Shape>
void declare_shape(Shape& shape, const Advice& advice) {
    constexpr std::array kKinds{"pattern",      "needless-guesses", "known-mines",
                                "unused-flags", "wasted-clicks",    "slow-mouse"};
    shape.name("Advice", "Something to work on.");
    shape.add("kind",
              OneOf{kKinds.at(static_cast<std::size_t>(advice.kind)),
                    "pattern needless-guesses known-mines unused-flags wasted-clicks slow-mouse"},
              "What it is about.");
    shape.add("text", advice.text, "The advice in words.");
    shape.add("pattern", advice.pattern ? std::optional(name_of(*advice.pattern)) : std::nullopt,
              "The pattern to practise, if there is one.");
    add_estimate(shape, {"seconds", "seconds_low", "seconds_high"}, advice.seconds,
                 "The seconds a game at stake, for a fault of speed.");
    add_estimate(shape, {"wins", "wins_low", "wins_high"}, advice.wins,
                 "The wins at stake over all the games, for a fault that loses them.");
    shape.add("moments", advice.moments, "Up to three clicks that show it best.");
    shape.add("drill", advice.drill, "A command that makes something to practise on.");
    shape.add("code", advice.message.code, "The code of the words.");
    shape.add("values", advice.message.values, "The values that the words are made from, by name.");
}

template <class Shape>
void add_games_figures(Shape& shape, const GamesFigures& figures) {
    Data::Object parts;
    for (const NamedPart& part : named_parts(figures.time_parts))
        parts.emplace_back(part.key, part.seconds);
    shape.add("games", figures.games, "How many games were looked at.");
    shape.add("wins", figures.wins, "How many of them were won.");
    shape.add("time_s", figures.time_s, "Their time, all together.");
    shape.add("time_parts", Data(std::move(parts)),
              "Seconds that add up to that: `moving`, the thinking for each pattern by its name, "
              "`guessing`, `unused_flags`, "
              "`wasted_clicks`, and the `rest` after the last click of a game that was given up.");
    shape.add("patterns", figures.patterns, "Every pattern, from the easiest.");
    shape.add("luck", figures.luck, "The risks that were taken.");
}

template <class Shape>
void declare_shape(Shape& shape, const MonthFigures& month) {
    shape.name("MonthFigures", "The games of one month.");
    shape.add("month", month.month, "Such as 2024-05.");
    add_games_figures(shape, month);
}

template <class Shape>
void declare_shape(Shape& shape, const Coaching& coaching) {
    std::vector<Note> remarks;
    for (const Message& remark : remarks_on(coaching))
        remarks.push_back({remark, text_in(coaching.language, remark)});
    shape.name("Coaching", "Where a player's time goes, and what to practise.");
    add_games_figures(shape, coaching);
    shape.add("advice", coaching.advice,
              "Up to three things that the games show would gain most, best first.");
    shape.add_if(
        !coaching.clicks_lost.empty(), "clicks_lost", coaching.clicks_lost,
        "With the goal `efficiency`: the clicks beyond the fewest by their cause, from the most.");
    shape.add("months", coaching.months,
              "Each month with ten games or more, if there are two such months.");
    shape.add("remarks", remarks,
              "The games and their luck in words, and what they cannot tell, such as that they are "
              "too few.");
}

/// The report in a screenful.
std::string coach_text(const Coaching& coaching);

}  // namespace sweepkit
