// The examples of the manual's C++ pages. Run it at the root of a clone.
#include <array>
#include <iostream>

#include <sweepkit/sweepkit.h>

using namespace sweepkit;

namespace {

void measure_boards() {
    const Board board(2, 4, {{0, 0}});  // Rows, columns and mines.
    const BbbvParts parts = bbbv_parts(board);
    std::cout << parts.bbbv() << " = " << parts.openings << " + " << parts.lone_numbers << '\n';
    std::cout << int{hints(board)[{0, 1}]} << ' ' << write_board(board, "link");

    // A file of any size is read without holding its boards.
    for_each_bbbv(Input::file("examples/boards/expert.txt"),
                  [](std::int64_t value) { std::cout << value << '\n'; });

    // A board may also arrive a row at a time, with a byte for each cell.
    RowCounter counter(3);
    counter.add_row(std::array<std::uint8_t, 3>{1, 0, 0});
    std::cout << counter.finish().bbbv() << '\n';
}

void play_a_game() {
    const Request request{.size = level_size("expert"), .seed = 7, .no_guess = true};
    const Board board = generate_board(request);
    Game game(board);
    game.play({Action::kLeft, *board.start()});
    while (game.status() == GameStatus::kPlaying) {
        const Solution solution = solve(Position(game), {.explain = Explain::kNext});
        game.play({Action::kLeft, solution.steps.back().safe.front()});
    }
    std::cout << (game.status() == GameStatus::kWon ? "won\n" : "lost\n");
}

void read_a_replay() {
    const Replay replay = read_replay(Input::file("examples/lost.rawvf"));
    Playback playback(replay);
    playback.seek(10'000);  // The game and its figures are now those at 10 s.
    std::cout << playback.figures().score.solved_bbbv << '\n'
              << name_of(review(replay).verdict) << '\n';
}

}  // namespace

int main() try {
    measure_boards();
    play_a_game();
    read_a_replay();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
