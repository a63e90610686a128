// An ID is `WIDTHxHEIGHT:COLUMN,ROW,mLAYOUT`. More settings may follow the size, and the first
// click may be left out. The layout is a bit a cell in hex, row by row from the highest bit. With
// `m` it is masked, so that a player cannot read it, and with `u` or no letter it is plain.
//
// A save file has a line `KEY:LENGTH:VALUE` for each part of the ID, and one for each move.
#include "formats/tatham.h"

#include <optional>
#include <vector>

#include "formats/format.h"
#include "formats/one_line.h"
#include "replay/facts.h"
#include "rows/titles.h"
#include "support/digits.h"
#include "support/format.h"
#include "support/lists.h"
#include "support/sha1.h"

namespace sweepkit {
namespace {

constexpr std::string_view kSaveSignature = "SAVEFILE:";

bool take_letter(std::string_view& rest, char letter) {
    const bool is_next = rest.starts_with(letter);
    if (is_next) rest.remove_prefix(1);
    return is_next;
}

std::optional<std::int64_t> take_digits(std::string_view& rest) {
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    rest.remove_prefix(digits.size());
    return digits.empty() ? std::nullopt : parse_number(digits);
}

/// Takes `COLUMN,ROW`, if that is next.
std::optional<Cell> take_cell(std::string_view& rest) {
    std::string_view ahead = rest;
    const std::optional col = take_digits(ahead);
    const std::optional row = take_letter(ahead, ',') ? take_digits(ahead) : std::nullopt;
    if (!col || !row) return std::nullopt;
    rest = ahead;
    return Cell{*row, *col};
}

struct Settings {
    std::int64_t rows = 0;
    std::int64_t cols = 0;
    std::optional<Cell> start{};
};

std::optional<Settings> take_settings(std::string_view& rest) {
    const std::optional cols = take_digits(rest);
    const std::optional rows = take_letter(rest, 'x') ? take_digits(rest) : cols;
    if (!cols || !rows) return std::nullopt;
    Settings settings{*rows, *cols};
    if (take_letter(rest, 'n')) take_digits(rest);
    take_letter(rest, 'a');
    const std::optional col = take_letter(rest, 'X') ? take_digits(rest) : std::nullopt;
    const std::optional row = take_letter(rest, 'Y') ? take_digits(rest) : std::nullopt;
    if (col && row) settings.start = Cell{*row, *col};
    return settings;
}

/// The ID of a link, or else the line as it is.
std::string id_in(std::string_view line) {
    if (!has_web_scheme(line)) return std::string(line);
    constexpr std::string_view kPage = "mines.html#";
    const std::size_t page = line.find(kPage);
    std::string id;
    for (std::size_t at = page == std::string_view::npos ? line.size() : page + kPage.size();
         at < line.size(); ++at) {
        const bool is_escape = line[at] == '%' && at + 2 < line.size();
        id += is_escape
                  ? static_cast<char>(16 * digit_value(line[at + 1]) + digit_value(line[at + 2]))
                  : line[at];
        at += is_escape ? 2 : 0;
    }
    return id;
}

/// Each half of the bytes is masked with a stream that is made of the other half.
class Mask {
  public:
    Mask(const std::string& bytes, std::int64_t cells)
        : first_(bytes.substr(0, bytes.size() / 2)),
          second_(bytes.substr(bytes.size() / 2)),
          cells_(cells) {}

    std::string put_on() && {
        mix(first_, second_);
        mix_second();
        return first_ + second_;
    }
    std::string take_off() && {
        mix_second();
        mix(first_, second_);
        return first_ + second_;
    }

  private:
    static void mix(std::string& half, const std::string& other) {
        std::string stream;
        for (int count = 0; stream.size() < half.size(); ++count)
            stream += sha1(other + std::to_string(count));
        for (std::size_t i = 0; i < half.size(); ++i)
            half[i] = static_cast<char>(half[i] ^ stream[i]);
    }
    /// The bits past the last cell stay 0.
    void mix_second() {
        mix(second_, first_);
        second_.back() = static_cast<char>(second_.back() & 0xFF << (-cells_ & 7));
    }

