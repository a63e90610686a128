// The inner loops, compiled once for each instruction set and chosen at run time. This header is
// all that the rest of the library knows of Highway.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "board/bits.h"
#include "simd/convolution.h"
#include "simd/matrix.h"
#include "simd/random.h"
#include "simd/rivals.h"
#include "simd/zini_players.h"
#include "sweepkit/board/counts.h"

namespace sweepkit {

struct Event;
struct Recipe;
struct RecordLayout;

/// The longest side that the small-board kernels take: a row is one word, and so is a set of rows.
inline constexpr int kSmallSide = kWordBits;

constexpr bool is_small(std::int64_t rows, std::int64_t cols) {
    return rows >= 1 && rows <= kSmallSide && cols >= 1 && cols <= kSmallSide;
}

/// The longest side that the same pass takes with a few words to a row.
inline constexpr int kMediumSide = 4 * kWordBits;

/// How many random layouts are made side by side.
inline constexpr int kLaidBoards = 16;

/// The words of a board that take some times longer to measure than a thread takes to start.
inline constexpr std::int64_t kWordsWorthAThread = 1 << 15;

/// The square of a step across such a board is exact in a double.
inline constexpr std::uint32_t kLongestPathSide = 1 << 25;

/// How many bytes past the end of a byte buffer a kernel may read or write.
inline constexpr int kByteSlack = 256;

/// Three PaddedRows, one above the other.
struct ThreeRows {
    const Word* above;
    const Word* middle;
    const Word* below;
};

/// One side of a seam between rows.
struct SeamRow {
    const Word* cells;
    const Word* firsts;  ///< Where each run of the row's RowStack begins.
};

/// PaddedRows, one above the other, in which the set bits of each column are together. The groups
/// within them are then runs of columns. A row may be given more than once.
using RowStack = std::array<const Word*, 4>;

/// Rows of text that are all spelled alike, and so all of one length.
struct RowPattern {
    std::int64_t cols = 0;
    char safe = 0;
    char mine = 0;       ///< A symbol equal to `safe` matches only rows without mines.
    char separator = 0;  ///< Between cells, or 0 for none.
    int ending_size = 0;
    Word ending = 0;  ///< The one to eight bytes after the last cell.

    [[nodiscard]] std::int64_t cell_bytes() const { return separator != 0 ? 2 * cols - 1 : cols; }
    [[nodiscard]] std::int64_t row_bytes() const { return cell_bytes() + ending_size; }
};

/// Boards of a word a row, each of which is some such rows and then a gap.
struct BoardPattern {
    static constexpr int kLongestGap = 16;

    RowPattern row;
    int rows = 0;
    int gap_size = 0;
    std::array<char, kLongestGap> gap{};

    [[nodiscard]] std::int64_t bytes() const { return rows * row.row_bytes() + gap_size; }
};

/// How hints are written. 1 to 8 are always digits.
struct HintStyle {
    char zero;
    char mine;
    char separator;  ///< After each cell, or 0 for none.
};

/// How boards are written, with a line a row.
struct BoardStyle {
    int rows;
    int cols;
    HintStyle cells;
    bool with_hints;      ///< Otherwise each safe cell is a zero.
    std::int64_t stride;  ///< From one board's text to the next.

    [[nodiscard]] int row_bytes() const { return cells.separator != 0 ? 2 * cols : cols + 1; }
};

/// Boards of one size, with sides from 1 to kSmallSide and so a word a row.
struct SmallBoards {
    const Word* const* mines;
    std::int64_t count;
    int rows;
    int cols;
};

struct Kernels {
    /// out = allowed & ~blocked & ~(the 3x3 blocks round the set bits of `rows`), on PaddedRows.
    void (*untouched)(ThreeRows rows, const Word* blocked, const Word* allowed, std::int64_t words,
                      Word* out);
    std::int64_t (*count_bits)(const Word* padded_row, std::int64_t words);
    /// Marks the first column of each run, and returns how many there are.
    std::int64_t (*find_runs)(RowStack rows, std::int64_t words, Word* firsts);

