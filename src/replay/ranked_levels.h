// The three levels that replay formats and ranking sites know.
#pragma once

#include <array>
#include <string_view>

#include "sweepkit/board/levels.h"

namespace sweepkit {

struct RankedLevel {
    std::string_view level;  ///< The name of one of levels().
    std::string_view title;  ///< The name as the games write it.
    double stnb_constant;
    double toollib_stnb_constant;
};

inline constexpr std::array kRankedLevels{
    RankedLevel{"classic-beginner", "Beginner", 47.299, 36},
    RankedLevel{"intermediate", "Intermediate", 153.730, 162},
    RankedLevel{"expert", "Expert", 435.001, 435},
};

/// Null for a board of any other size.
inline const RankedLevel* ranked_level_of(const Board& board) {
    const BoardSize size{board.rows(), board.cols(), board.mines()};
    for (const RankedLevel& ranked : kRankedLevels) {
        if (size == level_size(ranked.level)) return &ranked;
    }
    return nullptr;
}

}  // namespace sweepkit
