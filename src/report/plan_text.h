// A plan as the value of a field, which is JSON text, and as lines for people.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sweepkit/game/game.h"

namespace sweepkit {

std::string plan_json(std::span<const Move> moves);

/// Nothing for text that is no plan.
std::optional<std::vector<Move>> parse_plan_json(const std::string& text);

/// Numbered clicks, some to a line.
std::string plan_lines(std::span<const Move> moves);

}  // namespace sweepkit
