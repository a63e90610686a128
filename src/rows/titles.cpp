#include "rows/titles.h"

#include <cstdlib>

#include "rows/chars.h"
#include "rows/spelling/frame.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr std::size_t kLongestTitle = 1000;

bool is_letter_of_title(char32_t code) {
    return is_letter(code) && !is_mine_symbol(code);
}

struct Letters {
    int count = 0;
    bool varied = false;    // One letter over and over is a board in another alphabet.
    bool adjacent = false;  // Letters that stand alone are stray cells.
    bool control = false;
};

Letters letters_of(std::string_view text) {
    Letters found;
    std::string_view first;
    bool after_letter = false;
    for (Char next; next = first_char(text), next.size > 0; text.remove_prefix(next.size)) {
        const bool letter = is_letter_of_title(next.code);
        if (letter) {
            const bool word = is_ideograph(next.code);
            found.count += word ? 3 : 1;
            if (first.empty()) first = text.substr(0, next.size);
            found.varied |= word || !text.starts_with(first);
            found.adjacent |= word || after_letter;
        }
        found.control |= next.code < ' ' && !is_gap(next.code);
        after_letter = letter;
    }
    return found;
}

bool is_size(const Line& line) {
    return line.is_two_numbers() && (!line.starts_with_lone_digits || !line.is_binary());
}

/// Whether the line could be a row like the one below it, with some of its cells spoilt.
bool passes_for_row(const Line& line, const Line& below) {
    if (is_size(below) || 2 * (below.digits() + below.symbols()) <= below.chars) return false;

    const bool joined = below.fields == 1;
    if (joined && line.fields > 1) return false;
    const int cells =
        !joined ? line.cell_fields : line.symbols() + (below.digits() > 0 ? line.digits() : 0);
    const bool as_wide = (joined ? line.chars : line.fields) == below.cells();
    return (as_wide && (joined ? 3 : 2) * cells >= below.cells()) ||
           (cells >= 2 && cells + 1 >= below.cells());
}

/// Whether the line has nothing but cells and the letters that are typed or scanned for them, or is
/// as wide as the row below in only two letters.
bool is_row_in_letters(const Line& line, const Line& below) {
    constexpr std::u32string_view kLookAlikes = U"OoQDlIiLSsZzBMEFHUОоΟοІіΙ";
    if (is_size(below) || 2 * (below.digits() + below.symbols()) <= below.chars) return false;
    std::u32string letters;
    bool look_alike = true;
    Char next;
    for (std::string_view rest = line.text; next = first_char(rest), next.size > 0;
         rest.remove_prefix(next.size)) {
        if (!is_letter_of_title(next.code) || letters.find(next.code) != std::u32string::npos)
            continue;
        letters += next.code;
        look_alike &= kLookAlikes.find(next.code) != std::u32string_view::npos;
    }
    const int difference = std::abs(line.cells() - below.cells());
    const bool spaced_alike = (line.fields == 1) == (below.fields == 1) &&
                              (line.fields == 1 || line.fields == line.chars);
    if (!spaced_alike) return false;
    // A word such as "Solo" is no row, but one with a cell in it, or with O and l alone, is.
    const bool is_like_digits = letters.find_first_not_of(U"OoIilОоΟοІіΙ") == std::u32string::npos;
    look_alike &= is_like_digits || line.digits() + line.symbols() > 0 ||
                  (letters.size() <= 2 && difference == 0 && line.chars >= 4);
    return look_alike ? difference <= 1 && line.chars >= 2
                      : difference == 0 && letters.size() == 2 && line.chars >= 4;
}

/// Markdown's, round a board that was copied from a forum or a chat.
bool is_code_fence(const Line& line) {
    return line.text.starts_with("```");
}

bool begins_like_comment(const Line& line) {
    return line.text.starts_with('#') || is_code_fence(line);
}

/// `#` is a mine in some programs, so a line of it and cells is a row if it is as wide as the line
/// below or the `cols` of the board above.
bool is_comment(const Line& line, Lines rest, std::int64_t cols) {
    if (!line.text.starts_with('#')) return is_code_fence(line);
    for (const char* failed_cell : {"#N/A", "#REF!", "#VALUE!", "#DIV/0!"}) {
        if (line.text.starts_with(failed_cell)) return false;
    }
    const bool evenly_spaced = line.fields == 1 || line.fields == line.chars;
    const std::int64_t cells = line.digits() + line.symbols() + lists::count(line.text, '#');
    // One stray character does not make a comment of a row.
    const bool spoilt =
        cells + 1 == line.chars &&
        (line.digits() == 0 ? line.safe_symbols > 0 : line.chars >= 4 || line.chars == cols);
    if ((cells != line.chars && !spoilt) || !evenly_spaced) return true;
    if (line.cut || line.chars == cols) return false;

    const Line below = rest.next();
    if (below.cut && line.text.size() > kLongestTitle) return false;
    return below.chars != line.chars || below.fields != line.fields || is_size(below) ||
           below.digits() + below.symbols() == 0;
}

