// The syntax of literals. literal_rows.cpp has their meaning.
#include "rows/spelling/literals.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "rows/chars.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr std::string_view kOpeners = "[({";
constexpr std::string_view kClosers = "])}";
constexpr std::size_t kFillerLookahead = 256;

bool is_one_of(char32_t code, std::string_view chars) {
    return code < 0x80 && chars.find(static_cast<char>(code)) != npos;
}

void take_char(Text& text) {
    text.take(text.peek_char());
}

// NOLINTBEGIN(misc-no-recursion): kDeepest bounds it.
class LiteralParser {
  public:
    LiteralParser(Text& text, bool strings_are_rows)
        : text_(text), strings_are_rows_(strings_are_rows) {}

    Literal take_value(char closer, int depth) {
        if (is_one_of(peek(), kOpeners)) return take_group("", depth);
        Literal value{.where = text_.position()};
        value.line.places.add(0, value.where);
        if (is_one_of(peek(), "\"'")) return take_string(std::move(value));
        // In braces a colon ends a key. Elsewhere it may be a part of a cell, as in :bomb:.
        while (peek() != Char::kEnd && !is_one_of(peek(), " \t\r\n,;=[](){}\"'") &&
               (peek() != ':' || closer != '}'))
            value.line.take_char(text_);
        if (value.line.text.empty()) text_.fail_unexpected(Code::kACellInAList);
        if (!is_one_of(peek(), kOpeners) || name_size(value.line.text) == 0) return value;

        Literal call = take_group(value.line.text, depth);
        call.where = value.where;
        // NumPy prints np.int64(1) and the like for each number of a list.
        const bool is_number = value.line.text.starts_with("np.") &&
                               !value.line.text.starts_with("np.array") && call.items.size() == 1 &&
                               call.items[0].kind == Literal::Kind::kRow;
        if (is_number) value.line = std::move(call.items[0].line);
        return is_number ? std::move(value) : std::move(call);
    }

  private:
    static constexpr int kDeepest = 16;
    /// NumPy wraps a long row near this column, so a line end there parts no rows.
    static constexpr std::int64_t kWrapColumn = 70;

    char32_t peek() { return peek_folded(text_); }

    void skip_spaces() {
        while (peek() == 0 || peek() == ' ' || peek() == '\t') take_char(text_);
    }

    Literal take_group(const std::string& name, int depth) {
        if (depth == kDeepest) text_.fail_unexpected(Code::kARow);
        Literal group{name.empty() ? Literal::Kind::kList : Literal::Kind::kCall, text_.position()};
        group.line.text = name;
        const char closer = kClosers[kOpeners.find(static_cast<char>(peek()))];
        const bool may_be_matlab = name.empty() && closer == ']' && depth == 0;
        take_char(text_);
        bool in_row = false;
        bool has_only_cells = true;
        for (skip_filler(text_); peek() != static_cast<char32_t>(closer); skip_filler(text_)) {
            if (peek() == Char::kEnd || is_one_of(peek(), kClosers))
                text_.fail_unexpected(message(Code::kQuoted, closer));
            Literal item = take_item(closer, depth + 1);
            const bool is_cell = item.key.empty() && item.kind == Literal::Kind::kScalar;
            if (!item.key.empty() && name.empty()) group.kind = Literal::Kind::kObject;
            has_only_cells &= is_cell;
            is_cell ? add_cell(group, item, in_row) : group.items.push_back(std::move(item));
            const bool ends_row = may_be_matlab && take_end_of_row();
            in_row = is_cell && !ends_row;
        }
        if (in_row) group.items.back().line.end_at(text_.position());
        take_char(text_);
        if (!name.empty() || !has_only_cells || group.items.size() != 1) return group;
        group.items[0].where = group.where;
        return std::move(group.items[0]);
    }

    /// MATLAB and Julia part rows by semicolons or line ends.
    bool take_end_of_row() {
        if (peek() != ';')
            return is_one_of(peek(), "\r\n") && text_.position().column < kWrapColumn;
        take_char(text_);
        return true;
    }

