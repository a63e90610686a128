// A record of named figures for each board or replay of any input.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sweepkit/clicks/clicks.h"
#include "sweepkit/io/input.h"
#include "sweepkit/replay/replay.h"
#include "sweepkit/support/error.h"
#include "sweepkit/support/limits.h"

namespace sweepkit {

/// What a field tells of. For anything else it is undefined.
enum class FieldOf : std::uint8_t { kBoard, kReplay, kClick };

struct FieldInfo {
    std::string_view name;
    std::string_view summary;
    bool by_default = false;
    FieldOf of = FieldOf::kBoard;
};

/// Every field. Later releases add to these, so pick them by name, not by position.
[[nodiscard]] std::vector<FieldInfo> fields();

/// The fields that suit StatsOptions::events.
[[nodiscard]] std::vector<std::string> event_fields();

/// Whose default fields are meant: those of `sweepkit stats`, `clicks` or `review`. The last takes
/// nothing but games that can be played back.
enum class Report : std::uint8_t { kStats, kClicks, kReview };

struct StatsOptions {
    /// In the order wanted. None means the default ones that apply, or event_fields().
    std::vector<std::string> fields{};
    /// The threads work as in measure/measure.h.
    int threads = 0;
    /// Hears the bytes done of all the inputs, in place of their own callbacks.
    HearProgress progress{};
    /// Hears each input's fault, in its turn, and the work goes on. Without it the first is thrown.
    std::function<void(const Error&)> on_error{};
    /// A record for each click of each replay, with the figures as they stood after that click.
    bool events = false;
    Report report = Report::kStats;
    /// For the fields that search, on each board and thread. Its `progress` is not used.
    Limits limits{};
    std::uint64_t seed = 0;  ///< The seed of `random_zini`.
    /// The first click, for `no_guess` and `difficulty`, which it adds to the default fields.
    /// Without it a replay has its own, and a board its Board::start().
    std::optional<Cell> start{};
    Language language = Language::kEnglish;  ///< The language of a review.
    /// Hears remarks on the figures, such as that one is left out because it is only a bound.
    HearNote hear_note{};
    /// With the field `difficulty`, an input may be a pencil puzzle. This count replaces its own.
    std::optional<std::int64_t> mines{};
    /// Takes the place of fewest_clicks() for the fields of the plan. The replay is null for a
    /// board.
    std::function<Plan(const Board& board, const Replay* replay, const Limits& limits)> find_plan{};
};

/// Takes a record: an object with a member for each field, which is null where that is undefined.
using TakeRecord = std::function<void(Data record)>;

/// Reads and measures in parallel, and hands over the records on the calling thread in the order of
/// the inputs. Throws Error for an unknown field.
void for_each_record(std::span<const Input> inputs, const StatsOptions& options,
                     const TakeRecord& take);

/// Boards and replays that are in memory have no `source`, and a board has no `format` either. The
/// progress counts them, not bytes.
void for_each_record(std::span<const Board> boards, const StatsOptions& options,
                     const TakeRecord& take);
void for_each_record(std::span<const Replay> replays, const StatsOptions& options,
                     const TakeRecord& take);

/// The records that some options gave, as a `table`, `csv`, `jsonl` or one `json` array. Text stays
/// text in each. Throws Error for an unknown format or field.
[[nodiscard]] std::string write_stats(const Data::List& records, std::string_view format,
                                      const StatsOptions& options = {});

}  // namespace sweepkit
