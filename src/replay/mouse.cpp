#include "replay/mouse.h"

#include <utility>

namespace sweepkit {

Cell cell_at(const Replay& replay, const Event& event) {
    const auto index = [&](std::int64_t pixels) {
        return (pixels < 0 ? pixels - replay.cell_size + 1 : pixels) / replay.cell_size;
    };
    return {index(event.y), index(event.x)};
}

void Mouse::track(EventKind kind) {
    switch (kind) {
        case EventKind::kLeftPress:
        case EventKind::kShiftLeftPress: left_ = true; break;
        case EventKind::kLeftRelease: left_ = false; break;
        case EventKind::kRightPress: right_ = true; break;
        case EventKind::kRightRelease: right_ = false; break;
        case EventKind::kMiddlePress: middle_ = true; break;
        case EventKind::kMiddleRelease: middle_ = false; break;
        case EventKind::kBothPressed: left_ = right_ = true; break;
        default: break;
    }
}

std::optional<Move> Mouse::take(EventKind kind, Cell cell, const Game& game, const Rules& rules) {
    const bool on_board = game.board().contains(cell);
    const bool open = on_board && game.cells()[cell] == CellState::kOpen;
    std::optional<Move> move;
    switch (kind) {
        case EventKind::kShiftLeftPress: shift_ = true; [[fallthrough]];
        case EventKind::kLeftPress: armed_ = true; break;
        case EventKind::kLeftRelease:
            if (armed_) move = {rules.super_click && open ? Action::kChord : Action::kLeft, cell};
            if (right_ || shift_) move = {Action::kChord, cell};
            armed_ = pending_ = shift_ = false;
            break;
        case EventKind::kRightPress:
            if (left_) break;
            pending_ = open || !on_board;
            if (!pending_) move = {Action::kFlag, cell};
            break;
        case EventKind::kRightRelease:
            // A pending click does nothing, wherever the button comes up.
            if (pending_) move = {Action::kFlag, open || !on_board ? cell : Cell{-1, -1}};
            if (left_) move = {Action::kChord, cell};
            armed_ = armed_ && rules.left_after_chord;
            pending_ = shift_ = false;
            break;
        case EventKind::kMiddleRelease: move = {Action::kChord, cell}; break;
        case EventKind::kEarlyFlag: move = {Action::kFlag, cell}; break;
        default: break;
    }
    track(kind);
    return move;
}

}  // namespace sweepkit
