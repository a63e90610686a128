#include "api/records.h"

#include <algorithm>

#include "support/lists.h"

namespace sweepkit::api {
namespace {

/// Values of one field are all of one kind.
bool is_less(const Data& one, const Data& other) {
    if (const auto* const whole = one.get_if<std::int64_t>())
        return *whole < other.get<std::int64_t>();
    if (const auto* const real = one.get_if<double>()) return *real < other.get<double>();
    if (const auto* const text = one.get_if<std::string>()) return *text < other.get<std::string>();
    if (const auto* const list = one.get_if<Data::List>())
        return list->size() < other.get<Data::List>().size();
    return one == false && other == true;
}

void give_sorted(Call& call, FieldRules rules, const StatsOptions& options, const std::string& sort,
                 bool reverse) {
    const FieldRule* const key = select_fields({.fields = {sort}}).list.front();
    const bool is_shown =
        lists::any_of(rules.list, [&](const FieldRule* rule) { return rule->info.name == sort; });
    if (!is_shown) rules.list.push_back(key);
    std::vector<std::pair<Data, Data>> records;
    take_records(call, rules, options, [&](Data record) {
        Data value = record[sort];
        if (!is_shown) {
            Data::Object members = record.get<Data::Object>();
            std::erase_if(members, [&](const auto& member) { return member.first == sort; });
            record = std::move(members);
        }
        records.emplace_back(std::move(value), std::move(record));
    });
    lists::stable_sort(records, [&](const auto& a, const auto& b) {
        if (a.first.is_null() || b.first.is_null()) return b.first.is_null() && !a.first.is_null();
        return reverse ? is_less(b.first, a.first) : is_less(a.first, b.first);
    });
    for (auto& [value, record] : records) call.give(std::move(record));
}

}  // namespace

void take_records(Call& call, const FieldRules& rules, StatsOptions options, const TakeRecord& take,
                  DataWriter* writer) {
    std::int64_t records = 0;
    options.threads = call.threads();
    options.progress = [&](Progress progress) {
        progress.found = records;
        return call.go_on(progress);
    };
    options.hear_note = call.hear_once();
    options.on_error = [&](const Error& error) { call.report_input(error); };
    if (rules.searches()) options.limits = call.limits();
    const TakeRecord count = [&](Data record) {
        ++records;
        take(std::move(record));
    };
    const RecordSink sink{count, writer, [&](std::int64_t written) { records += written; }};
    for (const InputGroup& group : call.inputs()) {
        std::visit([&](const auto& list) { make_records(list, rules, options, sink); }, group);
    }
}

void give_fields(Call& call, StatsOptions options, const std::string& sort, bool reverse) {
    options.fields = call.names("fields");
    const FieldRules rules = from_options([&] { return select_fields(options); });
    if (call.display().as_text) call.set_columns(columns_of(options));
    if (sort.empty()) {
        take_records(
            call, rules, options, [&](Data record) { call.give(std::move(record)); },
            call.record_writer());
    } else {
        give_sorted(call, rules, options, sort, reverse);
    }
}

}  // namespace sweepkit::api
