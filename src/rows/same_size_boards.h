// Reads many small boards at a time, where each is laid out just like the one before.
//
// The plain reader has gone from the last row of one board to the first of the next. Where the same
// bytes stand between further boards of that size, it would do the same, so those need not be read
// for their meaning. It takes over again one board before the first that differs in any way.
#pragma once

#include <cstdint>
#include <optional>

#include "io/text.h"
#include "rows/board_sink.h"
#include "simd/kernels.h"

namespace sweepkit {

class SameSizeBoardReader {
  public:
    SameSizeBoardReader(Text& text, BoardSink& sink) : text_(text), sink_(sink) {}

    /// Call just after the last row of a board.
    void note_end(std::int64_t rows, std::int64_t cols);

    /// Call where the rows of the next board begin, with their count if a size has given it. Hands
    /// up to `most` boards to the sink, and leaves the text at the first row of another of their
    /// size. Returns how many.
    std::int64_t read(const RowPattern& row, std::optional<std::int64_t> rows, std::int64_t most);

  private:
    std::string_view look(std::size_t bytes);
    bool learn_gap();
    [[nodiscard]] std::int64_t batch_size() const;
    bool scan(std::string_view text, std::int64_t count, SameSizeBoards& boards) const;
    void pass(std::int64_t boards);
    bool read_in_threads(int threads, std::int64_t most);

    Text& text_;
    BoardSink& sink_;
    BoardPattern pattern_;
    std::int64_t cols_ = 0;       // The width of the last board, or 0 unless it is small.
    std::int64_t gap_begin_ = 0;  // In the text.
    std::size_t gap_seen_ = 0;    // The bytes from there on that the pattern has.
    std::int64_t gap_lines_ = 0;
    Shape shape_;
    std::int64_t taken_ = 0;
    // After so much of them, the rest of the file is likely to be same-size boards too.
    std::int64_t bytes_before_threads_ = 1 << 18;
    SameSizeBoards boards_;
};

}  // namespace sweepkit
