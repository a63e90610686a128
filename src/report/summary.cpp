#include "report/summary.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>

#include "render/progress_plot.h"
#include "render/rasteriser.h"
#include "replay/dates.h"
#include "support/digits.h"
#include "support/format.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

using Games = std::vector<const PlayedGame*>;

struct RankedFigure {
    std::optional<double> PlayedGame::* member;
    bool less_is_better = false;
};

/// In the order of kRankedFigures.
constexpr std::array kFigures{RankedFigure{&PlayedGame::time_s, true},
                              RankedFigure{&PlayedGame::bbbv_per_s}, RankedFigure{&PlayedGame::ioe},
                              RankedFigure{&PlayedGame::stnb}};

std::string level_name(const BoardSize& size) {
    for (const Level& level : levels()) {
        if (level.size == size) return std::string(level.name);
    }
    return str_format("{}x{}/{}", size.rows, size.cols, size.mines);
}

template <class Test>
Games those(Games games, Test test) {
    std::erase_if(games, [&](const PlayedGame* game) { return !test(*game); });
    return games;
}

StyleSummary style_of(const Games& games) {
    StyleSummary style{std::ssize(games), std::ssize(those(games, std::mem_fn(&PlayedGame::won)))};
    for (std::size_t i = 0; i < kFigures.size(); ++i) {
        const RankedFigure& figure = kFigures.at(i);
        const auto value = [&](const PlayedGame* game) {
            return (game->*figure.member).value_or(0);
        };
        Games ranked = those(
            games, [&](const PlayedGame& game) { return game.counts && game.*figure.member; });
        // The sort is stable, so a record stays with the game that set it first.
        lists::stable_sort(ranked, [&](const PlayedGame* a, const PlayedGame* b) {
            return figure.less_is_better ? value(a) < value(b) : value(a) > value(b);
        });
        const std::size_t count = ranked.size();
        if (count == 0) continue;
        style.best.at(i) = {value(ranked[0]), *ranked[0]};
        style.median.at(i) = (value(ranked[(count - 1) / 2]) + value(ranked[count / 2])) / 2;
    }
    return style;
}

std::vector<TimedGame> best_by_bbbv(const Games& counted) {
    std::map<std::int64_t, const PlayedGame*> best;
    for (const PlayedGame* game : counted) {
        const PlayedGame*& holder = best[game->bbbv];
        if (holder == nullptr || game->time_s < holder->time_s) holder = game;
    }
    std::vector<TimedGame> list;
    list.reserve(best.size());
    for (const auto& [bbbv, game] : best) list.push_back({*game, true});
    return list;
}

std::vector<TimedGame> history_of(const Games& counted) {
    std::vector<TimedGame> history;
    std::optional<double> record;
    for (const PlayedGame* game : counted) {
        if (!game->date || (record && game->time_s >= record)) continue;
        record = game->time_s;
        history.push_back({*game});
    }
    return history;
}

LevelProgress progress_of(const LevelGames& level) {
    LevelProgress progress{level.title, {}};
    for (const PlayedGame* game : level.games) {
        if (game->counts && game->date && game->time_s)
            progress.wins.push_back({*game->date, *game->time_s, game->bbbv_per_s, game->no_flag});
    }
    return progress;
}

}  // namespace

std::vector<LevelGames> by_level(const std::vector<PlayedGame>& games, bool merge_players) {
    // Levels come before custom sizes, each from the smallest board.
    std::map<std::tuple<std::string, std::int64_t, bool, std::array<std::int64_t, 3>>, Games>
        groups;
    for (const PlayedGame& game : games) {
        const BoardSize& size = game.size;
        groups[{merge_players ? "" : player_key(game.player),
                game.mode,
                is_digit(level_name(size).front()),
                {size.rows * size.cols, size.mines, size.rows}}]
            .push_back(&game);
    }
    const bool has_several_players = !groups.empty() && std::get<0>(groups.begin()->first) !=
                                                            std::get<0>(groups.rbegin()->first);
    std::vector<LevelGames> levels;
    for (auto& [key, some] : groups) {
        lists::stable_sort(some, [](const PlayedGame* a, const PlayedGame* b) {
            constexpr DateTime kLast{INT64_MAX};
            return a->date.value_or(kLast).microseconds < b->date.value_or(kLast).microseconds;
        });
        const PlayedGame& first = *some.front();
        const std::string player(trimmed(first.player));
        std::string title = level_name(first.size);
        if (first.mode != 0) title += str_format(", mode {}", first.mode);
        if (has_several_players)
            title = str_format("{}, {}", player.empty() ? "(no name)" : printable(player), title);
        levels.push_back({std::move(title), merge_players ? std::nullopt : std::optional(player),
                          std::move(some)});
    }
    return levels;
}

LevelSummary summary_of(const LevelGames& level, bool with_plot) {
    const PlayedGame& first = *level.games.front();
    const Games counted = those(level.games, std::mem_fn(&PlayedGame::counts));
    const auto no_flag = std::mem_fn(&PlayedGame::no_flag);
    return {.level = level_name(first.size),
            .player = level.player,
            .mode = first.mode,
            .title = level.title,
            .size = first.size,
            .all = style_of(level.games),
            .counted_wins = std::ssize(counted),
            .flagging = style_of(those(level.games, std::not_fn(no_flag))),
            .no_flag = style_of(those(level.games, no_flag)),
            .best_by_bbbv = best_by_bbbv(counted),
            .history = history_of(counted),
            .with_plot = with_plot,
            .plotted_wins = progress_of(level).wins};
}

Picture progress_picture(const std::vector<LevelGames>& levels, const std::string& title,
                         PictureKind kind) {
    std::vector<LevelProgress> plotted;
    std::set<std::string> players;
    for (const LevelGames& level : levels) {
        LevelProgress progress = progress_of(level);
        const std::string player = level.player.value_or("");
        players.insert(player_key(player));
        if (kind == PictureKind::kPng && !font_has(progress.name))
            progress.name.replace(0, printable(player).size(),
                                  str_format("player {}", players.size()));
        if (!progress.wins.empty()) plotted.push_back(std::move(progress));
    }
    return progress_plot(std::move(plotted), title);
}

}  // namespace sweepkit
