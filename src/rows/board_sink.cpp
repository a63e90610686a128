#include "rows/board_sink.h"

#include <string>

#include "support/message.h"

namespace sweepkit {

void BoardSink::add_board(const Board& board, std::string_view source) {
    begin({.cols = board.cols(), .rows = board.rows(), .source = source, .start = board.start()});
    add_rows(board.bits().data(), board.rows());
    end();
}

void BoardSink::add_same_size_boards(const SameSizeBoards& boards) {
    for (std::int64_t i = 0; i < boards.count(); ++i) {
        begin(boards.shape);
        add_rows(boards.board(i).data(), boards.rows);
        end();
    }
}

void BoardCollector::add_same_size_boards(const SameSizeBoards& boards) {
    constexpr std::int64_t kFewestInABatch = 24;
    if (take_batch_ && boards.count() >= kFewestInABatch)
        take_batch_(boards);
    else
        BoardSink::add_same_size_boards(boards);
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
    board.set_bits(bits_);
    board.set_start(shape_.start);
    take_(std::move(board));
}

}  // namespace sweepkit
