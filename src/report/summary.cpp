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
    const char* name;
    std::optional<double> PlayedGame::* member;
    bool less_is_better = false;
};

constexpr std::array kFigures{RankedFigure{"time_s", &PlayedGame::time_s, true},
                              RankedFigure{"bbbv_per_s", &PlayedGame::bbbv_per_s},
                              RankedFigure{"ioe", &PlayedGame::ioe},
                              RankedFigure{"stnb", &PlayedGame::stnb}};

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

/// The game after a first member of its own.
Data mention(std::string name, Data value, const PlayedGame& game) {
    return Data::Object{{std::move(name), std::move(value)},
                        {"source", game.source.empty() ? Data() : Data(game.source)},
                        {"board_number", game.number},
                        {"start_time", game.date ? Data(iso_text(*game.date)) : Data()}};
}

Data::Object record_of(const Games& games) {
    Data::Object best;
    Data::Object median;
    for (const RankedFigure& figure : kFigures) {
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
        best.emplace_back(figure.name,
                          count > 0 ? mention("value", value(ranked[0]), *ranked[0]) : Data());
        median.emplace_back(
            figure.name, count > 0
                             ? Data((value(ranked[(count - 1) / 2]) + value(ranked[count / 2])) / 2)
                             : Data());
    }
    return {{"games", games.size()},
            {"wins", those(games, std::mem_fn(&PlayedGame::won)).size()},
            {"best", std::move(best)},
            {"median", std::move(median)}};
}

Data best_by_bbbv(const Games& counted) {
    std::map<std::int64_t, const PlayedGame*> best;
    for (const PlayedGame* game : counted) {
        const PlayedGame*& holder = best[game->bbbv];
        if (holder == nullptr || game->time_s < holder->time_s) holder = game;
    }
    Data::List list;
    for (const auto& [bbbv, game] : best) {
        Data::Object entry = mention("time_s", game->time_s, *game).get<Data::Object>();
        entry.emplace(entry.begin(), "bbbv", bbbv);
        list.emplace_back(std::move(entry));
    }
    return list;
}

Data history_of(const Games& counted) {
    Data::List history;
    std::optional<double> record;
    for (const PlayedGame* game : counted) {
        if (!game->date || (record && game->time_s >= record)) continue;
        record = game->time_s;
        history.push_back(mention("time_s", record, *game));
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

Data data_of(const LevelGames& level) {
    const BoardSize& size = level.games.front()->size;
    Data::Object data{
        {"level", level_name(size)}, {"player", level.player}, {"mode", level.games.front()->mode},
        {"title", level.title},      {"rows", size.rows},      {"cols", size.cols},
        {"mines", size.mines}};
    for (auto& member : record_of(level.games)) data.push_back(std::move(member));
    const Games counted = those(level.games, std::mem_fn(&PlayedGame::counts));
    const auto no_flag = std::mem_fn(&PlayedGame::no_flag);
    data.insert(data.end(), {{"counted_wins", counted.size()},
                             {"flagging", record_of(those(level.games, std::not_fn(no_flag)))},
                             {"no_flag", record_of(those(level.games, no_flag))},
                             {"best_by_bbbv", best_by_bbbv(counted)},
                             {"history", history_of(counted)}});
    return data;
}

Data plotted_wins(const LevelGames& level) {
    Data::List list;
    for (const LevelProgress::Win& win : progress_of(level).wins) {
        list.emplace_back(Data::Object{{"start_time", iso_text(win.date)},
                                       {"time_s", win.time_s},
                                       {"bbbv_per_s", win.bbbv_per_s},
                                       {"no_flag", win.no_flag}});
    }
    return list;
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
