#include "rows/spelling/line_reader.h"

#include <algorithm>
#include <string>

#include <nlohmann/json.hpp>

#include "rows/chars.h"
#include "rows/lines.h"
#include "rows/spelling/object_keys.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr std::string_view kOpeners = "[({";
constexpr std::string_view kClosers = "])}";
constexpr std::string_view kSpaces = " \t\r\n";
constexpr std::size_t kDeepest = 16;
constexpr std::size_t kLongestPrefix = 256;

bool is_one_of(char32_t code, std::string_view chars) {
    return code < 0x80 && chars.find(static_cast<char>(code)) != npos;
}

bool is_quote(char32_t code) {
    return code == '"' || code == '\'';
}

std::string_view past(std::string_view text, std::string_view chars) {
    return text.substr(std::min(text.find_first_not_of(chars), text.size()));
}

/// Of a name such as `np.array` or `vec!`.
std::size_t name_size(std::string_view text) {
    if (text.empty() || is_digit(text[0]) || digit_value(text[0]) >= 36) return 0;
    return std::find_if(
               text.begin(), text.end(),
               [](char next) { return digit_value(next) >= 36 && !is_one_of(next, "._!"); }) -
           text.begin();
}

/// Of `np.int64(` and the like, which NumPy prints round each number of a list.
std::size_t scalar_prefix_size(std::string_view text) {
    const std::size_t size = name_size(text);
    const bool is_scalar = text.starts_with("np.") && !text.starts_with("np.array");
    return is_scalar && text.substr(size).starts_with('(') ? size + 1 : 0;
}

bool begins_group(std::string_view text) {
    return scalar_prefix_size(text) == 0 && text.size() > name_size(text) &&
           is_one_of(text[name_size(text)], kOpeners);
}

bool begins_key(std::string_view text) {
    const bool quoted = !text.empty() && is_quote(text[0]);
    const std::size_t size = quoted ? text.find(text[0], 1) + 1 : name_size(text);
    return size > 0 && past(text.substr(size), kSpaces).starts_with(':');
}

/// Whether the bracket at `at` begins rows, rather than being part of a title or a declaration.
bool opens_list(std::string_view text, std::size_t at) {
    const std::string_view inside = past(text.substr(at + 1), kSpaces);
    if (inside.empty()) return false;
    if (begins_group(inside) || begins_key(inside) || is_quote(inside[0])) return true;
    if (inside.starts_with("//") || inside.starts_with("/*") || inside.starts_with("# "))
        return true;
    if (!past(text.substr(0, at), kSpaces).empty()) return false;
    // A row on a line of its own. Words in brackets are a title.
    const std::string_view items = inside.substr(0, inside.find_first_of("])}\r\n"));
    return items.find(',') != npos || !lists::any_of(items, [](char next) {
               return next > '9' && !is_one_of(next, "TrueFals");
           });
}

}  // namespace

bool LineReader::next(FoldedLine& line) {
    line.reset(FoldedLine::Kind::kLine);
    while (!groups_.empty() || !text_.at_end()) {
        if (step(line)) return true;
    }
    return false;
}

bool LineReader::step(FoldedLine& line) {
    if (groups_.empty()) {
        if (lists_ != Lists::kNone && enter_list()) return open_group(line, false);
        line.take_line(text_);
        return true;
    }
    if (is_quote(groups_.back().closer)) return read_line_of_string(line);
    skip_filler(true);
    const char32_t code = peek_folded(text_);
    if (code == Char::kEnd) text_.fail_unexpected(message("quoted", groups_.back().closer));
    if (is_one_of(code, kOpeners)) return open_group(line, false);
    if (is_one_of(code, kClosers)) return close_group(line);
    return is_quote(code) ? read_string(line) : read_word(line);
}

/// Takes what comes before a list on its line, such as `int board[4][6] =`, if there is one.
bool LineReader::enter_list() {
    const std::string ahead = folded(text_.peek(2 * kLongestPrefix).substr(0, 2 * kLongestPrefix));
    if (ahead.starts_with('#')) return false;
    const std::size_t end = std::min({ahead.find_first_of("\r\n"), ahead.size(), kLongestPrefix});
    for (std::size_t at = ahead.find_first_of(kOpeners); at < end;
         at = ahead.find_first_of(kOpeners, at + 1)) {
        if (!opens_list(ahead, at)) continue;
        for (FoldedLine prefix; prefix.text.size() < at || peek_folded(text_) == 0;)
            prefix.take_char(text_);
        return true;
    }
    return false;
}

