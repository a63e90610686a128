// The lists, objects and calls of programming languages, and the rows that they hold.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "io/text.h"
#include "rows/spelling/folded_line.h"

namespace sweepkit {

// NOLINTNEXTLINE(misc-no-recursion): its copies go only as deep as take_literal() does.
struct Literal {
    enum class Kind : std::uint8_t {
        kScalar,  ///< A number or a word, or a string that is no row.
        kRow,     ///< A list of scalars, or a string.
        kList,
        kObject,
        kCall,  ///< A call of a function that does more than make a list.
    };

    Kind kind = Kind::kScalar;
    TextPlace where{};
    std::string key{};  ///< By which an object has it, or a call names it.
    FoldedLine line{};  ///< The text of a scalar or a row. For a call, it is the function's name.
    std::vector<Literal> items{};
};

/// Takes any brackets, either quote, calls such as `array(...)`, and objects, with or without
/// commas. The strings of a list are its cells, or else each is a row.
Literal take_literal(Text& text, bool strings_are_rows, bool is_in_list = false);

/// Takes spaces, line ends, commas and comments.
void skip_filler(Text& text);

/// The length of the name that the text begins with, such as `np.array` or `vec!`.
std::size_t name_size(std::string_view text);

/// Whether the text begins with a bracket, or with the name of a call.
bool begins_group(std::string_view text);

/// The lines of each board in a literal, with its size above it if an object gives that.
std::vector<FoldedLine> lines_of(Literal literal, const Text& text, RowsOf rows_of);

}  // namespace sweepkit
