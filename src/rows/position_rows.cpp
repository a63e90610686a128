#include "rows/position_rows.h"

#include <set>

#include "rows/chars.h"
#include "rows/lines.h"
#include "rows/titles.h"
#include "support/message.h"

namespace sweepkit {
namespace {

/// The letter of the plain grid for the character that the text begins with, or 0.
char cell_of(std::string_view text, const PositionLetters& letters) {
    const Char next = first_char(text);
    const auto is_in = [&](std::string_view some) {
        return next.code < Char::kEnd &&
               some.find(text.substr(0, next.size)) != std::string_view::npos;
    };
    if ((next.code >= '0' && next.code <= '8') || is_in(letters.others)) return text[0];
    if (is_in(letters.covered)) return '?';
    return is_in(letters.flagged) ? 'F' : '\0';
}

/// Mostly letters that are no cells, and of several kinds.
bool has_words(const Line& line, const PositionLetters& letters) {
    std::set<char32_t> kinds;
    int count = 0;
    for (std::string_view rest = line.text; !rest.empty();
         rest.remove_prefix(first_char(rest).size)) {
        const char32_t code = first_char(rest).code;
        const bool is_letter = code >= 0x80 || (digit_value(code) >= 10 && digit_value(code) < 36);
        if (!is_letter || is_gap(code) || cell_of(rest, letters) != 0) continue;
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
    text.fail(where, message(Code::kPositionTooLarge, kMaxSolveCells));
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
            const char cell = cell_of(text_.peek(4), letters_);
            if (gap > 1) fail_empty_cell();
            if (cell == 0) text_.fail_unexpected(letters_.expected);
            if (cols_ > 0 && count == cols_) text_.fail(message(Code::kRowTooLong, cols_));
            if (std::ssize(cells_) == kMaxSolveCells) fail_too_large(text_, text_.position());
            cells_ += cell;
            ++count;
            text_.take(text_.peek_char());
            if (is_digit(cell) && !text_.is_filtered())
                text_.skip(
                    static_cast<std::int64_t>(zero_fraction_size(text_.peek(kLongestFraction))), 0);
        }
        if (count == 0) text_.fail_unexpected(letters_.expected);
        if (count < cols_) text_.fail(message(Code::kRowLength, count, cols_));
        cols_ = count;
        text_.take_line_end();
    }

    [[nodiscard]] PositionRows all() const { return {cols_, cells_}; }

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
        text_.fail(message(Code::kEmptyCell, letters_.expected));
    }

    Text& text_;
    const PositionLetters& letters_;
    std::int64_t cols_;
    std::optional<int> indent_;
    std::string cells_;
};

}  // namespace

Position PositionRows::position(std::optional<std::int64_t> mines) const {
    Position position(rows(), cols, mines);
    for (std::int64_t i = 0; i < std::ssize(cells); ++i)
        position.set({i / cols, i % cols},
                     Position::kSafe + static_cast<int>(kPositionCells.find(cells[i])));
    return position;
}

void skip_prose(Text& text, const PositionLetters& letters) {
    while (true) {
        skip_comments(text, letters);
        Lines lines(text);
        const Line line = lines.next();
        const Line below = lines.next();
        if (!below || !has_words(line, letters) ||
            (line.chars == below.chars && (line.fields == 1 || line.fields == below.fields)))
            return;
        text.take_line();
    }
}

PositionRows read_position_rows(Text& text, const std::optional<Size>& size,
                                const PositionLetters& letters) {
    if (size && size->rows > kMaxSolveCells / size->cols) fail_too_large(text, size->where);
    Rows rows(text, letters, size ? size->cols : 0);
    if (!size) {
        // Some programs leave an empty line after every row.
        rows.take_row();
        const bool spaced = skip_empty_lines(text);
        for (bool gap = spaced; gap == spaced && !text.at_end() && !skip_closing_words(text) &&
                                !is_comment(Lines(text).next(), letters);
             gap = skip_empty_lines(text))
            rows.take_row();
        skip_comments(text, letters);
        if (!text.at_end() && !skip_closing_words(text)) text.fail(message(Code::kPositionGap));
        return rows.all();
    }
    for (std::int64_t done = 0; done < size->rows; ++done) {
        skip_empty_lines(text);
        if (text.at_end() || text.peek_char().code == '[')
            text.fail(message(Code::kMissingRow, done, size->rows));
        rows.take_row();
    }
    return rows.all();
}

void end_position(Text& text, std::int64_t rows, const PositionLetters& letters) {
    skip_comments(text, letters);
    if (!text.at_end() && !skip_closing_words(text)) text.fail(message(Code::kExtraRow, rows));
}

}  // namespace sweepkit
