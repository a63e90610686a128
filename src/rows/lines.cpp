#include "rows/lines.h"

#include <algorithm>

#include "rows/chars.h"

namespace sweepkit {
namespace {

/// The length of the run of characters that `text` begins with and `belongs` accepts.
template <class Belongs>
std::size_t run_size(std::string_view text, Belongs belongs) {
    std::size_t size = 0;
    for (Char next; next = first_char(text.substr(size)), belongs(next.code);) size += next.size;
    return size;
}

std::size_t gap_size(std::string_view text) {
    return run_size(text, is_gap);
}

void count_char(Line& line, char32_t code) {
    ++line.chars;
    if (is_digit(code)) {
        line.zeros += static_cast<int>(code == '0');
        line.ones += static_cast<int>(code == '1');
        line.high_digits += static_cast<int>(code >= '2' && code <= '8');
        line.nines += static_cast<int>(code == '9');
    } else if (is_safe_symbol(code)) {
        ++line.safe_symbols;
        line.underscores += static_cast<int>(code == '_');
    } else {
        line.mine_symbols += static_cast<int>(is_mine_symbol(code));
        line.hex_letters += static_cast<int>(digit_value(code) < 16);
    }
}

void count_field(Line& line, std::string_view field) {
    if (is_digit(field[0]) && 1 + zero_fraction_size(field.substr(1)) == field.size()) {
        field = field.substr(0, 1);
    }
    if (line.fields < std::ssize(line.numbers)) line.numbers[line.fields] = parse_number(field);
    if (line.fields < 2 && field.size() > 1) line.starts_with_lone_digits = false;
    ++line.fields;
    if (field.size() == 1 && is_cell(field[0])) ++line.cell_fields;
    for (Char next; next = first_char(field), next.size > 0; field.remove_prefix(next.size)) {
        count_char(line, next.code);
    }
}

}  // namespace

Lines::Lines(Text& text, std::size_t lookahead)
    : rest_(text.peek(lookahead + 1)), whole_(rest_.size() <= lookahead) {
    rest_ = rest_.substr(0, lookahead);  // No decision may depend on how the input was read.
}

Line Lines::next() {
    Line line;
    const char* begin = nullptr;
    while (true) {
        rest_.remove_prefix(gap_size(rest_));
        if (rest_.empty()) {
            line.cut = !whole_;
            return line;
        }
        if (const std::size_t size = line_end_size(rest_); size > 0) {
            rest_.remove_prefix(size);
            if (line) return line;
            line.after_gap = true;
            continue;
        }
        const std::size_t size =
            run_size(rest_, [](char32_t code) { return kind_of(code) == CharKind::kOther; });
        if (!line) begin = rest_.data();
        line.text = std::string_view(begin, rest_.data() + size - begin);
        count_field(line, rest_.substr(0, size));
        rest_.remove_prefix(size);
    }
}

bool at_one_of(Text& text, std::string_view characters) {
    const Char next = text.peek_char();
    return next.code < Char::kEnd &&
           characters.find(text.peek(4).substr(0, next.size)) != std::string_view::npos;
}

void skip_gaps(Text& text) {
    for (Char next; next = text.peek_char(), is_gap(next.code);) text.take(next);
}

bool skip_empty_lines(Text& text) {
    for (bool skipped = false;; skipped = true) {
        if (text.take_line_end()) continue;
        // Delimiters before a row's first cell matter to that row, so look before taking.
        std::string_view ahead = text.peek(4);
        std::size_t gap = 0;
        while (is_gap(first_char(ahead.substr(gap)).code) && gap < Lines::kLookahead) {
            gap += first_char(ahead.substr(gap)).size;
            ahead = text.peek(gap + 4);
        }
        if (gap == 0 || kind_of(first_char(ahead.substr(gap)).code) == CharKind::kOther) {
            return skipped;
        }
        skip_gaps(text);
        if (!text.take_line_end()) return skipped;
    }
}

void end_line(Text& text) {
    skip_gaps(text);
    if (!text.take_line_end() && !text.at_end()) text.fail_unexpected(Code::kTheEndOfTheLine);
}

}  // namespace sweepkit
