#include "report/player_games.h"

#include <cmath>
#include <set>

#include "replay/modes.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

Data hash_of(FieldContext& of) {
    const std::span<const std::uint64_t> bits = of.board.bits();
    std::vector<std::uint64_t> words(bits.begin(), bits.end());
    words.push_back(of.board.cols());
    if (const std::optional<Figures>& figures = of.game->figures()) {
        const Score& score = figures->score;
        const std::int64_t time_ms = std::llround(figures->time_s * 1000);
        for (const std::int64_t count : {time_ms, score.left, score.right, score.chord, score.ce})
            words.push_back(count);
    } else {
        words.push_back(of.game->replay.time_ms.value_or(0));
    }
    // A product only carries upwards, so the shift brings the high bits down.
    std::uint64_t hash = 0;
    for (const std::uint64_t word : words) {
        hash = (hash ^ word) * 0x9E37'79B9'7F4A'7C15;
        hash ^= hash >> 32;
    }
    return static_cast<std::int64_t>(hash);
}

constexpr FieldRule kHash{{"hash", "", false, FieldOf::kReplay}, hash_of, "whole", false};
constexpr FieldRule kTimeIsFalse{
    {"time_is_false", "", false, FieldOf::kReplay},
    [](FieldContext& of) { return Data(of.game->analysis().time_is_false); },
    "flag",
    false};

/// The date goes through the record as its two numbers, and not as the text of `start_time`.
Data date_of(FieldContext& of) {
    const std::optional<DateTime>& date = of.game->replay.facts.start_time;
    return date ? Data::List{date->microseconds, date->is_utc} : Data();
}

constexpr FieldRule kDate{{"date", "", false, FieldOf::kReplay}, date_of, "list", true};

template <class T>
std::optional<T> maybe(const Data& value) {
    return value.is_null() ? std::nullopt : std::optional(value.get<T>());
}

}  // namespace

std::string player_key(std::string_view name) {
    return lower_case(trimmed(name));
}

FieldRules played_game_fields() {
    FieldRules rules = select_fields(
        {.fields = {"source", "board_number", "rows", "cols", "mines", "bbbv", "player", "mode",
                    "won", "no_flag", "time_s", "bbbv_per_s", "ioe", "stnb"}});
    rules.list.insert(rules.list.end(), {&kDate, &kHash, &kTimeIsFalse});
    return rules;
}

std::optional<PlayedGame> played_game(const Data& record) {
    if (record["hash"].is_null()) return std::nullopt;
    const auto whole = [&](std::string_view name) { return record[name].get<std::int64_t>(); };
    const auto text = [&](std::string_view name) {
        return maybe<std::string>(record[name]).value_or("");
    };
    const auto* const date = record["date"].get_if<Data::List>();
    const bool is_aided = whole("mode") == kKnownBoardMode || whole("mode") == kCheatMode;
    return PlayedGame{
        .source = text("source"),
        .player = text("player"),
        .number = whole("board_number"),
        .size = {whole("rows"), whole("cols"), whole("mines")},
        .bbbv = whole("bbbv"),
        .mode = whole("mode"),
        .hash = whole("hash"),
        .date = date != nullptr ? std::optional(DateTime{date->front().get<std::int64_t>(),
                                                         date->back() == true})
                                : std::nullopt,
        .won = record["won"] == true,
        .no_flag = record["no_flag"] == true,
        .counts = record["won"] == true && !is_aided && record["time_is_false"] == false,
        .time_s = maybe<double>(record["time_s"]),
        .bbbv_per_s = maybe<double>(record["bbbv_per_s"]),
        .ioe = maybe<double>(record["ioe"]),
        .stnb = maybe<double>(record["stnb"]),
    };
}

/// Games of one hash are copies if they began in the same second. Where a copy has lost its date,
/// the player must be the same.
std::int64_t drop_copies(std::vector<PlayedGame>& games) {
    std::set<std::pair<std::int64_t, std::int64_t>> dates;
    std::set<std::pair<std::int64_t, std::string_view>> players;
    std::vector<bool> is_copy(games.size());
    for (const bool dated : {true, false}) {
        for (std::size_t i = 0; i < games.size(); ++i) {
            const PlayedGame& game = games[i];
            if (game.date.has_value() != dated) continue;
            const bool is_new_player = players.emplace(game.hash, game.player).second;
            is_copy[i] = game.date
                             ? !dates.emplace(game.hash, game.date->microseconds / 1'000'000).second
                             : !is_new_player;
        }
    }
    const auto copies = std::erase_if(
        games, [&](const PlayedGame& game) -> bool { return is_copy[&game - games.data()]; });
    return static_cast<std::int64_t>(copies);
}

}  // namespace sweepkit
