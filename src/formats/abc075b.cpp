// AtCoder ABC075 B: a grid with `#` for a mine, which its hints keep.
#include "formats/format.h"

namespace sweepkit {
extern constexpr Format kAbc075b{
    .name = "abc075b",
    .summary = "a grid with # for a mine, in its hints too (AtCoder ABC075 B)",
    .mine_symbol = "#",
    .stage = Stage::kRespelled,
    .recognises = [](Text&, const Preamble& preamble) { return preamble.has_hash_mines; },
    .read = read_grid_or_matrix,
    .make_writer = [](const WriteContext& context) -> std::unique_ptr<FormatWriter> {
        return std::make_unique<SizedWriter>(context, HintStyle{'.', '#', 0},
                                             HintStyle{'0', '#', 0});
    },
};

}  // namespace sweepkit
