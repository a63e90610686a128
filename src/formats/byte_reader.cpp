#include "formats/byte_reader.h"

#include "rows/causes.h"
#include "support/format.h"
#include "sweepkit/support/error.h"

namespace sweepkit {

ByteReader ByteReader::rest_of(Text& text) {
    const Source* const source = text.seekable();
    const bool too_large = source != nullptr && source->size() > std::int64_t{kMaxReplayBytes};
    const ByteReader bytes(too_large ? "" : text.peek(kMaxReplayBytes + 1), text.input().name());
    if (too_large || bytes.data_.size() > kMaxReplayBytes) {
        bytes.fail(kMaxReplayBytes, "the replay is past the limit of 64 MiB");
    }
    return bytes;
}

std::string_view ByteReader::until_nul(const char* what) {
    const std::size_t size = rest().find('\0');
    if (size == std::string_view::npos) {
        fail(at_, str_format("{} ends inside {}, expected a NUL after it", name_, what));
    }
    return take(size + 1, what).substr(0, size);
}

ByteReader ByteReader::section(std::size_t count, const char* what) {
    const std::int64_t base = base_ + static_cast<std::int64_t>(at_);
    return {take(count, what), source_, base, what};
}

void ByteReader::fail(std::size_t at, std::string_view cause) const {
    throw Error(std::string(cause),
                {.source = std::string(source_), .offset = base_ + static_cast<std::int64_t>(at)});
}

void ByteReader::fail_on_end(std::size_t count, const char* what) const {
    fail(at_, str_format("{} ends after {} more, expected {} for {}", name_,
                         count_of(std::ssize(rest()), "byte"), count, what));
}

Cell read_cell(ByteReader& bytes, const Board& board, CellOrder order, const char* what) {
    const int first = bytes.u8(what) - order.counts_from;
    const int second = bytes.u8(what) - order.counts_from;
    const Cell cell = order.row_first ? Cell{first, second} : Cell{second, first};
    if (!board.contains(cell)) {
        bytes.fail(bytes.at() - 2, str_format("{} at cell ({}, {}) is off the {}x{} board", what,
                                              cell.row, cell.col, board.rows(), board.cols()));
    }
    return cell;
}

void read_mines(ByteReader& bytes, Board& board, int count, CellOrder order) {
    for (int i = 0; i < count; ++i) {
        const Cell mine = read_cell(bytes, board, order, "a mine");
        if (board.is_mine(mine)) {
            bytes.fail(bytes.at() - 2,
                       str_format("the mine at cell ({}, {}) is listed twice", mine.row, mine.col));
        }
        board.set_mine(mine);
    }
}

Board read_listed_board(ByteReader& bytes, int counts_from) {
    const int cols = bytes.u8("the width");
    const int rows = bytes.u8("the height");
    if (rows == 0 || cols == 0)
        bytes.fail(bytes.at() - 2, "a side of the board is 0, expected 1 to 255");
    Board board(rows, cols);
    read_mines(bytes, board, bytes.u16("the number of mines"), {false, counts_from});
    return board;
}

}  // namespace sweepkit
