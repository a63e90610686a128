// From the start of an input to its spelling: first the frame, then the separator and the alphabet.
#include <algorithm>
#include <set>

#include "rows/chars.h"
#include "rows/lines.h"
#include "rows/spelling/object_keys.h"
#include "rows/spelling/sample.h"
#include "rows/spelling/surely_plain.h"
#include "rows/titles.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

/// Under a size, rows of nothing but `#` would pass for comments, and the size for a row.
bool has_only_hashes(const TextSample& sample, const Spelling& spelling) {
    const auto is_hash = [](const Token& token) { return token.symbol == kHash; };
    const auto first = lists::find_by(sample.lines, true, &SampleLine::is_row);
    return spelling.alphabet.has_hash_mines && std::ssize(first->tokens) == sample.header_cols &&
           lists::all_of(sample.lines, [&](const SampleLine& line) {
               return sample.may_be_header(line) || lists::all_of(line.cells(), is_hash);
           });
}

bool is_title(const std::string& heading, const TextSample& sample) {
    const auto row = lists::find_by(sample.lines, true, &SampleLine::is_row);
    const std::string text = heading + '\n' + (row != sample.lines.end() ? row->text : "");
    Lines lines(text, true);
    return next_past_titles(lines).text != Lines(text, true).next().text;
}

/// Whether the plain readers would make the same of the rows.
bool is_plain(const TextSample& sample, const Spelling& spelling) {
    const Frame& frame = spelling.frame;
    if (spelling.marks_rows() || frame.rules || !frame.captions.empty() ||
        (frame.heading && !is_title(*frame.heading, sample)))
        return false;
    if (spelling.separator.decimal_commas) return false;
    return lists::all_of(sample.lines, [&](const SampleLine& line) {
        if (line.changed && (line.is_row || is_like_header(line.text))) return false;
        if (line.is_row && line.text.find('\'') != npos) return false;
        return !line.is_row || lists::all_of(line.tokens, [&](const Token& token) {
            const std::string_view text = line.text_of(token);
            const char cell = spelling.alphabet.cells[token.symbol];
            if (cell == 0) return true;  // The plain readers report it.
            if (token.symbol <= kNine)
                return cell == text[0] && 1 + zero_fraction_size(text.substr(1)) == text.size();
            return text.size() == 1 &&
                   (cell == '*' ? is_mine_symbol(text[0]) : is_safe_symbol(text[0]));
        });
    });
}

}  // namespace

bool is_mostly_cells(std::string_view line, const Symbols& symbols) {
    const std::string text = folded(line);
    if (looks_like_rule(text) || text.starts_with("# ")) return false;
    constexpr std::string_view kGapsAndBrackets = " \t,;|\"'[](){}";
    std::vector<Token> tokens;
    split(text, {0, text.size()}, {Separator::Split::kByGaps, kGapsAndBrackets}, symbols, {},
          tokens);
    if (!tokens.empty() && 4 * count_unknown(tokens) <= std::ssize(tokens)) return true;

    // Some letters are symbols, but a row has few kinds of them.
    split(text, {0, text.size()}, {Separator::Split::kBySymbol, kGapsAndBrackets}, symbols, {},
          tokens);
    std::set<char> letters;
    for (const Token& token : tokens) {
        if (digit_value(text[token.begin]) < 36 && !is_digit(text[token.begin]))
            letters.insert(text[token.begin]);
    }
    const std::int64_t unknown = count_unknown(tokens);
    const std::int64_t most =
        std::max<std::int64_t>(std::ssize(tokens) / 4, letters.size() < 2 ? 1 : 0);
    return std::ssize(tokens) > unknown && unknown <= most && letters.size() <= 2;
}

std::optional<Spelling> recognise_spelling(Text& text, RowsOf rows_of, std::size_t lookahead) {
    const bool whole = text.peek(lookahead + 1).size() <= lookahead;
    const std::string_view head = text.peek(lookahead).substr(0, lookahead);
    const ReadOptions& options = text.input().options();
    const bool has_own_symbols =
        !(options.mine_symbol + options.safe_symbol + options.covered_symbol).empty();
    const bool may_be_plain = rows_of == RowsOf::kBoards && !has_own_symbols;
    if (may_be_plain && is_surely_plain(head)) return std::nullopt;

    Spelling spelling{rows_of, Symbols(options)};
    TextSample sample = choose_lists(text.input(), head, whole, spelling);
    if (spelling.frame.lists != Lists::kNone)
        spelling.mines = mines_in_object(head.substr(head.find('{') + 1));
    if (spelling.frame.lists != Lists::kOfCells) {
        choose_bars_and_rules(sample, spelling);
        // They come first, as they change what a field is.
        if (has_decimal_commas(sample)) spelling.separator = kDecimalCommas;
        if (spelling.separator != kSpoilers) choose_labels(sample, spelling);
        if (spelling.separator == kJoined) spelling.separator = joined_or_apart(sample, spelling);
    }
    split_lines(sample, spelling);
    find_rows(sample, spelling);

    const bool may_have_blanks = spelling.separator == kJoined || spelling.separator == kApart;
    const bool has_blanks = may_have_blanks && choose_blank_cells(sample, spelling);
    if (spelling.has_blank_cells()) split_lines(sample, spelling);
    spelling.alphabet = choose_alphabet(sample, spelling);
    if (may_be_plain && !has_blanks && is_plain(sample, spelling)) return std::nullopt;

    const Frame& frame = spelling.frame;
    const bool has_named_columns =
        frame.first_label && frame.heading && !is_like_header(*frame.heading);
    spelling.passes_for_plain = has_only_hashes(sample, spelling) || has_own_symbols ||
                                spelling.separator.decimal_commas || has_named_columns;
    return spelling;
}

}  // namespace sweepkit
