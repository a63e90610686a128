// Recording a game as it is played. docs/game-authors.md shows how.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "sweepkit/replay/replay.h"
#include "sweepkit/support/data.h"

namespace sweepkit {

enum class RecorderStatus : std::uint8_t {
    kReady,
    kFlagging,  ///< There are marks, but no cell is open yet.
    kPlaying,
    kWon,
    kLost,  ///< An abandoned game counts as lost.
};

struct Buttons {
    bool left = false;
    bool right = false;
    bool middle = false;
};

class Recorder {
  public:
    /// The board may be empty until set_board(). Throws Error for a board without cells, a cell
    /// size that is not 1 to 255, or rules that the engine does not cover.
    explicit Recorder(Board board, int cell_size = 16, const Rules& rules = {});
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    /// A recorder that was moved from may only be assigned to or destroyed.
    Recorder(Recorder&&) noexcept;
    Recorder& operator=(Recorder&&) noexcept;
    ~Recorder();

    /// Takes what the mouse does, in pixels, and returns the click that it makes. The time is on
    /// any clock that never steps back, or with none on the system's. Throws Error if it does step
    /// back. Once the game is over, only the buttons are followed.
    std::optional<Click> step(EventKind kind, std::int32_t x, std::int32_t y,
                              std::optional<std::int64_t> time_ms = {});

    /// The cells that such a step would open itself, so that mines can be laid or moved first.
    [[nodiscard]] std::vector<Cell> would_open(EventKind kind, std::int32_t x,
                                               std::int32_t y) const;

    /// Lays or replaces the mines, and counts the game so far anew. Throws Error for another size,
    /// or if that would change what the player has seen: the open cells, their hints, and
    /// once the game is over the mines.
    void set_board(Board board);

    /// From the next step on, the rule may move the mines. The replay has the board as it is in the
    /// end, and the rule's mode unless another than 0, 4 or 5 was set.
    void set_guess_rule(GuessRule rule);
    /// What the rule made of the last click.
    [[nodiscard]] Ruling ruling() const noexcept;

    /// Sets `player`, `program`, `mode`, `start_time`, `end_time`, `country`, `race_id`,
    /// `unique_id`, `device_id`, `fair`, `official`, `pointer_confined` or `restarts_on_loss`, as
    /// the field of that name has it. Throws Error for any other name or value.
    void set_fact(std::string_view name, const Data& value);

    /// Ends the game as lost, with its clock at this time.
    void abandon(std::optional<std::int64_t> time_ms = {});
    /// Begins another game on the board that was last given, with the same facts but for the dates.
    void reset();

    [[nodiscard]] RecorderStatus status() const noexcept;
    [[nodiscard]] Buttons buttons() const noexcept;
    /// The reference lasts until the recorder is next changed.
    [[nodiscard]] const Game& game() const noexcept;
    /// Returns the figures as of the last step.
    [[nodiscard]] Figures figures() const;
    /// The game so far, for write_replay(). Unless they were set, its dates are the system's.
    [[nodiscard]] Replay replay() const;

  private:
    class State;
    std::unique_ptr<State> state_;
};

/// Such as `left_press`.
[[nodiscard]] std::string_view name_of(EventKind kind) noexcept;
/// Takes those names, and RAWVF's such as `lc`. Throws Error for another.
[[nodiscard]] EventKind event_kind_named(std::string_view name);

}  // namespace sweepkit
