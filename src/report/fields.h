// The one definition of each field.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "clicks/zini.h"
#include "generate/percentile.h"
#include "measure/board_batch.h"
#include "report/data_writer.h"
#include "sweepkit/clicks/clicks.h"
#include "sweepkit/measure/measure.h"
#include "sweepkit/replay/replay.h"
#include "sweepkit/report/stats.h"
#include "sweepkit/review/reasons.h"
#include "sweepkit/review/review.h"
#include "sweepkit/review/suspicion.h"
#include "sweepkit/solve/difficulty.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

struct Recording {
    explicit Recording(Replay played) : replay(std::move(played)) {}

    const Analysis& analysis() {
        if (!known_analysis) known_analysis = analyse(replay);
        return *known_analysis;
    }
    const std::optional<Figures>& figures() {
        return figures_then ? figures_then : analysis().figures;
    }

    /// Returns the guesses of the whole game, or up to the click.
    std::optional<Guesses> guesses(const Limits& limits) {
        if (!is_playable(replay)) return std::nullopt;
        if (!known_guesses) known_guesses = guesses_by_click(replay, limits);
        if (click) return known_guesses->at(clicks_before);
        return known_guesses->empty() ? Guesses{} : known_guesses->back();
    }

    std::optional<double> pluck(const Limits& limits) {
        if (!is_playable(replay)) return std::nullopt;
        if (!known_pluck) known_pluck = pluck_by_click(replay, limits);
        if (click) return known_pluck->at(clicks_before);
        return known_pluck->empty() ? 0 : known_pluck->back();
    }
    /// For the record of a click. Null if the game is too large or too hard to follow.
    const ClickReason* reason(const Limits& limits, const HearNote& hear_note);
    /// Null if the game cannot be played back, or the prices cannot be proved.
    const std::vector<ClickPrice>* prices(const Limits& limits, const HearNote& hear_note);
    /// The replay must be playable.
    const Suspicions& suspicions(const Limits& limits, Language language) {
        if (!known_suspicions) known_suspicions = suspicions_of(replay, limits, language);
        return *known_suspicions;
    }
    const ValidityCheck& validity(const Limits& limits, Language language) {
        if (!known_validity)
            known_validity = check_validity(replay, [&] { return suspicions(limits, language); });
        return *known_validity;
    }

    /// What `count` says of the game as it stands, or at its end.
    template <class Count>
    [[nodiscard]] std::optional<std::int64_t> of_game(Count count) const {
        if (game_then != nullptr) return std::invoke(count, *game_then);
        if (!is_playable(replay)) return std::nullopt;
        Playback playback(replay);
        playback.finish();
        return std::invoke(count, playback.game());
    }

    Replay replay;
    std::optional<std::vector<double>> known_pluck;
    std::optional<ValidityCheck> known_validity;
    std::optional<Suspicions> known_suspicions;
    std::optional<Review> known_review;
    std::optional<std::vector<ClickReason>> known_reasons;
    std::optional<std::optional<std::vector<ClickPrice>>> known_prices;
    bool has_dear_clicks = false;
    const Game* game_then = nullptr;
    std::optional<std::vector<Guesses>> known_guesses;
    std::optional<Analysis> known_analysis;
    std::optional<Click> click;           ///< In the record of one click.
    std::optional<Figures> figures_then;  ///< In that of a click or of any other moment.
    std::size_t clicks_before = 0;
};

/// A board with where it came from. What several fields need is worked out once.
struct FieldContext {
    Board board;
    std::string_view source;  ///< Null for what did not come from an input, as is a board's format.
    std::string_view format;
    std::int64_t number = 0;
    std::unique_ptr<Recording> game{};  ///< If it is a replay's.
    Percentiles* percentiles = nullptr;
    int threads = 1;
    const Limits* limits = nullptr;
    std::optional<BbbvParts> known_parts{};
    BatchFigures* batch = nullptr;  ///< Where it is one of a batch.
    std::int64_t in_batch = 0;
    unsigned zini_players = 0;  ///< The players that the record will ask for.
    unsigned known_players = 0;
    Zinis known_zinis{};
    std::unique_ptr<Plan> known_plan{};
    const StatsOptions* options = nullptr;
    std::vector<std::int64_t> cells_by_hint{};
    /// If it is a position's. The board then has its size, and no mines.
    std::unique_ptr<Position> position{};
    std::unique_ptr<Limits> short_limits{};