    /// A value, with its key if it has one.
    Literal take_item(char closer, int depth) {
        Literal item = take_value(closer, depth);
        skip_spaces();
        const bool may_be_key = item.items.empty() && !item.line.text.empty();
        if (!may_be_key || (peek() != '=' && (peek() != ':' || closer != '}'))) return item;
        take_char(text_);
        skip_filler(text_);
        Literal value = take_value(closer, depth);
        value.key = std::move(item.line.text);
        skip_spaces();
        return value;
    }

    static void add_cell(Literal& group, const Literal& cell, bool in_row) {
        if (!in_row) group.items.push_back({Literal::Kind::kRow, cell.where});
        group.items.back().line.add_cell(cell.line.text, cell.where);
    }

    /// A string of several lines is a list of rows.
    Literal take_string(Literal row) {
        const char32_t quote = peek();
        take_char(text_);
        row.kind = strings_are_rows_ ? Literal::Kind::kRow : Literal::Kind::kScalar;
        Literal rows{Literal::Kind::kList, row.where};
        for (bool more = true; more; more = peek() != quote) {
            row.line.reset(FoldedLine::Kind::kTextInList);
            while (peek() != quote && !text_.peek(2).starts_with("\\n"))
                take_quoted(row.line, quote);
            row.line.end_at(text_.position());
            if (peek() == quote && rows.items.empty()) break;
            if (peek() != quote) text_.skip(2, 0);
            rows.items.push_back({Literal::Kind::kRow, row.where, "", row.line});
        }
        take_char(text_);
        return rows.items.empty() ? std::move(row) : std::move(rows);
    }

    void take_quoted(FoldedLine& line, char32_t quote) {
        if (kind_of(peek()) == CharKind::kLineEnd)
            text_.fail_unexpected(message(Code::kQuoted, static_cast<char>(quote)));
        if (peek() != '\\') {
            line.take_char(text_);
            return;
        }
        // JSON writes an emoji as two escapes.
        const std::string_view ahead = text_.peek(12).substr(0, 12);
        std::size_t size = ahead.starts_with("\\u") ? 6 : 2;
        if (ahead.starts_with("\\ud8") || ahead.starts_with("\\uD8")) size = 12;
        const std::string escape(ahead.substr(0, size));
        const auto decoded = nlohmann::json::parse('"' + escape + '"', nullptr, false);
        if (decoded.is_string()) {
            if (escape != "\\r") line.add(folded(decoded.get<std::string>()), text_.position());
            text_.skip(std::ssize(escape), 0);
        } else {
            line.take_char(text_);
            if (is_one_of(peek(), "\"'")) line.take_char(text_);
        }
    }

    Text& text_;
    bool strings_are_rows_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

Literal take_literal(Text& text, bool strings_are_rows, bool is_in_list) {
    return LiteralParser(text, strings_are_rows).take_value(0, is_in_list ? 1 : 0);
}

void skip_filler(Text& text) {
    while (true) {
        const char32_t code = peek_folded(text);
        const std::string_view ahead = text.peek(kFillerLookahead).substr(0, kFillerLookahead);
        if (text.take_line_end()) continue;
        // A quotation in Markdown has its mark before each line of a list.
        if (code == 0 || is_one_of(code, " \t,") || (code == '>' && text.position().column == 1)) {
            take_char(text);
        } else if (ahead.starts_with("//") || (is_one_of(code, "#%") && ahead.size() > 2 &&
                                               ahead[1] == ' ' && is_letter(ahead[2]))) {
            text.take_line();
        } else if (ahead.starts_with("/*") && ahead.find("*/") != npos) {
            while (!text.peek(2).starts_with("*/")) {
                if (!text.take_line_end()) take_char(text);
            }
            text.skip(2, 0);
        } else {
            return;
        }
    }
}

std::size_t name_size(std::string_view text) {
    if (text.empty() || is_digit(text[0]) || digit_value(text[0]) >= 36) return 0;
    return std::find_if(
               text.begin(), text.end(),
               [](char next) { return digit_value(next) >= 36 && !is_one_of(next, "._!"); }) -
           text.begin();
}

bool begins_group(std::string_view text) {
    const bool is_number = text.starts_with("np.") && !text.starts_with("np.array");
    return !is_number && text.size() > name_size(text) &&
           is_one_of(text[name_size(text)], kOpeners);
}

}  // namespace sweepkit
