#include "rows/position_rows.h"

#include <set>
#include <vector>

#include "rows/chars.h"
#include "rows/lines.h"
#include "support/message.h"

namespace sweepkit {
namespace {

std::optional<std::int8_t> cell_of(char32_t code, const PositionLetters& letters) {
    if (code >= '0' && code <= '8') return static_cast<std::int8_t>(code - '0');
    if (code >= 0x80) return std::nullopt;
    const auto letter = static_cast<char>(code);
    if (letters.covered.find(letter) != std::string_view::npos) return Position::kCovered;
    if (letters.flagged.find(letter) != std::string_view::npos) return Position::kFlagged;
    return std::nullopt;
}

/// Mostly letters that are no cells, and of several kinds.
bool has_words(const Line& line, const PositionLetters& letters) {
    std::set<char32_t> kinds;
    int count = 0;
    for (std::string_view rest = line.text; !rest.empty();
         rest.remove_prefix(first_char(rest).size)) {
        const char32_t code = first_char(rest).code;
        const bool is_letter = code >= 0x80 || (digit_value(code) >= 10 && digit_value(code) < 36);
        if (!is_letter || is_gap(code) || cell_of(code, letters)) continue;
        kinds.insert(code);
        ++count;
    }
    return kinds.size() >= 2 && 3 * count >= line.chars;
}

bool is_comment(const Line& line, const PositionLetters& letters) {
    return line.text.starts_with("```") || (line.text.starts_with('#') && has_words(line, letters));
}

void skip_comments(Text& text, const PositionLetters& letters) {
    for (skip_empty_lines(text); is_comment(Lines(text).next(), letters); skip_empty_lines(text))
        text.take_line();
}

[[noreturn]] void fail_too_large(const Text& text, TextPlace where) {
    text.fail(where, message("position-too-large", kMaxSolveCells));
}

class Rows {
  public:
    Rows(Text& text, const PositionLetters& letters, std::int64_t cols)
        : text_(text), letters_(letters), cols_(cols) {}

    void take_row() {
        const int indent = take_gaps();
        // A spreadsheet's empty cells may be covered, or zeros, or outside the board.
        if (indent != indent_.value_or(indent)) fail_empty_cell();
        indent_ = indent;
        std::int64_t count = 0;
        for (int gap = 0; kind_of(text_.peek_char().code) != CharKind::kLineEnd;
             gap = take_gaps()) {
            const std::optional<std::int8_t> cell = cell_of(text_.peek_char().code, letters_);
            if (gap > 1) fail_empty_cell();
            if (!cell) text_.fail_unexpected(letters_.expected);
            if (cols_ > 0 && count == cols_) text_.fail(message("row-too-long", cols_));
            if (std::ssize(cells_) == kMaxSolveCells) fail_too_large(text_, text_.position());
            cells_.push_back(*cell);
            ++count;
            text_.take(text_.peek_char());
            if (*cell >= 0)
                text_.skip(
                    static_cast<std::int64_t>(zero_fraction_size(text_.peek(kLongestFraction))), 0);
        }
        if (count == 0) text_.fail_unexpected(letters_.expected);
        if (count < cols_) text_.fail(message("row-length", count, cols_));
        cols_ = count;
        text_.take_line_end();
    }

    [[nodiscard]] Position position(std::int64_t mines) const {
        Position position(std::ssize(cells_) / cols_, cols_, mines);
        for (std::int64_t i = 0; i < std::ssize(cells_); ++i)
            position.set({i / cols_, i % cols_}, cells_[i]);
        return position;
    }

  private:
    /// Returns how many of them were delimiters.
    int take_gaps() {
        int delimiters = 0;
        for (Char next; next = text_.peek_char(), is_gap(next.code); text_.take(next)) {
            if (kind_of(next.code) == CharKind::kDelimiter && delimiters < 1000) ++delimiters;
        }
        return delimiters;
    }

    [[noreturn]] void fail_empty_cell() const {
        text_.fail(message("empty-cell", letters_.expected));
    }

    Text& text_;
    const PositionLetters& letters_;
    std::int64_t cols_;
    std::optional<int> indent_;
    std::vector<std::int8_t> cells_;
};

}  // namespace

void skip_prose(Text& text, const PositionLetters& letters) {
    while (true) {
        skip_comments(text, letters);
        Lines lines(text);
        const Line line = lines.next();
        const Line below = lines.next();
        if (!below || !has_words(line, letters) || line.chars == below.chars) return;
        text.take_line();
    }
}

Position read_position_rows(Text& text, const std::optional<Size>& size, std::int64_t mines,
                            const PositionLetters& letters) {
    if (size && size->rows > kMaxSolveCells / size->cols) fail_too_large(text, size->where);
    Rows rows(text, letters, size ? size->cols : 0);
    if (!size) {
        // Some programs leave an empty line after every row.
        rows.take_row();
        const bool spaced = skip_empty_lines(text);
        for (bool gap = spaced;
             gap == spaced && !text.at_end() && !is_comment(Lines(text).next(), letters);
             gap = skip_empty_lines(text))
            rows.take_row();
        skip_comments(text, letters);
        if (!text.at_end()) text.fail(message("position-gap"));
        return rows.position(mines);
    }
    for (std::int64_t done = 0; done < size->rows; ++done) {
        skip_empty_lines(text);
        if (text.at_end() || text.peek_char().code == '[')
            text.fail(message("missing-row", done, size->rows));
        rows.take_row();
    }
    return rows.position(mines);
}

void end_position(Text& text, const Position& position, const PositionLetters& letters) {
    skip_comments(text, letters);
    if (!text.at_end()) text.fail(message("extra-row", position.rows()));
}

}  // namespace sweepkit
