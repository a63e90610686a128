#include <algorithm>
#include <utility>

#include "measure/strip.h"
#include "support/lists.h"
#include "support/message.h"
#include "sweepkit/measure/measure.h"

namespace sweepkit {

struct RowCounter::State {
    std::int64_t cols;
    Strip strip{cols};
    std::vector<Word> row = std::vector<Word>(words_for(cols));
};

RowCounter::RowCounter(std::int64_t cols) {
    if (cols < 1 || cols > kMaxStreamCols) {
        throw Error(message(Code::kStreamedColumns, cols));
    }
    state_ = std::make_unique<State>(State{cols});
}

RowCounter::RowCounter(RowCounter&&) noexcept = default;
RowCounter& RowCounter::operator=(RowCounter&&) noexcept = default;
RowCounter::~RowCounter() = default;

void RowCounter::add_row(std::span<const std::uint8_t> cells) {
    if (std::ssize(cells) != state_->cols) {
        throw Error(message(Code::kRowLength, cells.size(), state_->cols));
    }
    std::fill(state_->row.begin(), state_->row.end(), 0);
    for (std::size_t col = 0; col < cells.size(); ++col) {
        state_->row[col / kWordBits] |= static_cast<Word>(cells[col] != 0) << (col % kWordBits);
    }
    state_->strip.add_rows(state_->row.data(), 1);
}

void RowCounter::add_row_bits(std::span<const Word> bits) {
    check_row_words(state_->cols, bits.size());
    lists::copy(bits, state_->row.begin());
    state_->row.back() &= last_word_mask(state_->cols);
    state_->strip.add_rows(state_->row.data(), 1);
}

BbbvParts RowCounter::finish() {
    const StripCounts counts = std::exchange(state_->strip, Strip(state_->cols)).finish();
    return {counts.groups, counts.lone_numbers};
}

}  // namespace sweepkit
