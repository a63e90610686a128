// Many games side by side, for an agent that learns to play. docs/researchers.md has the rules.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "sweepkit/generate/generate.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

/// What a step earns. A click on an open cell earns nothing, whichever it is.
enum class Reward : std::uint8_t {
    kWin,       ///< 1 for the click that wins.
    kProgress,  ///< The share that it opened of the safe cells that the start left covered.
    kSafety,    ///< The exact chance that the cell was safe, by what was in view.
};

/// `win`, `progress` or `safety`. Throws Error for another name.
[[nodiscard]] Reward reward_named(std::string_view name);

struct EnvironmentOptions {
    std::int64_t games = 1;
    Reward reward = Reward::kWin;
    /// An observation is then kOneHotPlanes planes of 0 and 1: the hints 0 to 8, and covered.
    bool one_hot = false;
    /// The step after a game's last ignores its action, and begins its next board. Without this,
    /// the game stays as it ended until it is reset.
    bool autoreset = true;
    /// A game is truncated after so many steps. 0 is one for each cell, which only an agent that
    /// clicks open cells can reach.
    std::int64_t max_steps = 0;
    int threads = 0;  ///< The threads work as in measure/measure.h.
};

inline constexpr int kOneHotPlanes = 10;

/// Where a step writes, game after game. An array that is empty is left out.
struct EnvironmentArrays {
    std::span<std::int8_t> observations{};  ///< Row by row: a hint, or -1 for a covered cell.
    std::span<std::int8_t> masks{};         ///< 1 for a covered cell, and 0 for an open one.
    std::span<double> rewards{};
    std::span<std::int8_t> terminated{};  ///< 1 for a game that is won or lost.
    std::span<std::int8_t> truncated{};
    std::span<std::int8_t> won{};
};

/// All that there is to know of one game, to copy or to store it.
struct EpisodeState {
    std::uint64_t seed = 0;
    std::int64_t board = 0;  ///< Its number among the seed's boards.
    std::int64_t steps = 0;
    /// The open cells, in any order, and the mine if one was hit. An action stands for each.
    std::vector<std::int64_t> opened{};
};

/// Game `i` plays the boards of the request's seed plus `i` in turn, as play() would, and each
/// begins with its start open. An action opens the cell `row * cols + col`.
///
/// A call that is refused for its arguments changes nothing. Where a board cannot be found, or
/// a chance is too hard to count, the call throws as generate() or solve() does, and every game
/// must then be reset. `progress` may cancel the search for a board.
class Environment {
  public:
    /// Throws Error for a request that no board meets.
    Environment(const Request& request, const EnvironmentOptions& options);
    Environment(Environment&& other) noexcept;
    Environment& operator=(Environment&& other) noexcept;
    ~Environment();

    /// Returns the request, with its start.
    [[nodiscard]] const Request& request() const noexcept;
    [[nodiscard]] const EnvironmentOptions& options() const noexcept;

    /// At its next reset, the game begins the seed's first board.
    void set_seed(std::int64_t game, std::uint64_t seed);
    /// At its next reset, the game begins its seed's board of this number.
    void set_next_board(std::int64_t game, std::int64_t board);

    /// Begins the next board of each game, or of those that are not 0 in `which`.
    void reset(const EnvironmentArrays& arrays, std::span<const std::int8_t> which = {},
               const HearProgress& progress = {});
    /// Takes an action for each game.
    void step(std::span<const std::int64_t> actions, const EnvironmentArrays& arrays,
              const HearProgress& progress = {});
    /// Writes the games as they stand, with no rewards.
    void observe(const EnvironmentArrays& arrays) const;

    /// Returns what the agent sees, and the mine if it hit one.
    [[nodiscard]] Position position(std::int64_t game) const;
    [[nodiscard]] EpisodeState state(std::int64_t game) const;
    void set_state(std::int64_t game, const EpisodeState& state);

  private:
    class Games;
    std::unique_ptr<Games> games_;
};

}  // namespace sweepkit
