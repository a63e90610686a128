// Brackets, bars and rules. The labels have a file of their own.
#include <algorithm>

#include "rows/spelling/sample.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

using Kind = FoldedLine::Kind;

/// Whether the sample has more rows in lists than outside them.
bool has_rows_in_lists(const TextSample& sample, const Spelling& spelling) {
    std::int64_t inside = 0;
    std::int64_t outside = 0;
    bool has_shape = !sample.whole;  // One flat list may be a board of any shape.
    std::vector<Token> tokens;
    for (const SampleLine& line : sample.lines) {
        has_shape |= line.kind == Kind::kEndOfList || line.cut ||
                     (inside == 0 && sample.may_be_header(line));
        split(line.text, {0, line.text.size()},
              line.kind == Kind::kListOfCells ? kDelimited : kJoined, spelling.symbols, {}, tokens);
        const std::int64_t unknown = count_unknown(tokens);
        if (line.kind == Kind::kLine) {
            outside +=
                static_cast<int>(!tokens.empty() && unknown == 0 && !is_like_header(line.text));
        } else if (spelling.frame.lists == Lists::kOfText) {
            inside += static_cast<int>(line.kind == Kind::kTextInList);
        } else if (line.in_list()) {
            inside +=
                static_cast<int>(2 * unknown <= std::ssize(tokens) || is_like_header(line.text));
        }
    }
    return inside > outside && (has_shape || inside > 1);
}

}  // namespace

TextSample choose_lists(const Input& input, std::string_view head, bool whole, Spelling& spelling) {
    const std::string text = folded(head);
    if (text.find_first_of("[({") == npos) return sample_of(input, head, whole, Lists::kNone);
    if (text.find_first_of(",{") == npos) {
        TextSample sample = sample_of(input, head, whole, Lists::kNone);
        if (lists::any_of(sample.lines, [](const SampleLine& line) {
                return has_bracketed_cells(trimmed(line.text));
            })) {
            spelling.separator = kBracketed;
            return sample;
        }
    }
    for (const Lists lists : {Lists::kOfCells, Lists::kOfText}) {
        TextSample sample = sample_of(input, head, whole, lists);
        spelling.frame.lists = lists;
        if (!has_rows_in_lists(sample, spelling)) continue;
        if (lists == Lists::kOfCells) spelling.separator = kDelimited;
        return sample;
    }
    spelling.frame.lists = Lists::kNone;
    return sample_of(input, head, whole, Lists::kNone);
}

void choose_bars_and_rules(TextSample& sample, Spelling& spelling) {
    std::int64_t spoilers = 0;
    std::int64_t bars = 0;
    std::int64_t others = 0;
    for (SampleLine& line : sample.lines) {
        if (looks_like_rule(line.text) || is_footer(line.text) || line.cut ||
            trimmed(line.text).empty())
            continue;
        std::vector<Token> tokens;
        split(line.text, {0, line.text.size()}, kSpoilers, spelling.symbols, {}, tokens);
        const auto unknown = count_unknown(tokens);
        const bool is_prose = 2 * unknown > std::ssize(tokens) && lists::count(line.text, '|') < 2;
        if (is_prose) continue;
        if (has_spoilers(line.text))
            ++spoilers;
        else
            ++(line.text.find('|') != npos ? bars : others);
    }
    // The first row may be longer than the sample.
    if (spoilers + bars + others == 0 && !sample.lines.empty()) {
        const std::string_view only = sample.lines.back().text;
        spoilers = static_cast<int>(only.starts_with("||"));
        bars = lists::count(only, '|');
    }
    if (spoilers > 0 && spoilers >= bars) spelling.separator = kSpoilers;
    spelling.frame.bars = spelling.separator != kSpoilers && bars > 0 && 4 * bars > others;
    for (SampleLine& line : sample.lines)
        line.is_frame = is_footer(line.text) || (looks_like_rule(line.text, spelling.frame) &&
                                                 !spelling.symbols.has_own(line.text));
}

}  // namespace sweepkit
