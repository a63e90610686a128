// From what the mouse's buttons do to the clicks that a game takes.
#pragma once

#include <optional>

#include "sweepkit/replay.h"

namespace sweepkit {

/// The cell under the pointer, which may be off the board.
Cell cell_at(const Replay& replay, const Event& event);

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
    /// The click that an event makes at a cell, if any.
    std::optional<Move> take(EventKind kind, Cell cell, const Game& game, const Rules& rules);

    /// The buttons alone, for readers and writers that need to know which are down.
    void track(EventKind kind);
    [[nodiscard]] bool left_down() const { return left_; }
    [[nodiscard]] bool right_down() const { return right_; }
    [[nodiscard]] bool middle_down() const { return middle_; }

  private:
    bool left_ = false;
    bool right_ = false;
    bool middle_ = false;
    bool armed_ = false;    // Releasing left would be a left click.
    bool pending_ = false;  // A right press has changed nothing, and may yet become a chord.
    bool shift_ = false;
};

}  // namespace sweepkit
