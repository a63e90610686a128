// sweepkit summary.
#include "report/summary.h"

#include <set>

#include "api/game_choice.h"
#include "api/records.h"
#include "sweepkit/internal/api/command_list.h"

namespace sweepkit::api {
namespace {

std::string text_in(DataFormat format, const Data& summary) {
    if (format >= DataFormat::kJson) return json_text(summary) + '\n';
    const auto& levels = summary["levels"].get<Data::List>();
    return format == DataFormat::kCsv ? summary_csv(levels) : summary_text(levels);
}

void run_summary(Call& call) {
    GameChoice choice(call);
    std::vector<PlayedGame> games;
    take_records(call, played_game_fields(), {}, [&](const Data& record) {
        if (std::optional<PlayedGame> game = choice.game_of(record))
            games.push_back(std::move(*game));
    });
    // The copies go first, as one of them may lack the date that the game has.
    const std::int64_t copies = drop_copies(games);
    std::erase_if(games, [&](const PlayedGame& game) { return choice.is_of_other_date(game); });
    std::set<std::string> players;
    for (const PlayedGame& game : games) players.insert(game.player);

    const std::vector<LevelGames> levels = by_level(games, call.flag("merge_players"));
    Summary record{.players = {players.begin(), players.end()}, .copies = copies};
    for (const LevelGames& level : levels)
        record.levels.push_back(summary_of(level, call.flag("plot")));
    const auto plot = [&](PictureKind kind = PictureKind::kSvg) {
        return progress_picture(levels, "Time and 3BV/s by date", kind);
    };
    if (call.flag("plot")) record.svg = svg_of(plot());
    Data summary = data_of(record);
    if (!call.display().as_text) {
        call.give(std::move(summary));
    } else if (games.empty() && call.has_faults()) {
        return;
    } else if (const std::string picture = call.text("to"); is_picture(picture)) {
        call.write(picture == "svg" ? svg_of(plot()) : png_of(plot(PictureKind::kPng)));
        if (call.writes_file()) call.front_end().write_aside(text_in(call.data_format(), summary));
    } else {
        call.write(text_in(call.data_format(), summary));
    }
    FrontEnd& front_end = call.front_end();
    choice.note_left_out(front_end);
    std::set<std::string> keys;
    for (const LevelGames& level : levels) keys.insert(player_key(level.player.value_or("")));
    if (keys.size() > 1) front_end.note(message(Code::kSeveralPlayers, keys.size()));
}

}  // namespace

Command summary_command() {
    return {
        .name = "summary",
        .summary = "Give a player's record on each level, and its history",
        .takes = Takes::kBoards,
        .gives = Gives::kRecord,
        .shapes = describe_shapes<Summary>,
        .options = game_choice_options(
            {{"plot", Type::kFlag, "Add the plot to the JSON, as `svg` and as points"},
             format_option(),
             shell_only(to_option("svg or png, for a plot", [] { return with_pictures({}); })),
             output_option(
                 "Write here instead; a .svg or .png gets a plot, and the figures are printed"),
             threads_option()}),
        .examples =
            "sweepkit summary games.zip\n"
            "sweepkit summary games/ --player Ada --since 2024-05 -o progress.png",
        .run = run_summary,
    };
}

}  // namespace sweepkit::api
