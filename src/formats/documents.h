// The files of a folder that are no boards: a README, a spreadsheet, a program.
#pragma once

#include "io/text.h"
#include "sweepkit/support/error.h"

namespace sweepkit {

/// Throws an Error that is_passed_over() for such a file, if it was found in a folder. A damaged
/// board or replay is left for its reader to report.
void pass_over_if_no_board(Text& text);

inline bool is_passed_over(const Error& error) {
    return error.code() == "passed-over" || error.code() == "picture-passed-over";
}

/// Fails for a file of a well-known kind that sweepkit does not read, and says what to do with it.
void refuse_other_kind_of_file(Text& text);

}  // namespace sweepkit
