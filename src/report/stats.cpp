#include "sweepkit/report/stats.h"

#include "report/records.h"

namespace sweepkit {

void for_each_record(std::span<const Input> inputs, const StatsOptions& options,
                     const TakeRecord& take) {
    make_records(inputs, select_fields(options), options, {take});
}

void for_each_record(std::span<const Board> boards, const StatsOptions& options,
                     const TakeRecord& take) {
    make_records(boards, select_fields(options), options, {take});
}

void for_each_record(std::span<const Replay> replays, const StatsOptions& options,
                     const TakeRecord& take) {
    make_records(replays, select_fields(options), options, {take});
}

std::string write_stats(const Data::List& records, std::string_view format,
                        const StatsOptions& options) {
    return write_records(records, data_format_named(format), columns_of(options));
}

}  // namespace sweepkit
