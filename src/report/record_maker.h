// From boards and replays that have been read to their records.
#pragma once

#include <functional>
#include <optional>
#include <variant>

#include "report/fields.h"

namespace sweepkit {

/// Same-size boards of one input.
struct SourcedBatch {
    BoardBatch boards;
    std::string_view source;
    std::string_view format;
    std::int64_t earlier = 0;  ///< The boards of the input before them.
};

/// An error stands for a record that could not be made.
using RecordOutcome = std::variant<Data, WrittenRecords, Error>;
using TakeOutcome = std::function<void(RecordOutcome&&)>;

/// Any thread may use it.
class RecordMaker {
  public:
    /// The options and the limits must outlive it. Where `writer` has parts, a batch gives its
    /// records as text for that.
    RecordMaker(FieldRules rules, const StatsOptions& options, const Limits& limits, int threads,
                const DataWriter* writer);

    void make(FieldContext& context, const TakeOutcome& take);

    [[nodiscard]] const FieldRules& rules() const { return rules_; }
    [[nodiscard]] bool searches() const { return searches_; }
    [[nodiscard]] bool takes_batches() const { return !searches_ && !plays(); }
    [[nodiscard]] bool writes_batches() const { return blank_part_.has_value(); }
    void make(const SourcedBatch& batch, const TakeOutcome& take);

  private:
    [[nodiscard]] bool plays() const {
        return options_.events || options_.report == Report::kReview;
    }
    void equip(FieldContext& context);
    bool take_record(FieldContext& context, const TakeOutcome& take) const;

    FieldRules rules_;
    bool searches_;
    unsigned zini_players_;
    const StatsOptions& options_;
    const Limits& limits_;
    Percentiles percentiles_;
    std::optional<DataWriter> blank_part_;
};

}  // namespace sweepkit