    std::string first_;
    std::string second_;
    std::int64_t cells_;
};

/// `rest` is the description, with which the line ends.
Board board_of(const Text& text, const WholeLine& line, const Settings& settings,
               std::string_view rest) {
    const auto fail = [&](const Message& cause) {
        text.fail(line.place_of(line.text.size() - std::min(rest.size(), line.text.size())), cause);
    };
    const auto [rows, cols, usual_start] = settings;
    if (std::min(rows, cols) < 1) fail(message(Code::kEmptySide, rows, cols));
    if (rows > kMaxSolveCells / cols)
        fail(message(Code::kTooManyCells, rows, cols, kMaxSolveCells, Code::kAGameId));
    if (rest.starts_with('r')) fail(message(Code::kGameIdWithoutLayout));
    Board board(rows, cols);
    const std::optional<Cell> click = take_cell(rest);
    if (click && !board.contains(*click))
        fail(message(Code::kStartOffBoard, click->row, click->col, rows, cols));
    if (click || (usual_start && board.contains(*usual_start)))
        board.set_start(click ? click : usual_start);
    if (click) take_letter(rest, ',');
    const bool is_masked = take_letter(rest, 'm');
    if (!is_masked) take_letter(rest, 'u');

    const std::int64_t cells = rows * cols;
    if (std::ssize(rest) != (cells + 3) / 4)
        fail(message(Code::kGameIdLength, rest.size(), (cells + 3) / 4, rows, cols));
    std::string bytes((cells + 7) / 8, '\0');
    for (std::size_t i = 0; !rest.empty(); ++i, rest.remove_prefix(1)) {
        if (digit_value(rest[0]) >= 16) fail(message(Code::kGameIdCharacter));
        bytes[i / 2] =
            static_cast<char>(bytes[i / 2] | digit_value(rest[0]) << (i % 2 == 0 ? 4 : 0));
    }
    if (is_masked) bytes = Mask(bytes, cells).take_off();
    for (std::int64_t i = 0; i < cells; ++i)
        board.set_mine({i / cols, i % cols}, (bytes[i / 8] >> (7 - i % 8) & 1) != 0);
    return board;
}

Board board_of_id(const Text& text, const WholeLine& line) {
    const std::string id = id_in(line.text);
    std::string_view rest = id;
    const std::optional<Settings> settings = take_settings(rest);
    if (settings && rest.starts_with('#'))
        text.fail(line.where, message(Code::kGameIdWithoutLayout));
    if (!settings || !take_letter(rest, ':')) text.fail(line.where, message(Code::kNotAGameId));
    return board_of(text, line, *settings, rest);
}

Game after_first_click(const Board& board) {
    Game game(board);
    if (board.start()) game.play({Action::kLeft, *board.start()});
    return game;
}

/// A move is clicks such as `O3,4`, with `;` between them.
void play_saved_move(Game& game, std::string_view rest) {
    constexpr std::string_view kLetters = "OFC";  // In the order of Action.
    for (std::size_t action = 0;
         !rest.empty() && (action = kLetters.find(rest[0]), action < kLetters.size());
         take_letter(rest, ';')) {
        rest.remove_prefix(1);
        if (const std::optional<Cell> cell = take_cell(rest))
            game.play({static_cast<Action>(action), *cell});
    }
}

/// The file keeps the moves that were taken back too, after the state that the game is in.
Game read_save_file(Text& text) {
    std::optional<Settings> settings;
    std::optional<Game> game;
    std::int64_t moves_left = 0;
    for (WholeLine line; line = take_whole_line(text), !line.text.empty();) {
        std::string_view value = line.text;
        const std::string_view key = trimmed(value.substr(0, value.find(':')));
        value.remove_prefix(std::min(value.find(':'), value.size() - 1) + 1);
        if (!take_digits(value) || !take_letter(value, ':'))
            text.fail(line.where, message(Code::kSaveFileLine));
        if (key == "GAME" && value != "Mines")
            text.fail(line.where, message(Code::kOtherPuzzle, printable(value.substr(0, 20))));
        if (key == "CPARAMS") settings = take_settings(value);
        if (key == "DESC" && settings)
            game = after_first_click(board_of(text, line, *settings, value));
        if (key == "STATEPOS") moves_left = take_digits(value).value_or(1) - 1;
        if (!game || !has_word("MOVE SOLVE RESTART", key) || moves_left-- <= 0) continue;
        if (key == "MOVE") play_saved_move(*game, value);
        if (key == "RESTART") game = after_first_click(game->board());
    }
    if (!game) text.fail(message(Code::kGameIdWithoutLayout));
    return std::move(*game);
}

void read_tatham(Text& text, BoardSink& sink) {
    if (peek_first_line(text).starts_with(kSaveSignature)) {
        sink.add_board(read_save_file(text).board(), text.input().name());
        return;
    }
    WholeLine line = take_whole_line(text);
    do {
        sink.add_board(board_of_id(text, line), text.input().name());
    } while (line = take_whole_line(text), !line.text.empty());
}

class TathamWriter final : public FormatWriter {
  public:
    using FormatWriter::FormatWriter;

