// Turns rows of cells into mines, and holds every hint that is written against them.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "io/text.h"
#include "measure/hint_rows.h"
#include "rows/board_sink.h"
#include "rows/row.h"
#include "sweepkit/support/error.h"

namespace sweepkit {

/// What a 1 means.
enum class Digits : std::uint8_t {
    /// Only zeros so far. A hint has a mine beside it, so the first row with anything else, and the
    /// row after, settle the matter.
    kUnknown,
    kMines,
    kHints,  ///< A 9 or a mine symbol is a mine.
};

class WrongHint : public Error {
  public:
    using Error::Error;
};

class RowDecoder {
  public:
    RowDecoder(const Text& text, BoardSink& sink, Digits digits)
        : text_(text), sink_(sink), digits_(digits) {}

    /// For formats in which no slip of a key makes a mine, so that only a hint can be wrong.
    void expect_no_stray_marks() { surely_hints_ = true; }

    /// Call when the first row has arrived.
    void begin(Shape shape);
    /// Takes a row of the right length, and leaves `row` to be used again.
    void add(Row& row);
    /// Checks the last row. The caller ends the sink's board once it knows that no row follows.
    void close();

    [[nodiscard]] Digits digits() const { return digits_; }
    /// Whether a row waits for the next to be checked. The next must then come through add().
    [[nodiscard]] bool waiting() const { return waiting_; }

    /// Tells of rows that matched `pattern` and went straight to the sink. The last has `mines`
    /// and was written at `where`.
    void passed_by(std::int64_t rows, const RowPattern& pattern, const Word* mines,
                   TextPlace where);

  private:
    void settle(const Row* below);
    void check_zeros_above(const Row& row);
    void emit();
    void to_mines(const Row& row, std::vector<Word>& mines) const;
    void check_hints(std::int64_t row_index, const Row* below);
    void note_mine_marks(const Row& row);
    [[noreturn]] void fail_on_hint(Cell cell, int mines, const Row* below);

    struct Mark {
        char symbol;
        TextPlace where;
    };
    struct Zeros {
        TextPlace where;
        std::int64_t step;
    };

    const Text& text_;
    BoardSink& sink_;
    Digits digits_;
    std::int64_t cols_ = 0;
    std::int64_t row_index_ = 0;  // The index of the row whose hints are still to be checked.
    bool waiting_ = false;
    Row row_;
    std::optional<Zeros> zeros_above_;  // Already in the sink, but not yet checked from below.
    std::vector<Word> above_;
    std::vector<Word> mines_;
    std::vector<Word> below_;
    HintRows hints_;

    // A 0/1 matrix with one stray 9 or x looks like hints until they are checked.
    std::optional<Mark> only_mark_;
    bool surely_hints_ = false;
};

}  // namespace sweepkit
