#include "screenshot/borderless.h"

#include <algorithm>

#include "screenshot/letters.h"

namespace sweepkit::screenshot {
namespace {

/// Whether the part of a grid from the middle of one cell to that of another, and a little around,
/// is in the picture and has one colour.
bool is_flat(const Bitmap& picture, const Grid& grid, Cell first, Cell last,
             const std::uint8_t* colour) {
    constexpr double kAround = 0.2;
    constexpr int kNoise = 8;
    const auto pixel = [](const Ruling& ruling, std::int64_t index, double around) {
        return static_cast<int>(std::floor(ruling.line(static_cast<double>(index) + 0.5 + around)));
    };
    const int left = pixel(grid[kAcross], first.col, -kAround);
    const int right = pixel(grid[kAcross], last.col, kAround);
    const int top = pixel(grid[kDown], first.row, -kAround);
    const int bottom = pixel(grid[kDown], last.row, kAround);
    if (left < 0 || top < 0 || right >= picture.width() || bottom >= picture.height()) return false;
    for (int y = top; y <= bottom; ++y) {
        for (int i = 0; i < Bitmap::kChannels * (right + 1 - left); ++i) {
            if (std::abs(picture.at(left, y)[i] - colour[i % Bitmap::kChannels]) > kNoise)
                return false;
        }
    }
    return true;
}

/// The colour of a square of four covered cells that has no seam, if there is one.
const std::uint8_t* cover_colour(const Bitmap& picture, const FoundBoard& board) {
    const std::uint8_t* found = nullptr;
    for_each_cell(board.covered, [&](Cell cell) {
        if (found != nullptr || board.covered[cell] < 2) return;
        const double x = board.grid[kAcross].line(static_cast<double>(cell.col) + 0.5);
        const double y = board.grid[kDown].line(static_cast<double>(cell.row) + 0.5);
        const std::uint8_t* const colour =
            picture.at(std::clamp(static_cast<int>(x), 0, picture.width() - 1),
                       std::clamp(static_cast<int>(y), 0, picture.height() - 1));
        if (is_flat(picture, board.grid, cell, {cell.row + 1, cell.col + 1}, colour) ||
            is_flat(picture, board.grid, {cell.row - 1, cell.col - 1}, cell, colour))
            found = colour;
    });
    return found;
}

}  // namespace

void extend_over_cover(const Bitmap& picture, ByAxis<int> counts, FoundBoard& board) {
    constexpr float kSurelyCovered = 6;
    const std::uint8_t* const colour = cover_colour(picture, board);
    if (colour == nullptr) return;
    ByAxis<int> first{};
    ByAxis<int> last{board.grid[kAcross].count - 1, board.grid[kDown].count - 1};
    const auto is_cover = [&](int axis, int line) {
        ByAxis<int> from = first;
        ByAxis<int> to = last;
        from[axis] = to[axis] = line;
        return counts[axis] == 0 && last[axis] - first[axis] + 1 < kLongestSide &&
               is_flat(picture, board.grid, {from[kDown], from[kAcross]}, {to[kDown], to[kAcross]},
                       colour);
    };
    for (const int axis : {kAcross, kDown}) {
        while (is_cover(axis, first[axis] - 1)) --first[axis];
        while (is_cover(axis, last[axis] + 1)) ++last[axis];
    }
    for (const int axis : {kAcross, kDown}) {
        Ruling& ruling = board.grid[axis];
        const int count = last[axis] - first[axis] + 1;
        board.has_sure_size &= count == ruling.count;
        ruling = {ruling.line(first[axis]), ruling.cell, count};
    }
    CellMap<float> covered(Board(board.grid[kDown].count, board.grid[kAcross].count),
                           kSurelyCovered);
    for_each_cell(board.covered, [&](Cell cell) {
        covered[{cell.row - first[kDown], cell.col - first[kAcross]}] = board.covered[cell];
    });
    board.covered = std::move(covered);
}

}  // namespace sweepkit::screenshot