bool is_title(const Line& line, Lines rest, std::int64_t cols) {
    if (begins_like_comment(line)) return is_comment(line, rest, cols);
    if (line.digits() + line.symbols() == line.chars) return false;
    if (line.cut || line.text.size() > kLongestTitle || is_link(line)) return false;
    if (has_part_of_list(line.text) || line.text.starts_with('{')) return false;
    if (line.is_hex() && line.digits() >= 2 && line.chars >= 8) return false;

    const Letters letters = letters_of(line.text);
    const int cells = line.digits() + line.symbols();
    if (letters.control || !letters.varied || (!letters.adjacent && cells > 0)) return false;

    // Numbers other than 0 and 1 are at home in a title, so they do not count against it.
    const int board_chars = line.zeros + line.ones + line.symbols();
    const bool starts_with_letter = is_letter_of_title(first_char(line.text).code);
    if (board_chars > (starts_with_letter ? 4 : 1) * letters.count) return false;
    const Line below = rest.next();
    if (!below && is_address(line)) return false;  // A link without a board in it.
    return !passes_for_row(line, below) && !is_row_in_letters(line, below);
}

bool is_underline(const Line& line) {
    return line.chars > 1 && line.text.find_first_not_of("-=") == std::string_view::npos;
}

}  // namespace

bool has_board_query(std::string_view text) {
    const auto has = [&](std::string_view part) { return text.find(part) != std::string::npos; };
    return has("?b=") || has("&b=") || has("&amp;b=") || text.starts_with("b=") || has("analysis=");
}

bool has_web_scheme(std::string_view text) {
    return text.starts_with("http://") || text.starts_with("https://");
}

bool is_link(const Line& line) {
    return !line.text.starts_with('#') && line.text.find(' ') == std::string::npos &&
           has_board_query(line.text);
}

bool is_address(const Line& line) {
    return line.fields == 1 && has_web_scheme(line.text);
}

bool at_title(Text& text, std::int64_t cols) {
    Lines lines(text);
    const Line line = lines.next();
    return is_title(line, lines, cols);
}

Line next_past_titles(Lines& lines) {
    Line line = lines.next();
    const bool after_gap = line.after_gap;
    while (is_title(line, lines, 0)) line = lines.next();
    line.after_gap = after_gap;
    return line;
}

bool skip_comment(Text& text, std::int64_t cols) {
    const std::string_view start = text.peek(8).substr(0, 8);
    if (start.find_first_of("#`") == std::string_view::npos) return false;
    Lines lines(text);
    const Line line = lines.next();
    if (line.after_gap || !is_comment(line, lines, cols)) return false;
    text.take_line();
    return true;
}

bool skip_title_above_row(Text& text, std::int64_t cols) {
    Lines lines(text);
    const Line line = lines.next();
    if (!is_title(line, lines, cols) || next_past_titles(lines).cells() != cols) return false;
    text.take_line();
    return true;
}

std::string skip_titles(Text& text, std::int64_t cols) {
    std::string title;
    TextPlace first_title;
    while (true) {
        skip_empty_lines(text);
        Lines lines(text);
        const Line line = lines.next();
        if (!is_title(line, lines, cols) && (title.empty() || !is_underline(line))) break;
        if (!begins_like_comment(line)) {
            if (title.empty()) first_title = text.position();
            title = line.text;
        }
        text.take_line();
    }
    if (!title.empty() && text.at_end()) {
        text.fail(first_title, message(Code::kTitleAlone));
    }
    return title;
}

bool skip_closing_words(Text& text) {
    // Most often a row or a size is next, and has no letters.
    constexpr std::size_t kEnoughForLetters = 32;
    const std::string_view start = text.peek(kEnoughForLetters).substr(0, kEnoughForLetters);
    unsigned char highest = 0;
    for (const unsigned char byte : start) highest = std::max(highest, byte);
    if (highest < 'A') return false;
    Lines lines(text);
    if (!lines.whole()) return false;
    const Symbols symbols(text.input().options());
    for (Line line = lines.next(); line; line = lines.next()) {
        const std::string_view last = line.text.substr(0, line.text.find_last_not_of(':') + 1);
        const bool is_numbered = line.fields <= 2 && !last.empty() && is_digit(last.back()) &&
                                 last.find_first_of(":=") == std::string_view::npos;
        const bool has_board = is_link(line) || has_part_of_list(line.text);
        const bool is_words = is_prose(line.text, symbols) && !letters_of(line.text).control &&
                              2 * (line.digits() + line.hex_letters) < line.chars + line.chars / 2;
        if (!is_comment(line, lines, 0) && (!is_words || is_numbered || has_board)) return false;
    }
    while (!text.at_end()) text.take_line();
    return true;
}

bool only_comments_left(Text& text) {
    skip_empty_lines(text);
    while (skip_comment(text)) skip_empty_lines(text);
    return text.at_end() || skip_closing_words(text);
}

}  // namespace sweepkit
