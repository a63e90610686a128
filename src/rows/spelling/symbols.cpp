#include "rows/spelling/symbols.h"

#include <algorithm>
#include <unordered_map>

#include "rows/spelling/folded_line.h"
#include "support/digits.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

using B = OnBoard;
using P = InPosition;

constexpr std::size_t kLongestSymbol = 40;

// The forms of one row may be mixed on a board. Full-width forms and keycaps need no entry, as
// they are folded to ASCII first.
constexpr std::array<Symbol, kSymbolCount> kSymbols{{
    {"0 :zero: ⓪", B::kDigit, P::kDigit},
    {"1 :one: ①", B::kDigit, P::kDigit},
    {"2 :two: ②", B::kDigit, P::kDigit},
    {"3 :three: ③", B::kDigit, P::kDigit},
    {"4 :four: ④", B::kDigit, P::kDigit},
    {"5 :five: ⑤", B::kDigit, P::kDigit},
    {"6 :six: ⑥", B::kDigit, P::kDigit},
    {"7 :seven: ⑦", B::kDigit, P::kDigit},
    {"8 :eight: ⑧", B::kDigit, P::kDigit},
    {"9", B::kDigit, P::kMineOrCovered},
    {"", B::kSafe, P::kDigit},
    {"", B::kMine, P::kMine},
    {"", B::kSafe, P::kDigit},
    {"", B::kSafe, P::kCovered},
    {"# \\#", B::kMineOrSafe, P::kCovered},
    {"- – — ➖", B::kSafe, P::kCoveredOrZero},
    {"_ \\_", B::kSafe, P::kZeroOrCovered},
    {"E", B::kSafe, P::kCoveredOrZero},
    {"", B::kNothing, P::kNothing},
    {"* \\* ∗ ✱ ✳ ✴ ✸ ✹ ✺ ★ ☀ ☼ ¤ ※ :asterisk:", B::kMine, P::kMine},
    {"x X × ✕ ✖ ✗ ❌ :x:", B::kMine, P::kMineOrCovered},
    {"F f", B::kMine, P::kFlag},
    {"T t", B::kMine, P::kNothing},
    {"? ❓ ❔ :question: :grey_question:", B::kSafe, P::kCovered},
    {"💣 💥 :bomb: :boom: :collision: :mine:", B::kMine, P::kMine},
    {"M @", B::kMine, P::kMine},
    {"-1", B::kMine, P::kMineOrCovered},
    {"🚩 ⚑ ⚐ ⛳ :triangular_flag_on_post: :flag:", B::kMine, P::kFlag},
    {"true np.true_", B::kMine, P::kNothing},
    {"false np.false_", B::kSafe, P::kNothing},
    {"B ● • ◆ ⚫ :black_circle:", B::kMineOrSafe, P::kZeroOrCovered},
    {"■ ▪ ◼ ◾ ⬛ █ ▓ 🟥 :black_large_square: :black_medium_square: :black_square: :red_square:",
     B::kMineOrSafe, P::kCoveredOrZero},
    {"□ ▫ ◻ ◽ ⬜ ☐ ▢ ░ ▒ 🔲 🔳 :white_large_square: :white_medium_square: :white_square:",
     B::kSafe, P::kCoveredOrZero},
    {"🟦 🟩 🟨 🟧 🟪 🟫 :blue_square: :green_square: :yellow_square: :orange_square: "
     ":purple_square: :brown_square: :large_blue_square: :large_green_square:",
     B::kSafe, P::kCoveredOrZero},
    {". · ∙ ⋅ ‧ ・ ･ 。", B::kSafe, P::kZeroOrCovered},
    {"o O ◇ ○ ◯ ◦ ⚪ 〇 :white_circle:", B::kSafe, P::kZeroOrCovered},
    {"H h U", B::kSafe, P::kCovered},
    // Metasweeper's numbers, and NumPy's masked cell. The mines that a lost game shows are covered.
    {"10 12 15 16 null none --", B::kNothing, P::kCovered},
    {"11 14 -2", B::kNothing, P::kFlag},
    {"S -4", B::kNothing, P::kSafe},
}};
static_assert(kSymbols[kHash].forms[0] == '#' && kSymbols[kDash].forms[0] == '-' &&
              kSymbols[kLowLine].forms[0] == '_' && kSymbols[kLetterE].forms[0] == 'E' &&
              kSymbols[kStar].forms[0] == '*' && kSymbols[kQuestionMark].forms[0] == '?' &&
              !kSymbols.back().forms.empty());

