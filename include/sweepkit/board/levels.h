// Sizes of boards, and the standard levels.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "sweepkit/board/board.h"

namespace sweepkit {

struct BoardSize {
    std::int64_t rows = 0;
    std::int64_t cols = 0;
    std::int64_t mines = 0;

    friend bool operator==(const BoardSize&, const BoardSize&) = default;
};

struct Level {
    std::string_view name;
    BoardSize size;
};

/// `beginner`, `classic-beginner`, `intermediate` and `expert`.
[[nodiscard]] std::vector<Level> levels();

/// Throws Error for an unknown name.
[[nodiscard]] BoardSize level_size(std::string_view name);

/// The middle cell, or the lower right of the middle ones.
[[nodiscard]] Cell centre(const BoardSize& size) noexcept;

}  // namespace sweepkit
