#include "check_game.h"

#include <algorithm>

#include "check_input.h"
#include "game/reference.h"
#include "sweepkit/error.h"
#include "sweepkit/show.h"

namespace sweepkit::fuzz {
namespace {

void check_engine(const Replay& replay) {
    Playback playback(replay);
    reference::Game plain(replay.board);
    plain.openings_lift_flags = replay.rules.openings_lift_flags;
    for (int clicks = 0; clicks < 200; ++clicks) {
        const std::optional<Click> click = playback.next_click();
        if (!click) return;
        const Game& game = playback.game();
        plain.play(click->move, game.question_marks());
        require(game.cells() == plain.cells, "the cells are as the plain engine has them");
        require(game.score().solved_bbbv == plain.solved_bbbv(), "the solved 3BV is right");
        const Score& score = game.score();
        const std::span<const CellState> cells = plain.cells.values();
        require(score.lce + score.rce + score.dce == score.ce &&
                    score.flags == std::count(cells.begin(), cells.end(), CellState::kFlag),
                "the score adds up");
        require(game.solved_openings() == plain.solved_openings() &&
                    game.solved_islands() == plain.solved_islands(),
                "the solved openings and islands are right");
        require(game.status() == plain.status(), "the game ends when it should");
    }
}

}  // namespace

void check_replay(const Replay& replay) {
    if (replay.board.rows() * replay.board.cols() > 4096) return;
    const Analysis analysis = analyse(replay);
    if (analysis.figures) check_engine(replay);
    require(!to_terminal(replay).empty(), "it is drawn");
    for (const char* format : {"rawvf", "evf"}) {
        std::string file;
        try {
            file = write_replay(replay, format);
        } catch (const Error& error) {
            require(error.cause().starts_with("cannot be written") &&
                        !error.cause().ends_with("would change"),
                    error.what());
            continue;
        }
        const Replay back = read_replay(Input::bytes(file));
        const Analysis after = analyse(back);
        // RAWVF cannot have a false time as its own, but then says that it was stored.
        require(back.board == replay.board && (after.figures == analysis.figures ||
                                               (analysis.time_is_false && replay.time_ms)),
                "it reads back");
        require(!analysis.time_is_false || !after.messages.empty(), "a false time is not hidden");
    }
}

Replay replay_of_bytes(std::string_view bytes) {
    const auto next = [&] {
        const int byte = bytes.empty() ? 0 : static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(bytes.empty() ? 0 : 1);
        return byte;
    };
    const int size = next();
    const int rules = next();
    Replay replay{.board = Board(size % 8 + 1, size / 8 % 8 + 1),
                  .cell_size = std::array{16, 24, 7, 255}[size / 64],
                  .rules = {(rules & 1) != 0, (rules & 6) == 6, (rules & 24) == 24}};
    replay.rules.openings_lift_flags = (rules & 6) == 2;
    if (replay.rules.openings_lift_flags) replay.program.text = "LlamaSweeper";
    const auto rows = static_cast<int>(replay.board.rows());
    const auto cols = static_cast<int>(replay.board.cols());
    for (int mines = rules / 32; mines > 0; --mines) {
        const int cell = next();
        replay.board.set_mine({cell % rows, cell / 16 % cols});
    }
    // Times also step back, and positions lie up to a cell off the board.
    const auto pixels = [&](int cells) {
        return next() * (cells + 2) * replay.cell_size / 256 - replay.cell_size;
    };
    for (std::int32_t time_ms = 0; !bytes.empty();) {
        const int kind = next();
        time_ms += kind / 11 * 20 - 30;
        replay.events.push_back(
            {time_ms, static_cast<EventKind>(kind % 11), pixels(cols), pixels(rows)});
    }
    return replay;
}

}  // namespace sweepkit::fuzz
