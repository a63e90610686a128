// A board has one symbol for a mine and one for a safe cell, so that a slip of a key is noticed.
// Only hints, which are checked, allow it more for a mine.
#include <algorithm>
#include <numeric>
#include <tuple>

#include "rows/chars.h"
#include "rows/spelling/sample.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

/// How often each symbol stands in the rows.
class Census {
  public:
    explicit Census(const TextSample& sample) {
        for (const SampleLine& line : sample.lines) {
            const bool is_numbers = sample.may_be_header(line);
            for (const Token& token : line.cells()) {
                ++counts_[token.symbol];
                surely_has_hints_ |= !is_numbers && token.symbol > 0 && token.symbol < kNine;
                if (token.symbol != kNoSymbol)
                    longest_ = std::max(longest_, length_of(line.text_of(token)));
            }
        }
    }

    [[nodiscard]] std::int64_t operator[](SymbolId id) const { return counts_[id]; }
    [[nodiscard]] std::int64_t longest() const { return longest_; }
    [[nodiscard]] bool has_hints() const {
        return std::accumulate(&counts_[1], &counts_[kNine], std::int64_t{0}) > 0;
    }

    /// In a line that cannot be a header.
    [[nodiscard]] bool surely_has_hints() const { return surely_has_hints_; }

    /// The symbols that are there and have this meaning, the commonest first. The plain ones count
    /// double.
    template <class Meaning>
    [[nodiscard]] std::vector<SymbolId> with(Meaning Symbol::* column, Meaning meaning) const {
        std::vector<SymbolId> ids;
        for (SymbolId id = 0; id < kSymbolCount; ++id) {
            if (counts_[id] > 0 && symbol_row(id).*column == meaning) ids.push_back(id);
        }
        lists::sort_by(ids, [&](SymbolId id) {
            const std::string_view forms = symbol_row(id).forms;
            const bool is_plain = !forms.empty() && is_cell(forms[0]);
            return std::tuple(-counts_[id] * (is_plain ? 2 : 1), !is_plain, id);
        });
        return ids;
    }

  private:
    std::array<std::int64_t, kSymbolCount> counts_{};
    bool surely_has_hints_ = false;
    std::int64_t longest_ = 1;
};

Alphabet digits_alone() {
    Alphabet alphabet;
    for (SymbolId digit = 0; digit <= kNine; ++digit)
        alphabet.cells[digit] = static_cast<char>('0' + digit);
    return alphabet;
}

struct Marks {
    std::vector<SymbolId> mines;
    std::vector<SymbolId> safe;
};

Marks marks_of(const Census& census) {
    Marks marks{census.with(&Symbol::on_board, OnBoard::kMine),
                census.with(&Symbol::on_board, OnBoard::kSafe)};
    const auto keep_first = [](std::vector<SymbolId>& ids) {
        ids.resize(std::min<std::size_t>(ids.size(), 1));
    };
    keep_first(marks.safe);
    if (!census.surely_has_hints()) keep_first(marks.mines);
    if (!marks.safe.empty() && census[marks.safe[0]] <= census[0])
        marks.safe.clear();  // A stray among zeros.
    if (census[kOwnMine] > 0) marks.mines = {kOwnMine};
    if (census[kOwnSafe] + census[kOwnCovered] > 0) marks.safe = {kOwnSafe, kOwnCovered};

    const std::vector<SymbolId> either = census.with(&Symbol::on_board, OnBoard::kMineOrSafe);
    if (either.empty()) return marks;
    const bool has_safe = !marks.safe.empty() || census[0] > 0;
    // LeetCode has E for a covered safe cell, and B for an open zero.
    const bool beside_e = census[kLetterE] > 0 && census.surely_has_hints();
    if (marks.mines.empty()) {
        // Alone, a black square is as likely a board without mines.
        if (has_safe || census.has_hints() || either[0] == kHash) marks.mines = {either[0]};
    } else if (!has_safe || beside_e) {
        marks.safe.push_back(either[0]);
    } else if (census[either[0]] > census[marks.mines[0]] && census[kOwnMine] == 0) {
        marks.mines = {either[0]};
    }
    return marks;
}

