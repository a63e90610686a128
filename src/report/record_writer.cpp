// Records as an aligned table, as CSV or as JSON Lines.
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <nlohmann/json.hpp>

#include "report/fields.h"
#include "support/compose.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

enum class Style : std::uint8_t { kTable, kCsv, kJsonl };

Style find_style(std::string_view name) {
    if (name == "table") return Style::kTable;
    if (name == "csv") return Style::kCsv;
    if (name == "jsonl") return Style::kJsonl;
    throw Error(compose("unknown format '{}', expected table, csv or jsonl", name));
}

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

std::string json_text(const std::string& raw) {
    const bool escape_all = printable(raw) != raw;
    return nlohmann::json(raw).dump(-1, ' ', escape_all, nlohmann::json::error_handler_t::replace);
}

std::string spell(const Value& value, Style style) {
    if (const auto* number = std::get_if<std::int64_t>(&value)) return std::to_string(*number);
    if (const auto* text = std::get_if<std::string>(&value)) {
        if (style == Style::kTable) return printable(*text);
        return style == Style::kCsv ? csv_text(*text) : json_text(*text);
    }
    if (const auto* truth = std::get_if<bool>(&value)) return *truth ? "true" : "false";
    if (const auto* real = std::get_if<double>(&value); real != nullptr && std::isfinite(*real)) {
        return style == Style::kTable ? compose("{:.3f}", *real) : compose("{}", *real);
    }
    if (style == Style::kJsonl) return "null";
    return style == Style::kTable ? "-" : "";
}

/// The columns that text takes in a terminal. fmt knows the wide characters, but only tells by
/// how much it pads.
std::size_t display_width(const std::string& text) {
    if (lists::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return text.size();
    return 2 * text.size() - compose("{:{}}", text, text.size()).size();
}

}  // namespace

class RecordWriter::State {
  public:
    State(Write write, std::string_view format, const std::vector<std::string>& fields)
        : write_(std::move(write)), style_(find_style(format)) {
        for (const FieldRule* rule : select_fields(fields)) columns_.push_back({rule->info.name});
    }

    void write(const Record& record) {
        if (!std::exchange(started_, true)) add_heading();
        for (Column& column : columns_) {
            static const Value undefined;
            const auto field = lists::find_by(record, column.name, &Field::name);
            const Value& value = field != record.end() ? field->value : undefined;
            const auto* const text = std::get_if<std::string>(&value);
            if (text != nullptr &&
                (!std::exchange(column.of_text, true) || *text != column.last_text)) {
                column.last_text = *text;
                column.spelled = spell(value, style_);
            }
            add_cell(column, text != nullptr ? column.spelled : spell(value, style_));
        }
        if (table_.size() >= kTableCells || text_.size() >= kWriteSize) flush();
    }

    void finish() {
        if (!std::exchange(started_, true) && style_ == Style::kCsv) add_heading();
        flush();
    }

  private:
    static constexpr std::size_t kWriteSize = 1 << 16;
    // A longer table is aligned in parts, so that it streams. Columns never get narrower.
    static constexpr std::size_t kTableCells = 1 << 18;

    struct Column {
        std::string_view name;
        std::size_t width = 0;
        bool of_text = false;
        std::string last_text{};  // Most text is the same as in the row above.
        std::string spelled{};
    };

    void add_heading() {
        if (style_ == Style::kJsonl) return;
        for (Column& column : columns_) add_cell(column, std::string(column.name));
    }

    void add_cell(Column& column, const std::string& cell) {
        const bool last = &column == &columns_.back();
        if (style_ == Style::kTable) {
            column.width = std::max(column.width, display_width(cell));
            table_.push_back(cell);
        } else if (style_ == Style::kCsv) {
            text_.append(cell).append(last ? "\n" : ",");
        } else {
            text_.append(&column == &columns_.front() ? "{\"" : ",\"").append(column.name);
            text_.append("\":").append(cell).append(last ? "}\n" : "");
        }
    }

    void flush() {
        for (std::size_t i = 0; i < table_.size(); ++i) {
            const Column& column = columns_[i % columns_.size()];
            const bool last = &column == &columns_.back();
            const std::size_t padding = column.width - display_width(table_[i]);
            text_.append(column.of_text ? 0 : padding, ' ').append(table_[i]);
            text_.append(column.of_text && !last ? padding : 0, ' ').append(last ? "\n" : "  ");
        }
        table_.clear();
        if (!text_.empty()) write_(text_);
        text_.clear();
    }

    Write write_;
    Style style_;
    std::vector<Column> columns_;
    bool started_ = false;
    std::vector<std::string> table_;
    std::string text_;
};

RecordWriter::RecordWriter(Write write, std::string_view format,
                           const std::vector<std::string>& fields)
    : state_(std::make_unique<State>(std::move(write), format, fields)) {}

RecordWriter::RecordWriter(RecordWriter&&) noexcept = default;
RecordWriter& RecordWriter::operator=(RecordWriter&&) noexcept = default;
RecordWriter::~RecordWriter() = default;

void RecordWriter::write(const Record& record) {
    state_->write(record);
}

void RecordWriter::finish() {
    state_->finish();
}

}  // namespace sweepkit
