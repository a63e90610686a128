// Metasweeper's .board: a signature, `key: value` lines, then [real] and [view] sections.
#include <optional>
#include <string>

#include "formats/format.h"
#include "rows/lettered_rows.h"
#include "rows/lines.h"
#include "rows/position_rows.h"
#include "rows/titles.h"
#include "support/format.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr std::string_view kBoardFileSignature = "# MINESWEEPER-BOARD";
constexpr Lettering kRealSectionLettering{"*💣", "", Code::kRealSectionCell};

struct BoardFileHeader {
    std::optional<std::int64_t> rows;
    std::optional<std::int64_t> cols;
    std::optional<std::int64_t> mines;
    std::optional<Cell> start;
    TextPlace size_at;
    TextPlace mines_at;
};

// The section is enough, so that a file without its signature does not pass as a titled grid.
bool recognises_board_file(Text& text, const Preamble& /*preamble*/) {
    Lines lines(text);
    for (Line line = lines.next(); line; line = lines.next()) {
        if (line.digits() + line.symbols() == line.chars) break;  // A size or a row.
        if (line.text.starts_with(kBoardFileSignature) || line.text == "[real]" ||
            line.text == "[view]") {
            return true;
        }
    }
    return false;
}

/// Takes a line of the header or of a section that is not needed.
void take_other_line(Text& text, std::string_view line, BoardFileHeader& header) {
    const auto take_value = [&](std::string_view key, std::optional<std::int64_t>& value,
                                TextPlace& where, std::int64_t least) {
        if (!line.starts_with(key)) return false;
        if (value) text.fail(message(Code::kSecondKey, key));
        skip_gaps(text);
        where = text.position();
        text.skip(std::ssize(key), 0);
        value = read_number(text, message(Code::kValueOf, key), least);
        end_line(text);
        return true;
    };
    if (const std::size_t comma = line.find(',');
        line.starts_with("start:") && comma != std::string_view::npos) {
        header.start = {parse_number(trimmed(line.substr(6, comma - 6))).value_or(-1),
                        parse_number(trimmed(line.substr(comma + 1))).value_or(-1)};
    }
    if (!take_value("rows:", header.rows, header.size_at, 1) &&
        !take_value("columns:", header.cols, header.size_at, 1) &&
        !take_value("mines:", header.mines, header.mines_at, 0)) {
        text.take_line();
    }
}

/// The start of the next line that is not empty.
std::string next_line(Text& text) {
    skip_empty_lines(text);
    skip_gaps(text);
    return std::string(Lines(text, 64).next().text);
}

/// Takes all up to the section's rows. `missing` is the cause if there is no such section.
BoardFileHeader read_up_to(Text& text, std::string_view section, Code missing) {
    BoardFileHeader header;
    for (std::string line; line = next_line(text), line != section;) {
        if (text.at_end()) text.fail(message(missing));
        take_other_line(text, line, header);
    }
    if (!header.rows || !header.cols || !header.mines) {
        text.fail(message(Code::kHeaderNotWhole, section));
    }
    text.take_line();
    return header;
}

/// Takes all after the section's rows.
void read_past(Text& text, std::string_view section, std::string_view other, std::int64_t rows) {
    if (!only_comments_left(text) && next_line(text) != other)
        text.fail(message(Code::kExtraRow, rows));
    for (std::string line; line = next_line(text), !text.at_end(); text.take_line()) {
        if (line == section) text.fail(message(Code::kSecondSection, section));
    }
}

/// What a lost game shows of the mines is left out, so that it is the position before the loss.
Position read_board_file_position(Text& text) {
    constexpr PositionLetters kLetters{"U?X@⬜❓💥💣", "F#🚩❌", Code::kViewSectionCell};
    const BoardFileHeader header = read_up_to(text, "[view]", Code::kNoViewSection);
    Position position =
        read_position_rows(text, Size{*header.rows, *header.cols, header.size_at}, kLetters)
            .position(header.mines);
    read_past(text, "[view]", "[real]", position.rows());
    return position;
}

void read_board_file(Text& text, BoardSink& sink) {
    const BoardFileHeader header = read_up_to(text, "[real]", Code::kNoRealSection);
    const Size size{*header.rows, *header.cols, header.size_at};
    Board board;
    BoardCollector collector([&](Board whole) { board = std::move(whole); });
    const LetteredRows rows =
        read_lettered_rows(text, header.start ? collector : sink, size, kRealSectionLettering);
    rows.check_hints();
    if (rows.mines != header.mines) {
        text.fail(header.mines_at, message(Code::kRealMineCount, *header.mines, rows.mines));
    }
    read_past(text, "[real]", "[view]", size.rows);
    if (!header.start) {
        sink.end();
        return;
    }
    collector.end();
    // Other programs may mean something else by that key.
    if (board.contains(*header.start)) board.set_start(header.start);
    sink.add_board(board, text.input().name());
}

class BoardFileWriter final : public RowWriter {
  public:
    explicit BoardFileWriter(const WriteContext& context) : RowWriter(context, kGridHints) {}

    BoardSink* stream(const Shape& /*shape*/) override { return nullptr; }

    void write(const Board& board) override {
        context().allow_one();
        put(str_format(
            "{} v0.1\n# Render: ascii\n\nrows: {}\ncolumns: {}\nmines: {}\ngame_mode: classic\n{}\n"
            "[real]\n",
            kBoardFileSignature, board.rows(), board.cols(), board.mines(),
            board.start() ? str_format("start: {},{}\n", board.start()->row, board.start()->col)
                          : ""));
        RowWriter::write(board);
    }
};

}  // namespace

extern constexpr Format kBoardFile{
    .name = "board",
    .summary = "Metasweeper's .board, one board, from its [real] section",
    .extensions = "board",
    .holds_start = true,
    .answers_in_kind = false,
    .stage = Stage::kText,
    .recognises = recognises_board_file,
    .read = read_board_file,
    .make_writer = make<BoardFileWriter>,
    .read_position = read_board_file_position,
};

}  // namespace sweepkit
