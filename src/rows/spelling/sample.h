// The start of an input as lines, and the steps that choose each part of a spelling from it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "rows/spelling/folded_line.h"
#include "rows/spelling/spelling.h"

namespace sweepkit {

/// Whether the line is one to three whole numbers, as counts, sizes and coordinates are.
bool is_like_header(std::string_view line);

struct SampleLine : FoldedLine {
    bool cut = false;
    bool is_frame = false;  ///< A rule, a heading or the like.
    bool is_header = false;
    bool is_row = false;  ///< Perhaps with one cell spoilt.
    std::vector<Token> tokens;
    std::int64_t unknown = 0;  ///< Of those.

    /// None, unless it is a row.
    [[nodiscard]] std::span<const Token> cells() const {
        return std::span(tokens).first(is_row ? tokens.size() : 0);
    }
};

struct TextSample {
    const Input& input;
    std::vector<SampleLine> lines;
    bool whole;
    std::optional<std::int64_t> header_cols{};
    std::int64_t first_labelled_line = INT64_MAX;

    [[nodiscard]] bool may_be_header(const SampleLine& line) const {
        return !line.in_list() && is_like_header(line.text) &&
               line.places.at(0).line < first_labelled_line;
    }
};

/// `head` is the start of the input, and `whole` whether it is all of it.
TextSample sample_of(const Input& input, std::string_view head, bool whole, Lists lists);

std::int64_t count_unknown(const std::vector<Token>& tokens);

/// Sets the tokens of each line.
void split_lines(TextSample& sample, const Spelling& spelling);

// The steps, in their order.

/// Reads the sample as lists if that gives rows, and more than it has outside them.
TextSample choose_lists(const Input& input, std::string_view head, bool whole, Spelling& spelling);

void choose_bars_and_rules(TextSample& sample, Spelling& spelling);

bool has_decimal_commas(const TextSample& sample);

/// Sets the heading and the labels of the rows.
void choose_labels(TextSample& sample, Spelling& spelling);

Separator joined_or_apart(TextSample& sample, Spelling trial);

/// Marks the rows and the header, and sets the width.
void find_rows(TextSample& sample, Spelling& spelling);

/// Changes the separator where blanks prove to be cells, or sets the question where they may be.
/// Returns whether it did either.
bool choose_blank_cells(TextSample& sample, Spelling& spelling);

Alphabet choose_alphabet(const TextSample& sample, const Spelling& spelling);

}  // namespace sweepkit