void LineReader::skip_filler(bool commas) {
    while (true) {
        const char32_t code = peek_folded(text_);
        if (text_.take_line_end()) continue;
        if (code == 0 || code == ' ' || code == '\t' || (commas && code == ',')) {
            text_.take(text_.peek_char());
        } else if (commas && (text_.peek(2).starts_with("//") || text_.peek(2).starts_with("# "))) {
            text_.take_line();
        } else if (commas && text_.peek(2).starts_with("/*")) {
            const std::size_t end = text_.peek(kLongestPrefix).substr(0, kLongestPrefix).find("*/");
            if (end == npos) return;
            while (!text_.peek(2).starts_with("*/")) {
                if (!text_.take_line_end()) text_.take(text_.peek_char());
            }
            text_.skip(2, 0);
        } else {
            return;
        }
    }
}

bool LineReader::open_group(FoldedLine& line, bool is_call) {
    if (groups_.size() == kDeepest) text_.fail_unexpected("a-row");
    const TextPlace where = text_.position();
    const char closer = kClosers[kOpeners.find(static_cast<char>(peek_folded(text_)))];
    text_.take(text_.peek_char());
    skip_filler(true);

    const std::string_view inside = text_.peek(kLongestPrefix).substr(0, kLongestPrefix);
    const char32_t first = peek_folded(text_);
    const bool is_value = !groups_.empty() && groups_.back().has_keys;
    if (closer == '}' && begins_key(inside)) {
        groups_.push_back({closer, false, true});
        const std::string size =
            size_in_object(text_.peek(Lines::kLookahead).substr(0, Lines::kLookahead));
        line.reset(FoldedLine::Kind::kHeader);
        line.add(size, where);
        return !size.empty();
    }
    if (is_one_of(first, kOpeners) || begins_group(inside) ||
        (lists_ == Lists::kOfText && is_quote(first) && (!is_value || !begins_words(inside)))) {
        groups_.push_back({closer, is_call, false});
        return false;
    }
    read_row(line, closer);
    // An object's flat lists are such things as its size or its tags.
    if (!is_value) note_row();
    return !is_value;
}

void LineReader::note_row() {
    if (groups_.empty()) {
        // Rows that were printed one by one.
        if (peek_folded(text_) != ',') {
            end_line(text_);
            return;
        }
        skip_gaps(text_);
        text_.take_line_end();
        return;
    }
    for (const Group& group : groups_) {
        if (group.has_keys && group.has_board) text_.fail(message("second-list"));
    }
    groups_.back().has_rows = true;
}

bool LineReader::close_group(FoldedLine& line) {
    const Group group = groups_.back();
    if (peek_folded(text_) != static_cast<char32_t>(group.closer))
        text_.fail_unexpected(message("quoted", group.closer));
    const TextPlace where = text_.position();
    text_.take(text_.peek_char());
    groups_.pop_back();
    if (groups_.empty()) end_line(text_);
    if (!group.has_rows) return false;

    // Each row may be in a call of its own, as in [array([0, 1]), array([1, 0])].
    if (group.is_call && !groups_.empty() && !groups_.back().has_keys) {
        groups_.back().has_rows = true;
        return false;
    }
    if (!groups_.empty()) groups_.back().has_board = true;
    line.reset(FoldedLine::Kind::kEndOfList);
    line.end_at(where);
    return true;
}

bool LineReader::read_string(FoldedLine& line) {
    const bool is_row = !groups_.back().has_keys;
    if (!is_row && lists_ == Lists::kOfText &&
        begins_rows(text_.peek(Lines::kLookahead).substr(0, Lines::kLookahead))) {
        groups_.push_back({static_cast<char>(peek_folded(text_)), false, false});
        text_.take(text_.peek_char());
        return false;
    }
    if (is_row && lists_ != Lists::kOfText) text_.fail_unexpected("a-row");
    line.reset(is_row ? FoldedLine::Kind::kTextInList : FoldedLine::Kind::kLine);
    take_string(line);
    line.end_at(text_.position());
    if (is_row) note_row();
    return is_row;
}

