// A record of named figures for each board or replay of any input.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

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

/// std::monostate stands for a figure that is undefined. A list, such as `plan`, is JSON text.
using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string>;

struct Field {
    std::string_view name;
    Value value;

    friend bool operator==(const Field&, const Field&) = default;
};

using Record = std::vector<Field>;

struct StatsOptions {
    /// In the order wanted. None means the default ones that apply, or event_fields().
    std::vector<std::string> fields{};
    /// As in measure/measure.h.
    int threads = 0;
    /// Hears the bytes done of all the inputs, in place of their own callbacks.
    Progress progress{};
    /// Hears each input's fault, in its turn, and the work goes on. Without it the first is thrown.
    std::function<void(const Error&)> on_error{};
    /// A record for each click of each replay, with the figures as they stood after that click.
    bool events = false;
    Report report = Report::kStats;
    /// For the fields that search, on each board and thread. Its `progress` is not used.
    Limits limits{};
    std::uint64_t seed = 0;  ///< Of `random_zini`.
    /// The first click, for `no_guess` and `difficulty`, which it adds to the default fields.
    /// Without it a replay has its own, and a board its Board::start().
    std::optional<Cell> start{};
    Language language = Language::kEnglish;  ///< Of a review.
    /// Hears remarks on the figures, such as that one is left out because it is only a bound.
    HearNote hear_note{};
};

/// Reads and measures in parallel, and hands over the records on the calling thread in the order of
/// the inputs. Throws Error for an unknown field.
void for_each_record(std::span<const Input> inputs, const StatsOptions& options,
                     const std::function<void(const Record&)>& take);

/// The same for boards and replays that are in memory. `source` is undefined, and so is a board's
/// `format`. The progress counts them, not bytes.
void for_each_board_record(std::span<const Board> boards, const StatsOptions& options,
                           const std::function<void(const Record&)>& take);
void for_each_replay_record(std::span<const Replay> replays, const StatsOptions& options,
                            const std::function<void(const Record&)>& take);

/// Writes records as an aligned `table`, as `csv`, as `jsonl` or as one `json` array. Text stays
/// text in each.
class RecordWriter {
  public:
    /// `fields` is as in StatsOptions. Throws Error for an unknown format or field.
    RecordWriter(Write write, std::string_view format, const std::vector<std::string>& fields = {},
                 Report report = Report::kStats);
    RecordWriter(const RecordWriter&) = delete;
    RecordWriter& operator=(const RecordWriter&) = delete;
    /// A writer that was moved from may only be assigned to or destroyed.
    RecordWriter(RecordWriter&&) noexcept;
    RecordWriter& operator=(RecordWriter&&) noexcept;
    ~RecordWriter();

    /// A field that the record lacks is written as undefined. But with the default fields, `jsonl`
    /// leaves it out, and a `table` has no column for it until a record has it.
    void write(const Record& record);
    /// Writes all that is held back. The destructor does not.
    void finish();

  private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace sweepkit
