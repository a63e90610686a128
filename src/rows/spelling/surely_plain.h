// A quick look at the start of an input, which spares the usual ones the choice of a spelling.
#pragma once

#include <string_view>

namespace sweepkit {

/// True only where recognise_spelling() would find a plain spelling, or JSON.
bool is_surely_plain(std::string_view head);

}  // namespace sweepkit
