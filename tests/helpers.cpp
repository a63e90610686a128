#include "helpers.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "measure/reference.h"

namespace sweepkit {

void PrintTo(const Board& board, std::ostream* out) {
    *out << board.rows() << 'x' << board.cols() << '\n' << test::grid_text(board).substr(0, 4000);
}

void PrintTo(const BbbvParts& parts, std::ostream* out) {
    *out << parts.openings << " openings + " << parts.lone_numbers << " lone numbers";
}

namespace test {

Board Random::board(int rows, int cols, int per_mille) {
    return board_where(rows, cols, [&](Cell) { return between(0, 999) < per_mille; });
}

Board Random::board(int rows, int cols) {
    return board(rows, cols, pick(std::array{0, 5, 20, 50, 80, 120, 206, 206, 500, 900, 1000}));
}

Board board_of(std::string_view picture) {
    const auto cols = static_cast<std::int64_t>(std::min(picture.find('/'), picture.size()));
    return board_where((std::ssize(picture) + 1) / (cols + 1), cols,
                       [&](Cell cell) { return picture[cell.row * (cols + 1) + cell.col] == '*'; });
}

Board board_where(std::int64_t rows, std::int64_t cols, const std::function<bool(Cell)>& is_mine) {
    Board board(rows, cols);
    for (std::int64_t row = 0; row < rows; ++row) {
        for (std::int64_t col = 0; col < cols; ++col) {
            if (is_mine({row, col})) board.set_mine({row, col});
        }
    }
    return board;
}

std::string rows_text(const Board& board, const Style& style) {
    const auto hints = style.hints ? reference::hints(board) : CellMap<std::int8_t>(board);
    std::string text;
    for (std::int64_t row = 0; row < board.rows(); ++row) {
        text += style.indent;
        for (std::int64_t col = 0; col < board.cols(); ++col) {
            if (col > 0) text += style.separator;
            if (hints[{row, col}] > 0) {
                text += static_cast<char>('0' + hints[{row, col}]);
            } else {
                text += board.is_mine({row, col}) ? style.mine : style.safe;
            }
        }
        text += style.line_end;
    }
    return text;
}

namespace {

Board turned(const Board& board) {
    return board_where(board.cols(), board.rows(), [&](Cell cell) {
        return board.is_mine({board.rows() - 1 - cell.col, cell.row});
    });
}

Board mirrored(const Board& board) {
    return board_where(board.rows(), board.cols(), [&](Cell cell) {
        return board.is_mine({cell.row, board.cols() - 1 - cell.col});
    });
}

}  // namespace

Position position_of(const std::string& rows, std::int64_t mines) {
    return read_position(input_of(replaced(rows, "/", "\n")), {.mines = mines});
}

Position partly_open(const Board& board, int percent, Random& random) {
    Position position(board.rows(), board.cols(), board.mines());
    const CellMap<std::int8_t> numbers = hints(board);
    for (std::int64_t i = 0; i < board.rows() * board.cols(); ++i) {
        const Cell cell{i / board.cols(), i % board.cols()};
        if (numbers[cell] >= 0 && random.between(0, 99) < percent)
            position.set(cell, numbers[cell]);
    }
    return position;
}

Boards symmetries(const Board& board) {
    Boards all{board, mirrored(board)};
    while (all.size() < 8) all.push_back(turned(all[all.size() - 2]));
    return all;
}

std::string size_line(const Board& board) {
    return std::to_string(board.rows()) + ' ' + std::to_string(board.cols()) + '\n';
}

std::string matrix_text(const Board& board) {
    return size_line(board) + rows_text(board);
}

std::string grid_text(const Board& board) {
    return rows_text(board, {".", "*", ""});
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

Input input_of(std::string content, std::string_view format) {
    return Input::bytes(std::move(content), "in").set_format(format);
}

Input trickle(std::string content, int most, std::uint64_t seed) {
    return Input::stream(
        [content = std::move(content), most, random = Random(seed),
         done = std::size_t{0}](std::span<char> buffer) mutable {
            const std::size_t size = std::min<std::size_t>(random.between(1, most), buffer.size());
            const std::size_t count = content.copy(buffer.data(), size, done);
            done += count;
            return count;
        },
        "in");
}

Boards boards_in(std::string content, std::string_view format) {
    return read_boards(input_of(std::move(content), format));
}

std::string format_of(std::string content) {
    std::string found;
    for_each_board(input_of(std::move(content)),
                   [&](const Board&, std::string_view format) { found = format; });
    return found;
}

std::vector<std::int64_t> bbbvs_in(const Input& input, int threads) {
    std::vector<std::int64_t> values;
    for_each_bbbv(input, [&](std::int64_t value) { values.push_back(value); }, threads);
    return values;
}

std::string rewritten(const Input& input, std::string_view format, Content content) {
    std::string text;
    BoardWriter writer([&](std::string_view bytes) { text += bytes; }, format, content);
    writer.copy(input);
    writer.finish();
    return text;
}

std::string hints_text(std::string content, std::string_view format) {
    return rewritten(input_of(std::move(content)), format, Content::kHints);
}

std::string error_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

std::string reading_error(std::string content, std::string_view format) {
    return error_of([&] { bbbvs_in(input_of(std::move(content), format)); });
}

void expect_cut_shows(const std::string& file, std::size_t size, std::string_view format,
                      const std::optional<Figures>& figures) {
    try {
        for_each_replay(input_of(file.substr(0, size), format), [&](const Replay& replay) {
            const Analysis analysis = analyse(replay);
            if (!analysis.complete) return;
            EXPECT_EQ(analysis.figures, figures)
                << replay.dialect << " cut at " << size << " of " << file.size();
            EXPECT_LE(file.size() - size, format == "evfs" ? file.size() : 32)
                << replay.dialect << " cut at " << size;
        });
    } catch (const Error& error) {
        EXPECT_LE(error.place().offset.value_or(INT64_MAX), static_cast<std::int64_t>(size))
            << error.what();
    }
}

void expect_clears(const Plan& plan) {
    Game game(plan.board);
    for (const Move& move : plan.moves) ASSERT_TRUE(game.play(move).effective);
    EXPECT_EQ(game.score().solved_bbbv, game.score().bbbv);
    EXPECT_TRUE(plan.moves.empty() || game.status() == GameStatus::kWon);
}

std::string read_file(const std::filesystem::path& path) {
    std::ostringstream content;
    content << std::ifstream(path, std::ios::binary).rdbuf();
    return content.str();
}

TempFolder::TempFolder() {
    std::string name = std::filesystem::temp_directory_path() / "sweepkit-test-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
    path_ = name;
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string TempFolder::path(const std::string& name) const {
    return name.empty() ? path_ : path_ / name;
}

std::string TempFolder::add(const std::string& name, std::string_view content) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << content;
    return path(name);
}

}  // namespace test
}  // namespace sweepkit
