// Which lines of the sample are rows, and which a header, a comment or a rule.
#include <algorithm>

#include "rows/spelling/sample.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

using Kind = FoldedLine::Kind;

bool may_be_row(const SampleLine& line) {
    return !line.tokens.empty() && line.unknown <= 1 && 2 * line.unknown <= std::ssize(line.tokens);
}

/// Whether a line of numbers above all rows is a size, rather than the first of them.
bool is_size(const SampleLine& line, const SampleLine& next, std::int64_t lines_below,
             const Spelling& spelling) {
    const std::vector<std::string_view> fields = fields_of(line.text);
    const bool has_rows = parse_number(fields[0]) == lines_below;
    const std::int64_t cols = parse_number(fields[fields.size() > 1 ? 1 : 0]).value_or(0);
    const bool joined = spelling.separator == kJoined;
    if (spelling.marks_rows()) return true;
    // Blank cells hide the width, but not the length of a line.
    const std::int64_t length = length_of(next.text);
    const bool as_long = length == std::ssize(line.text);
    if (as_long && trimmed(line.text) != line.text) return false;
    const bool has_short_cells = lists::all_of(
        next.tokens, [&](const Token& token) { return length_of(next.text_of(token)) == 1; });
    const bool fits_with_blanks =
        has_short_cells && cols >= std::ssize(next.tokens) && cols > 1 && (has_rows || !as_long) &&
        (cols == length || 2 * cols - 1 == length || cols == lists::count(next.text, ',') + 1);
    if (std::ssize(line.tokens) == spelling.width && (fields.size() == 1) == joined)
        return has_rows && (cols == spelling.width || fits_with_blanks);
    return cols == spelling.width || fits_with_blanks ||
           (has_rows && fields.size() > 1 && !as_long);
}

/// A line such as `4x6` does not say which number is which, so it is only held against the rows.
void find_caption(TextSample& sample, Spelling& spelling) {
    constexpr std::ptrdiff_t kMostLinesOverRows = 12;
    const auto first = std::find_if(sample.lines.begin(), sample.lines.end(), may_be_row);
    const auto end =
        sample.lines.begin() +
        std::min({kMostLinesOverRows, first - sample.lines.begin() + 1, std::ssize(sample.lines)});
    for (auto line = sample.lines.begin(); line != end; ++line) {
        const std::size_t cross = line->text.find_first_of("xX");
        if (cross == npos || line->in_list()) continue;
        const auto one = parse_number(trimmed(std::string_view(line->text).substr(0, cross)));
        const auto other = parse_number(trimmed(std::string_view(line->text).substr(cross + 1)));
        const auto row = std::find_if(line + 1, sample.lines.end(), may_be_row);
        if (!one || !other || row == sample.lines.end()) continue;
        const std::int64_t rows = std::count_if(row, sample.lines.end(), may_be_row);
        const std::int64_t cols = std::ssize(row->tokens);
        if (std::minmax(*one, *other) != std::minmax(rows, cols)) continue;
        spelling.frame.captions.push_back(line->text);
        line->is_frame = true;
        line->tokens.clear();
    }
}

void find_width(const std::vector<SampleLine*>& lines, const TextSample& sample,
                Spelling& spelling) {
    for (const SampleLine* line : lines) {
        if (line->tokens.empty()) continue;
        spelling.width = std::ssize(line->tokens);
        if (!sample.may_be_header(*line) && line->unknown == 0) break;
    }
}

/// Marks the count and the size above the first board, and finds that board's width.
void find_header(TextSample& sample, Spelling& spelling) {
    const auto is_numbers = [&](const SampleLine* line) { return sample.may_be_header(*line); };
    std::vector<SampleLine*> lines;
    for (SampleLine& line : sample.lines) {
        // Blanks and dashes may yet prove to be cells.
        const bool is_blank = !line.text.empty() && line.text.find_first_not_of("- \t,;") == npos;
        if ((is_blank && !lines.empty()) ||
            (!line.is_frame && (may_be_row(line) || is_numbers(&line))))
            lines.push_back(&line);
    }
    find_width(lines, sample, spelling);
    for (std::size_t i = 0; i < 2 && i + 1 < lines.size() && is_numbers(lines[i]); ++i) {
        SampleLine& line = *lines[i];
        const std::vector<std::string_view> fields = fields_of(line.text);
        const bool gives_size = is_size(
            line, *lines[i + 1], std::ssize(lines) - static_cast<std::int64_t>(i) - 1, spelling);
        const bool is_count =
            i == 0 && fields.size() == 1 &&
            (line.text.size() != lines[1]->text.size() || spelling.width > std::ssize(line.text)) &&
            (is_numbers(lines[1]) || spelling.width == 9) && line.text == fields[0];
        if (fields[0].starts_with('0') || (!gives_size && !is_count)) break;
        line.is_header = true;
        spelling.header_ends = line.places.at(0).line;
        sample.header_cols =
            gives_size ? parse_number(fields[fields.size() > 1 ? 1 : 0]) : std::nullopt;
        if (gives_size && fields.size() > 1) break;
    }
}

