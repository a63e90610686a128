// Reads many small grids at a time, where each has its own size on the line above it.
//
// It takes only what the plain readers are sure to read in the same way: sizes in bare digits, rows
// spelled like those of the last board, and another size after them. They take over at the first
// board that is anything else, and where the sizes repeat, which SameSizeBoardReader is quicker at.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "io/text.h"
#include "rows/board_sink.h"
#include "simd/kernels.h"

namespace sweepkit {

/// What the line above a board has.
enum class SizeLine : std::uint8_t { kRowsAndCols, kSide };

class MixedSizeBoardReader {
  public:
    MixedSizeBoardReader(Text& text, BoardSink& sink) : text_(text), sink_(sink) {}

    /// Call at a size line, with the last board's pattern and rows. Hands up to `most` boards to
    /// the sink, and leaves the text at another size line. Returns how many.
    std::int64_t read(SizeLine form, const RowPattern& pattern, std::int64_t rows,
                      std::int64_t most);

  private:
    struct Header {
        int rows = 0;
        int cols = 0;
        std::size_t bytes = 0;
    };
    /// Each board is a batch of its own, so that the sinks need know no other kind.
    struct Batch {
        std::vector<SameSizeBoards> boards;
        std::size_t count = 0;
    };

    [[nodiscard]] std::optional<Header> header_of(std::string_view text) const;
    bool scan(SameSizeBoards& board);
    bool scan(Batch& batch, std::int64_t most);

    Text& text_;
    BoardSink& sink_;
    SizeLine form_ = SizeLine::kSide;
    RowPattern pattern_;  // Its columns are those of the last board, as are the rows below.
    std::int64_t rows_ = 0;
    int repeats_ = 0;
    std::int64_t taken_ = 0;
    std::vector<Batch> batches_;
};

}  // namespace sweepkit
