// Whether to believe a game. docs/ranking-sites.md has the rules, and the argument for each limit.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "sweepkit/replay/replay.h"
#include "sweepkit/support/limits.h"

namespace sweepkit {

/// Something in a game that honest play does not reach.
struct Suspicion {
    struct Moment {
        double time_s = 0;
        Cell cell{};
    };

    Message message{};   ///< Its code names what was seen.
    std::string text{};  ///< The message, in the language that was asked for.
    double figure = 0;
    double honest = 0;              ///< The figure of honest play stays on the other side of this.
    std::vector<Moment> moments{};  ///< Up to five that show it best, in order.
};

struct Suspicions {
    std::vector<Suspicion> entries{};
    /// False if the game was too large or too hard to look for luck and knowledge to its end.
    bool is_complete = true;
};

/// The limits are for the whole game. Throws Error unless the replay is_playable().
[[nodiscard]] Suspicions suspicions_of(const Replay& replay, const Limits& limits = {},
                                       Language language = Language::kEnglish);

enum class Validity : std::uint8_t { kValid, kInvalid, kUndecided };

/// `valid`, `invalid` or `undecided`.
[[nodiscard]] std::string_view name_of(Validity validity) noexcept;

struct ValidityCheck {
    Validity validity;
    Message reason;
};

/// Whether a ranking site should take the game. It verifies no checksum, so a careful forgery is
/// valid. Only a game that passes all else is looked at for suspicions, which `find` may have kept.
[[nodiscard]] ValidityCheck check_validity(const Replay& replay,
                                           const std::function<Suspicions()>& find = {});

}  // namespace sweepkit
