// The words that a coach's text and its picture share.
#pragma once

#include "review/coaching.h"

namespace sweepkit {

struct NamedPart {
    std::string_view key;  ///< As in the JSON.
    Message words;
    double seconds;
    std::optional<Pattern> pattern{};
};

/// Every part, in one order.
std::vector<NamedPart> named_parts(const TimeParts& parts);
/// Those that take a hundredth of a second a game, or that were guessed past, from the largest.
std::vector<NamedPart> largest_parts(const GamesFigures& figures);

Message games_message(const GamesFigures& figures);
Message luck_message(const GamesFigures& figures);
/// Those two, and the caveats.
std::vector<Message> remarks_on(const Coaching& coaching);

}  // namespace sweepkit
