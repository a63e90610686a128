// Finds the zeros and the lone numbers of a board as its rows pass.
#pragma once

#include <array>
#include <cstdint>

#include "board/bits.h"
#include "simd/kernels.h"
#include "sweepkit/measure/measure.h"

namespace sweepkit {

/// A cell's class depends on mines up to two rows away, so the answers lag by two rows.
class RowClassifier {
  public:
    static constexpr int kLag = 2;

    /// In each word of a row, only the columns of `on_board` are cells.
    explicit RowClassifier(std::int64_t cols, Word on_board = ~Word{0});

    /// Takes the next row, or null for each of the kLag rows below the board. Returns whether a
    /// row of the board has come out.
    bool push(const Word* mines);

    /// The row that came out, as PaddedRows.
    [[nodiscard]] const Word* mines() const { return mines_[0].data(); }
    [[nodiscard]] const Word* zeros() const { return zeros_[1].data(); }
    [[nodiscard]] const Word* lone() const { return lone_.data(); }

    [[nodiscard]] CellClass class_of(std::int64_t col) const {
        // At most one bit is set. Looking it up spares a branch that no processor can predict.
        constexpr std::array kClasses{CellClass::kRim, CellClass::kMine, CellClass::kZero,
                                      CellClass::kLone};
        return kClasses[static_cast<int>(bit_at(mines(), col)) +
                        2 * static_cast<int>(bit_at(zeros(), col)) +
                        3 * static_cast<int>(bit_at(lone(), col))];
    }

  private:
    const Kernels* kernels_ = &kernels();
    std::int64_t words_;
    std::int64_t pushed_ = 0;
    bool last_was_on_board_ = false;
    PaddedRow all_;
    std::array<PaddedRow, 3> mines_;  // The last three rows.
    std::array<PaddedRow, 3> zeros_;  // One row behind those.
    PaddedRow lone_;
};

inline const Word* row_or_null(const Board& board, std::int64_t row) {
    return row >= 0 && row < board.rows() ? board.row_bits(row).data() : nullptr;
}

/// Calls `visit(row, classifier)` as each row comes out of the classifier.
template <class Visit>
void classify_rows(const Board& board, Visit visit) {
    if (board.bits().empty()) return;
    RowClassifier classifier(board.cols());
    for (std::int64_t row = 0; row < board.rows() + RowClassifier::kLag; ++row) {
        if (classifier.push(row_or_null(board, row))) visit(row - RowClassifier::kLag, classifier);
    }
}

}  // namespace sweepkit
