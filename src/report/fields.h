// The one definition of each field.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generate/percentile.h"
#include "sweepkit/clicks/clicks.h"
#include "sweepkit/measure/measure.h"
#include "sweepkit/replay/replay.h"
#include "sweepkit/report/stats.h"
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

    /// Of the whole game, or up to the click.
    std::optional<Guesses> guesses(const Limits& limits) {
        if (!is_playable(replay)) return std::nullopt;
        if (!known_guesses) known_guesses = guesses_by_click(replay, limits);
        if (click) return known_guesses->at(clicks_before);
        return known_guesses->empty() ? Guesses{} : known_guesses->back();
    }

    Replay replay;
    std::optional<std::vector<Guesses>> known_guesses;
    std::optional<Analysis> known_analysis;
    std::optional<Click> click;           ///< In the record of one click.
    std::optional<Figures> figures_then;  ///< In that of a click or of any other moment.
    std::size_t clicks_before = 0;
};

/// A board with where it came from. What several fields need is worked out once.
struct Subject {
    Board board;
    std::string_view source;  ///< Null, as the next may be, for what did not come from an input.
    std::string_view format;
    std::int64_t number = 0;
    std::unique_ptr<Recording> game{};  ///< If it is a replay's.
    Percentiles* percentiles = nullptr;
    int threads = 1;
    const Limits* limits = nullptr;
    std::optional<BbbvParts> known_parts{};
    std::unique_ptr<Plan> known_plan{};

    const BbbvParts& parts() {
        if (!known_parts) known_parts = bbbv_parts(board, threads);
        return *known_parts;
    }
    const Plan& plan() {
        if (!known_plan)
            known_plan = std::make_unique<Plan>(game ? fewest_clicks(game->replay, *limits)
                                                     : fewest_clicks(board, *limits));
        return *known_plan;
    }
};

struct FieldRule {
    FieldInfo info;
    /// Only called for a subject that has what the field is of.
    Value (*of)(Subject& subject);
    bool searches = false;  ///< It may take as long as the limits allow, and throw Error.
};

inline constexpr std::string_view kPlanField = "plan";

struct FieldRules {
    std::vector<const FieldRule*> list;
    bool named = false;  ///< Otherwise a record has only the fields that apply to its subject.
};

/// The default fields if none are named. Throws Error for an unknown or repeated name.
FieldRules select_fields(const std::vector<std::string>& names, Report report);

Record make_record(const FieldRules& rules, Subject& subject);

}  // namespace sweepkit
