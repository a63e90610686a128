#include "rows/spelling/line_reader.h"

#include <algorithm>
#include <string>

#include "rows/chars.h"
#include "rows/lines.h"
#include "rows/spelling/frame.h"
#include "rows/spelling/literals.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr std::size_t kLongestPrefix = 256;

std::string_view past_spaces(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(" \t\r\n>"), text.size()));
}

/// Whether the bracket at `at` begins rows, rather than being part of a title or a declaration.
bool opens_list(std::string_view text, std::size_t at, const Symbols& symbols) {
    const std::string_view inside = past_spaces(text.substr(at + 1));
    const std::string_view after_name = past_spaces(inside.substr(name_size(inside)));
    const std::string_view items = inside.substr(0, inside.find_first_of("])}\r\n"));
    const std::string_view prefix = trimmed(past_spaces(text.substr(0, at)));
    if (inside.empty() || prefix.ends_with('~') || prefix.ends_with('-')) return false;
    if (begins_group(inside) || inside.find_first_of("\"'") == 0 || inside.starts_with("//") ||
        inside.starts_with("/*") || inside.starts_with("# "))
        return true;
    if (text[at] == '{' && items.find(':') != npos) return true;
    if (after_name.starts_with('=')) return begins_group(past_spaces(after_name.substr(1)));
    if (is_prose(items, symbols) && !items.starts_with("np.")) return false;
    // A row on a line of its own, or a matrix of MATLAB's.
    const bool goes_on = inside.substr(items.size()).find_first_of("\r\n") == 0;
    return prefix.empty() || (prefix.ends_with('=') && (goes_on || items.find(';') != npos));
}

}  // namespace

bool LineReader::next(FoldedLine& line) {
    // Most lines are just what they are, and are read into the memory of the last.
    if (!syntax_.has_rows_in_lists() && !text_.at_end()) {
        take_line(line);
        return true;
    }
    while (ready_.empty() && (closer_ != 0 || !text_.at_end())) {
        if (closer_ != 0) {
            read_item_of_list();
        } else if (syntax_.lists == Lists::kNone || !enter_list()) {
            read_line();
        } else {
            read_whole_literal();
        }
    }
    if (ready_.empty()) {
        line.reset(FoldedLine::Kind::kLine);
        line.end_at(text_.position());
        return false;
    }
    line = std::move(ready_.front());
    ready_.pop_front();
    return true;
}

void LineReader::take_line(FoldedLine& line) {
    line.take_line(text_);
    std::size_t begin = 0;
    for (std::string_view rest = line.text;
         rest.starts_with('>') && !rest.starts_with(">!") && !rest.starts_with(">>> ") &&
         !is_own(symbols_.find(">"));
         rest = std::string_view(line.text).substr(begin))
        begin += rest.starts_with("> ") ? 2 : 1;
    if (begin > 0) line = line.part(begin, line.text.size());
}

void LineReader::read_line() {
    FoldedLine line;
    take_line(line);
    has_shape_ |= is_like_header(line.text);

    const std::string_view row_end = syntax_.row_end;
    if (row_end.empty() || line.text.find(row_end) == npos || is_prose(line.text, symbols_)) {
        ready_.push_back(std::move(line));
        return;
    }
    for (std::size_t begin = 0; line.text.find_first_not_of(' ', begin) != npos;) {
        const std::size_t end = std::min(line.text.find(row_end, begin), line.text.size());
        ready_.push_back(line.part(begin, end));
        ready_.back().kind = FoldedLine::Kind::kTextInList;
        begin = end + row_end.size();
    }
    add_end_of_list(text_.position());
}

/// Takes what comes before a list on its line, such as `int board[4][6] =`, if there is one.
bool LineReader::enter_list() {
    const std::string ahead = folded(text_.peek(2 * kLongestPrefix).substr(0, 2 * kLongestPrefix));
    if (ahead.starts_with('#')) return false;
    const std::size_t end = std::min({ahead.find_first_of("\r\n"), ahead.size(), kLongestPrefix});
    for (std::size_t at = ahead.find_first_of("[({"); at < end;
         at = ahead.find_first_of("[({", at + 1)) {
        if (!opens_list(ahead, at, symbols_)) continue;
        std::size_t begin = 0;
        while (begin + name_size(std::string_view(ahead).substr(begin)) != at) ++begin;
        for (FoldedLine prefix; prefix.text.size() < begin || peek_folded(text_) == 0;)
            prefix.take_char(text_);
        return true;
    }
    return false;
}

void LineReader::read_whole_literal() {
    const std::string_view ahead = text_.peek(kLongestPrefix).substr(0, kLongestPrefix);
    if (const std::size_t bracket = std::string_view("[({").find(ahead[0]);
        bracket != npos && begins_group(past_spaces(ahead.substr(1)))) {
        closer_ = "])}"[bracket];
        text_.skip(1, 0);
        return;
    }
    const TextPlace where = text_.position();
    for (FoldedLine& line :
         lines_of(take_literal(text_, syntax_.lists == Lists::kOfText), text_, syntax_.rows_of))
        ready_.push_back(std::move(line));
    if (ready_.size() != 1) {
        end_line(text_);
        return;
    }
    // Rows that were printed one by one may have commas between them.
    const bool has_comma = peek_folded(text_) == ',';
    skip_gaps(text_);
    if (!has_comma || !begins_group(text_.peek(kLongestPrefix))) end_line(text_);
    if (!std::exchange(has_shape_, true) &&
        !begins_group(past_spaces(text_.peek(kLongestPrefix)))) {
        ready_.clear();
        text_.fail(where, message(Code::kFlatList));
    }
}

void LineReader::read_item_of_list() {
    skip_filler(text_);
    const char32_t code = peek_folded(text_);
    if (code == static_cast<char32_t>(closer_)) {
        add_end_of_list(text_.position());
        closer_ = 0;
        text_.take(text_.peek_char());
        end_line(text_);
        return;
    }
    if (code == Char::kEnd || code == ']' || code == ')' || code == '}')
        text_.fail_unexpected(message(Code::kQuoted, closer_));
    Literal item = take_literal(text_, syntax_.lists == Lists::kOfText, true);
    for (FoldedLine& line : lines_of(std::move(item), text_, syntax_.rows_of))
        ready_.push_back(std::move(line));
}

void LineReader::add_end_of_list(TextPlace where) {
    ready_.emplace_back().reset(FoldedLine::Kind::kEndOfList);
    ready_.back().end_at(where);
}

}  // namespace sweepkit
