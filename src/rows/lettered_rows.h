// Rows in a game's own letters, under a header that gives the size and the mine count.
#pragma once

#include <cstdint>
#include <exception>
#include <string_view>

#include "io/text.h"
#include "rows/board_sink.h"
#include "rows/size_line.h"
#include "support/message.h"

namespace sweepkit {

/// The digits 0 to 8 are always hints.
struct Lettering {
    std::string_view mine;
    std::string_view safe;
    Code expected;  ///< For messages.
};

struct LetteredRows {
    std::int64_t mines = 0;
    /// Kept back, since mines that are missing are the better explanation of a wrong hint.
    std::exception_ptr wrong_hint;

    void check_hints() const {
        if (wrong_hint) std::rethrow_exception(wrong_hint);
    }
};

/// The caller checks the hints and ends the sink's board.
LetteredRows read_lettered_rows(Text& text, BoardSink& sink, const Size& size,
                                const Lettering& lettering);

}  // namespace sweepkit
