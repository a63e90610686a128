#include "api/game_choice.h"

#include "replay/dates.h"
#include "replay/modes.h"
#include "support/unicode.h"

namespace sweepkit::api {
namespace {

std::optional<std::pair<DateTime, DateTime>> period_of(Call& call, const char* option) {
    if (!call.is_given(option)) return std::nullopt;
    const std::string text = call.text(option);
    if (const auto period = parse_period(trimmed(text))) return period;
    throw WrongCall(
        message(Code::kWrongValue, option, message(Code::kQuoted, printable(text)), Code::kADate));
}

}  // namespace

std::vector<Option> game_choice_options(const std::vector<Option>& more) {
    std::vector<Option> options{
        {"player", Type::kText, "Only the games under this name", "NAME"},
        {"merge_players", Type::kFlag, "Take all the names as one person's"},
        {"since", Type::kText, "Only from this year, month, day or time on", "DATE"},
        {"until", Type::kText, "Only up to the end of this year, month, day or time", "DATE"},
        {.name = "mode",
         .type = Type::kWhole,
         .help = "Only the games of this mode, by EVF's numbers; 0 is the standard game",
         .placeholder = "N",
         .most = kNoRuleMode}};
    options.insert(options.end(), more.begin(), more.end());
    return with_reading_options(options);
}

GameChoice::GameChoice(Call& call)
    : player_(call.get<std::string>("player")),
      mode_(call.get<std::int64_t>("mode")),
      since_(period_of(call, "since")),
      until_(period_of(call, "until")) {}

std::optional<PlayedGame> GameChoice::game_of(const Data& record) {
    std::optional<PlayedGame> game = played_game(record);
    boards_ += game ? 0 : 1;
    if (!game || mode_.value_or(game->mode) != game->mode) return std::nullopt;
    if (player_ && player_key(*player_) != player_key(game->player)) return std::nullopt;
    return game;
}

bool GameChoice::is_of_other_date(const PlayedGame& game) {
    if (!since_ && !until_) return false;
    undated_ += game.date ? 0 : 1;
    return !game.date || (since_ && game.date->microseconds < since_->first.microseconds) ||
           (until_ && game.date->microseconds > until_->second.microseconds);
}

void GameChoice::note_left_out(FrontEnd& front_end) const {
    if (boards_ > 0) front_end.note(message(Code::kBoardsNotGames, boards_));
    if (undated_ > 0) front_end.note(message(Code::kUndatedGames, undated_));
}

}  // namespace sweepkit::api
