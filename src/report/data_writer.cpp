#include "report/data_writer.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

#include "support/format.h"
#include "support/lists.h"
#include "support/message.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

constexpr std::size_t kWriteSize = 1 << 16;
// A longer table is aligned in parts, so that it streams. Columns never get narrower.
constexpr std::size_t kTableCells = 1 << 18;

std::string csv_text(std::string_view raw) {
    std::string text = printable(raw, "\t\n\r");
    // A spreadsheet would run it as a formula.
    const std::size_t first = text.find_first_not_of(' ');
    if (first != std::string::npos && text.find_first_of("=+-@\t\r\n") == first) text = '\'' + text;
    if (text.find_first_of(",;\"\t\n\r") == std::string::npos) return text;

    std::string quoted = "\"";
    for (const char byte : text) quoted.append(byte == '"' ? 2 : 1, byte);
    return quoted + '"';
}

std::string spell(const Data& value, DataFormat format) {
    if (format >= DataFormat::kJson) return json_text(value);
    const bool table = format == DataFormat::kTable;
    const auto* const real = value.get_if<double>();
    if (value.is_null() || (real != nullptr && !std::isfinite(*real))) return table ? "-" : "";
    if (const auto* const text = value.get_if<std::string>())
        return table ? printable(*text) : csv_text(*text);
    if (table) return real != nullptr ? str_format("{:.3f}", *real) : json_text(value);
    const bool nested = value.get_if<Data::List>() != nullptr ||
                        value.get_if<Data::Object>() != nullptr ||
                        value.get_if<Data::Matrix>() != nullptr;
    return nested ? csv_text(json_text(value)) : json_text(value);
}

/// The columns that text takes in a terminal. fmt knows the wide characters, but only tells by
/// how much it pads.
std::size_t display_width(const std::string& text) {
    if (lists::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return text.size();
    return 2 * text.size() - str_format("{:{}}", text, text.size()).size();
}

}  // namespace

DataFormat data_format_named(std::string_view name) {
    using Named = std::pair<std::string_view, DataFormat>;
    constexpr std::array kNames{Named{"table", DataFormat::kTable}, Named{"csv", DataFormat::kCsv},
                                Named{"json", DataFormat::kJson},
                                Named{"jsonl", DataFormat::kJsonLines}};
    return find_named(kNames, &Named::first, name, Code::kFormat).second;
}

DataWriter::DataWriter(Write write, DataFormat format, const Columns& columns)
    : write_(std::move(write)),
      format_(format),
      sparse_(columns.sparse),
      lone_record_downwards_(columns.lone_record_downwards) {
    for (const Column& column : columns.list) add_column(column);
}

void DataWriter::add_column(const Column& column) {
    columns_.push_back({column, column.name.size()});
    if (column.lines != nullptr) columns_.back().shown = false;
}

void DataWriter::begin_record() {
    const bool begins_file = records_++ == 0 && write_;
    if (format_ == DataFormat::kCsv && begins_file) add_csv_heading();
    if (format_ == DataFormat::kJson) text_ += begins_file ? "[\n" : ",\n";
    if (is_json()) text_ += '{';
}

void DataWriter::end_record() {
    if (is_json()) text_ += format_ == DataFormat::kJson ? "}" : "}\n";
    if (write_ && (table_.size() >= kTableCells || text_.size() >= kWriteSize)) flush();
}

void DataWriter::write(const Data& record) {
    const auto& members = record.get<Data::Object>();
    if (columns_.empty()) {
        for (const auto& member : members) add_column({member.first});
    }
    begin_record();
    auto next = members.begin();  // Members mostly come in the order of the columns.
    for (ColumnState& column : columns_) {
        const auto member =
            next != members.end() && next->first == column.name
                ? next++
                : lists::find_by(members, column.name, &Data::Object::value_type::first);
        add_cell(column, member != members.end() ? &member->second : nullptr);
    }
    end_record();
}

void DataWriter::write(const DataRow& row) {
    begin_record();
    auto column = columns_.begin();
    for (const std::optional<Data>& value : row) add_cell(*column++, value ? &*value : nullptr);
    end_record();
}

std::optional<DataWriter> DataWriter::part() const {
    if (format_ == DataFormat::kTable || columns_.empty()) return std::nullopt;
    return DataWriter({}, format_, {{columns_.begin(), columns_.end()}, sparse_});
}

