#include "report/duplicates.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "support/lists.h"

namespace sweepkit {
namespace {

/// In a site's million games, a board or a game of fewer than 10^13 possible ones would be met
/// twice by chance, the more so as players upload the easiest. That leaves out beginner's boards.
constexpr double kLeastDigits = 13;

/// Returns the log10 of the number of layouts, or any number past kLeastDigits.
double digits_of_layouts(const BoardSize& size) {
    const std::int64_t cells = size.rows * size.cols;
    double digits = 0;
    for (std::int64_t taken = 0;
         taken < std::min(size.mines, cells - size.mines) && digits < kLeastDigits; ++taken)
        digits += std::log10(static_cast<double>(cells - taken) / static_cast<double>(taken + 1));
    return digits;
}

/// Formats round a time in different ways, and keep a date in another zone or not at all.
bool is_copy(const PlayedGame& one, const PlayedGame& other) {
    constexpr std::int64_t kMicrosecondsADay = 86'400'000'000;
    return player_key(one.player) == player_key(other.player) &&
           std::abs(one.time_s.value_or(0) - other.time_s.value_or(0)) < 0.0105 &&
           (!one.date || !other.date ||
            std::abs(one.date->microseconds - other.date->microseconds) < kMicrosecondsADay);
}

/// The games are those of one board, from the earliest.
void add_duplicates(std::span<const Fingerprinted> games, std::vector<Duplicate>& found) {
    const double digits = digits_of_layouts(games.front().game.size);
    std::map<std::optional<std::string>, const PlayedGame*> first_of_game;
    for (const Fingerprinted& some : games) {
        const auto [first, is_new] = first_of_game.try_emplace(some.game_id, &some.game);
        if (!is_new && is_copy(*first->second, some.game)) continue;
        // Each click is one of about ten that the player might have made.
        if (!is_new && some.game_id &&
            digits + static_cast<double>(some.opening_clicks) >= kLeastDigits) {
            found.push_back({true, some, *first->second});
        } else if (&some != games.data() && digits >= kLeastDigits) {
            found.push_back({false, some, games.front().game});
        }
    }
}

}  // namespace

FieldRules fingerprint_fields() {
    FieldRules rules = played_game_fields();
    const FieldRules more = select_fields({.fields = {"board_id", "game_id", "lce", "dce"}});
    rules.list.insert(rules.list.end(), more.list.begin(), more.list.end());
    return rules;
}

std::optional<Fingerprinted> fingerprinted(const Data& record) {
    std::optional<PlayedGame> game = played_game(record);
    if (!game || record["board_id"].is_null()) return std::nullopt;
    Fingerprinted some{std::move(*game), record["board_id"].get<std::string>()};
    if (record["game_id"].is_null()) return some;
    some.game_id = record["game_id"].get<std::string>();
    some.opening_clicks = record["lce"].get<std::int64_t>() + record["dce"].get<std::int64_t>();
    return some;
}

std::vector<Duplicate> duplicates_among(std::vector<Fingerprinted> games) {
    const auto place_of = [](const Fingerprinted& some) {
        return std::pair(std::string_view(some.board_id),
                         some.game.date ? some.game.date->microseconds : INT64_MAX);
    };
    lists::stable_sort(games,
                       [&](const auto& a, const auto& b) { return place_of(a) < place_of(b); });
    std::vector<Duplicate> found;
    for (std::span<const Fingerprinted> rest = games; !rest.empty();) {
        std::size_t count = 1;
        while (count < rest.size() && rest[count].board_id == rest.front().board_id) ++count;
        add_duplicates(rest.first(count), found);
        rest = rest.subspan(count);
    }
    return found;
}

}  // namespace sweepkit
