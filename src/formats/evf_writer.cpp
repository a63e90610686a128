// Any replay as EVF v4.
#include <algorithm>

#include "formats/evf.h"
#include "formats/replay_rewrite.h"
#include "replay/mouse.h"
#include "support/format.h"
#include "support/lists.h"
#include "support/message.h"
#include "sweepkit/measure/measure.h"
#include "sweepkit/support/version.h"

namespace sweepkit::evf {
namespace {

constexpr int kLongestSide = 255;

void add_number(std::string& bytes, int size, std::int64_t value) {
    for (int i = size - 1; i >= 0; --i) bytes += static_cast<char>(value >> (8 * i));
}

void add_text(std::string& bytes, std::string_view text) {
    for (const char byte : text) bytes += byte != '\0' ? byte : ' ';
    bytes += '\0';
}

void add_bitmap(std::string& bytes, const Board& board) {
    const std::int64_t cells = board.rows() * board.cols();
    for (std::int64_t first = 0; first < cells; first += 8) {
        int bits = 0;
        for (std::int64_t cell = first; cell < first + 8; ++cell) {
            bits = 2 * bits +
                   static_cast<int>(cell < cells &&
                                    board.is_mine({cell / board.cols(), cell % board.cols()}));
        }
        add_number(bytes, 1, bits);
    }
}

void add_events(std::string& bytes, const Replay& replay, const std::vector<Event>& events) {
    std::int64_t time_ms = events.empty() ? 0 : std::min(events.front().time_ms, 0);
    Event last;
    for (Event event : events) {
        if (!is_on_board(replay, event)) event = off_board(replay, event);
        std::int64_t wait = std::max<std::int64_t>(event.time_ms - time_ms, 0);
        time_ms += wait;
        while (wait > UINT8_MAX) {
            const std::int64_t pause = std::min<std::int64_t>(wait, UINT16_MAX);
            add_number(bytes, 1, kPauseCode);
            add_number(bytes, 2, pause);
            wait -= pause;
        }
        add_number(bytes, 1,
                   std::find(kKinds.begin(), kKinds.end(), event.kind) - kKinds.begin() + 1);
        add_number(bytes, 1, wait);
        add_number(bytes, 2, event.x - last.x);
        add_number(bytes, 2, event.y - last.y);
        last = event;
    }
    add_number(bytes, 3, 0);  // The end, and a checksum of no bytes.
}

std::string game_bytes(const Replay& replay, const WriteContext& context) {
    const Board& board = replay.board;
    context.allow_sides(board.rows(), board.cols(), kLongestSide);
    if (replay.cell_size < 1 || replay.cell_size > kLongestSide ||
        std::max(board.rows(), board.cols()) * replay.cell_size > INT16_MAX) {
        context.refuse(message("cells-or-board-too-large"));
    }
    if (!replay.rules.cheat.empty()) context.refuse(message("cannot-say", replay.rules.cheat));

    const bool needs_respelling = lists::any_of(
        replay.events, [](const Event& event) { return lists::count(kKinds, event.kind) == 0; });
    const ReplayRewrite rewrite(replay, context, needs_respelling);
    const bool no_flags = rewrite.figures && rewrite.figures->score.right == 0;

    std::string bytes{4};
    add_number(bytes, 1,
               kTranscodedBit | (rewrite.won ? kWonBit : 0) | (no_flags ? kNoFlagBit : 0));
    add_number(bytes, 1, rewrite.question_marks ? kQuestionMarksBit : 0);
    add_number(bytes, 1, board.rows());
    add_number(bytes, 1, board.cols());
    add_number(bytes, 2, board.mines());
    add_number(bytes, 1, replay.cell_size);
    add_number(bytes, 2, replay.rules.mode);
    add_number(bytes, 2, bbbv(board));
    add_number(bytes, 4, rewrite.time_ms);
    bytes += "XX";  // No country is known, nor the date.
    add_number(bytes, 8, 0);
    add_number(bytes, 8, rewrite.time_ms * 1000);
    for (const std::string& text : {replay.program.text,
                                    str_format("sweepkit {}", version()),
                                    std::string("utf-8"),
                                    replay.player.text,
                                    {},
                                    {}}) {
        add_text(bytes, text);
    }
    add_number(bytes, 2, 0);  // The device's id.
    add_bitmap(bytes, board);
    add_number(bytes, 2, 0);  // Figures of its own.
    add_events(bytes, replay, rewrite.events);
    rewrite.check(bytes, "evf");
    return bytes;
}

}  // namespace

std::string write_game(const Replay& replay, const WriteContext& context) {
    context.allow_one("second-game");
    return game_bytes(replay, context);
}

std::string write_unit(const Replay& replay, const WriteContext& context) {
    const std::string game = game_bytes(replay, context);
    std::string bytes(context.boards == 0 ? 3 : 0, '\0');  // Version 0, with checksums of no bytes.
    add_text(bytes, str_format("game {}", context.boards + 1));
    add_number(bytes, 4, std::ssize(game));
    return bytes + game;
}

}  // namespace sweepkit::evf
