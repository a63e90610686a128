// A list of rows a board. A row is a list of integers or, as Exercism has it, a string.
#include <algorithm>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "formats/format.h"
#include "rows/cell_table.h"
#include "rows/chars.h"
#include "rows/lines.h"
#include "rows/row_decoder.h"
#include "rows/titles.h"
#include "support/format.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

using Json = nlohmann::json;

/// Feeds the JSON parser, which knows no columns, and remembers where things were.
class Feed {
  public:
    explicit Feed(Text& text) : text_(text) {}

    [[nodiscard]] bool at_end() const { return text_.at_end(); }

    /// Any space is a plain one. No other character outside ASCII has a use here.
    [[nodiscard]] char peek() const {
        const char32_t code = text_.peek_char().code;
        if (code < 0x80)
            return code == 0 ? '\x01' : static_cast<char>(code);  // NUL ends the parse.
        return is_gap(code) ? ' ' : '\x7F';
    }

    void take() {
        const char next = peek();
        last_ = text_.position();
        if (!in_string_ && next > ' ') {
            if (value_due_) value_ = last_;
            value_due_ = next == '[' || next == ',';
        }
        if (next == '"') in_string_ = !in_string_;
        if (!text_.take_line_end()) text_.take(text_.peek_char());
    }

    [[nodiscard]] TextPlace last_char() const { return last_; }
    [[nodiscard]] TextPlace last_value() const { return value_; }

    struct Iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = char;

        Feed* feed;

        char operator*() const { return feed->peek(); }
        Iterator& operator++() {
            feed->take();
            return *this;
        }
        bool operator==(const Iterator& /*end*/) const { return feed->at_end(); }
    };

  private:
    Text& text_;
    TextPlace last_;
    TextPlace value_;
    bool value_due_ = true;
    bool in_string_ = false;
};

/// The cells of a row but its last, each with its comma. Those of a layout all have one length.
const CellTable& plain_cells(bool is_spaced, bool are_mines) {
    static const auto tables = [] {
        std::vector<CellTable> all(4);
        for (std::size_t kind = 0; kind < all.size(); ++kind) {
            const std::string comma = kind % 2 != 0 ? ", " : ",";
            for (const char digit : std::string_view(kind < 2 ? "0123456789" : "01"))
                all[kind].add(digit + comma, digit);
            if (kind < 2) all[kind].add("-1" + comma, '*');
        }
        return all;
    }();
    return tables[(is_spaced ? 1 : 0) + (are_mines ? 2 : 0)];
}

/// Builds one board from the parser's events, a row at a time.
class BoardEvents : public nlohmann::json_sax<Json> {
  public:
    BoardEvents(Text& text, Feed& feed, BoardSink& sink) : text_(text), feed_(feed), sink_(sink) {}

    bool start_array(std::size_t /*size*/) override {
        ++depth_;
        if (depth_ > 2 || (depth_ == 2 && of_text_)) unexpected(Code::kAList);
        row_.clear();
        return true;
    }

    bool end_array() override {
        if (--depth_ == 1) {
            end_row();
            while (take_plain_row()) decoder_->add(row_);
            return true;
        }
        if (decoder_) {
            decoder_->close();
        } else {
            sink_.begin({.rows = 0, .source = text_.input().name()});
        }
        return true;
    }

    bool number_integer(number_integer_t value) override {
        if (depth_ != 2) unexpected(Code::kANumber);
        if (value < -1 || value > 9) unexpected(Code::kThisNumber);
        add(value == -1 ? '*' : static_cast<char>('0' + value), feed_.last_value());
        return true;
    }

    bool number_unsigned(number_unsigned_t value) override {
        return number_integer(
            static_cast<number_integer_t>(std::min<number_unsigned_t>(value, 10)));
    }

    bool number_float(number_float_t value, const string_t& /*text*/) override {
        const bool whole = value >= -1 && value <= 9 && value == static_cast<int>(value);
        return number_integer(whole ? static_cast<int>(value) : 10);
    }

    bool boolean(bool mine) override { return number_integer(mine ? 1 : 0); }

    bool string(string_t& cells) override {
        if (depth_ != 1 || (decoder_ && !of_text_)) unexpected(Code::kAString);
        of_text_ = true;
        row_.clear();
        TextPlace where = feed_.last_value();
        for (const char cell : cells) {
            ++where.column;
            if (cell != ' ' && (!is_cell(cell) || cell == '9')) {
                text_.fail(where, message(Code::kJsonCharacter));
            }
            add(cell == ' ' ? '.' : cell, where);
        }
        return end_row();
    }

