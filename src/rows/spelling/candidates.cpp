// The first steps to the candidates: lists, rows that share a line, and headers.
#include <algorithm>

#include "rows/lines.h"
#include "rows/spelling/sample.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

Candidate candidate_in(Text& text, LineSyntax syntax) {
    const Spelling spelling{Symbols(text.input().options()), syntax};
    return {spelling, std::make_shared<const TextSample>(sample_of(text, spelling)),
            !text.input().format().empty() && syntax.rows_of == RowsOf::kBoards &&
                syntax.lists == Lists::kNone};
}

bool has_lists(const Candidate& candidate) {
    return candidate.sample->fault ||
           lists::any_of(candidate.sample->lines, std::mem_fn(&SampleLine::in_list));
}

void add_lists(Text& text, RowsOf rows_of, Candidates& found) {
    const Candidate of_cells = candidate_in(text, {rows_of, Lists::kOfCells});
    // A string is a row only if it cannot be a cell.
    const FoundRows rows = find_rows(of_cells);
    const bool may_be_cells =
        !of_cells.sample->fault && !rows.all.empty() && rows.counts[kNoSymbol] == 0;
    if (!may_be_cells || rows.in_first_board == 1) {
        Candidate of_text = candidate_in(text, {rows_of, Lists::kOfText});
        of_text.objections += static_cast<int>(may_be_cells);
        const auto is_string = [](const SampleLine& line) {
            return line.kind == FoldedLine::Kind::kTextInList;
        };
        if (lists::any_of(of_text.sample->lines, is_string)) found.push_back(std::move(of_text));
    }
    if (has_lists(of_cells)) found.insert(found.begin(), of_cells);
}

/// One line may be a whole board, as in `0 1 0; 1 0 0`. What parts its rows could part its cells
/// instead, which counts against it. Two spaces among single ones could not.
void add_row_ends(Text& text, const Candidate& by_lines, Candidates& found) {
    std::vector<const SampleLine*> rows = likely_rows(by_lines);
    for (int header = 0; header < 2 && rows.size() > 1 && is_like_header(rows[0]->text); ++header)
        rows.erase(rows.begin());
    if (rows.size() != 1) return;
    const std::string_view line = trimmed(rows[0]->text);
    for (const std::string_view row_end : {";", "/", "\\n", "|", ",", "  "}) {
        const std::size_t at = line.find(row_end);
        const bool is_spaces = row_end == "  ";
        if (at == npos || at + row_end.size() == line.size() || (is_spaces && line.find(' ') == at))
            continue;
        const bool parts_cells =
            row_end != "/" && row_end != "\\n" &&
            by_lines.spelling.symbols.find(trimmed(line.substr(0, at))) != kNoSymbol &&
            line.substr(0, at).find(',') == npos;
        if (parts_cells) continue;
        Candidate parted =
            candidate_in(text, {by_lines.spelling.syntax.rows_of, Lists::kNone, row_end});
        found.push_back(is_spaces ? std::move(parted) : parted.objected());
    }
}

/// Whether a size stands over pairs of numbers that cannot be its rows.
bool lists_mines(const Candidate& candidate) {
    const std::vector<SampleLine>& lines = candidate.sample->lines;
    int headers = candidate.spelling.frame.header_lines;
    const auto size = std::find_if(lines.begin(), lines.end(), [&](const SampleLine& line) {
        if (line.kind == FoldedLine::Kind::kSize) return line.text.find(',') == npos;
        return is_like_header(line.text) && !line.in_list() && --headers == 0;
    });
    if (size == lines.end() || candidate.spelling.syntax.rows_of != RowsOf::kBoards) return false;
    const std::vector<std::string_view> fields = fields_of(size->text);
    const std::vector<const SampleLine*> rows = likely_rows(candidate);
    return fields.size() > 1 && parse_number(fields[1]) > 2 && !rows.empty() &&
           fields_of(rows.back()->text).size() == 2 && !rows.back()->text.starts_with("00") &&
           lists::all_of(rows, [](const SampleLine* row) { return is_like_header(row->text); });
}

}  // namespace

void add_headers(const Candidate& candidate, Candidates& found) {
    std::vector<const SampleLine*> top;
    for (const SampleLine& line : candidate.sample->lines) {
        const bool is_comment = line.text.starts_with('#') && top.empty();
        if (top.size() < 3 && !line.is_prose && !is_comment && !is_gap_line(line.text) &&
            (!looks_like_rule(line.text) || !top.empty()))
            top.push_back(&line);
    }
    Candidate sized = candidate;
    for (std::size_t lines = 0;; ++lines) {
        sized.spelling.frame.header_lines = static_cast<int>(lines);
        found.push_back(sized);
        if (lists_mines(sized)) found.emplace_back(sized).spelling.lists_mines = true;

        // A size has rows under it, and may have a count above it.
        const bool has_more = lines + 1 < top.size() || !candidate.sample->is_whole ||
                              (lines < top.size() && top[lines] != &candidate.sample->lines.back());
        if (lines == 2 || lines == top.size() || !has_more ||
            top[lines]->kind != FoldedLine::Kind::kLine)
            return;
        const std::string& text = top[lines]->text;
        const std::vector<std::string_view> fields = fields_of(text);
        if (!(is_like_header(text) || sides_in(text)) || fields[0].starts_with('0') ||
            (lines == 1 && fields_of(top[0]->text).size() > 1))
            return;
        // The line may be a row in the symbols that the options name, or one of 1s among blanks.
        const bool has_blanks = text.find_first_of(",;\t") != npos || text.starts_with(' ');
        sized.objections += static_cast<int>(lists::all_of(fields, [&](std::string_view field) {
            return is_own(sized.spelling.symbols.find(field)) || (has_blanks && field == "1");
        }));
    }
}

Candidates candidates_for(Text& text, RowsOf rows_of) {
    Candidates found;
    const std::string head = folded(text.peek(Lines::kLookahead).substr(0, Lines::kLookahead));
    if (head.find_first_of("[({") != npos) add_lists(text, rows_of, found);
    // Long lists may be all on one line, which must not be read whole.
    if (found.empty() || found[0].sample->is_whole || found[0].sample->fault) {
        found.push_back(candidate_in(text, {rows_of}));
        add_row_ends(text, Candidate(found.back()), found);
    }
    for (const auto step : {add_headers, add_bullets, add_labels, add_sides, add_rules,
                            add_separators, add_alphabets}) {
        Candidates next;
        for (const Candidate& candidate : found) {
            const Spelling& spelling = candidate.spelling;
            const bool is_frame =
                step != add_headers && step != add_separators && step != add_alphabets;
            const bool has_no_use = (is_frame && spelling.syntax.has_rows_in_lists()) ||
                                    (spelling.lists_mines && step != add_alphabets);
            has_no_use ? next.push_back(candidate) : step(candidate, next);
        }
        found = std::move(next);
    }
    return found;
}

}  // namespace sweepkit
