// Luogu P4961 and Lanqiao 549: cells of 0 and 1, and hints with 9 for a mine.

#include "formats/format.h"
#include "rows/board_lists.h"

namespace sweepkit {
extern constexpr Format kMatrix{
    .name = "matrix",
    .summary = "0 and 1, with or without a 'rows cols' line (Luogu P4961); hints mark a mine as 9",
    .stage = Stage::kRespelled,
    .recognises = [](Text&, const Preamble&) { return true; },
    .read = [](Text& text, BoardSink& sink) { read_board_list(text, sink, PlainCells::kMatrix); },
    .make_writer = [](const WriteContext& context) -> std::unique_ptr<FormatWriter> {
        return std::make_unique<SizedWriter>(context, HintStyle{'0', '1', ' '},
                                             HintStyle{'0', '9', ' '});
    },
};

}  // namespace sweepkit
