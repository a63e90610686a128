// Holds the fast paths equal to the plain reference on platforms that are emulated, and so have no
// GoogleTest to link.
#include <cstdio>
#include <exception>
#include <random>
#include <stdexcept>

#include "clicks/reference.h"
#include "clicks/zini.h"
#include "measure/board_batch.h"
#include "measure/reference.h"
#include "pinned_boards.h"
#include "simd/kernels.h"
#include "sweepkit/sweepkit.h"

namespace sweepkit {
namespace {

void require(bool holds, const char* what) {
    if (!holds) throw std::logic_error(what);
}

Board random_board(std::int64_t rows, std::int64_t cols, std::mt19937& random) {
    Board board(rows, cols);
    const auto percent = random() % 30;
    for (std::int64_t row = 0; row < rows; ++row) {
        for (std::int64_t col = 0; col < cols; ++col) {
            board.set_mine({row, col}, random() % 100 < percent);
        }
    }
    return board;
}

std::string written(const std::vector<Board>& boards, const char* format, Content content) {
    std::string text;
    BoardWriter writer([&](std::string_view bytes) { text += bytes; }, format, content);
    for (const Board& board : boards) writer.write(board);
    writer.finish();
    return text;
}

void check_size(std::int64_t rows, std::int64_t cols, std::mt19937& random) {
    std::vector<Board> boards;
    std::vector<std::int64_t> answers;
    for (int i = 0; i < 37; ++i) {
        const Board& board = boards.emplace_back(random_board(rows, cols, random));
        const BbbvParts parts = reference::bbbv_parts(board);
        answers.push_back(parts.bbbv());
        require(bbbv_parts(board) == parts, "3BV");
        require(hints(board) == reference::hints(board), "hints");
        require(islands(board) == reference::islands(board), "islands");
        for (const char* format : {"matrix", "grid"}) {
            require(read_board(Input::bytes(write_board(board, format))) == board, format);
        }
    }
    require(bbbv_batch(boards) == answers, "batch");

    for (const char* format : {"matrix", "grid"}) {
        const Input file = Input::bytes(written(boards, format, Content::kMines));
        require(read_boards(file) == boards, "same-size boards");
        std::string text;
        BoardWriter writer([&](std::string_view bytes) { text += bytes; }, format, Content::kHints);
        writer.copy(file);
        writer.finish();
        require(text == written(boards, format, Content::kHints), "hints of same-size boards");
    }
    if (!is_small(rows, cols)) return;
    BoardBatch batch{static_cast<int>(rows), static_cast<int>(cols)};
    for (const Board& board : boards)
        batch.mines.insert(batch.mines.end(), board.bits().begin(), board.bits().end());
    BatchFigures figures(batch);
    for (std::int64_t i = 0; i < batch.count(); ++i) {
        require(figures.islands(i) == islands(boards[i]), "islands of a batch");
        const Zinis fast = zinis(boards[i], Zinis::kHuman | Zinis::kEightWay);
        require(fast == zinis_of_any_size(boards[i], Zinis::kHuman | Zinis::kEightWay), "ZiNi");
    }
}

void check_replay(std::mt19937& random) {
    Replay replay{.board = random_board(9, 9, random)};
    for (std::int32_t time_ms = 0; time_ms < 9000; time_ms += 9) {
        const auto pixels = [&] { return static_cast<std::int32_t>(random() % 144); };
        replay.events.push_back({time_ms, EventKind::kMove, pixels(), pixels()});
    }
    require(read_replay(Input::bytes(write_replay(replay, "evf"))).events == replay.events,
            "replay");
}

void check_clicks(std::mt19937& random) {
    for (int i = 0; i < 30; ++i) {
        const Board board = random_board(4, 4, random);
        require(fewest_clicks(board).clicks() == reference::fewest_clicks(board), "clicks");
    }
    const Board expert = generate_board(test::pinned_boards().front().request);
    require(fewest_clicks(expert, {.time_limit = 1e6}).clicks() == 128,
            "clicks of an expert board");
}

void check_seeds() {
    for (const test::PinnedBoard& pinned : test::pinned_boards()) {
        require(
            generate_board(pinned.request, pinned.index) == read_board(Input::bytes(pinned.link)),
            pinned.link);
        const RunOptions options{.count = pinned.request.method == Method::kWalk ? 2 : 40};
        Histogram plain;
        generate(pinned.request, options,
                 [&](const Board& board) { plain.add(reference::bbbv_parts(board).bbbv()); });
        require(sample(pinned.request, options).bbbv == plain, "sample");
    }
}

}  // namespace
}  // namespace sweepkit

int main() {
    try {
        std::mt19937 random(1);
        for (const int cols : {3, 9, 16, 17, 30, 32, 33, 64, 65, 127, 130, 257, 515}) {
            for (const int rows : {2, 16, 65}) sweepkit::check_size(rows, cols, random);
        }
        sweepkit::check_replay(random);
        sweepkit::check_clicks(random);
        sweepkit::check_seeds();
        std::printf("%s agrees with the reference\n", std::string(sweepkit::simd_target()).c_str());
    } catch (const std::exception& error) {
        std::printf("FAILED: %s\n", error.what());
        return 1;
    }
}
