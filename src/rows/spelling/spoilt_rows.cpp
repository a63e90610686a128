#include "rows/spelling/spoilt_rows.h"

#include <algorithm>
#include <set>

#include "support/digits.h"
#include "support/message.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

/// Whether a third of the line is letters that are no cells, of more kinds than one slip makes.
bool has_words(const FoldedLine& line, const std::vector<Token>& tokens, const Spelling& spelling) {
    if (spelling.alphabet.longest > 2) return false;
    std::set<char32_t> kinds;
    std::int64_t letters = 0;
    std::int64_t all = 0;
    for (const Token& token : tokens) {
        for (std::string_view rest = line.text_of(token); !rest.empty(); ++all) {
            const Char next = first_char(rest);
            const bool is_letter =
                next.code >= 0x80 || (digit_value(next.code) < 36 && !is_digit(next.code));
            if (is_letter &&
                spelling.alphabet.cells[spelling.symbols.find(rest.substr(0, next.size))] == 0) {
                kinds.insert(next.code);
                ++letters;
            }
            rest.remove_prefix(next.size);
        }
    }
    return kinds.size() >= 2 && 3 * letters >= all;
}

}  // namespace

bool is_spoilt_row(const FoldedLine& line, const std::vector<Token>& tokens,
                   const Spelling& spelling, bool under_row) {
    std::int64_t cells = 0;
    std::int64_t known = 0;  // Characters, as are the unknown.
    std::int64_t unknown = 0;
    for (const Token& token : tokens) {
        const std::string_view text = line.text_of(token);
        const bool is_word = spelling.alphabet.cells[token.symbol] == 0 &&
                             digit_value(text.empty() ? ' ' : text[0]) < 36;
        cells += static_cast<int>(spelling.alphabet.cells[token.symbol] != 0);
        if (text != " ")
            (token.symbol == kNoSymbol || is_word ? unknown : known) += length_of(text);
    }
    // One wrong character spoils its own symbol, and in place of a gap the two beside it.
    // A longer word, such as False, may not have been seen.
    const std::int64_t longest =
        spelling.alphabet.longest + static_cast<int>(spelling.alphabet.longest > 1);
    const bool one_slip = unknown <= 2 * longest + 1 && cells + 2 >= spelling.width;
    const bool has_list = line.text.find("[[") != npos || line.text.find("[\"") != npos ||
                          line.text.find("['") != npos;
    if (line.text.starts_with("```")) return false;
    if (!line.text.starts_with('#'))
        return under_row || has_list ||
               ((one_slip || known > unknown) && !has_words(line, tokens, spelling));
    if (has_words(line, tokens, spelling)) return false;
    const bool is_cell = spelling.alphabet.cells[spelling.symbols.find("#")] != 0;
    return is_cell ? one_slip : one_slip && std::ssize(tokens) + 1 >= spelling.width && cells > 0;
}

void fail_on_symbol(const Text& source, const FoldedLine& line, const std::vector<Token>& tokens,
                    const Spelling& spelling) {
    const auto token = std::find_if(tokens.begin(), tokens.end(), [&](const Token& some) {
        return spelling.alphabet.cells[some.symbol] == 0;
    });
    if (token == tokens.end())
        source.fail(line.places.at(0), message("row-length", 0, spelling.width));
    const TextPlace where = line.places.at(token->begin);
    const std::string_view text = line.text_of(*token);
    const Phrase expected =
        spelling.rows_of == RowsOf::kPosition ? Phrase("position-grid-cell") : Phrase("any-cell");
    if (trimmed(text).empty()) source.fail(where, message("empty-cell", expected));
    source.fail(where, message("unexpected", describe_text(text),
                               text == "..." ? Phrase("no-ellipsis") : expected));
}

}  // namespace sweepkit
