// JSMinesweeper's .mine position: `WxHxMINES`, then rows of hints, H, and F, M or ? for mines.

#include "formats/format.h"
#include "rows/chars.h"
#include "rows/lettered_rows.h"
#include "rows/lines.h"
#include "rows/position_rows.h"
#include "rows/titles.h"
#include "support/format.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr Lettering kMineFileLettering{"FM?", "H", Code::kMineFileCell};

bool recognises_mine_file(Text& text, const Preamble& /*preamble*/) {
    Lines lines(text);
    const Line header = lines.next();
    if (header.fields != 1 || header.mine_symbols != 2 || header.digits() != header.chars - 2 ||
        lists::count(header.text, 'x') != 2 || header.text.find("xx") != std::string::npos ||
        !is_digit(header.text.front()) || !is_digit(header.text.back())) {
        return false;
    }
    // A row of hints with x for a mine, such as 1x2x1, has more rows of its width below.
    const Line below = lines.next();
    return below.chars != header.chars || below.digits() + below.mine_symbols != below.chars ||
           parse_number(header.text.substr(0, header.text.find('x'))) == below.chars;
}

struct MineFileHeader {
    Size size;
    std::int64_t mines;
    TextPlace mines_at;
};

MineFileHeader read_mine_file_header(Text& text) {
    skip_gaps(text);
    Size size{.where = text.position()};
    const auto take_x = [&] {
        if (text.peek_char().code != 'x') text.fail_unexpected(Code::kMineFileX);
        text.take(text.peek_char());
    };
    size.cols = take_number(text, message(Code::kTheWidth), 1);
    take_x();
    size.rows = take_number(text, message(Code::kTheHeight), 1);
    take_x();
    const TextPlace mines_at = text.position();
    const std::int64_t due = read_number(text, Code::kTheNumberOfMines, 0);
    end_line(text);
    return {size, due, mines_at};
}

Position read_mine_file_position(Text& text) {
    constexpr PositionLetters kLetters{"HM?I", "FO", Code::kMineFileCell};
    const MineFileHeader header = read_mine_file_header(text);
    Position position = read_position_rows(text, header.size, kLetters).position(header.mines);
    end_position(text, position.rows(), kLetters);
    return position;
}

void read_mine_file(Text& text, BoardSink& sink) {
    const auto [size, due, mines_at] = read_mine_file_header(text);
    const LetteredRows rows = read_lettered_rows(text, sink, size, kMineFileLettering);
    if (!only_comments_left(text)) text.fail(message(Code::kExtraRow, size.rows));
    if (rows.mines < due) text.fail(mines_at, message(Code::kMinesNotShown, due, rows.mines));
    if (rows.mines > due) text.fail(mines_at, message(Code::kMoreMinesShown, due, rows.mines));
    rows.check_hints();
    sink.end();
}

/// In this format a layout has every cell covered, ready to play, and hints have every safe cell
/// open.
class MineWriter final : public RowWriter {
  public:
    explicit MineWriter(const WriteContext& context)
        : RowWriter(context, {'H', 'M', 0}, {'0', 'M', 0}) {}

    BoardSink* stream(const Shape& /*shape*/) override { return nullptr; }

    void write(const Board& board) override {
        context().allow_one();
        if (board.mines() == 0) context().refuse(message(Code::kNoMines));
        put(str_format("{}x{}x{}\n", board.cols(), board.rows(), board.mines()));
        RowWriter::write(board);
    }
};

}  // namespace

extern constexpr Format kMineFile{
    .name = "mine",
    .summary = "JSMinesweeper's .mine, one board, with every mine shown",
    .extensions = "mine",
    .answers_in_kind = false,
    .recognises = recognises_mine_file,
    .read = read_mine_file,
    .make_writer = make<MineWriter>,
    .read_position = read_mine_file_position,
};

}  // namespace sweepkit