    /// Lists where cells touch across a seam, by side or corner, from west to east. A link is the
    /// numbers of its two runs, from 1, with the upper one's in the low half. `list` grows as
    /// it must. `expected` is a guess at the count, which is returned.
    std::int64_t (*list_links)(SeamRow above, SeamRow below, std::int64_t words,
                               std::int64_t expected, std::vector<Word>& list);

    /// A board with sides from 1 to kMediumSide, as Board stores it.
    BbbvParts (*medium_parts)(const Word* mines, int rows, int cols);
    /// `lone_numbers` may be null.
    void (*small_batch)(const SmallBoards& boards, std::int64_t* bbbv, std::int64_t* lone_numbers);
    void (*small_islands)(const SmallBoards& boards, std::int64_t* islands);

    /// Sets `clicks[player]` for each bit of `players`, on a board that fits_zini_kernel(). Returns
    /// false, with none set, if the board has too many openings.
    bool (*play_zinis)(const Word* mines, int rows, int cols, unsigned players,
                       std::int64_t* clicks);

    /// Lays the first `count` of kLaidBoards draws. Piece `p` of layout `i`, counted row by row, is
    /// at `mines[p * kLaidBoards + i]`.
    void (*lay_block)(const Recipe& recipe, const Draw* draws, int count, std::uint32_t* mines);
    /// Measures such a block, of one piece a row and with an empty row below. Returns the set of
    /// the layouts that may have a hole, whose parts are still to be found.
    std::uint32_t (*measure_block)(const std::uint32_t* mines, int rows, int cols,
                                   BbbvParts* parts);

    /// Does unpack_record() on up to `most` records, which have slack, until it fails. Returns how
    /// many it has done.
    std::size_t (*unpack_events)(const char* records, std::size_t most, const RecordLayout& layout,
                                 Event* out);

    /// Adds the length of some of the `steps` from the first event on, and returns how many. Each
    /// leads to an event that has a pointer, is on the board, and is no earlier. The first is on
    /// the board too, whose sides are from 1 to kLongestPathSide pixels.
    std::size_t (*add_path)(const Event* events, std::size_t steps, std::uint32_t width,
                            std::uint32_t height, double& pixels);

    /// Goes through the rivals from `first` on, some of one group at a time, until any comes close.
    /// Returns where to go on.
    std::size_t (*match_rivals)(std::size_t first, RivalMatch& match);

    /// The hints of the middle row. The rows need no padding; `scratch` and `out` take `cols`
    /// bytes and the slack.
    void (*hint_row)(ThreeRows mines, std::int64_t cols, std::int8_t* scratch, std::int8_t* out);
    /// The hints of a whole small board. `out` has slack.
    void (*small_hints)(const Word* mines, int rows, int cols, std::int8_t* out);
    /// kMineHint for each mine and 0 for each safe cell. `out` has slack.
    void (*mine_row)(const Word* mines, std::int64_t cols, std::int8_t* out);
    /// Both buffers have slack.
    void (*spell_row)(const std::int8_t* hints, std::int64_t cols, HintStyle style, char* out);
    /// Takes small boards, one after another. It overwrites what lies between their texts, and
    /// `out` has slack.
    void (*spell_boards)(const Word* mines, std::int64_t count, const BoardStyle& style, char* out);

    /// Reads up to `rows` rows, stops at the first that differs from the pattern in any byte, and
    /// returns how many matched. `text` has slack.
    std::int64_t (*scan_rows)(const char* text, std::int64_t rows, const RowPattern& pattern,
                              Word* mines);
    /// Scans whole boards in the same way.
    std::int64_t (*scan_boards)(const char* text, std::int64_t count, const BoardPattern& pattern,
                                Word* mines);

    /// Writes the outputs of each point in turn.
    void (*convolve)(const Convolution& layer, float* out);
    void (*add_product)(const MatrixProduct& product, float* out);
};

/// The kernels of simd_target().
const Kernels& kernels();

}  // namespace sweepkit
