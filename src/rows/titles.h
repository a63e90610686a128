// Titles and comments, told apart from rows that are damaged. `cols` is the width of a board
// above that has no size line, and so could be short of a row without anyone knowing.
#pragma once

#include <cstdint>
#include <string>

#include "io/text.h"
#include "rows/lines.h"

namespace sweepkit {

/// Whether the text has the `b=` of a board link, or the `analysis=` of a position's.
bool has_board_query(std::string_view text);
bool has_web_scheme(std::string_view text);

/// Whether a line is a board link, whatever its words.
bool is_link(const Line& line);

/// Whether a line is a web address of any kind.
bool is_address(const Line& line);

/// Whether a title or a comment is next.
bool at_title(Text& text, std::int64_t cols);

/// The next line that is no title or comment.
Line next_past_titles(Lines& lines);

/// Takes a `#` comment or a Markdown code fence, if one is next.
bool skip_comment(Text& text, std::int64_t cols = 0);

/// Takes a title, if one is next and has a row of `cols` cells under it.
bool skip_title_above_row(Text& text, std::int64_t cols);

/// Takes empty lines, comments and titles, and returns the last title. Fails if nothing follows a
/// title.
std::string skip_titles(Text& text, std::int64_t cols = 0);

/// Takes the rest of the input if it is only sentences, as may follow a board. A title such as
/// `Board 2` is none, as it shows that a board is missing.
bool skip_closing_words(Text& text);

/// Takes empty lines, comments and closing words, and returns whether the input ends there.
bool only_comments_left(Text& text);

}  // namespace sweepkit
