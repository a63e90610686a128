#include "sweepkit/board/levels.h"

#include <array>
#include <string>

#include "support/format.h"
#include "sweepkit/support/error.h"

namespace sweepkit {
namespace {

constexpr std::array kLevels{
    Level{"beginner", {9, 9, 10}},
    Level{"classic-beginner", {8, 8, 10}},
    Level{"intermediate", {16, 16, 40}},
    Level{"expert", {16, 30, 99}},
};

}  // namespace

std::vector<Level> levels() {
    return {kLevels.begin(), kLevels.end()};
}

BoardSize level_size(std::string_view name) {
    std::string names;
    for (const Level& level : kLevels) {
        if (level.name == name) return level.size;
        names += (names.empty() ? "" : ", ") + std::string(level.name);
    }
    throw Error(str_format("unknown level '{}', expected one of: {}", name, names));
}

Cell centre(const BoardSize& size) noexcept {
    return {size.rows / 2, size.cols / 2};
}

}  // namespace sweepkit
