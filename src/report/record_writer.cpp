// Records as an aligned table, as CSV or as JSON Lines.
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <nlohmann/json.hpp>

#include "report/fields.h"
#include "report/plan_text.h"
#include "support/format.h"
#include "support/lists.h"
#include "support/message.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

const Value kUndefined;

enum class Style : std::uint8_t { kTable, kCsv, kJsonl };

Style find_style(std::string_view name) {
    if (name == "table") return Style::kTable;
    if (name == "csv") return Style::kCsv;
    if (name == "jsonl") return Style::kJsonl;
    refuse_name("format", name, {"table", "csv", "jsonl"});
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
        return style == Style::kTable ? str_format("{:.3f}", *real) : str_format("{}", *real);
    }
    if (style == Style::kJsonl) return "null";
    return style == Style::kTable ? "-" : "";
}

std::string spell_plan(const std::string& text, Style style) {
    const std::optional<std::vector<Move>> moves = parse_plan_json(text);
    if (!moves) throw Error(message("not-a-plan"));
    if (style == Style::kTable) return plan_lines(*moves);
    return style == Style::kCsv ? csv_text(plan_json(*moves)) : plan_json(*moves);
}

/// The columns that text takes in a terminal. fmt knows the wide characters, but only tells by
/// how much it pads.
std::size_t display_width(const std::string& text) {
    if (lists::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return text.size();
    return 2 * text.size() - str_format("{:{}}", text, text.size()).size();
}

}  // namespace

class RecordWriter::State {
  public:
    State(Write write, std::string_view format, const std::vector<std::string>& fields,
          Report report)
        : write_(std::move(write)), style_(find_style(format)), report_(report) {
        const FieldRules rules = select_fields(fields, report);
        by_default_ = !rules.named;
        for (const FieldRule* rule : rules.list) {
            const bool is_plan = rule->info.name == kPlanField;
            columns_.push_back({rule->info.name, is_plan,
                                !is_plan && (!by_default_ || rule->info.of == FieldOf::kBoard)});
        }
    }

    void write(const Record& record) {
        if (records_++ == 0 && style_ == Style::kCsv) add_csv_heading();
        if (style_ == Style::kJsonl) text_ += '{';
        auto next = record.begin();  // Fields mostly come in the order of the columns.
        for (Column& column : columns_) {
            const auto field = next != record.end() && next->name == column.name
                                   ? next++
                                   : lists::find_by(record, column.name, &Field::name);
            add_cell(column, field != record.end() ? &field->value : nullptr);
        }
        if (style_ == Style::kJsonl) text_ += "}\n";
        if (table_.size() >= kTableCells || text_.size() >= kWriteSize) flush();
    }

    void finish() {
        if (records_ == 0 && style_ == Style::kCsv && !std::exchange(finished_, true))
            add_csv_heading();
        const bool one_replay =
            by_default_ && report_ == Report::kStats && records_ == 1 && columns_.back().shown;
        if (one_replay) add_table_downwards();
        flush();
    }

  private:
    static constexpr std::size_t kWriteSize = 1 << 16;
    // A longer table is aligned in parts, so that it streams. Columns never get narrower.
    static constexpr std::size_t kTableCells = 1 << 18;

    struct Column {
        std::string_view name;
        bool is_plan;  ///< In a table it goes below its row.
        bool shown;    ///< In a table.
        std::size_t width = name.size();
        bool of_text = false;
        std::string last_text{};  // Most text is the same as in the row above.
        std::string spelled{};

        std::string spell_cell(const Value& value, Style style) {
            const auto* const text = std::get_if<std::string>(&value);
            if (text == nullptr)
                return is_plan && style == Style::kTable ? "" : spell(value, style);
            if (is_plan) return spell_plan(*text, style);
            if (!std::exchange(of_text, true) || *text != last_text) {
                last_text = *text;
                spelled = spell(value, style);
            }
            return spelled;
        }
    };

    void add_cell(Column& column, const Value* value) {
        std::string cell = column.spell_cell(value != nullptr ? *value : kUndefined, style_);
        if (style_ == Style::kTable) {
            heading_due_ |=
                value != nullptr && !column.is_plan && !std::exchange(column.shown, true);
            table_.push_back(std::move(cell));
        } else if (style_ == Style::kCsv) {
            text_.append(cell) += &column == &columns_.back() ? '\n' : ',';
        } else if (value != nullptr || !by_default_) {
            text_.append(text_.ends_with('{') ? "\"" : ",\"")
                .append(column.name)
                .append("\":")
                .append(cell);
        }
    }

    void add_csv_heading() {
        for (const Column& column : columns_) text_.append(column.name) += ',';
        text_.back() = '\n';
    }

    template <class CellOf>
    void add_table_row(CellOf cell_of) {
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            const Column& column = columns_[i];
            if (!column.shown) continue;
            const std::string& cell = cell_of(i);
            const std::size_t padding = column.width - display_width(cell);
            text_.append(column.of_text ? 0 : padding, ' ')
                .append(cell)
                .append(column.of_text ? padding + 2 : 2, ' ');
        }
        text_.resize(text_.find_last_not_of(' ') + 1);
        if (lists::any_of(columns_, std::mem_fn(&Column::shown))) text_ += '\n';
    }

    /// A replay has too many fields for a line.
    void add_table_downwards() {
        for (std::size_t i = 0; i < table_.size(); ++i) {
            text_ += str_format("{:17}{}\n", columns_[i].name, table_[i]);
        }
        table_.clear();
    }

    void flush() {
        for (std::size_t i = 0; i < table_.size(); ++i) {
            Column& column = columns_[i % columns_.size()];
            column.width = std::max(column.width, display_width(table_[i]));
        }
        if (!table_.empty() && std::exchange(heading_due_, false)) {
            add_table_row([&](std::size_t i) { return std::string(columns_[i].name); });
        }
        for (std::size_t first = 0; first < table_.size(); first += columns_.size()) {
            add_table_row([&](std::size_t i) -> const std::string& { return table_[first + i]; });
            for (std::size_t i = 0; i < columns_.size(); ++i) {
                if (columns_[i].is_plan) text_ += table_[first + i];
            }
        }
        table_.clear();
        if (!text_.empty()) write_(text_);
        text_.clear();
    }

    Write write_;
    Style style_;
    Report report_;
    bool by_default_ = false;
    std::vector<Column> columns_;
    std::int64_t records_ = 0;
    bool heading_due_ = true;
    bool finished_ = false;
    std::vector<std::string> table_;
    std::string text_;
};

RecordWriter::RecordWriter(Write write, std::string_view format,
                           const std::vector<std::string>& fields, Report report)
    : state_(std::make_unique<State>(std::move(write), format, fields, report)) {}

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
