#include "formats/doubts_line.h"

#include <algorithm>

#include "rows/lines.h"
#include "support/format.h"
#include "support/message.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

constexpr std::string_view kStart = "# in doubt:";

bool has_doubts_line(Text& text) {
    Lines lines(text);
    Line line = lines.next();
    while (line.text.starts_with("# ") && !line.text.starts_with(kStart)) line = lines.next();
    return line.text.starts_with(kStart);
}

/// Returns whether the word names a doubt.
bool add_doubt(std::string_view word, Doubts& doubts) {
    const auto* const edge = std::find(Doubts::kEdges.begin(), Doubts::kEdges.end(), word);
    if (edge != Doubts::kEdges.end()) return doubts.edges.at(edge - Doubts::kEdges.begin()) = true;
    if (word == "count") return doubts.count = true;
    const std::size_t comma = word.find(',');
    if (comma == std::string_view::npos) return false;
    const std::optional row = parse_number(word.substr(0, comma));
    const std::optional col = parse_number(word.substr(comma + 1));
    if (row && col) doubts.cells.push_back({*row, *col});
    return row && col;
}

}  // namespace

Doubts take_doubts_line(Text& text) {
    constexpr std::size_t kLongestWord = 24;
    Doubts doubts;
    if (!has_doubts_line(text)) return doubts;
    while (!trimmed(text.peek(Lines::kLookahead)).starts_with(kStart)) text.take_line();
    while (!text.peek(kStart.size()).starts_with(kStart)) {
        if (!text.take_line_end()) text.take(text.peek_char());
    }
    text.skip(kStart.size(), 0);
    while (!text.at_end() && !text.take_line_end()) {
        const std::string_view ahead = text.peek(kLongestWord).substr(0, kLongestWord);
        const std::string_view word = ahead.substr(0, ahead.find_first_of(" \t\r\n"));
        if (!word.empty() && !add_doubt(word, doubts))
            text.fail(message(Code::kUnknownDoubt, printable(word)));
        if (std::ssize(doubts.cells) > kMaxSolveCells)
            text.fail(message(Code::kPositionTooLarge, kMaxSolveCells));
        text.skip(std::max<std::int64_t>(std::ssize(word), 1), 0);
    }
    return doubts;
}

std::string doubts_line(const Doubts& doubts) {
    if (doubts == Doubts()) return {};
    std::string line(kStart);
    for (const std::string_view edge : doubts.cut_edges()) line.append(" ").append(edge);
    for (const Cell cell : doubts.cells) line += str_format(" {},{}", cell.row, cell.col);
    return line + (doubts.count ? " count\n" : "\n");
}

}  // namespace sweepkit
