// The meanings that the symbols of rows may have.
#include <algorithm>

#include "rows/chars.h"
#include "rows/spelling/sample.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

using SymbolIds = std::vector<SymbolId>;

Alphabet digits_alone() {
    Alphabet alphabet{};
    for (SymbolId digit = 0; digit <= kNine; ++digit)
        alphabet[digit] = static_cast<char>('0' + digit);
    return alphabet;
}

struct Marks {
    SymbolIds mines;
    SymbolIds safe;
};

/// A board has one symbol for a mine and one for a safe cell, so that a slip of a key is noticed.
/// Only hints, which are checked, allow it more for a mine.
Marks marks_of(const FoundRows& rows) {
    const auto& counts = rows.counts;
    Marks marks{rows.with(OnBoard::kMine), rows.with(OnBoard::kSafe)};
    if (counts[kLetterT] > 0 && counts[kLetterF] > 0) return {{kLetterT}, {kLetterF}};
    if (marks.safe.size() > 1) marks.safe.resize(1);
    if (marks.mines.size() > 1 && !rows.has_hints()) marks.mines.resize(1);
    if (!marks.safe.empty() && counts[marks.safe[0]] <= counts[0])
        marks.safe.clear();  // A stray among zeros.
    if (counts[kOwnMine] > 0) marks.mines = {kOwnMine};
    if (counts[kOwnSafe] + counts[kOwnCovered] > 0) marks.safe = {kOwnSafe, kOwnCovered};

    // A mine, unless the board has a surer symbol for that.
    const SymbolIds either = rows.with(OnBoard::kMineOrSafe);
    if (either.empty()) return marks;
    const bool has_safe = !marks.safe.empty() || counts[0] > 0;
    // LeetCode has E for a covered safe cell, and B for an open zero.
    const bool beside_e = counts[kLetterE] > 0 && rows.has_hints();
    if (marks.mines.empty() ||
        (has_safe && !beside_e && counts[either[0]] > counts[marks.mines[0]] &&
         counts[kOwnMine] == 0)) {
        marks.mines = {either[0]};
    } else if (!has_safe || beside_e) {
        marks.safe.push_back(either[0]);
    }
    return marks;
}

Alphabet board_alphabet(const FoundRows& rows, Marks marks, char safe, bool is_whole) {
    const auto& counts = rows.counts;
    Alphabet cells = digits_alone();
    const bool has_digits = rows.has_hints() || counts[kNine] > 0;
    // Zeros beside one mine are rather a 0/1 matrix with a slip.
    if (marks.safe.empty() && !has_digits && !marks.mines.empty() && counts[0] > 0 &&
        (counts[marks.mines[0]] > 1 || counts[kOwnMine] > 0)) {
        cells = {};
        cells[0] = '.';
    }
    if (marks.mines.empty() && !marks.safe.empty() && counts[kNine] > 0) marks.mines = {kNine};
    if (marks.mines.empty() && !is_whole) {
        // The first mine is still to come.
        for (SymbolId id = 0; id < kSymbolCount; ++id) {
            if (id == kHash || symbol_row(id).on_board == OnBoard::kMine) cells[id] = '*';
        }
    }
    for (const SymbolId id : marks.mines) cells[id] = '*';
    for (const SymbolId id : marks.safe) cells[id] = id == kLowLine && safe == '.' ? '_' : safe;
    cells[kOwnMine] = '*';
    cells[kOwnSafe] = cells[kOwnCovered] = counts[0] > 0 ? '0' : safe;
    return cells;
}

void add_board_alphabets(const Candidate& candidate, const FoundRows& rows, Candidates& found) {
    const auto add = [&](const Marks& marks, char safe, int objections = 0) {
        Candidate& added = found.emplace_back(candidate);
        added.spelling.alphabet = board_alphabet(rows, marks, safe, candidate.sample->is_whole);
        added.objections += objections;
    };
    const Marks marks = marks_of(rows);
    const SymbolId safe = marks.safe.empty() ? kNoSymbol : marks.safe[0];
    const bool has_only_ones = marks.mines.empty() && rows.counts[kNine] == 0;
    if (rows.has_hints() && !marks.safe.empty() &&
        (!has_only_ones || safe == kBlank || is_own(safe))) {
        // Among hints a safe symbol is a zero, and as that it makes the 1s of a spreadsheet mines.
        // It may also be a cell whose hint is not written, which is then not checked.
        add(marks, '0', static_cast<int>(rows.counts[0] > 0));
        if (marks.mines.size() < 2 && safe != kBlank && !has_only_ones &&
            !(is_own(safe) && candidate.spelling.separator.has_blank_cells) &&
            (safe != kDash || candidate.spelling.frame.rule == kDash ||
             lists::any_of(rows.all, [](const FoundRows::Row& row) {
                 return row.line->text.find('-') != npos && !is_run_of(row.line->text, "-");
             })))
            add(marks, '.', 1);
        return;
    }
    add(marks, '.');
    // Alone, F is a flag or false, and a black square is either. Beside `*`, an x may be safe.
    if (!marks.safe.empty() || marks.mines.empty() || rows.has_hints() || rows.counts[0] > 0)
        return;
    const SymbolId mine = marks.mines[0];
    if (mine == kLetterF || (mine != kHash && symbol_row(mine).on_board == OnBoard::kMineOrSafe))
        add({{}, {mine}}, '.');
    if (rows.counts[kStar] > 0 && rows.counts[kLetterX] > 0) {
        found.pop_back();
        add({{kStar, kLetterX}, {}}, '.');
        add({{kStar}, {kLetterX}}, '.');
    }
}

