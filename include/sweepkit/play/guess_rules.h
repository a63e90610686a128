// Fair modes, in which the mines may move to decide a guess. docs/game-authors.md has the rules.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "sweepkit/game/game.h"
#include "sweepkit/support/limits.h"

namespace sweepkit {

inline constexpr std::array<std::string_view, 5> kGuessRules{"chance", "punish", "kaboom",
                                                             "forgive-forced", "forgive"};

/// One of kGuessRules, for Game::set_guess_rule() and Recorder::set_guess_rule(). The same seed,
/// board and moves give the same game. Without a seed, one is picked. The limits are for each
/// click. Throws Error for another name.
[[nodiscard]] GuessRule guess_rule(std::string_view name, std::optional<std::uint64_t> seed = {},
                                   const Limits& limits = {.time_limit = 0.5,
                                                           .memory_limit = 1 << 27});

}  // namespace sweepkit
