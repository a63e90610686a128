// Commas as decimal points, and whether cells are joined. Blanks have a file of their own.
#include <algorithm>

#include "rows/spelling/sample.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

using Kind = FoldedLine::Kind;

/// How many lines are rows, and how many of those are as wide as the one above.
std::pair<std::int64_t, std::int64_t> score_of(TextSample& sample, const Spelling& spelling) {
    split_lines(sample, spelling);
    std::int64_t rows = 0;
    std::int64_t alike = 0;
    std::size_t width = 0;
    for (const SampleLine& line : sample.lines) {
        if (line.tokens.empty() || line.unknown > 0) continue;
        if (sample.may_be_header(line) && fields_of(line.text).size() > 1) continue;
        ++rows;
        alike += static_cast<int>(std::exchange(width, line.tokens.size()) == line.tokens.size());
    }
    return {rows, alike};
}

/// Such a line would otherwise give twice the columns, whether or not its fractions are zero.
bool is_row_with_decimal_commas(const SampleLine& line) {
    if (line.text.find_first_not_of("0123456789,; \t\"|-+eE") != npos ||
        !has_decimal_commas(line.text))
        return false;
    if (line.text.find_first_of(";\t\"|") != npos) return true;
    // With spaces every number must have one, as a size may share a line with cells that have
    // commas.
    return lists::all_of(fields_of(line.text, true),
                         [](std::string_view field) { return field.find(',') != npos; });
}

}  // namespace

bool has_decimal_commas(const TextSample& sample) {
    return lists::any_of(sample.lines, [](const SampleLine& line) {
        return line.kind != Kind::kHeader && is_row_with_decimal_commas(line);
    });
}

Separator joined_or_apart(TextSample& sample, Spelling trial) {
    const auto joined = score_of(sample, trial);
    trial.separator = kApart;
    const auto apart = score_of(sample, trial);
    // In a position, a lone 10 is rather two cells.
    const bool prefers_apart =
        trial.rows_of == RowsOf::kBoards || lists::any_of(sample.lines, [](const SampleLine& line) {
            return line.unknown == 0 && line.tokens.size() > 1;
        });
    return apart > joined || (apart == joined && prefers_apart) ? kApart : kJoined;
}

}  // namespace sweepkit
