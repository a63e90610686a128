// The table of messages, for the code that words them.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "support/codes.h"

namespace sweepkit {

/// The texts are arrays, as the loader would have to relocate pointers each time that the program
/// starts.
struct CatalogueRow {
    Code id;
    char code[32];
    char text[192];
    /// The advice that goes on from the text. A front end that has no such options leaves it out.
    char way_on[80]{};
};

/// Each row is at the place of its Code.
std::span<const CatalogueRow> catalogue();

/// The names in the `{name}` and `{name|noun}` of a text, in the order in which they first appear.
std::vector<std::string_view> value_names(std::string_view text);

}  // namespace sweepkit
