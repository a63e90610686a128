#include "api/records.h"

#include "report/records.h"

namespace sweepkit::api {

void give_fields(Call& call, Report report, bool events) {
    std::int64_t records = 0;
    StatsOptions options{
        .fields = call.names("fields"),
        .threads = call.threads(),
        .progress =
            [&](std::int64_t done, std::int64_t total) {
                return call.go_on({Status::Work::kMeasuring, done, total, records});
            },
        .on_error = [&](const Error& error) { call.report_input(error); },
        .events = events,
        .report = report,
    };
    if (from_options([&] { return select_fields(options); }).searches())
        options.limits = call.limits();
    if (call.display().as_text) call.set_columns(columns_of(options));
    const TakeData take = [&](Data record) {
        ++records;
        call.give(std::move(record));
    };
    for (const InputGroup& group : call.inputs()) {
        std::visit(Overloaded{[&](const auto& list) { for_each_data_record(list, options, take); },
                              [](const std::vector<Position>& /*refused_already*/) {}},
                   group);
    }
}

}  // namespace sweepkit::api
