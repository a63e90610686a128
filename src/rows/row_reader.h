// Reads the rows of a board of text. The plain scanner reads a row; rows that are spelled just like
// it then go through the SIMD kernel, until one differs.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "io/text.h"
#include "rows/board_sink.h"
#include "rows/mixed_size_boards.h"
#include "rows/row_decoder.h"
#include "rows/row_scanner.h"
#include "rows/same_size_boards.h"
#include "rows/size_line.h"

namespace sweepkit {

/// What an empty line between two rows means.
enum class EmptyLines : std::uint8_t {
    kNothing,
    /// The board ends, unless it comes from a spreadsheet or is known to be double-spaced.
    kEndBoard,
};

/// After a board has been read, the caller looks at what follows and then ends the sink's board.
class RowReader {
  public:
    RowReader(Text& text, BoardSink& sink, PlainCells plain_cells);

    void read_sized(const Size& size, EmptyLines empty_lines = EmptyLines::kNothing);
    /// Reads a board whose first row gives its width, and returns its size.
    Size read_unsized(EmptyLines empty_lines);

    /// Before the board that they are asked for, those two hand over any same-size boards, and end
    /// them in the sink. This limits how many, in all.
    void limit_same_size_boards(std::int64_t most) { most_same_size_boards_ = most; }
    [[nodiscard]] std::int64_t same_size_boards() const { return same_size_boards_; }

    /// Call at a size line, once the last board has ended. Hands over and ends up to `most` boards
    /// of any sizes, leaves the text at another size line, and returns how many.
    std::int64_t read_mixed_sizes(SizeLine form, std::int64_t most = INT64_MAX);

    /// Whether the next line is spelled like the last board's rows, and so is no title.
    bool at_like_row();

    [[nodiscard]] PlainCells plain_cells() const { return plain_cells_; }
    [[nodiscard]] Digits digits() const { return decoder_.digits(); }

    /// Fails on a row after the last that `size` promised.
    [[noreturn]] void fail_on_extra_row(const Size& size);

  private:
    void begin_board(std::optional<std::int64_t> rows, std::int64_t cols);
    void take_same_size_boards();
    void take_row();
    void look_for_mine_symbol();
    void take_like_rows();
    void take_strips(const RowPattern& pattern);
    void pass_rows(const RowPattern& pattern, std::int64_t rows, const Word* last);
    [[nodiscard]] std::int64_t rows_left() const;

    void read_one_line(const Size& size);
    bool at_next_size();
    std::int64_t count_rest_of_line();
    [[noreturn]] void fail_on_length(const Size& size, std::int64_t cells, TextPlace where);
    [[noreturn]] void fail_on_missing_row(const Size& size, TextPlace where);

    const Kernels* kernels_ = &kernels();
    Text& text_;
    BoardSink& sink_;
    PlainCells plain_cells_;
    RowScanner scanner_;
    RowDecoder decoder_;
    Row row_;
    std::optional<RowPattern> pattern_;
    std::vector<Word> mines_;
    bool has_seen_mine_ = false;
    SameSizeBoardReader same_size_reader_{text_, sink_};
    MixedSizeBoardReader mixed_size_reader_{text_, sink_};
    std::int64_t same_size_boards_ = 0;
    std::int64_t most_same_size_boards_ = INT64_MAX;

    // The members below describe the board.
    std::optional<std::int64_t> rows_;
    std::int64_t cols_ = 0;
    std::int64_t rows_read_ = 0;
    bool on_one_line_ = false;
};

}  // namespace sweepkit
