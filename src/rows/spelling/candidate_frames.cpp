// The bullets, bars, borders and rules that rows may have.
#include <algorithm>

#include "rows/chars.h"
#include "rows/spelling/sample.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

using Texts = std::vector<std::string_view>;

/// The likely rows, inside as much of the frame as is known.
Texts insides_of(const Candidate& candidate) {
    Texts insides;
    for (const SampleLine* line : likely_rows(candidate))
        insides.push_back(inside_of(line->text, candidate.spelling.frame).of(line->text));
    return insides;
}

/// The sign of -1 is no dash.
bool any_has(const Texts& texts, std::string_view part) {
    return lists::any_of(texts, [&](std::string_view text) {
        const bool has_signs = part == "-" && (text == "-1" || text.find_first_of(kGaps) != npos);
        std::size_t at = text.find(part);
        while (has_signs && at != npos && text.substr(at).starts_with("-1"))
            at = text.find(part, at + 1);
        return at != npos;
    });
}

Candidate with_sides(Candidate candidate, std::string_view left, std::string_view right) {
    candidate.spelling.frame.left = left;
    candidate.spelling.frame.right = right;
    return candidate;
}

/// A ring of `#` is a border or cells. Where `#` is also inside it as a covered or a safe cell, the
/// ring is only what such a board usually has.
void add_border(const Candidate& candidate, const Texts& rows, Candidates& found) {
    const Spelling& spelling = candidate.spelling;
    const std::string_view side = trimmed(rows[rows.size() / 2]);
    const std::string_view mark = side.substr(0, first_char(side).size);
    const SymbolId symbol = spelling.symbols.find(mark);
    const bool may_be_border = symbol == kNoSymbol
                                   ? !is_letter(first_char(mark).code) && mark != "|"
                                   : symbol_row(symbol).on_board == OnBoard::kMineOrSafe;
    const auto is_line = [&](const SampleLine& line) { return is_run_of(line.text, mark); };
    if (!may_be_border || !side.ends_with(mark) ||
        lists::count_if(candidate.sample->lines, is_line) < (candidate.sample->is_whole ? 2 : 1))
        return;
    Candidate bordered = with_sides(candidate, mark, mark);
    bordered.spelling.frame.is_border = true;
    Texts insides = insides_of(bordered);
    const bool is_tiny = insides.size() < 4;
    std::erase_if(insides, [&](std::string_view inside) { return is_run_of(inside, mark); });
    const bool is_usual = any_has(insides, mark) &&
                          (spelling.syntax.rows_of == RowsOf::kPosition || any_has(insides, "*"));
    if (symbol != kNoSymbol && (is_usual || (is_tiny && any_has(insides, "1")))) {
        bordered.may_be_slip = true;
        bordered.objections += is_usual ? 2 : 0;
    }
    if (!insides.empty()) found.push_back(std::move(bordered));
}

}  // namespace

/// A first column of `-` or `*` is as likely bullets if a board would seldom have it: all mines, or
/// a symbol that is nowhere else.
void add_bullets(const Candidate& candidate, Candidates& found) {
    found.push_back(candidate);
    const std::vector<const SampleLine*> rows = likely_rows(candidate);
    for (const char* const bullet : {"-", "*", "+", "•"}) {
        const auto has_bullet = [&](const SampleLine* row) {
            return inside_of(row->text, {.bullet = bullet}).missing.empty();
        };
        const auto is_all_bullets = [&](const SampleLine* row) {
            return is_run_of(row->text, bullet) && row->text == rows[0]->text;
        };
        if (lists::all_of(rows, is_all_bullets) || !lists::all_of(rows, has_bullet) ||
            is_own(candidate.spelling.symbols.find(bullet)))
            continue;
        Candidate& listed = found.emplace_back(candidate);
        listed.spelling.frame.bullet = bullet;
        const Texts insides = insides_of(listed);
        const bool is_usual = *bullet == '*' ? rows.size() == 1 : any_has(insides, bullet);
        const auto is_bare_run = [&](const SampleLine& line) {
            return is_run_of(line.text, bullet) && !has_bullet(&line);
        };
        listed.objections +=
            static_cast<int>(is_usual || lists::any_of(candidate.sample->lines, is_bare_run));
        listed.may_be_slip |= is_usual && any_has(insides, " ");
    }
}

void add_sides(const Candidate& candidate, Candidates& found) {
    const Texts rows = insides_of(candidate);
    const auto most = [&](auto test) {
        return 2 * lists::count_if(rows, [&](std::string_view row) { return test(trimmed(row)); }) >
               std::ssize(rows);
    };
    const bool left = most([](std::string_view row) { return row.starts_with('|'); });
    const bool right = most([](std::string_view row) { return row.ends_with('|'); });
    found.push_back(with_sides(candidate, left ? "|" : "", right ? "|" : ""));
    if (rows.empty()) return;
    // A bar may also part a blank cell at the side from the next, or hide a cell in a chat.
    const bool has_label = candidate.spelling.frame.first_label.has_value();
    const auto is_boxed = [&](std::string_view row) {
        const bool has_blanks_outside = row.ends_with(' ') && (has_label || row.starts_with(' '));
        return !has_blanks_outside && trimmed(row).starts_with('|') && trimmed(row).ends_with('|');
    };
    if ((left || right) && (!lists::all_of(rows, is_boxed) || trimmed(rows[0]).starts_with("||")))
        found.push_back(with_sides(candidate, left && has_label ? "|" : "", ""));
    for (const std::string_view quote : {"\"", "'", "`"}) {
        if (most([&](std::string_view row) {
                return row.starts_with(quote) && lists::count(row, quote[0]) == 2;
            }))
            found.push_back(with_sides(candidate, quote, quote));
    }
    add_border(candidate, rows, found);
}

/// Lines of dashes, or of `#` both above and below, may be rules if no other row has that symbol.
void add_rules(const Candidate& candidate, Candidates& found) {
    found.push_back(candidate);
    const std::vector<SampleLine>& lines = candidate.sample->lines;
    for (const std::string_view mark : {"-", "#"}) {
        const auto is_line = [&](const SampleLine& line) { return is_run_of(line.text, mark); };
        if (lists::count_if(lines, is_line) < (mark == "#" ? 2 : 1)) continue;
        Texts rows = insides_of(candidate);
        std::erase_if(rows, [&](std::string_view row) { return is_run_of(row, mark); });
        const SymbolId symbol = candidate.spelling.symbols.find(mark);
        if (!rows.empty() && !any_has(rows, mark) && !is_own(symbol))
            found.emplace_back(candidate.objected()).spelling.frame.rule = symbol;
    }
}

}  // namespace sweepkit
