// The engine and the recorder.
#include <algorithm>

#include "boundary.h"
#include "sweepkit/internal/api/views.h"
#include "sweepkit/play/guess_rules.h"

using namespace sweepkit;
using namespace sweepkit::c;

namespace {

static_assert(SWEEPKIT_CHORD == static_cast<int>(Action::kChord));
static_assert(SWEEPKIT_LOST == static_cast<int>(GameStatus::kLost));
static_assert(SWEEPKIT_MIDDLE_RELEASE == static_cast<int>(EventKind::kMiddleRelease));

EventKind event_of(std::int32_t event) {
    return constant(event, "event", EventKind::kMiddleRelease);
}

GuessRule guess_rule_of(const char* rule, std::uint64_t seed) {
    const std::string_view name = text(rule, "rule");
    try {
        return guess_rule(name, seed);
    } catch (const Error& unknown) {
        throw api::WrongCall(unknown.message());
    }
}

}  // namespace

sweepkit_status sweepkit_game_new(const sweepkit_board* board, std::int32_t question_marks,
                                  sweepkit_game** game, sweepkit_error** error) {
    return guarded(error, [&] {
        required(game, "game") = nullptr;
        *game = reinterpret_cast<sweepkit_game*>(
            new Game(required(board, "board"), question_marks != 0));
    });
}

void sweepkit_game_free(sweepkit_game* game) {
    delete reinterpret_cast<Game*>(game);
}

sweepkit_status sweepkit_game_set_guess_rule(sweepkit_game* game, const char* rule,
                                             std::uint64_t seed, sweepkit_error** error) {
    return guarded(error, [&] {
        required(reinterpret_cast<Game*>(game), "game").set_guess_rule(guess_rule_of(rule, seed));
    });
}

sweepkit_status sweepkit_game_ruling(const sweepkit_game* game, const char** ruling,
                                     sweepkit_error** error) {
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): each name is a whole literal.
    return guarded(error,
                   [&] { required(ruling, "ruling") = name_of(game_of(game).ruling()).data(); });
}

sweepkit_status sweepkit_game_board(const sweepkit_game* game, sweepkit_board** board,
                                    sweepkit_error** error) {
    return making(board, "board", error, [&] { return game_of(game).board(); });
}

sweepkit_status sweepkit_game_play(sweepkit_game* game, std::int32_t action, std::int64_t row,
                                   std::int64_t col, sweepkit_error** error) {
    return guarded(error, [&] {
        required(reinterpret_cast<Game*>(game), "game")
            .play({constant(action, "action", Action::kChord), {row, col}});
    });
}

sweepkit_status sweepkit_game_score(const sweepkit_game* game, sweepkit_score* score,
                                    sweepkit_error** error) {
    return guarded(error, [&] {
        const Game& played = game_of(game);
        const Score& now = played.score();
        required(score, "score") = {.status = static_cast<std::int64_t>(played.status()),
                                    .bbbv = now.bbbv,
                                    .solved_bbbv = now.solved_bbbv,
                                    .left = now.left,
                                    .right = now.right,
                                    .chord = now.chord,
                                    .ce = now.ce,
                                    .flags = played.score().flags};
    });
}

sweepkit_status sweepkit_game_cells(const sweepkit_game* game, char* cells, std::size_t size,
                                    sweepkit_error** error) {
    return guarded(error, [&] {
        const Board& board = game_of(game).board();
        const std::span room = cells_array(cells, size, "cells", board.rows(), board.cols());
        api::game_view(game_of(game))["cells"].get<std::string>().copy(room.data(), size);
    });
}

sweepkit_status sweepkit_recorder_new(const sweepkit_board* board, std::int32_t cell_size,
                                      std::int32_t question_marks, sweepkit_recorder** recorder,
                                      sweepkit_error** error) {
    return making(recorder, "recorder", error, [&] {
        return Recorder(required(board, "board"), cell_size,
                        {.question_marks = question_marks != 0});
    });
}

void sweepkit_recorder_free(sweepkit_recorder* recorder) {
    delete recorder;
}

sweepkit_status sweepkit_recorder_step(sweepkit_recorder* recorder, std::int32_t event,
                                       std::int32_t x, std::int32_t y, std::int64_t time_ms,
                                       sweepkit_error** error) {
    return guarded(error,
                   [&] { required(recorder, "recorder").step(event_of(event), x, y, time_ms); });
}

sweepkit_status sweepkit_recorder_would_open(const sweepkit_recorder* recorder, std::int32_t event,
                                             std::int32_t x, std::int32_t y, sweepkit_cell* cells,
                                             std::size_t room, std::size_t* count,
                                             sweepkit_error** error) {
    return guarded(error, [&] {
        constexpr std::size_t kNeighbours = 8;
        if (room < kNeighbours) refuse("too-little-room", {{"room", room}, {"least", kNeighbours}});
        const std::span out = array(cells, room, "cells");
        std::size_t& found = required(count, "count") = 0;
        for (const Cell cell : required(recorder, "recorder").would_open(event_of(event), x, y))
            out[found++] = {cell.row, cell.col};
    });
}

sweepkit_status sweepkit_recorder_set_board(sweepkit_recorder* recorder,
                                            const sweepkit_board* board, sweepkit_error** error) {
    return guarded(error,
                   [&] { required(recorder, "recorder").set_board(required(board, "board")); });
}

sweepkit_status sweepkit_recorder_set_guess_rule(sweepkit_recorder* recorder, const char* rule,
                                                 std::uint64_t seed, sweepkit_error** error) {
    return guarded(
        error, [&] { required(recorder, "recorder").set_guess_rule(guess_rule_of(rule, seed)); });
}

sweepkit_status sweepkit_recorder_set_facts(sweepkit_recorder* recorder, const char* facts,
                                            sweepkit_error** error) {
    return guarded(error, [&] {
        Recorder& recording = required(recorder, "recorder");
        for (const auto& [name, value] : json_object(facts, "facts"))
            recording.set_fact(name, value);
    });
}

sweepkit_status sweepkit_recorder_abandon(sweepkit_recorder* recorder, std::int64_t time_ms,
                                          sweepkit_error** error) {
    return guarded(error, [&] { required(recorder, "recorder").abandon(time_ms); });
}

sweepkit_status sweepkit_recorder_reset(sweepkit_recorder* recorder, sweepkit_error** error) {
    return guarded(error, [&] { required(recorder, "recorder").reset(); });
}

sweepkit_status sweepkit_recorder_game(const sweepkit_recorder* recorder,
                                       const sweepkit_game** game, sweepkit_error** error) {
    return guarded(error, [&] {
        required(game, "game") = nullptr;
        *game = reinterpret_cast<const sweepkit_game*>(&required(recorder, "recorder").game());
    });
}

sweepkit_status sweepkit_recorder_view(const sweepkit_recorder* recorder, std::int32_t withhold,
                                       sweepkit_buffer** json, sweepkit_error** error) {
    return making(json, "json", error, [&] {
        return json_text(api::recorder_view(required(recorder, "recorder"), withhold != 0));
    });
}

sweepkit_status sweepkit_recorder_write(const sweepkit_recorder* recorder, const char* format,
                                        sweepkit_buffer** file, sweepkit_error** error) {
    return making(file, "file", error, [&] {
        return write_replay(required(recorder, "recorder").replay(), text(format, "format"));
    });
}
