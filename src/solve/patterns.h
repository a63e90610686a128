// The one table of patterns. pairs.cpp and corners.cpp find them.
#pragma once

#include <array>
#include <string_view>

#include "sweepkit/solve/difficulty.h"
#include "sweepkit/solve/pattern.h"
#include "sweepkit/solve/solve.h"

namespace sweepkit {

struct PatternRow {
    std::string_view name;
    Rule rule;
    Difficulty least_grade;  ///< No easier board or puzzle can need it.
    int hints;               ///< The hints that players see as one, or 0 where it has no shape.
    std::string_view argument;
};

/// In the order of Pattern. What a hint "needs" is its number less the mines that are known.
inline constexpr std::array<PatternRow, 12> kPatterns{{
    {"single", Rule::kSingle, Difficulty::kEasy, 1,
     "one hint has all its mines, or needs all its covered cells"},
    {"1-1", Rule::kPair, Difficulty::kMedium, 2,
     "two neighbours need the same, and all the cells of one touch the other"},
    {"1-2", Rule::kPair, Difficulty::kMedium, 2,
     "a hint needs so many more than its neighbour that its own cells are mines"},
    {"1-2-1", Rule::kPair, Difficulty::kMedium, 3, "along a wall, the mines face the 1s"},
    {"1-2-2-1", Rule::kPair, Difficulty::kMedium, 4, "along a wall, the mines face the 2s"},
    {"2-1-2", Rule::kPair, Difficulty::kMedium, 3, "along a wall, the safe cells face the 2s"},
    {"hole", Rule::kPair, Difficulty::kMedium, 2, "a 1-1 that points into the covered cells"},
    {"pair", Rule::kPair, Difficulty::kMedium, 0, "any other step of two hints"},
    {"1-3-1 corner", Rule::kGroup, Difficulty::kHard, 3, "the cell at the corner is a mine"},
    {"2-2-2 corner", Rule::kGroup, Difficulty::kHard, 3, "the cell at the corner is safe"},
    {"group", Rule::kGroup, Difficulty::kHard, 0, "any other step of three hints or more"},
    {"count", Rule::kCount, Difficulty::kEvil, 0, "a step that takes the number of mines"},
}};

constexpr const PatternRow& row_of(Pattern pattern) {
    return kPatterns.at(static_cast<std::size_t>(pattern));
}
static_assert(&row_of(Pattern::kCount) == &kPatterns.back());

}  // namespace sweepkit
