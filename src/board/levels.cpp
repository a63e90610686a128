#include "sweepkit/board/levels.h"

#include <array>

#include "support/message.h"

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
    return find_named(kLevels, &Level::name, name, Code::kLevel).size;
}

Cell centre(const BoardSize& size) noexcept {
    return {size.rows / 2, size.cols / 2};
}

}  // namespace sweepkit