template <class Visit>
constexpr void for_each_form(Visit visit) {
    for (std::size_t id = 0; id < kSymbols.size(); ++id) {
        for (std::string_view rest = kSymbols[id].forms; !rest.empty();) {
            const std::size_t size = std::min(rest.find(' '), rest.size());
            visit(rest.substr(0, size), static_cast<SymbolId>(id));
            rest.remove_prefix(std::min(size + 1, rest.size()));
        }
    }
}

constexpr auto kAscii = [] {
    std::array<SymbolId, 128> ids{};
    for (SymbolId& id : ids) id = kNoSymbol;
    for_each_form([&](std::string_view form, SymbolId id) {
        if (form.size() == 1) ids[form[0]] = id;
    });
    ids[' '] = kBlank;
    return ids;
}();

SymbolId find_in_table(std::string_view text) {
    static const auto ids = [] {
        std::unordered_map<std::string_view, SymbolId> all{{"", kBlank}};
        for_each_form([&](std::string_view form, SymbolId id) { all.emplace(form, id); });
        return all;
    }();
    const auto found = ids.find(text);
    return found != ids.end() ? found->second : kNoSymbol;
}

/// Returns the `1` of `1.`, `1.0`, `1,00` or `1.0e+00`. Any other text stays as it is.
std::string_view without_fraction(std::string_view text) {
    const std::size_t point = text.find_first_of(".,eE");
    if (point == 0 || point == std::string_view::npos || !is_digit(text[point - 1])) return text;
    std::string_view rest = text.substr(point);
    if (rest[0] == '.' || rest.starts_with(",0"))
        rest.remove_prefix(std::min(rest.find_first_not_of('0', 1), rest.size()));
    return rest.empty() || rest == "e+00" || rest == "E+00" ? text.substr(0, point) : text;
}

}  // namespace

const Symbol& symbol_row(SymbolId id) {
    return kSymbols[id];
}

Symbols::Symbols(const ReadOptions& options)
    : own_{folded(options.mine_symbol), folded(options.safe_symbol),
           folded(options.covered_symbol)},
      ascii_(kAscii) {
    for (std::size_t i = 0; i < own_.size(); ++i) {
        has_own_words_ |= own_[i].size() > 1;
        if (own_[i].size() == 1 && static_cast<unsigned char>(own_[i][0]) < ascii_.size())
            ascii_[own_[i][0]] = static_cast<SymbolId>(kOwnMine + i);
    }
}

SymbolId Symbols::find_long(std::string_view text) const {
    if (text.empty()) return ascii_[' '];
    // A row of joined cells is looked up from each of them on, which must not take its length.
    if (text.size() > kLongestSymbol + own_[0].size() + own_[1].size() + own_[2].size())
        return kNoSymbol;
    const std::string_view whole = without_fraction(text);
    for (std::size_t i = 0; i < own_.size(); ++i) {
        if (own_[i] == text || own_[i] == whole) return static_cast<SymbolId>(kOwnMine + i);
    }
    const SymbolId id = find_in_table(whole);
    return id != kNoSymbol ? id : find_in_table(lower_case(text));
}

std::size_t Symbols::first_size_of_any(std::string_view text) const {
    std::size_t size = first_char(text).size;
    if (text[0] == '\\' && text.size() > 1) size += first_char(text.substr(1)).size;  // Markdown's.
    if (text[0] == ':') {
        const std::size_t end = text.substr(0, kLongestSymbol).find_first_of(": |", 1);
        if (end != std::string_view::npos && end > 1 && text[end] == ':') size = end + 1;
    }
    for (const std::string& own : own_) {
        if (own.size() > size && text.starts_with(own)) size = own.size();
    }
    return size;
}

}  // namespace sweepkit
