// The one definition of each field.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "generate/percentile.h"
#include "report/data_writer.h"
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
    std::string_view source;  ///< Null for what did not come from an input, as is a board's format.
    std::string_view format;
    std::int64_t number = 0;
    std::unique_ptr<Recording> game{};  ///< If it is a replay's.
    Percentiles* percentiles = nullptr;
    int threads = 1;
    const Limits* limits = nullptr;
    std::optional<BbbvParts> known_parts{};
    std::optional<std::int64_t> known_zini{};
    std::unique_ptr<Plan> known_plan{};

    const BbbvParts& parts() {
        if (!known_parts) known_parts = bbbv_parts(board, threads);
        return *known_parts;
    }
    std::int64_t zini() {
        if (!known_zini) known_zini = sweepkit::zini(board);
        return *known_zini;
    }

    const Plan& plan() {
        if (!known_plan) known_plan = std::make_unique<Plan>(fewest_clicks(board, *limits));
        return *known_plan;
    }
};

Subject subject_of(Replay replay, std::string_view source, std::int64_t number);

struct FieldRule {
    FieldInfo info;
    /// Only called for a subject that has what the field is of.
    Data (*of)(Subject& subject);
    std::string_view type;  ///< `flag`, `whole`, `real`, `text` or `moves`.
    bool nullable;
    bool searches = false;  ///< It may take as long as the limits allow, and throw Error.
};

std::span<const FieldRule> field_rules();

struct FieldRules {
    std::vector<const FieldRule*> list;
    bool named = false;  ///< Otherwise a record has only the fields that apply to its subject.

    [[nodiscard]] bool searches() const;
};

/// The default fields if none are named. Throws Error for an unknown or repeated name.
FieldRules select_fields(const StatsOptions& options);
Columns columns_of(const StatsOptions& options);

Data make_record(const FieldRules& rules, Subject& subject);

}  // namespace sweepkit
