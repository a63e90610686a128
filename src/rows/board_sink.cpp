#include "rows/board_sink.h"

#include <span>
#include <string>

#include "support/message.h"

namespace sweepkit {

void BoardSink::add_board(const Board& board, std::string_view source) {
    begin({.cols = board.cols(), .rows = board.rows(), .source = source});
    add_rows(board.bits().data(), board.rows());
    end();
}

void BoardCollector::check_size(std::int64_t rows) const {
    try {
        check_board_size(rows, shape_.cols);
    } catch (const Error& error) {
        throw with_source(error, shape_.source);
    }
}

void BoardCollector::begin(const Shape& shape) {
    shape_ = shape;
    rows_ = 0;
    bits_.clear();
    check_size(shape.rows.value_or(0));
}

void BoardCollector::add_rows(const Word* mines, std::int64_t rows) {
    rows_ += rows;
    check_size(rows_);
    bits_.insert(bits_.end(), mines, mines + rows * words_for(shape_.cols));
}

void BoardCollector::end() {
    Board board(rows_, shape_.cols);
    const std::int64_t words = words_for(shape_.cols);
    for (std::int64_t row = 0; row < rows_; ++row) {
        board.set_row_bits(row, std::span(bits_).subspan(row * words, words));
    }
    take_(std::move(board));
}

}  // namespace sweepkit
