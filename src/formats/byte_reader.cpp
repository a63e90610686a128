#include "formats/byte_reader.h"

#include "support/message.h"

namespace sweepkit {

ByteReader ByteReader::rest_of(Text& text) {
    const Source* const source = text.seekable();
    const bool too_large = source != nullptr && source->size() > std::int64_t{kMaxReplayBytes};
    const ByteReader bytes(too_large ? "" : text.peek(kMaxReplayBytes + 1), text.input().name());
    if (too_large || bytes.data_.size() > kMaxReplayBytes) {
        bytes.fail(kMaxReplayBytes, message(Code::kReplayTooLarge));
    }
    return bytes;
}

std::string_view ByteReader::until_nul(Code what) {
    const std::size_t size = rest().find('\0');
    if (size == std::string_view::npos) {
        fail(at_, message(Code::kEndsInside, name_, what));
    }
    return take(size + 1, what).substr(0, size);
}

ByteReader ByteReader::section(std::size_t count, Code what) {
    const std::int64_t base = base_ + static_cast<std::int64_t>(at_);
    return {take(count, what), source_, base, what};
}

void ByteReader::fail(std::size_t at, const Message& cause) const {
    throw Error(cause,
                {.source = std::string(source_), .offset = base_ + static_cast<std::int64_t>(at)});
}

void ByteReader::fail_on_end(std::size_t count, Code what) const {
    fail(at_, message(Code::kEndsEarly, name_, std::ssize(rest()), count, what));
}

Cell read_cell(ByteReader& bytes, const Board& board, CellOrder order, Code what) {
    const int first = bytes.u8(what) - order.counts_from;
    const int second = bytes.u8(what) - order.counts_from;
    const Cell cell = order.row_first ? Cell{first, second} : Cell{second, first};
    if (!board.contains(cell)) {
        bytes.fail(bytes.at() - 2, message(Code::kListedOffBoard, what, cell.row, cell.col,
                                           board.rows(), board.cols()));
    }
    return cell;
}

void read_mines(ByteReader& bytes, Board& board, int count, CellOrder order) {
    for (int i = 0; i < count; ++i) {
        const Cell mine = read_cell(bytes, board, order, Code::kAMine);
        if (board.is_mine(mine)) {
            bytes.fail(bytes.at() - 2, message(Code::kMineTwice, mine.row, mine.col));
        }
        board.set_mine(mine);
    }
}

Board read_listed_board(ByteReader& bytes, int counts_from) {
    const int cols = bytes.u8(Code::kTheWidth);
    const int rows = bytes.u8(Code::kTheHeight);
    if (rows == 0 || cols == 0) bytes.fail(bytes.at() - 2, message(Code::kNoSide));
    Board board(rows, cols);
    read_mines(bytes, board, bytes.u16(Code::kTheNumberOfMines), {false, counts_from});
    return board;
}

}  // namespace sweepkit
