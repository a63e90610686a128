// From what the mouse's buttons do to the clicks that a game takes.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "sweepkit/replay/replay.h"

namespace sweepkit {

/// The games' words for the events, by EventKind. RAWVF lacks `cc` and `pf`.
inline constexpr std::array<std::string_view, 11> kEventWords{"mv", "lc", "lr", "rc", "rr", "mc",
                                                              "mr", "sc", "cc", "pf", "mt"};

/// The cell under the pointer, which may be off the board.
inline Cell cell_at(const Replay& replay, const Event& event) {
    const auto index = [size = replay.cell_size](std::int32_t pixels) {
        return pixels < 0 ? ~(~pixels / size) : pixels / size;
    };
    return {index(event.y), index(event.x)};
}

inline bool is_on_board(const Replay& replay, const Event& event) {
    return event.x >= 0 && event.y >= 0 && event.x < replay.board.cols() * replay.cell_size &&
           event.y < replay.board.rows() * replay.cell_size;
}

/// Toggling question marks is a key, whose position means nothing.
inline bool has_pointer(const Event& event) {
    return event.kind != EventKind::kToggleQuestionMarks;
}

class Mouse {
  public:
    /// The click that an event makes at a cell, if any. Off the board there is no `state`.
    std::optional<Move> take(EventKind kind, Cell cell, std::optional<CellState> state,
                             const Rules& rules);

    /// The buttons alone, for readers and writers that need to know which are down.
    void track(EventKind kind);
    [[nodiscard]] bool left_down() const { return left_; }
    [[nodiscard]] bool right_down() const { return right_; }
    [[nodiscard]] bool middle_down() const { return middle_; }
    [[nodiscard]] bool any_down() const { return left_ || right_ || middle_; }

  private:
    bool left_ = false;
    bool right_ = false;
    bool middle_ = false;
    bool armed_ = false;    // Releasing left would be a left click.
    bool pending_ = false;  // A right press has changed nothing, and may yet become a chord.
    bool shift_ = false;
};

inline void Mouse::track(EventKind kind) {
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

inline std::optional<Move> Mouse::take(EventKind kind, Cell cell, std::optional<CellState> state,
                                       const Rules& rules) {
    const bool open = state == CellState::kOpen;
    const bool covered = state && !open;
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
            pending_ = !covered;
            if (!pending_) move = {Action::kFlag, cell};
            break;
        case EventKind::kRightRelease:
            // A pending click does nothing, wherever the button comes up.
            if (pending_) move = {Action::kFlag, covered ? Cell{-1, -1} : cell};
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