WrittenRecords DataWriter::take_written() {
    return {std::exchange(text_, {}), std::exchange(records_, 0)};
}

void DataWriter::write(const WrittenRecords& records) {
    if (records.count == 0) return;
    if (format_ == DataFormat::kCsv && records_ == 0) add_csv_heading();
    text_ += records.text;
    if (format_ == DataFormat::kJson && records_ == 0) text_.front() = '[';
    records_ += records.count;
    if (text_.size() >= kWriteSize) flush();
}

void DataWriter::finish() {
    if (!std::exchange(finished_, true)) {
        if (format_ == DataFormat::kCsv && records_ == 0) add_csv_heading();
        if (format_ == DataFormat::kJson) text_ += records_ == 0 ? "[]\n" : "\n]\n";
    }
    if (lone_record_downwards_ && records_ == 1 && columns_.back().shown) add_table_downwards();
    flush();
}

void DataWriter::append_cell(std::string& text, ColumnState& column, const Data& value) const {
    if (column.lines != nullptr && format_ == DataFormat::kTable) {
        if (!value.is_null()) text += column.lines(value);
    } else if (const auto* const whole = value.get_if<std::int64_t>()) {
        std::array<char, 20> digits;
        const char* const end =
            std::to_chars(digits.data(), digits.data() + digits.size(), *whole).ptr;
        for (const char* digit = digits.data(); digit != end; ++digit) text += *digit;
    } else if (const auto* const words = value.get_if<std::string>()) {
        if (!std::exchange(column.of_text, true) || *words != column.last_text) {
            column.last_text = *words;
            column.last_cell = spell(value, format_);
        }
        text += column.last_cell;
    } else {
        text += spell(value, format_);
    }
}

void DataWriter::add_cell(ColumnState& column, const Data* value) {
    static const Data null;
    const Data& cell = value != nullptr ? *value : null;
    if (format_ == DataFormat::kTable) {
        heading_due_ |=
            value != nullptr && column.lines == nullptr && !std::exchange(column.shown, true);
        append_cell(table_.emplace_back(), column, cell);
    } else if (format_ == DataFormat::kCsv) {
        append_cell(text_, column, cell);
        text_ += &column == &columns_.back() ? '\n' : ',';
    } else if (value != nullptr || !sparse_) {
        text_.append(text_.ends_with('{') ? "\"" : ",\"").append(column.name).append("\":");
        append_cell(text_, column, cell);
    }
}

void DataWriter::add_csv_heading() {
    for (const Column& column : columns_)
        text_.append(column.name) += &column == &columns_.back() ? '\n' : ',';
}

template <class CellOf>
void DataWriter::add_table_row(CellOf cell_at) {
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        const ColumnState& column = columns_[i];
        if (!column.shown) continue;
        const std::string& cell = cell_at(i);
        const std::size_t padding = column.width - display_width(cell);
        text_.append(column.of_text ? 0 : padding, ' ')
            .append(cell)
            .append(column.of_text ? padding + 2 : 2, ' ');
    }
    text_.resize(text_.find_last_not_of(' ') + 1);
    if (lists::any_of(columns_, std::mem_fn(&Column::shown))) text_ += '\n';
}

void DataWriter::add_table_downwards() {
    for (std::size_t i = 0; i < table_.size(); ++i) {
        text_ += str_format("{:16} {}\n", columns_[i].name, table_[i]);
    }
    table_.clear();
}

void DataWriter::flush() {
    for (std::size_t i = 0; i < table_.size(); ++i) {
        ColumnState& column = columns_[i % columns_.size()];
        column.width = std::max(column.width, display_width(table_[i]));
    }
    if (!table_.empty() && std::exchange(heading_due_, false)) {
        add_table_row([&](std::size_t i) { return columns_[i].name; });
    }
    for (std::size_t first = 0; first < table_.size(); first += columns_.size()) {
        add_table_row([&](std::size_t i) -> const std::string& { return table_[first + i]; });
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            if (columns_[i].lines != nullptr) text_ += table_[first + i];
        }
    }
    table_.clear();
    if (!text_.empty()) write_(text_);
    text_.clear();
}

std::string write_records(const Data::List& records, DataFormat format, const Columns& columns) {
    std::string text;
    DataWriter writer([&](std::string_view part) { text += part; }, format, columns);
    for (const Data& record : records) writer.write(record);
    writer.finish();
    return text;
}

}  // namespace sweepkit
