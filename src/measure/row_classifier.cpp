#include "measure/row_classifier.h"

#include <algorithm>
#include <utility>

namespace sweepkit {
namespace {

/// Moves the rows up by one and returns the last, to be overwritten.
Word* scroll(std::array<PaddedRow, 3>& rows) {
    std::swap(rows[0], rows[1]);
    std::swap(rows[1], rows[2]);
    return rows[2].data();
}

ThreeRows view(const std::array<PaddedRow, 3>& rows) {
    return {rows[0].data(), rows[1].data(), rows[2].data()};
}

}  // namespace

RowClassifier::RowClassifier(std::int64_t cols, Word on_board)
    : words_(words_for(cols)), all_(cols), lone_(cols) {
    mines_.fill(all_);
    zeros_.fill(all_);
    std::fill_n(all_.data(), words_, on_board);
    all_.data()[words_ - 1] &= last_word_mask(cols);
}

bool RowClassifier::push(const Word* mines) {
    Word* const new_mines = scroll(mines_);
    if (mines != nullptr) {
        std::copy_n(mines, words_, new_mines);
    } else {
        std::fill_n(new_mines, words_, 0);
    }

    Word* const new_zeros = scroll(zeros_);
    if (std::exchange(last_was_on_board_, mines != nullptr)) {
        kernels_->untouched(view(mines_), mines_[1].data(), all_.data(), words_, new_zeros);
    } else {
        std::fill_n(new_zeros, words_, 0);
    }

    kernels_->untouched(view(zeros_), mines_[0].data(), all_.data(), words_, lone_.data());
    return ++pushed_ > kLag;
}

}  // namespace sweepkit