/// The cells of the plain grid that a symbol may be in a position.
std::string meanings_of(SymbolId id, const FoundRows& rows) {
    const bool has_zeros = rows.counts[0] + rows.counts[kOwnSafe] > 0;
    const bool has_covered = !rows.with(InPosition::kCovered).empty();
    if (id == kBlank) return std::string(has_zeros ? "" : "0") + (has_covered ? "" : "?");
    switch (symbol_row(id).in_position) {
        case InPosition::kNothing: return "";
        case InPosition::kDigit: return {id < kNine ? static_cast<char>('0' + id) : '0'};
        case InPosition::kCovered: return "?";
        case InPosition::kFlag: return "F";
        case InPosition::kMine: return "*";
        case InPosition::kSafe: return "S";
        case InPosition::kZeroOrCovered: return "0?";
        case InPosition::kMineOrCovered: return "*?";
        case InPosition::kCoveredOrZero: break;
    }
    const std::size_t others = rows.with(InPosition::kCoveredOrZero).size() - 1 +
                               rows.with(InPosition::kZeroOrCovered).size() +
                               rows.with(InPosition::kMineOrCovered).size();
    return !has_zeros && (has_covered || others > 0 || id == kDash) ? "?0" : "?";
}

void add_position_alphabets(const Candidate& candidate, const FoundRows& rows, Candidates& found) {
    constexpr std::size_t kMostAlphabets = 16;
    Candidates some{candidate};
    for (SymbolId id = 0; id < kSymbolCount; ++id) {
        const std::string meanings = rows.counts[id] > 0 ? meanings_of(id, rows) : "";
        if (meanings.empty()) continue;
        Candidates next;
        for (const Candidate& so_far : some) {
            for (const char meaning : meanings.substr(0, some.size() < kMostAlphabets ? 2 : 1)) {
                Candidate& added = next.emplace_back(so_far);
                Alphabet& alphabet = added.spelling.alphabet;
                added.objections +=
                    static_cast<int>(meaning != 'F' && lists::count(alphabet, meaning) > 0);
                alphabet[id] = meaning;
            }
        }
        some = std::move(next);
    }
    for (Candidate& each : some) {
        Alphabet& alphabet = each.spelling.alphabet;
        // Zeros that are missing at the right change no answer.
        each.guesses_width &= alphabet[kBlank] != '0';
        found.push_back(each);
        // Simon Tatham's Mines copies a position with these, and its * is a flag, which may be
        // wrong.
        if (alphabet[kDash] != '0' || alphabet[kQuestionMark] != '?' || alphabet[kStar] != '*')
            continue;
        alphabet[kStar] = 'F';
        found.push_back(each);
    }
}

/// Whether the plain readers take the rows as they stand, and mean the same by them.
bool is_plain(const Candidate& candidate, const FoundRows& rows) {
    const Spelling& spelling = candidate.spelling;
    const auto is_changed = [](const SampleLine& line) { return line.changed && !line.is_prose; };
    if (spelling.syntax.has_rows_in_lists() || spelling.frame.marks_rows() || rows.drops_lines ||
        candidate.has_blanks || lists::any_of(candidate.sample->lines, is_changed))
        return false;
    if (rows.all.empty()) return true;
    // The plain readers cannot tell a size from a top row of hints such as `2 2`.
    const bool has_hints = rows.counts[kNine] > 0 || (rows.counts[kStar] > 0 && rows.has_hints());
    if (has_hints && rows.all.size() > 1 && rows.all[0].tokens.size() <= 3 &&
        !candidate.has_forced_format)
        return false;
    return lists::all_of(rows.all, [&](const FoundRows::Row& row) {
        return row.line->text.find_first_of("|'[>") == npos &&
               lists::all_of(row.tokens, [&](const Token& token) {
                   const std::string_view text = row.line->text_of(token);
                   const char cell = spelling.alphabet[token.symbol];
                   if (cell == 0) return true;  // The plain readers report the symbol.
                   if (token.symbol <= kNine)
                       return cell == text[0] &&
                              1 + zero_fraction_size(text.substr(1)) == text.size();
                   return text.size() == 1 &&
                          (cell == '*' ? is_mine_symbol(text[0]) : is_safe_symbol(text[0]));
               });
    });
}

}  // namespace

void add_alphabets(const Candidate& candidate, Candidates& found) {
    FoundRows rows = find_rows(candidate);
    const Spelling& spelling = candidate.spelling;
    const bool has_blanks =
        spelling.separator.has_blank_cells && rows.counts[spelling.symbols.blank()] > 0;
    if (!has_blanks) rows.faults += std::exchange(rows.counts[spelling.symbols.blank()], 0);
    const std::size_t first = found.size();
    spelling.syntax.rows_of == RowsOf::kPosition ? add_position_alphabets(candidate, rows, found)
                                                 : add_board_alphabets(candidate, rows, found);
    for (Candidate& added : std::span(found).subspan(first)) {
        Alphabet& alphabet = added.spelling.alphabet;
        if (!has_blanks) alphabet[spelling.symbols.blank()] = 0;
        added.has_blanks = has_blanks;
        added.objections += rows.has_lone_rule ? 2 : 0;
        added.is_plain = spelling.syntax.rows_of == RowsOf::kBoards && is_plain(added, rows);
        added.misfits = rows.faults + static_cast<int>(rows.all.empty() && !spelling.lists_mines &&
                                                       !candidate.sample->fault) *
                                          INT32_MAX;
        for (SymbolId id = 0; id < kSymbolCount; ++id)
            added.misfits += alphabet[id] == 0 ? rows.counts[id] : 0;
    }
}

}  // namespace sweepkit