bool LineReader::read_line_of_string(FoldedLine& line) {
    const auto quote = static_cast<char32_t>(groups_.back().closer);
    if (peek_folded(text_) == quote) return close_group(line);
    line.reset(FoldedLine::Kind::kTextInList);
    while (peek_folded(text_) != quote && !text_.peek(2).starts_with("\\n"))
        take_char_of_string(line, quote);
    line.end_at(text_.position());
    if (peek_folded(text_) != quote) text_.skip(2, 0);
    note_row();
    return true;
}

bool LineReader::read_word(FoldedLine& line) {
    const std::string_view ahead = text_.peek(kLongestPrefix).substr(0, kLongestPrefix);
    const auto name = static_cast<std::int64_t>(name_size(ahead));
    if (begins_group(ahead)) {
        text_.skip(name, 0);
        return open_group(line, true);
    }
    Group& group = groups_.back();
    group.has_keys |= name > 0 && group.closer == ')' && ahead.substr(name).starts_with('=');
    if (!group.has_keys)
        text_.fail_unexpected(ahead.starts_with("...") ? Phrase("no-ellipsis") : Phrase("a-row"));
    text_.take(text_.peek_char());
    return false;
}

void LineReader::read_row(FoldedLine& line, char closer) {
    line.reset(FoldedLine::Kind::kListOfCells);
    for (bool first = true; peek_folded(text_) != static_cast<char32_t>(closer); first = false) {
        if (!first) line.add(",", text_.position());
        take_cell(line);
        skip_filler(false);
        if (peek_folded(text_) != ',') continue;
        text_.take(text_.peek_char());
        skip_filler(false);
    }
    line.end_at(text_.position());
    text_.take(text_.peek_char());
}

void LineReader::take_cell(FoldedLine& line) {
    const bool may_be_scalar = peek_folded(text_) == 'n';
    const std::size_t prefix = may_be_scalar ? scalar_prefix_size(text_.peek(32).substr(0, 32)) : 0;
    text_.skip(static_cast<std::int64_t>(prefix), 0);
    if (is_quote(peek_folded(text_))) {
        line.places.add(std::ssize(line.text), text_.position());
        take_string(line);
    } else {
        const auto at_cell = [&] {
            const char32_t code = peek_folded(text_);
            return code != Char::kEnd && !is_one_of(code, " \t\r\n,;[](){}\"'");
        };
        if (!at_cell()) text_.fail_unexpected("a-cell-in-a-list");
        while (at_cell()) line.take_char(text_);
    }
    if (prefix == 0) return;
    if (peek_folded(text_) != ')') text_.fail_unexpected(message("quoted", ')'));
    text_.take(text_.peek_char());
}

void LineReader::take_string(FoldedLine& line) {
    const char32_t quote = peek_folded(text_);
    text_.take(text_.peek_char());
    while (peek_folded(text_) != quote) take_char_of_string(line, quote);
    text_.take(text_.peek_char());
}

void LineReader::take_char_of_string(FoldedLine& line, char32_t quote) {
    const char32_t code = peek_folded(text_);
    if (kind_of(code) == CharKind::kLineEnd)
        text_.fail_unexpected(message("quoted", static_cast<char>(quote)));
    if (code != '\\') {
        line.take_char(text_);
        return;
    }

    // JSON writes an emoji as two escapes.
    const std::string_view ahead = text_.peek(12).substr(0, 12);
    std::size_t size = ahead.starts_with("\\u") ? 6 : 2;
    if (ahead.starts_with("\\ud8") || ahead.starts_with("\\uD8")) size = 12;
    const std::string escape(ahead.substr(0, size));
    const auto decoded = nlohmann::json::parse('"' + escape + '"', nullptr, false);
    if (decoded.is_string() && escape != "\\n" && escape != "\\r") {
        line.add(folded(decoded.get<std::string>()), text_.position());
        text_.skip(std::ssize(escape), 0);
    } else {
        line.take_char(text_);
        if (is_quote(peek_folded(text_))) line.take_char(text_);
    }
}

}  // namespace sweepkit
