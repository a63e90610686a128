#include "rows/spelling/sample.h"

#include <algorithm>

namespace sweepkit {
namespace {

/// The longest position, with a rule under each row.
constexpr std::size_t kMostLines = 1 << 17;

bool has_meaning(SymbolId symbol, RowsOf rows_of) {
    const Symbol& row = symbol_row(symbol);
    return rows_of == RowsOf::kPosition ? row.in_position != InPosition::kNothing
                                        : row.on_board != OnBoard::kNothing;
}

}  // namespace

bool is_like_header(std::string_view line) {
    constexpr std::size_t kLongest = 256;
    if (line.size() > kLongest || line.find_first_not_of("0123456789 \t,;\"") != npos) return false;
    const std::size_t fields = fields_of(line).size();
    return fields >= 1 && fields <= 3;
}

TextSample sample_of(const Input& input, std::string_view head, bool whole, Lists lists) {
    TextSample sample{input, {}, whole};
    const Input copy = Input::bytes(std::string(head));
    Text text(copy);
    LineReader reader(text, lists);
    try {
        while (sample.lines.size() < kMostLines && reader.next(sample.lines.emplace_back())) {
        }
        sample.lines.pop_back();
    } catch (const Error&) {
        // The respeller will come to this fault, if it is more than the end of the sample.
        sample.lines.back().cut = true;
        if (sample.lines.back().text.empty()) sample.lines.pop_back();
    }
    if (!whole && !sample.lines.empty()) sample.lines.back().cut = true;
    return sample;
}

std::int64_t count_unknown(const std::vector<Token>& tokens) {
    return std::count_if(tokens.begin(), tokens.end(),
                         [](const Token& token) { return token.symbol == kNoSymbol; });
}

void split_lines(TextSample& sample, const Spelling& spelling) {
    for (SampleLine& line : sample.lines) {
        line.tokens.clear();
        const bool may_be_row = spelling.frame.lists == Lists::kNone || line.in_list();
        if (may_be_row && !line.is_frame) spelling.split(line.text, line.tokens);
        if (line.cut && line.tokens.size() > 1) line.tokens.pop_back();
        line.unknown = std::count_if(
            line.tokens.begin(), line.tokens.end(),
            [&](const Token& token) { return !has_meaning(token.symbol, spelling.rows_of); });
    }
}

}  // namespace sweepkit
