// sweepkit summary.
#include "report/summary.h"

#include <set>

#include "api/records.h"
#include "replay/dates.h"
#include "replay/modes.h"
#include "support/unicode.h"
#include "sweepkit/internal/api/command_list.h"

namespace sweepkit::api {
namespace {

/// Keeps the games that the options ask for, and counts what it leaves out.
class Selection {
  public:
    explicit Selection(Call& call)
        : player_(call.get<std::string>("player")),
          mode_(call.get<std::int64_t>("mode")),
          since_(period_of(call, "since")),
          until_(period_of(call, "until")) {}

    void take(const Data& record) {
        std::optional<PlayedGame> game = played_game(record);
        boards += game ? 0 : 1;
        if (!game || mode_.value_or(game->mode) != game->mode) return;
        if (player_ && player_key(*player_) != player_key(game->player)) return;
        games.push_back(std::move(*game));
    }

    /// After the copies are gone, as one of them may lack the date that the game has.
    std::int64_t drop_other_dates() {
        if (!since_ && !until_) return 0;
        const auto undated =
            std::erase_if(games, [](const PlayedGame& game) { return !game.date; });
        std::erase_if(games, [&](const PlayedGame& game) {
            const std::int64_t time = game.date.value_or(DateTime()).microseconds;
            return (since_ && time < since_->first.microseconds) ||
                   (until_ && time > until_->second.microseconds);
        });
        return static_cast<std::int64_t>(undated);
    }

    std::vector<PlayedGame> games;
    std::int64_t boards = 0;

  private:
    using Period = std::optional<std::pair<DateTime, DateTime>>;

    static Period period_of(Call& call, const char* option) {
        if (!call.is_given(option)) return std::nullopt;
        const std::string text = call.text(option);
        if (const Period period = parse_period(trimmed(text))) return period;
        throw WrongCall(message(Code::kWrongValue, option, message(Code::kQuoted, printable(text)),
                                Code::kADate));
    }

    std::optional<std::string> player_;
    std::optional<std::int64_t> mode_;
    Period since_;
    Period until_;
};

std::string text_in(DataFormat format, const Data& summary) {
    if (format >= DataFormat::kJson) return json_text(summary) + '\n';
    const auto& levels = summary["levels"].get<Data::List>();
    return format == DataFormat::kCsv ? summary_csv(levels) : summary_text(levels);
}

void run_summary(Call& call) {
    Selection selection(call);
    take_records(call, played_game_fields(), {},
                 [&](const Data& record) { selection.take(record); });
    const std::int64_t copies = drop_copies(selection.games);
    const std::int64_t undated = selection.drop_other_dates();
    std::set<std::string> players;
    for (const PlayedGame& game : selection.games) players.insert(game.player);

    const std::vector<LevelGames> levels = by_level(selection.games, call.flag("merge_players"));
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
    } else if (selection.games.empty() && call.has_faults()) {
        return;
    } else if (const std::string picture = call.text("to"); is_picture(picture)) {
        call.write(picture == "svg" ? svg_of(plot()) : png_of(plot(PictureKind::kPng)));
        if (call.writes_file()) call.front_end().write_aside(text_in(call.data_format(), summary));
    } else {
        call.write(text_in(call.data_format(), summary));
    }
    FrontEnd& front_end = call.front_end();
    if (selection.boards > 0) front_end.note(message(Code::kBoardsNotGames, selection.boards));
    if (undated > 0) front_end.note(message(Code::kUndatedGames, undated));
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
        .options = with_reading_options(
            {{"player", Type::kText, "Only the games under this name", "NAME"},
             {"merge_players", Type::kFlag, "Take all the names as one person's"},
             {"since", Type::kText, "Only from this year, month, day or time on", "DATE"},
             {"until", Type::kText, "Only up to the end of this year, month, day or time", "DATE"},
             {.name = "mode",
              .type = Type::kWhole,
              .help = "Only the games of this mode, by EVF's numbers; 0 is the standard game",
              .placeholder = "N",
              .most = kNoRuleMode},
             {"plot", Type::kFlag, "Add the plot to the JSON, as `svg` and as points"},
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