    bool null() override { unexpected(Code::kJsonNull); }
    bool binary(binary_t& /*bytes*/) override { unexpected(Code::kJsonBinary); }
    bool start_object(std::size_t /*size*/) override { unexpected(Code::kAnObject); }
    bool key(string_t& /*name*/) override { unexpected(Code::kAKey); }
    bool end_object() override { unexpected(Code::kAnObject); }

    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                     const Json::exception& error) override {
        // The library's own account of the place counts from the start of this board.
        std::string_view reason = error.what();
        const std::size_t dash = reason.find(" - ");
        reason = dash == std::string_view::npos ? "a number is too large" : reason.substr(dash + 3);
        text_.fail(feed_.last_char(),
                   message(Code::kNotJson, reason.substr(0, reason.find("; last read"))));
    }

  private:
    [[noreturn]] void unexpected(Code what) const {
        Code expected = Code::kAListOfRows;
        if (depth_ >= 1) expected = of_text_ ? Code::kARowOfText : Code::kARow;
        if (depth_ >= 2 && !of_text_) expected = Code::kJsonCell;
        text_.fail(feed_.last_value(), message(Code::kJsonValue, what, expected));
    }

    void add(char cell, TextPlace where) {
        if (decoder_ && row_.size() == cols_) text_.fail(where, message(Code::kRowTooLong, cols_));
        if (row_.size() == kMaxStreamCols) text_.fail(where, message(Code::kTooManyColumns));
        row_.add(cell, where);
    }

    /// The parser has just taken a row's bracket, and nothing after it. So a further row of bare
    /// digits and -1 can be taken behind its back, which is many times as quick.
    bool take_plain_row() {
        constexpr std::size_t kLongestGap = 32;
        constexpr std::size_t kLongestCell = 4;
        // A small board would not pay for the making of the tables.
        constexpr std::int64_t kFewestCells = 16;
        if (cols_ < kFewestCells) return false;
        const std::string_view ahead = text_.peek(kLongestGap + kLongestCell * cols_);
        const std::size_t begin = ahead.find_first_not_of(" \t\r\n", 1) + 1;
        if (!ahead.starts_with(',') || begin == 0 || begin > kLongestGap || ahead[begin - 1] != '[')
            return false;
        const std::string_view text = ahead.substr(begin);
        const bool is_spaced = text.substr(0, kLongestCell).find(", ") != std::string_view::npos;
        const bool are_mines = decoder_->digits() == Digits::kMines;
        cells_.resize(cols_);
        const std::span cells = std::span(cells_).first(cols_ - 1);
        const std::optional<std::size_t> size = plain_cells(is_spaced, are_mines).read(text, cells);
        if (!size) return false;
        const std::string_view rest = text.substr(*size);
        const bool ends_in_mine = rest.starts_with("-1]");
        if (!ends_in_mine && (rest.size() < 2 || !is_digit(rest[0]) || rest[1] != ']'))
            return false;
        cells_.back() = ends_in_mine ? '*' : rest[0];

        for (const std::int64_t end = text_.offset() + static_cast<std::int64_t>(begin);
             text_.offset() < end;)
            feed_.take();
        lists::copy(cells_,
                    row_.set_zeros(cols_, text_.position(), is_spaced ? 3 : 2, '*').begin());
        text_.skip(static_cast<std::int64_t>(*size) + (ends_in_mine ? 2 : 1), 0);
        feed_.take();
        return true;
    }

    bool end_row() {
        if (!decoder_) {
            cols_ = row_.size();
            decoder_.emplace(text_, sink_, of_text_ ? Digits::kHints : Digits::kUnknown);
            decoder_->expect_no_stray_marks();
            decoder_->begin({.cols = cols_, .dialect = of_text_ ? "exercism" : ""});
        }
        if (row_.size() < cols_)
            text_.fail(feed_.last_char(), message(Code::kRowLength, row_.size(), cols_));
        decoder_->add(row_);
        return true;
    }

    Text& text_;
    Feed& feed_;
    BoardSink& sink_;
    std::optional<RowDecoder> decoder_;
    Row row_;
    std::string cells_;
    std::int64_t cols_ = 0;
    int depth_ = 0;
    bool of_text_ = false;
};

/// Reads `{"board": ROWS, "start": [ROW, COL]}`, as it is written for a board with a start. Any
/// other object is a spelling, which has been made rows before it comes here.
class ObjectEvents final : public BoardEvents {
  public:
    ObjectEvents(Text& text, Feed& feed, BoardSink& sink) : BoardEvents(text, feed, sink) {}

    bool start_object(std::size_t size) override {
        return key_.empty() || BoardEvents::start_object(size);
    }
    bool key(string_t& name) override {
        key_ = name;
        return (name == "board" && !std::exchange(has_board_, true)) || name == "start" ||
               BoardEvents::start_object(0);
    }
    bool end_object() override {
        return (has_board_ && start_.size() == 2) || BoardEvents::end_object();
    }