/// A line of symbols is a row, unless it is a comment or a word and the rows near it differ.
void mark_rows(TextSample& sample, const Spelling& spelling) {
    std::vector<SampleLine*> lines;
    for (SampleLine& line : sample.lines) {
        if (may_be_row(line) && !line.is_header) lines.push_back(&line);
    }
    if (lines.size() > 1 && spelling.header_ends > 0 &&
        fields_of(lines.back()->text) == std::vector<std::string_view>{"0", "0"} &&
        spelling.width != 2)
        lines.pop_back();
    for (std::size_t i = 0; i < lines.size(); ++i) {
        SampleLine& line = *lines[i];
        const auto is_like = [&](std::size_t other) {
            return other < lines.size() && (line.unknown == 0 || lines[other]->unknown == 0) &&
                   (lines[other]->tokens.size() == line.tokens.size() ||
                    (lines[other]->text.size() == line.text.size() && line.unknown == 0) ||
                    line.cut || lines[other]->cut);
        };
        const bool is_numbers = spelling.header_ends > 0 && sample.may_be_header(line);
        const bool is_later_size = is_numbers && !is_like(i - 1) &&
                                   (!is_like(i + 1) || spelling.separator == kJoined) && i > 0;
        const bool under_its_size =
            i > 0 && spelling.header_ends > 0 && sample.may_be_header(*lines[i - 1]) &&
            lines[i - 1]->text.ends_with(std::to_string(line.tokens.size()));
        const bool is_comment =
            !under_its_size && line.tokens[0].symbol == kHash &&
            (line.text.starts_with("# ") || line.text.find_first_not_of('#') == npos) &&
            lines.size() > 1 && std::ssize(line.text) != sample.header_cols &&
            std::ssize(line.tokens) != sample.header_cols;
        const bool is_word = line.text.find_first_of("hfo") != npos &&
                             spelling.separator == kJoined && line.text.find(':') == npos;
        line.is_row = !is_later_size && (is_like(i - 1) || is_like(i + 1) || lines.size() == 1 ||
                                         (line.unknown == 0 && !is_comment && !is_word));
    }
}

/// Dashes are a row, and no rule, if the rows have no other symbol for what a dash means.
void take_rows_of_dashes(TextSample& sample, Spelling& spelling) {
    bool has_dash = false;
    bool has_other = false;
    for (const SampleLine& line : sample.lines) {
        for (const Token& token : line.cells()) {
            const Symbol& symbol = symbol_row(token.symbol);
            has_dash |= token.symbol == kDash;
            has_other |= spelling.rows_of == RowsOf::kPosition
                             ? symbol.in_position == InPosition::kCovered
                             : token.symbol == 0 || symbol.on_board == OnBoard::kSafe;
        }
    }
    bool under_title = false;
    for (SampleLine& line : sample.lines) {
        if (line.is_frame && looks_like_rule(line.text, spelling.frame)) {
            spelling.split(line.text, line.tokens);
            const bool dashes = lists::all_of(
                line.tokens, [](const Token& token) { return token.symbol == kDash; });
            const bool has_bars = line.text.find('|') != npos;
            line.is_row = dashes && (has_dash || !has_other) && has_bars == spelling.frame.bars &&
                          (spelling.width == 0 || std::ssize(line.tokens) == spelling.width);
            if (line.is_row) spelling.width = std::ssize(line.tokens);
            line.is_frame = !line.is_row;
            spelling.frame.rules |= line.is_frame && !under_title &&
                                    (!has_dash || std::ssize(line.tokens) != spelling.width);
        } else if (!trimmed(line.text).empty()) {
            under_title = !line.is_row && !line.is_header;
        }
    }
}

/// Whether the pairs of numbers in a list are coordinates, which a size of other than two columns
/// shows.
bool lists_mines(const TextSample& sample, const Spelling& spelling) {
    const auto header = lists::find_by(sample.lines, true, &SampleLine::is_header);
    if (spelling.frame.lists != Lists::kOfCells || header == sample.lines.end() ||
        sample.header_cols == 2)
        return false;
    if (header->kind == Kind::kHeader && header->text.find(',') != npos) return false;
    return spelling.rows_of == RowsOf::kBoards &&
           lists::all_of(sample.lines, [](const SampleLine& line) {
               return !line.in_list() || line.cut ||
                      (line.tokens.size() == 2 && is_like_header(line.text));
           });
}

}  // namespace

void find_rows(TextSample& sample, Spelling& spelling) {
    find_caption(sample, spelling);
    find_header(sample, spelling);
    mark_rows(sample, spelling);
    take_rows_of_dashes(sample, spelling);
    spelling.lists_mines = lists_mines(sample, spelling);
}

}  // namespace sweepkit