    [[nodiscard]] bool fits_clicks() const { return board.rows() * board.cols() <= kMaxClickCells; }
    /// For the fewest clicks and the prices.
    const Limits& click_limits();

    std::int64_t cells_with(int hint) {
        if (cells_by_hint.empty()) {
            cells_by_hint.resize(10);
            const CellMap<std::int8_t> all = hints(board, threads);
            for (const std::int8_t some : all.values()) ++cells_by_hint[some - kMineHint];
        }
        return cells_by_hint[hint - kMineHint];
    }

    const BbbvParts& parts() {
        if (!known_parts)
            known_parts = batch != nullptr ? batch->parts(in_batch) : bbbv_parts(board, threads);
        return *known_parts;
    }
    [[nodiscard]] std::int64_t islands() const {
        return batch != nullptr ? batch->islands(in_batch) : sweepkit::islands(board, threads);
    }
    const Zinis& zinis(unsigned players) {
        if ((players & ~known_players) != 0) {
            known_players = players | zini_players;
            known_zinis = sweepkit::zinis(board, known_players);
        }
        return known_zinis;
    }

    const Plan& plan() {
        if (known_plan) return *known_plan;
        known_plan = std::make_unique<Plan>(
            options->find_plan ? options->find_plan(board, game ? &game->replay : nullptr, *limits)
                               : fewest_clicks(board, click_limits()));
        return *known_plan;
    }

    /// For a replay. Null if it cannot be played back.
    [[nodiscard]] const Review* review() const {
        if (!is_playable(game->replay)) return nullptr;
        if (!game->known_review)
            game->known_review = sweepkit::review(game->replay, {*limits, options->language});
        return &*game->known_review;
    }
    /// The same, with its dear clicks.
    [[nodiscard]] const Review* priced_review();
};

FieldContext context_of(Replay replay, std::string_view source, std::int64_t number);
FieldContext context_of(Position position, std::string_view source);

/// The searches for one board share its time limit.
enum class FieldSearch : std::uint8_t {
    kNone,
    kWhole,         ///< It throws TooHard if the time runs out.
    kAsTimeAllows,  ///< It may use all the time that is left, and so comes last.
};

struct FieldRule {
    FieldInfo info;
    /// Only called for a subject that has what the field is of.
    Data (*of)(FieldContext& context);
    std::string_view type;  ///< `flag`, `whole`, `real`, `text`, `moves` or `list`.
    bool nullable;
    FieldSearch search = FieldSearch::kNone;
    unsigned zini_players = 0;
    bool needs_review = false;
};

std::span<const FieldRule> field_rules();

bool needs_start(std::string_view field);

struct FieldRules {
    std::vector<const FieldRule*> list;
    bool named = false;  ///< Otherwise a record has only the fields that apply to its context.

    [[nodiscard]] bool searches() const;
    /// Whether a position is measured too, which it is only for its difficulty.
    [[nodiscard]] bool takes_positions() const;
    [[nodiscard]] unsigned zini_players() const;
};

/// The default fields if none are named. Throws Error for an unknown or repeated name.
FieldRules select_fields(const StatsOptions& options);
Columns columns_of(const StatsOptions& options);

Data make_record(const FieldRules& rules, FieldContext& context);
/// Makes a record without the names: a value for each rule, or none where the record would lack it.
void make_row(const FieldRules& rules, FieldContext& context, DataRow& row);

}  // namespace sweepkit
