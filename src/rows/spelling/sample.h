// The start of an input as lines, and the spellings that are worth trying on it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "rows/spelling/spelling.h"

namespace sweepkit {

struct SampleLine : FoldedLine {
    bool is_prose = false;
};

struct TextSample {
    std::vector<SampleLine> lines{};  ///< All of them whole.
    bool is_whole = true;
    std::optional<Error> fault{};  ///< The fault that came after the last line.
    TextPlace end{};
};

TextSample sample_of(Text& text, const Spelling& spelling);

/// A spelling, and what counts against it even if it reads the sample.
struct Candidate {
    Spelling spelling;
    std::shared_ptr<const TextSample> sample;

    /// A forced format asks for the blanks of bare rows to be spacing.
    bool has_forced_format = false;

    /// One for each thing that it drops though it could be cells, and for each meaning that it
    /// gives to a second symbol.
    int objections = 0;
    /// The reading takes blanks for spacing, which is an objection if another has them as cells.
    bool drops_blanks = false;
    /// One slip of a key in another board would give the same text.
    bool may_be_slip = false;
    /// The reading fills up short rows with blanks, though nothing says how wide they are.
    bool guesses_width = false;

    // Set with the alphabet.
    bool is_plain = false;
    bool has_blanks = false;
    std::int64_t misfits = 0;  ///< Unknown symbols, uneven rows and the like. They rank faults.

    /// A copy with one more objection.
    [[nodiscard]] Candidate objected() const {
        Candidate copy = *this;
        ++copy.objections;
        return copy;
    }
};
using Candidates = std::vector<Candidate>;

/// The lines that may be the first rows, whatever their frame and separator prove to be.
std::vector<const SampleLine*> likely_rows(const Candidate& candidate);

/// The rows that a candidate finds, before it has an alphabet.
struct FoundRows {
    struct Row {
        const SampleLine* line;
        std::vector<Token> tokens;
    };

    std::vector<Row> all{};
    std::size_t in_first_board = 0;
    std::array<std::int64_t, kSymbolCount> counts{};
    std::int64_t header_cols = 0;  ///< The width in the first board's header, or 0.
    std::int64_t faults = 0;
    bool drops_lines = false;
    bool has_lone_rule = false;  ///< The first of several boards is one line of dashes.

    [[nodiscard]] std::span<const Row> first_board() const { return {all.data(), in_first_board}; }
    /// The symbols that are there and have this meaning, the commonest first.
    template <class Meaning>
    [[nodiscard]] std::vector<SymbolId> with(Meaning meaning) const;
    [[nodiscard]] bool has_hints() const;
};

FoundRows find_rows(const Candidate& candidate);

// Each step adds the candidates that follow from one, by what the sample shows of that part.

void add_headers(const Candidate& candidate, Candidates& found);
void add_bullets(const Candidate& candidate, Candidates& found);
void add_labels(const Candidate& candidate, Candidates& found);
void add_sides(const Candidate& candidate, Candidates& found);
void add_rules(const Candidate& candidate, Candidates& found);
void add_separators(const Candidate& candidate, Candidates& found);
void add_alphabets(const Candidate& candidate, Candidates& found);

/// All that are worth trying, which is at least one.
Candidates candidates_for(Text& text, RowsOf rows_of);

}  // namespace sweepkit
