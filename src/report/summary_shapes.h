// The shape of a player's summary.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "render/progress_plot.h"
#include "report/player_games.h"
#include "report/shape.h"

namespace sweepkit {

/// The figures by which games are ranked.
inline constexpr std::array kRankedFigures{"time_s", "bbbv_per_s", "ioe", "stnb"};

struct BestGame {
    double value = 0;
    PlayedGame game{};
};

struct TimedGame {
    PlayedGame game{};
    bool with_bbbv = false;
};

template <class T>
using ByFigure = std::array<std::optional<T>, kRankedFigures.size()>;
struct Bests : ByFigure<BestGame> {};
struct Medians : ByFigure<double> {};

struct StyleSummary {
    std::int64_t games = 0;
    std::int64_t wins = 0;
    Bests best{};
    Medians median{};
};

struct LevelSummary {
    std::string level{};
    std::optional<std::string> player{};
    std::int64_t mode = 0;
    std::string title{};
    BoardSize size{};
    StyleSummary all{};
    std::int64_t counted_wins = 0;
    StyleSummary flagging{};
    StyleSummary no_flag{};
    std::vector<TimedGame> best_by_bbbv{};
    std::vector<TimedGame> history{};
    bool with_plot = false;
    std::vector<LevelProgress::Win> plotted_wins{};
};

struct Summary {
    std::vector<LevelSummary> levels{};
    std::vector<std::string> players{};
    std::int64_t copies = 0;
    std::string svg{};
};

template <class Shape>
void declare_shape(Shape& shape, const BestGame& best) {
    shape.name("BestGame", "A best figure, and the game that first reached it.");
    shape.add("value", best.value, "The figure.");
    declare_shape(shape, best.game);
}

template <class Shape>
void declare_shape(Shape& shape, const TimedGame& timed) {
    shape.name("TimedGame", "A win and its time.");
    shape.add_if(timed.with_bbbv, "bbbv", timed.game.bbbv, "In `best_by_bbbv`: the board's 3BV.");
    shape.add("time_s", timed.game.time_s, "The game's time.");
    declare_shape(shape, timed.game);
}

template <class Shape>
void declare_shape(Shape& shape, const Bests& bests) {
    shape.name("Bests", "The best of the wins that count, by each field.");
    for (std::size_t i = 0; i < bests.size(); ++i)
        shape.add(kRankedFigures.at(i), bests.at(i), "The best game by this field.");
}

template <class Shape>
void declare_shape(Shape& shape, const Medians& medians) {
    shape.name("Medians", "The medians of the wins that count.");
    for (std::size_t i = 0; i < medians.size(); ++i)
        shape.add(kRankedFigures.at(i), medians.at(i), "The median of this field.");
}

template <class Shape>
void declare_shape(Shape& shape, const StyleSummary& style) {
    shape.name("StyleSummary", "A player's record with flags, or without.");
    shape.add("games", style.games, "How many games were played.");
    shape.add("wins", style.wins, "How many games were won.");
    shape.add("best", style.best, "The best figures.");
    shape.add("median", style.median, "The median figures.");
}

template <class Shape>
void declare_shape(Shape& shape, const LevelProgress::Win& win) {
    shape.name("PlottedWin", "A point of the plot.");
    shape.add("start_time", iso_text(win.date), "When the game began.");
    shape.add("time_s", win.time_s, "The game's time.");
    shape.add("bbbv_per_s", win.bbbv_per_s, "The game's 3BV a second.");
    shape.add("no_flag", win.no_flag, "Whether the game flagged no mine.");
}

template <class Shape>
void declare_shape(Shape& shape, const LevelSummary& level) {
    shape.name("LevelSummary", "The record of one player in one mode on one size of board.");
    shape.add("level", level.level, "A level's name, or a size such as 24x30/200.");
    shape.add("player", level.player,
              "Whose games these are. It is null where the players are merged.");
    shape.add("mode", level.mode, "The mode of the games.");
    shape.add("title", level.title, "A heading that tells this level from the others.");
    shape.add("rows", level.size.rows, "The height of the boards.");
    shape.add("cols", level.size.cols, "The width of the boards.");
    shape.add("mines", level.size.mines, "The mines on each board.");
    declare_shape(shape, level.all);
    shape.add("counted_wins", level.counted_wins, "The wins that the figures are of.");
    shape.add("flagging", level.flagging, "The record of the games that flagged a mine.");
    shape.add("no_flag", level.no_flag, "The record of the other games.");
    shape.add("best_by_bbbv", level.best_by_bbbv, "The best time at each 3BV.");
    shape.add("history", level.history, "Each new best time, by date.");
    shape.add_if(level.with_plot, "plotted_wins", level.plotted_wins,
                 "With the option `plot`: the points of the plot.");
}

template <class Shape>
void declare_shape(Shape& shape, const Summary& summary) {
    shape.name("Summary", "The record of each player on each level.");
    shape.add("levels", summary.levels, "An entry for each player, mode and size.");
    shape.add("players", summary.players, "The names that the games have.");
    shape.add("copies", summary.copies, "How many games were left out as copies of others.");
    shape.add_if(!summary.svg.empty(), "svg", summary.svg, "With the option `plot`: the plot.");
}

}  // namespace sweepkit