Alphabet board_alphabet(const Census& census, bool whole) {
    Alphabet alphabet = digits_alone();
    auto& cells = alphabet.cells;
    Marks marks = marks_of(census);
    const bool zero_is_safe = marks.safe.empty() && !census.has_hints() && census[kNine] == 0 &&
                              !marks.mines.empty() && census[marks.mines[0]] > 1 && census[0] > 0;
    if (zero_is_safe) {
        std::fill_n(cells.begin(), kNine + 1, 0);
        cells[0] = '.';
    }
    if (marks.mines.empty() && !marks.safe.empty() && census.surely_has_hints() &&
        census[kNine] > 0)
        marks.mines = {kNine};
    if (marks.mines.empty() && !whole) {
        // The first mine is still to come.
        for (SymbolId id = 0; id < kSymbolCount; ++id) {
            if (id == kHash || symbol_row(id).on_board == OnBoard::kMine) cells[id] = '*';
        }
    }
    // A zero is checked against the mines, as a safe symbol is not.
    const bool as_zeros = census.has_hints() && (marks.mines.size() > 1 || census[kBlank] > 0);
    const char safe = as_zeros ? '0' : '.';
    for (const SymbolId id : marks.mines) cells[id] = '*';
    for (const SymbolId id : marks.safe) cells[id] = id == kLowLine && !as_zeros ? '_' : safe;
    cells[kOwnMine] = '*';
    cells[kOwnSafe] = cells[kOwnCovered] = census[0] > 0 ? '0' : safe;
    return alphabet;
}

void add_doubt(Alphabet& alphabet, const TextSample& sample, SymbolId id,
               std::array<char, 2> meanings) {
    constexpr std::string_view kLetters = "._~^";
    if (alphabet.doubts.size() == kLetters.size()) return;
    alphabet.cells[id] = kLetters[alphabet.doubts.size()];
    for (const SampleLine& line : sample.lines) {
        const auto token = lists::find_by(line.tokens, id, &Token::symbol);
        if (!line.is_row || token == line.tokens.end()) continue;
        alphabet.doubts.push_back({std::string(line.text_of(*token)), line.places.at(token->begin),
                                   alphabet.cells[id], meanings});
        return;
    }
}

Alphabet position_alphabet(const Census& census, const TextSample& sample) {
    const auto with = [&](InPosition meaning) {
        return census.with(&Symbol::in_position, meaning);
    };
    Alphabet alphabet = digits_alone();
    alphabet.cells[kBlank] = alphabet.cells[kOwnSafe] = '0';
    for (SymbolId id = 0; id < kSymbolCount; ++id) {
        const InPosition meaning = symbol_row(id).in_position;
        if (meaning == InPosition::kCovered || meaning == InPosition::kCoveredOrZero)
            alphabet.cells[id] = '?';
        if (meaning == InPosition::kFlag) alphabet.cells[id] = 'F';
        if (meaning == InPosition::kMine) alphabet.cells[id] = '*';
    }
    for (const SymbolId id : with(InPosition::kZeroOrCovered))
        add_doubt(alphabet, sample, id, {'0', '?'});
    for (const SymbolId id : with(InPosition::kMineOrCovered))
        add_doubt(alphabet, sample, id, {'*', '?'});

    const std::vector<SymbolId> usually_covered = with(InPosition::kCoveredOrZero);
    const bool has_zeros = census[0] + census[kBlank] + census[kOwnSafe] > 0;
    if (!has_zeros && usually_covered.size() + with(InPosition::kCovered).size() > 1) {
        for (const SymbolId id : usually_covered) add_doubt(alphabet, sample, id, {'?', '0'});
    }
    return alphabet;
}

}  // namespace

Alphabet choose_alphabet(const TextSample& sample, const Spelling& spelling) {
    const Census census(sample);
    Alphabet alphabet = spelling.rows_of == RowsOf::kPosition
                            ? position_alphabet(census, sample)
                            : board_alphabet(census, sample.whole);
    alphabet.has_hash_mines = census[kHash] > 0 && alphabet.cells[kHash] == '*';
    alphabet.has_dashes = census[kDash] > 0 && alphabet.cells[kDash] != 0;
    alphabet.longest = census.longest();
    return alphabet;
}

}  // namespace sweepkit
