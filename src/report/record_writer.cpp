// The public Record, which has a plan as JSON text, to and from the data that is used inside.
#include <utility>

#include <nlohmann/json.hpp>

#include "report/records.h"
#include "report/results.h"
#include "support/message.h"

namespace sweepkit {
namespace {

Data parse_plan(const std::string& text) {
    std::vector<Move> moves;
    try {
        for (const nlohmann::json& click : nlohmann::json::parse(text)) {
            moves.push_back({action_named(click.at("action").get<std::string>()),
                             {click.at("row"), click.at("col")}});
        }
    } catch (const nlohmann::json::exception&) {
        throw Error(message("not-a-plan"));
    }
    return data_of(moves);
}

Data data_of(const Field& field) {
    return std::visit(
        [&]<class T>(const T& value) -> Data {
            if constexpr (std::is_same_v<T, std::monostate>) {
                return {};
            } else if constexpr (std::is_same_v<T, std::string>) {
                return field.name == "plan" ? parse_plan(value) : value;
            } else {
                return field.name == "plan" ? Data() : value;
            }
        },
        field.value);
}

Value value_of(const Data& data) {
    return std::visit(
        [&]<class T>(const T& value) -> Value {
            if constexpr (std::is_constructible_v<Value, T>) {
                return value;
            } else {
                return json_text(data);
            }
        },
        data.variant());
}

template <class Items>
void for_each_public_record(Items items, const StatsOptions& options,
                            const std::function<void(const Record&)>& take) {
    const FieldRules rules = select_fields(options);
    Record record;
    for_each_data_record(
        items, rules, options, {[&](const Data& data) {
            record.clear();
            auto rule = rules.list.begin();  // A record's names must outlive it, as the rules' do.
            for (const auto& [name, value] : data.get<Data::Object>()) {
                while ((*rule)->info.name != name) ++rule;
                record.push_back({(*rule)->info.name, value_of(value)});
            }
            take(record);
        }});
}

}  // namespace

void for_each_record(std::span<const Input> inputs, const StatsOptions& options,
                     const std::function<void(const Record&)>& take) {
    for_each_public_record(inputs, options, take);
}

void for_each_board_record(std::span<const Board> boards, const StatsOptions& options,
                           const std::function<void(const Record&)>& take) {
    for_each_public_record(boards, options, take);
}

void for_each_replay_record(std::span<const Replay> replays, const StatsOptions& options,
                            const std::function<void(const Record&)>& take) {
    for_each_public_record(replays, options, take);
}

class RecordWriter::State : public DataWriter {
  public:
    using DataWriter::DataWriter;
};

RecordWriter::RecordWriter(Write write, std::string_view format,
                           const std::vector<std::string>& fields, Report report)
    : state_(std::make_unique<State>(std::move(write), data_format_named(format),
                                     columns_of({.fields = fields, .report = report}))) {}

RecordWriter::RecordWriter(RecordWriter&&) noexcept = default;
RecordWriter& RecordWriter::operator=(RecordWriter&&) noexcept = default;
RecordWriter::~RecordWriter() = default;

void RecordWriter::write(const Record& record) {
    Data::Object members;
    members.reserve(record.size());
    for (const Field& field : record) members.emplace_back(field.name, data_of(field));
    state_->write(std::move(members));
}

void RecordWriter::finish() {
    state_->finish();
}

}  // namespace sweepkit
