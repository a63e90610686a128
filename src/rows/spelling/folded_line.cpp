#include "rows/spelling/folded_line.h"

#include <algorithm>
#include <array>
#include <utility>

#include "rows/chars.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr std::size_t kLongestLine = std::size_t{1} << 28;

struct Fold {
    std::u32string_view from;
    char to;
};

constexpr std::array kFolds{
    Fold{U"│┃║┆┇┊┋╎╏¦", '|'}, Fold{U"─━═┄┅┈┉╌╍", '='}, Fold{U"‘’", '\''},
    Fold{U"“”", '"'},         Fold{U"−", '-'},         Fold{U"、", ','},
};

char32_t fold(char32_t code) {
    if ((code >= ' ' && code < 0x80) || code > 0xFFFF) return code;
    if (code == 0) return 1;  // A NUL must not pass for a character that is dropped.
    if (kind_of(code) == CharKind::kInvisible) return 0;
    if (code < 0x80) return code == '\f' ? ' ' : code;
    if (kind_of(code) == CharKind::kSpace) return ' ';
    if (code >= 0xFF01 && code <= 0xFF5E) return code - 0xFF01 + '!';
    for (const auto& [from, to] : kFolds) {
        if (from.find(code) != std::u32string_view::npos) return to;
    }
    return code >= 0x2500 && code < 0x2580 ? '+' : code;
}

void append_folded(std::string& text, std::string_view source, Char next) {
    const char32_t code = fold(next.code);
    if (code == next.code || next.code == 0) {
        text += source.substr(0, next.size);
    } else if (code != 0) {
        text += static_cast<char>(code);
    }
}

}  // namespace

std::string folded(std::string_view text) {
    std::string result;
    for (Char next; next = first_char(text), next.size > 0; text.remove_prefix(next.size))
        append_folded(result, text, next);
    return result;
}

char32_t peek_folded(Text& text) {
    return fold(text.peek_char().code);
}

void FoldedLine::reset(Kind new_kind) {
    kind = new_kind;
    text.clear();
    places.clear();
    changed = false;
}

void FoldedLine::add(std::string_view bytes, TextPlace where) {
    places.add_stretch(std::ssize(text), where, 0);
    text += bytes;
}

void FoldedLine::add_cell(std::string_view cell, TextPlace where) {
    if (std::exchange(kind, Kind::kListOfCells) == Kind::kListOfCells) text += ',';
    add(cell, where);
}

FoldedLine FoldedLine::part(std::size_t begin, std::size_t end) const {
    FoldedLine line{kind, text.substr(begin, end - begin), {}, true};
    for (std::size_t at = begin; at <= end; ++at)
        line.places.add(static_cast<std::int64_t>(at - begin),
                        places.at(static_cast<std::int64_t>(at)));
    return line;
}

void FoldedLine::take_char(Text& from) {
    if (text.size() > kLongestLine) from.fail(message(Code::kTooManyColumns));
    const Char next = from.peek_char();
    const std::size_t before = text.size();
    append_folded(text, from.peek(4), next);
    if (text.size() > before) places.add(static_cast<std::int64_t>(before), from.position());
    changed |= text.size() - before != static_cast<std::size_t>(next.size) &&
               (!is_gap(next.code) || is_emoji_modifier(next.code));
    from.take(next);
}

void FoldedLine::take_line(Text& from) {
    reset(Kind::kLine);
    while (kind_of(from.peek_char().code) != CharKind::kLineEnd) {
        const std::string_view ahead = from.peek(1);
        const std::int64_t ascii =
            std::find_if(ahead.begin(), ahead.end(),
                         [](unsigned char byte) { return byte < ' ' || byte >= 0x80; }) -
            ahead.begin();
        if (ascii < 2 || text.size() > kLongestLine) {
            take_char(from);
            continue;
        }
        places.add_stretch(std::ssize(text), from.position(), 1);
        text += ahead.substr(0, ascii);
        from.skip(ascii, 0);
    }
    end_at(from.position());
    from.take_line_end();
}

}  // namespace sweepkit
