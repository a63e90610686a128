#include "sweepkit/replay/fingerprints.h"

#include <algorithm>

#include "board/bits.h"
#include "board/turns.h"
#include "replay/facts.h"
#include "support/sha1.h"

namespace sweepkit {
namespace {

std::string text_of_turn(const Board& board, const std::vector<Cell>& clicks, int turn) {
    const Turn turned{board.rows(), board.cols(), turn};
    const std::int64_t cols = turned.cols_after();
    std::string text;
    for (std::int64_t row = 0; row < turned.rows_after(); ++row)
        text.append(cols, '.').push_back('\n');
    for_each_mine(board, [&](Cell mine) {
        const auto [row, col] = turned(mine);
        text[row * (cols + 1) + col] = '*';
    });
    for (const Cell click : clicks) {
        const auto [row, col] = turned(click);
        text.append(std::to_string(row)).append(",").append(std::to_string(col)).push_back('\n');
    }
    return text;
}

bool is_too_large(const Board& board) {
    return std::max({board.rows() * board.cols(), board.rows(), board.cols()}) > kMaxIdCells;
}

std::string id_of(const Board& board, const std::vector<Cell>& clicks) {
    std::string least = text_of_turn(board, clicks, 0);
    for (int turn = 1; turn < kTurns; ++turn) {
        if (std::string text = text_of_turn(board, clicks, turn); text < least) least.swap(text);
    }
    constexpr std::size_t kBytes = 16;
    return hex_text(sha1(std::move(least)).substr(0, kBytes));
}

}  // namespace

std::optional<std::string> board_id(const Board& board) {
    return is_too_large(board) ? std::nullopt : std::optional(id_of(board, {}));
}

std::optional<std::string> game_id(const Replay& replay) {
    if (!is_playable(replay) || is_too_large(replay.board)) return std::nullopt;
    std::vector<Cell> clicks;
    Playback playback(replay);
    while (const std::optional<Click> click = playback.next_click()) {
        if (!playback.game().last_opened().empty()) clicks.push_back(click->move.cell);
    }
    return id_of(replay.board, clicks);
}

}  // namespace sweepkit
