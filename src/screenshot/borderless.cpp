#include "screenshot/borderless.h"

#include <algorithm>

#include "screenshot/letters.h"
#include "support/lists.h"

namespace sweepkit::screenshot {
namespace {

/// Whether the part of a grid from the middle of one cell to that of another, and a little around,
/// is in the picture and has one colour.
bool is_flat(const Bitmap& picture, const Grid& grid, Cell one, Cell other,
             const std::uint8_t* colour) {
    constexpr double kAround = 0.2;
    constexpr int kNoise = 3;  // The faintest chequer has more.
    const auto pixel = [](const GridAxis& lines, std::int64_t index, double around) {
        return static_cast<int>(std::floor(lines.line(static_cast<double>(index) + 0.5 + around)));
    };
    const int left = pixel(grid[kAcross], std::min(one.col, other.col), -kAround);
    const int right = pixel(grid[kAcross], std::max(one.col, other.col), kAround);
    const int top = pixel(grid[kDown], std::min(one.row, other.row), -kAround);
    const int bottom = pixel(grid[kDown], std::max(one.row, other.row), kAround);
    if (left < 0 || top < 0 || right >= picture.width() || bottom >= picture.height()) return false;
    for (int y = top; y <= bottom; ++y) {
        for (int i = 0; i < Bitmap::kChannels * (right + 1 - left); ++i) {
            if (std::abs(picture.at(left, y)[i] - colour[i % Bitmap::kChannels]) > kNoise)
                return false;
        }
    }
    return true;
}

const std::uint8_t* middle_of(const Bitmap& picture, const Grid& grid, Cell cell) {
    const double x = grid[kAcross].line(static_cast<double>(cell.col) + 0.5);
    const double y = grid[kDown].line(static_cast<double>(cell.row) + 0.5);
    return picture.at(std::clamp(static_cast<int>(x), 0, picture.width() - 1),
                      std::clamp(static_cast<int>(y), 0, picture.height() - 1));
}

/// Whether the cell is in a square of four with no seam.
bool is_seamless(const Bitmap& picture, const Grid& grid, Cell cell) {
    const std::uint8_t* const colour = middle_of(picture, grid, cell);
    for (const int down : {-1, 1}) {
        for (const int across : {-1, 1}) {
            if (is_flat(picture, grid, cell, {cell.row + down, cell.col + across}, colour))
                return true;
        }
    }
    return false;
}

/// The cells that join the first ones without a seam.
std::vector<Cell> flooded(const Bitmap& picture, const Grid& grid, std::vector<Cell> cells) {
    const std::uint8_t* const colour = middle_of(picture, grid, cells[cells.size() / 2]);
    std::erase_if(cells, [&](Cell cell) { return !is_flat(picture, grid, cell, cell, colour); });
    CellMap<std::uint8_t> is_listed(Board(grid[kDown].count, grid[kAcross].count));
    for (const Cell cell : cells) is_listed[cell] = 1;
    for (std::size_t next = 0; next < cells.size(); ++next) {
        const Cell cell = cells[next];
        for_each_near(is_listed, cell, [&](Cell near) {
            if (is_listed[near] != 0 || !is_flat(picture, grid, cell, near, colour)) return;
            is_listed[near] = 1;
            cells.push_back(near);
        });
    }
    return cells;
}

bool is_surely_covered(const CellScores& scores) {
    return std::min({scores.on_board, scores.covered, scores.in_view}) > 3;
}

/// Beside an open cell, the network sees well enough to be heard if it objects.
bool is_plainly_off_board(const CellMap<CellScores>& scores, Cell cell) {
    bool touches_open = false;
    for_each_near(scores, cell, [&](Cell near) {
        touches_open |= scores[near].on_board > 3 && scores[near].covered < -3;
    });
    return touches_open && scores[cell].on_board < -7;
}

/// The cover is empty unless the skin's covered cells run together. A few that seem to are the
/// corners of a grid on a page of their colour, and a page that open cells are a part of is flat
/// too.
std::vector<Cell> find_cover(const Bitmap& picture, const GridScores& scores,
                             std::vector<Cell> seamless) {
    const CellMap<CellScores>& cells = scores.cells();
    std::erase_if(seamless, [&](Cell cell) { return !is_surely_covered(cells[cell]); });
    if (seamless.size() < 2 ||
        4 * std::ssize(seamless) < lists::count_if(cells.values(), is_surely_covered))
        return {};
    std::vector<Cell> cover = flooded(picture, scores.grid(), std::move(seamless));
    if (lists::any_of(
            cover, [&](Cell cell) { return cells[cell].on_board > 0 && cells[cell].covered < 0; }))
        return {};
    std::erase_if(cover, [&](Cell cell) { return is_plainly_off_board(cells, cell); });
    return cover;
}

}  // namespace

void spread_cover(const Bitmap& picture, GridScores& scores) {
    CellMap<CellScores>& cells = scores.cells();
    std::vector<Cell> seamless;
    for_each_cell(cells, [&](Cell cell) {
        if (cells[cell].on_board > -1 && cells[cell].covered > -2 &&
            is_seamless(picture, scores.grid(), cell))
            seamless.push_back(cell);
    });
    const std::vector<Cell> cover = find_cover(picture, scores, seamless);
    // Any other flat patch may be bare page, so nothing is to be said of it.
    for (const Cell cell : seamless) {
        cells[cell].covered = std::min(cells[cell].covered, 1.0F);
        cells[cell].in_view = std::min(cells[cell].in_view, 1.0F);
    }
    for (const Cell cell : cover) cells[cell] = {.on_board = 2.5, .covered = 6, .in_view = 4};
}

}  // namespace sweepkit::screenshot