    bool start_array(std::size_t size) override {
        return key_ == "start" || BoardEvents::start_array(size);
    }
    bool end_array() override { return key_ == "start" || BoardEvents::end_array(); }
    bool number_unsigned(number_unsigned_t value) override {
        if (key_ != "start") return BoardEvents::number_unsigned(value);
        start_.push_back(static_cast<std::int64_t>(std::min<number_unsigned_t>(value, INT64_MAX)));
        return true;
    }

    [[nodiscard]] Cell start() const { return {start_[0], start_[1]}; }

  private:
    std::string key_;
    bool has_board_ = false;
    std::vector<std::int64_t> start_;
};

void parse_json_board(Feed& feed, BoardEvents& events) {
    Json::sax_parse(Feed::Iterator{&feed}, Feed::Iterator{&feed}, &events,
                    Json::input_format_t::json, /*strict=*/false);
}

void read_board_with_start(Text& text, BoardSink& sink) {
    const TextPlace where = text.position();
    Board board;
    BoardCollector collector([&](Board whole) { board = std::move(whole); });
    Feed feed(text);
    ObjectEvents events(text, feed, collector);
    parse_json_board(feed, events);
    end_line(text);
    collector.end();
    const Cell start = events.start();
    if (!board.contains(start))
        text.fail(where,
                  message(Code::kStartOffBoard, start.row, start.col, board.rows(), board.cols()));
    board.set_start(start);
    sink.add_board(board, text.input().name());
}

bool recognises_json(Text& text, const Preamble& preamble) {
    if (text.is_filtered()) return preamble.in_lists;
    const std::string_view first = Lines(text, 256).next().text;
    return first.starts_with('[') || first.starts_with('{');
}

void read_json_boards(Text& text, BoardSink& sink) {
    // Lists that are more than JSON of numbers or text have been made rows.
    if (text.is_filtered()) {
        read_grid_or_matrix(text, sink);
        return;
    }
    do {
        skip_gaps(text);
        if (at_one_of(text, "{")) {
            read_board_with_start(text, sink);
            continue;
        }
        Feed feed(text);
        BoardEvents events(text, feed, sink);
        parse_json_board(feed, events);
        end_line(text);
        sink.end();
    } while (!only_comments_left(text));
}

/// The output has no character that JSON escapes.
class ListWriter : public RowWriter {
  public:
    using RowWriter::RowWriter;

    bool spells_batches(const Shape& /*shape*/) override { return false; }

  private:
    [[nodiscard]] bool holds_empty_boards() const override { return true; }
    [[nodiscard]] std::string heading(const Shape& /*shape*/,
                                      std::int64_t /*earlier*/) const override {
        return "[";
    }
    [[nodiscard]] std::string_view footer() const override { return "]\n"; }
};

class IntegerWriter final : public ListWriter {
  public:
    explicit IntegerWriter(const WriteContext& context) : ListWriter(context, {'0', '*', ','}) {}

  private:
    [[nodiscard]] std::string heading(const Shape& shape, std::int64_t /*earlier*/) const override {
        const bool has_start = shape.start && !writes_hints();
        footer_ = has_start
                      ? str_format("],\"start\":[{},{}]}}\n", shape.start->row, shape.start->col)
                      : "]\n";
        return has_start ? R"({"board":[)" : "[";
    }
    [[nodiscard]] std::string_view footer() const override { return footer_; }

    void line(std::span<const std::int8_t> cells, std::int64_t row) override {
        text_.clear();
        text_ += row > 0 ? ",[" : "[";
        for (const char next : spell(cells)) {
            if (next == '*') text_ += '-';
            text_ += next == '*' ? '1' : next;
        }
        text_ += ']';
        put(text_);
    }

    std::string text_;
    mutable std::string footer_;  // The footer of the board whose heading was last asked for.
};

class TextWriter final : public ListWriter {
  public:
    explicit TextWriter(const WriteContext& context)
        : ListWriter(context, {' ', '*', 0}, {' ', '*', 0}) {}

  private:
    void line(std::span<const std::int8_t> cells, std::int64_t row) override {
        put(row > 0 ? ",\"" : "\"");
        put(spell(cells));
        put("\"");
    }
};

}  // namespace

extern constexpr Format kJson{
    .name = "json",
    .summary = "a board a line: rows of hints with -1 for a mine; other lists are read too",
    .extensions = "json jsonl",
    .holds_start = true,
    .recognises = recognises_json,
    .read = read_json_boards,
    .make_writer = make<IntegerWriter>,
    .resembles_rows = true,
};

extern constexpr Format kJsonLines{
    .name = "jsonl",
    .summary = "the same as json, which has a board a line already",
    .extensions = "jsonl",
    .dialect_of = "json",
    .holds_start = true,
    .make_writer = make<IntegerWriter>,
};

extern constexpr Format kExercism{
    .name = "exercism",
    .summary = "json with rows of text, * for a mine and a space for a zero (Exercism)",
    .extensions = "json",
    .dialect_of = "json",
    .make_writer = make<TextWriter>,
};

}  // namespace sweepkit
