// Titles and comments, told apart from rows that are damaged.
#pragma once

#include <string>

#include "io/text.h"
#include "rows/lines.h"

namespace sweepkit {

/// Whether a line is a board link, whatever its words.
bool is_link(const Line& line);

/// Whether a title or a comment is next.
bool at_title(Text& text);

/// Takes a `#` comment, if one is next.
bool skip_comment(Text& text);

/// Takes empty lines, comments and titles, and returns the last title. Fails if nothing follows a
/// title.
std::string skip_titles(Text& text);

/// Takes empty lines and comments, and returns whether the input ends there.
bool only_comments_left(Text& text);

}  // namespace sweepkit