    void write(const Board& board) override {
        constexpr std::int64_t kLongestSide = 256;
        context().allow_sides(board.rows(), board.cols(), kLongestSide);
        const std::int64_t cells = board.rows() * board.cols();
        std::string bytes((cells + 7) / 8, '\0');
        for_each_mine(board, [&](Cell cell) {
            const std::int64_t i = cell.row * board.cols() + cell.col;
            bytes[i / 8] = static_cast<char>(bytes[i / 8] | 0x80 >> i % 8);
        });
        const std::string digits = hex_text(Mask(bytes, cells).put_on());
        const std::optional<Cell> start = board.start();
        put(str_format("{}x{}:{}m{}\n", board.cols(), board.rows(),
                       start ? str_format("{},{},", start->col, start->row) : "",
                       digits.substr(0, (cells + 3) / 4)));
    }
};

}  // namespace

bool is_tatham_id(std::string_view line) {
    if (has_web_scheme(line)) return !id_in(line).empty();
    std::string_view rest = line;
    const std::optional<Settings> settings = take_settings(rest);
    const bool is_one_number = line.find_first_not_of("0123456789") == line.size() - rest.size();
    if (!settings || rest.size() < 2) return false;
    if (rest[0] == '#') return !is_one_number && line.find('n') < line.size() - rest.size();
    if (!take_letter(rest, ':') ||
        !lists::all_of(rest, [](char letter) { return letter == ',' || digit_value(letter) < 36; }))
        return false;
    // A number and a colon may also be the label of a row.
    if (take_cell(rest)) take_letter(rest, ',');
    const std::int64_t side = std::min<std::int64_t>(settings->rows, 1 << 16);
    return !is_one_number || (side >= 3 && (rest.find_first_of("mur") == 0 ||
                                            std::ssize(rest) == (side * side + 3) / 4));
}

bool at_tatham_game(Text& text) {
    const std::string_view line = peek_first_line(text);
    return line.starts_with(kSaveSignature) || is_tatham_id(line);
}

Game read_tatham_game(Text& text) {
    if (peek_first_line(text).starts_with(kSaveSignature)) return read_save_file(text);
    Game game = after_first_click(board_of_id(text, take_whole_line(text)));
    if (const WholeLine more = take_whole_line(text); !more.text.empty())
        text.fail(more.where, message(Code::kSeveralBoards));
    return game;
}

extern constexpr Format kTatham{
    .name = "tatham",
    .summary = "a game ID of Simon Tatham's Mines a line, or its link; or its save file",
    .holds_hints = false,
    .holds_start = true,
    .answers_in_kind = false,
    .stage = Stage::kText,
    .recognises = [](Text& text, const Preamble& /*preamble*/) { return at_tatham_game(text); },
    .read = read_tatham,
    .make_writer = make<TathamWriter>,
    .read_position = [](Text& text) { return Position(read_tatham_game(text)); },
};

}  // namespace sweepkit
