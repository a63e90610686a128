// A look at the lines ahead, without taking them. Detection and titles are decided from this.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "io/text.h"
#include "support/digits.h"

namespace sweepkit {

/// A line that is not empty, summed up.
struct Line {
    std::string_view text;   ///< From its first field to its last.
    bool after_gap = false;  ///< An empty line comes before it.
    bool cut = false;        ///< The line goes on past the lookahead.

    int fields = 0;       ///< Runs of characters between spaces and delimiters.
    int cell_fields = 0;  ///< Fields that are one digit or symbol.
    int chars = 0;        ///< In the fields, less fractions of zero.
    /// The first fields, where they are whole numbers. Huge ones are clamped.
    std::array<std::optional<std::int64_t>, 3> numbers;
    bool starts_with_lone_digits = true;  ///< Each of the first two fields is one character.

    int zeros = 0;
    int ones = 0;
    int high_digits = 0;  ///< 2 to 8.
    int nines = 0;
    int mine_symbols = 0;
    int safe_symbols = 0;
    int underscores = 0;  ///< Underscores are counted in safe_symbols too.
    int hex_letters = 0;

    /// False past the last line.
    explicit operator bool() const { return fields > 0; }

    [[nodiscard]] int digits() const { return zeros + ones + high_digits + nines; }
    [[nodiscard]] int symbols() const { return mine_symbols + safe_symbols; }
    [[nodiscard]] bool is_binary() const { return zeros + ones == chars; }
    [[nodiscard]] bool could_be_matrix_row() const { return is_binary() && chars == cells(); }
    [[nodiscard]] bool is_hex() const { return digits() + hex_letters == chars; }
    /// How many cells it would have as a row.
    [[nodiscard]] int cells() const { return fields > 1 ? fields : chars; }
    [[nodiscard]] bool is_one_number() const { return fields == 1 && numbers[0]; }
    /// One to three of them, as a header is.
    [[nodiscard]] bool is_numbers() const {
        return is_one_number() || is_two_numbers() ||
               (fields == 3 && numbers[0] && numbers[1] && numbers[2]);
    }
    [[nodiscard]] bool is_two_numbers() const { return fields == 2 && numbers[0] && numbers[1]; }
};

/// Valid until the text is next used. A copy goes on from the same place.
class Lines {
  public:
    static constexpr std::size_t kLookahead = std::size_t{1} << 14;

    explicit Lines(Text& text, std::size_t lookahead = kLookahead);
    Lines(std::string_view text, bool whole) : rest_(text), whole_(whole) {}

    Line next();

    /// Whether the lookahead reaches the end of the input.
    [[nodiscard]] bool whole() const { return whole_; }
    [[nodiscard]] std::string_view rest() const { return rest_; }

  private:
    std::string_view rest_;
    bool whole_;
};

/// Whether the next character is one of these.
bool at_one_of(Text& text, std::string_view characters);

/// Takes spaces and delimiters.
void skip_gaps(Text& text);

/// Takes lines of nothing but spaces and delimiters, and returns whether there were any.
bool skip_empty_lines(Text& text);

/// Takes the rest of a line that should hold nothing more.
void end_line(Text& text);

}  // namespace sweepkit
