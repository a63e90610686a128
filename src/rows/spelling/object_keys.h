// What an object, such as {"rows": 4, "cols": 6, "board": [...]}, has beside its board.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sweepkit {

/// `rows cols`, or `rows cols mines`, if the object that the text is inside has keys for them.
/// Under `width` and `height` it is `rows,cols`, as coordinates may then have the column first.
std::string size_in_object(std::string_view text);

std::optional<std::int64_t> mines_in_object(std::string_view text);

/// Whether the quoted string that the text begins with has a word, and so is a name and no row.
bool begins_words(std::string_view text);

/// Whether that string has no words and several lines, and so is a whole board.
bool begins_rows(std::string_view text);

}  // namespace sweepkit
