#include "screenshot/find_board.h"

#include <algorithm>
#include <cmath>

#include "screenshot/periods.h"
#include "support/lists.h"

namespace sweepkit::screenshot {
namespace {

/// Cells from `first` up to `end` along each axis.
struct CellRange {
    ByAxis<int> first{};
    ByAxis<int> end{};
    double score = -HUGE_VAL;

    [[nodiscard]] int count(int axis) const { return end[axis] - first[axis]; }
};

ByAxis<int> size_of(const Bitmap& picture) {
    return {picture.width(), picture.height()};
}

/// The cells of a ruling that reach from one pixel to another, and at most one off the picture.
Ruling spanning(const Ruling& ruling, double from, double to, int length) {
    const auto index = [&](double pixel) { return (pixel - ruling.start) / ruling.cell; };
    const double first = std::floor(std::max(index(from), index(0) - 0.65));
    const double end = std::ceil(std::min(index(to), index(length) + 0.65));
    const double count = std::clamp<double>(end - first, 1, kLongestSide + 4);
    return {ruling.line(first), ruling.cell, static_cast<int>(count)};
}

/// A few cells around a point, to try a size of cell on.
Grid probe_at(const Bitmap& picture, ByAxis<double> point, ByAxis<double> cell) {
    Grid grid;
    for (const int axis : {kAcross, kDown}) {
        const double length = size_of(picture)[axis];
        const int count = std::min(8, static_cast<int>(length / cell[axis]) + 1);
        const double room = length - count * cell[axis];
        const double start = point[axis] - count * cell[axis] / 2;
        grid[axis] = {room > 0 ? std::clamp(start, 0.0, room) : room / 2, cell[axis], count};
    }
    return grid;
}

/// No one cell may outweigh many, as a pointer or a note can lie on it.
double vote_of(const GridScores& scores, int row, int col) {
    return std::clamp(scores.on_board(row, col), -4.0F, 4.0F);
}

/// The best run of `count` sums, or of any length if that is 0.
void take_best_run(const std::vector<double>& sums, int count, CellRange range, CellRange& best) {
    std::vector<double> totals{0};
    int lowest = 0;
    for (int end = 1; end <= std::ssize(sums); ++end) {
        if (totals[end - 1] < totals[lowest]) lowest = end - 1;
        totals.push_back(totals.back() + sums[end - 1]);
        range.first[kAcross] = count == 0 ? lowest : end - count;
        range.end[kAcross] = end;
        if (range.first[kAcross] < 0) continue;
        range.score = totals[end] - totals[range.first[kAcross]];
        if (range.score > best.score) best = range;
    }
}

CellRange best_range(const GridScores& scores, const CellRange& within, ByAxis<int> counts) {
    CellRange best;
    for (int top = within.first[kDown]; top < within.end[kDown]; ++top) {
        std::vector<double> sums(std::max(within.count(kAcross), 0));
        for (int row = top; row < within.end[kDown]; ++row) {
            for (int i = 0; i < std::ssize(sums); ++i)
                sums[i] += vote_of(scores, row, within.first[kAcross] + i);
            if (counts[kDown] == 0 || counts[kDown] == row + 1 - top)
                take_best_run(sums, counts[kAcross], {{0, top}, {0, row + 1}}, best);
        }
    }
    best.first[kAcross] += within.first[kAcross];
    best.end[kAcross] += within.first[kAcross];
    return best;
}

/// The cells of which enough is in the picture to be read.
CellRange whole_cells(const Bitmap& picture, const Grid& grid) {
    constexpr double kMostMissing = 0.3;
    CellRange range;
    for (const int axis : {kAcross, kDown}) {
        const Ruling& ruling = grid[axis];
        const double first = std::ceil(-ruling.start / ruling.cell - kMostMissing);
        const double end = (size_of(picture)[axis] - ruling.start) / ruling.cell + kMostMissing;
        range.first[axis] = std::max(0, static_cast<int>(first));
        range.end[axis] = std::min(ruling.count, static_cast<int>(end));
    }
    return range;
}

/// The mean vote of a row or a column, as far as it runs beside the range.
double vote_of_line(const GridScores& scores, const CellRange& range, int axis, int line) {
    if (line < 0 || line >= scores.grid()[axis].count) return -HUGE_VAL;
    double sum = 0;
    for (int i = range.first[1 - axis]; i < range.end[1 - axis]; ++i)
        sum += axis == kAcross ? vote_of(scores, i, line) : vote_of(scores, line, i);
    return sum / range.count(1 - axis);
}

FoundBoard board_in(const Bitmap& picture, const GridScores& scores, const CellRange& range,
                    ByAxis<int> counts) {
    constexpr double kSureVote = 1.5;
    FoundBoard found{scores.aligned(),
                     CellMap<float>(Board(range.count(kDown), range.count(kAcross)))};
    for (Cell cell; cell.row < range.count(kDown); ++cell.row) {
        for (cell.col = 0; cell.col < range.count(kAcross); ++cell.col) {
            found.covered[cell] = scores.covered(static_cast<int>(cell.row) + range.first[kDown],
                                                 static_cast<int>(cell.col) + range.first[kAcross]);
        }
    }
    for (const int axis : {kAcross, kDown}) {
        Ruling& ruling = found.grid[axis];
        ruling = {ruling.line(range.first[axis]), ruling.cell, range.count(axis)};
        for (const int side : {0, 1}) {
            const int rim = side == 0 ? range.first[axis] : range.end[axis] - 1;
            const double inside = vote_of_line(scores, range, axis, rim);
            const double outside = vote_of_line(scores, range, axis, rim + 2 * side - 1);
            const double room = side == 0 ? ruling.start : size_of(picture)[axis] - ruling.end();
            const bool is_partial = room < 0.75 * ruling.cell;
            found.is_cut |= is_partial && room > 0.25 * ruling.cell && outside > 0;
            found.at_picture_edge[axis][side] =
                room < 0.3 * ruling.cell || (is_partial && outside > 0);
            if (counts[axis] == 0 && (inside < kSureVote || (!is_partial && outside > -kSureVote)))
                found.has_sure_size = false;
        }
    }
    return found;
}

/// Scores ever more of the picture, until the board has a margin all round and the grid lies on it.
std::optional<FoundBoard> follow_grid(const Bitmap& picture, Grid grid, const PixelBox& extent,
                                      ByAxis<int> counts) {
    constexpr int kMostRounds = 8;
    constexpr double kMargin = 2.5;
    ByAxis<double> from{extent.x, extent.y};
    ByAxis<double> to{extent.x + extent.width, extent.y + extent.height};
    for (const int axis : {kAcross, kDown}) {
        const double margin = std::max(kMargin * grid[axis].cell,
                                       counts[axis] * grid[axis].cell - (to[axis] - from[axis]));
        from[axis] -= margin;
        to[axis] += margin;
    }
    for (int round = 1;; ++round) {
        for (const int axis : {kAcross, kDown})
            grid[axis] = spanning(grid[axis], from[axis], to[axis], size_of(picture)[axis]);
        const GridScores scores(picture, grid);
        const Grid aligned = scores.aligned();
        const CellRange range = best_range(scores, whole_cells(picture, grid), counts);
        if (range.score <= 0 || std::max(range.count(kAcross), range.count(kDown)) > kLongestSide)
            return std::nullopt;
        bool is_settled = true;
        for (const int axis : {kAcross, kDown}) {
            const Ruling& old = grid[axis];
            const double first = aligned[axis].line(range.first[axis]);
            const double end = aligned[axis].line(range.end[axis]);
            const double moved = std::max(std::abs(first - old.line(range.first[axis])),
                                          std::abs(end - old.line(range.end[axis])));
            const bool lacks_before = range.first[axis] < 2 && old.start > 0;
            const bool lacks_after =
                range.end[axis] + 2 > old.count && old.end() < size_of(picture)[axis];
            is_settled &= !lacks_before && !lacks_after && moved < 0.08 * old.cell;
            from[axis] = first - (lacks_before ? 2.5 + 4 * round : kMargin) * old.cell;
            to[axis] = end + (lacks_after ? 2.5 + 4 * round : kMargin) * old.cell;
        }
        if (is_settled || round == kMostRounds) {
            FoundBoard found = board_in(picture, scores, range, counts);
            found.has_sure_size &= is_settled;
            return found;
        }
        grid = aligned;
    }
}

}  // namespace

void find_boards(const Bitmap& picture, ByAxis<int> counts,
                 const std::function<bool(const FoundBoard&)>& take) {
    constexpr double kPlainSupport = 30;
    constexpr double kLeastSupport = 3;
    if (std::min(picture.width(), picture.height()) < kSmallestCell) return;
    const ByAxis<Strips> edges = find_edges(picture);
    const auto offer = [&](const Grid& grid, const PixelBox& extent) {
        const std::optional<FoundBoard> found = follow_grid(picture, grid, extent, counts);
        return found && take(*found);
    };
    struct Lead {
        double support;
        Grid grid;
        PixelBox extent;
    };
    std::vector<Lead> weak_leads;
    for (const ByAxis<double> cell : likely_cell_sizes(edges, picture)) {
        const Repeats repeats = where_edges_repeat(edges, cell);
        const GridScores probe(picture, probe_at(picture, repeats.strongest, cell));
        if (probe.support() >= kPlainSupport) {
            if (offer(probe.aligned(), repeats.extent)) return;
        } else if (probe.support() >= kLeastSupport) {
            weak_leads.push_back({probe.support(), probe.aligned(), repeats.extent});
        }
    }
    lists::sort_by(weak_leads, [](const Lead& lead) { return -lead.support; });
    if (lists::any_of(weak_leads, [&](const Lead& lead) { return offer(lead.grid, lead.extent); }))
        return;

    // With both counts, the picture may be just the board.
    if (counts[kAcross] == 0 || counts[kDown] == 0) return;
    Grid even;
    for (const int axis : {kAcross, kDown})
        even[axis] = {0, size_of(picture)[axis] / static_cast<double>(counts[axis]), counts[axis]};
    if (std::min(even[kAcross].cell, even[kDown].cell) < kSmallestCell / 2) return;
    FoundBoard found = board_in(picture, GridScores(picture, even), {{}, counts}, counts);
    found.grid = even;
    take(found);
}

}  // namespace sweepkit::screenshot
