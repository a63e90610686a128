#include "screenshot/find_board.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "screenshot/borderless.h"
#include "screenshot/letters.h"
#include "screenshot/periods.h"
#include "screenshot/votes.h"
#include "support/lists.h"

namespace sweepkit::screenshot {
namespace {

ByAxis<int> size_of(const Bitmap& picture) {
    return {picture.width(), picture.height()};
}

/// The cells of a lines that reach from one pixel to another, and at most one off the picture.
GridAxis spanning(const GridAxis& lines, double from, double to, int length) {
    const auto index = [&](double pixel) { return (pixel - lines.start) / lines.cell; };
    const double first = std::floor(std::max(index(from), index(0) - 0.65));
    const double end = std::ceil(std::min(index(to), index(length) + 0.65));
    const double count = std::clamp<double>(end - first, 1, kLongestSide + 4);
    return {lines.line(first), lines.cell, static_cast<int>(count)};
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

/// The cells of which enough is in the picture to be read.
CellRange whole_cells(const Bitmap& picture, const Grid& grid) {
    constexpr double kMostMissing = 0.3;
    CellRange range;
    for (const int axis : {kAcross, kDown}) {
        const GridAxis& lines = grid[axis];
        const double first = std::ceil(-lines.start / lines.cell - kMostMissing);
        const double end = (size_of(picture)[axis] - lines.start) / lines.cell + kMostMissing;
        range.first[axis] = std::max(0, static_cast<int>(first));
        range.end[axis] = std::min(lines.count, static_cast<int>(end));
    }
    return range;
}

FoundBoard board_in(const Bitmap& picture, const GridScores& scores, const Votes& votes,
                    const CellRange& range, ByAxis<int> counts) {
    constexpr double kSureVote = 1.5;
    FoundBoard found{scores.aligned(range),
                     CellMap<CellScores>(Board(range.count(kDown), range.count(kAcross)))};
    for_each_cell(found.scores, [&](Cell cell) {
        found.scores[cell] =
            scores.cells()[{cell.row + range.first[kDown], cell.col + range.first[kAcross]}];
    });
    for (const int axis : {kAcross, kDown}) {
        GridAxis& lines = found.grid[axis];
        lines = {lines.line(range.first[axis]), lines.cell, range.count(axis)};
    }
    for (int edge = 0; edge < std::ssize(found.is_cut); ++edge) {
        const int axis = axis_of(edge);
        const GridAxis& lines = found.grid[axis];
        const int rim = is_last(edge) ? range.end[axis] - 1 : range.first[axis];
        const double inside = votes.of_line(range, axis, rim);
        const double outside = votes.of_line(range, axis, is_last(edge) ? rim + 1 : rim - 1);
        const double room = is_last(edge) ? size_of(picture)[axis] - lines.end() : lines.start;
        const bool is_partial = room < 0.75 * lines.cell;
        found.is_cut.at(edge) = room > 0.25 * lines.cell && outside > 0;
        found.is_unsure.at(edge) =
            counts[axis] == 0 && (inside < kSureVote || (!is_partial && outside > -kSureVote));
    }
    return found;
}

class BoardFinder {
  public:
    BoardFinder(const Bitmap& picture, ByAxis<int> counts,
                const std::function<bool(const FoundBoard&)>& take)
        : picture_(picture), counts_(counts), take_(take), edges_(find_edges(picture)) {}

    /// Each of these returns whether a board was taken.
    bool find_first() {
        if (try_sizes(edges_, likely_cell_sizes(edges_, picture_), kLeastSupport)) return true;
        // On a whole desktop, text and icons can drown the edges of a small board.
        constexpr int kLeastCrowded = 800;
        constexpr std::size_t kSizesAPart = 4;
        if (std::max(picture_.width(), picture_.height()) < kLeastCrowded) return false;
        const double width = picture_.width() / 3.0;
        const double height = picture_.height() / 3.0;
        for (int down = 0; down < 5; ++down) {
            for (int across = 0; across < 5; ++across) {
                ByAxis<Strips> part = edges_;
                erase_edges(part, {across * width / 2, down * height / 2, width, height},
                            Part::kOutside);
                if (try_sizes(part, first_sizes(part, kSizesAPart), kPlainSupport / 2)) return true;
            }
        }
        return false;
    }

    /// The second search tries less hard, as most pictures have no other board.
    bool find_another() {
        std::vector<ByAxis<double>> sizes = first_sizes(edges_, 2);
        sizes.insert(sizes.begin(), last_cell_);
        return try_sizes(edges_, sizes, kPlainSupport / 2);
    }

  private:
    static constexpr double kPlainSupport = 30;
    static constexpr double kLeastSupport = 3;

    struct Lead {
        double support;
        Grid grid;
        PixelBox extent;
    };

    [[nodiscard]] std::vector<ByAxis<double>> first_sizes(const ByAxis<Strips>& edges,
                                                          std::size_t most) const {
        std::vector<ByAxis<double>> sizes = likely_cell_sizes(edges, picture_);
        sizes.resize(std::min(sizes.size(), most));
        return sizes;
    }

    bool try_sizes(const ByAxis<Strips>& edges, const std::vector<ByAxis<double>>& sizes,
                   double least_support) {
        std::vector<Lead> weak_leads;
        for (const ByAxis<double> cell : sizes) {
            const Repeats repeats = where_edges_repeat(edges, cell);
            const GridScores probe(picture_, probe_at(picture_, repeats.strongest, cell));
            const Lead lead{probe.support(), probe.aligned(probe.all()), repeats.extent};
            if (lead.support >= kPlainSupport) {
                if (offer(lead)) return true;
            } else if (lead.support >= least_support) {
                weak_leads.push_back(lead);
            }
        }
        lists::sort_by(weak_leads, [](const Lead& lead) { return -lead.support; });
        return lists::any_of(weak_leads, [&](const Lead& lead) { return offer(lead); });
    }

    bool offer(const Lead& lead) {
        const std::optional<FoundBoard> found = follow_grid(lead.grid, lead.extent);
        if (!found || !take_(*found)) return false;
        erase_edges(edges_, taken_.emplace_back(box_of(found->grid)), Part::kInside);
        last_cell_ = {found->grid[kAcross].cell, found->grid[kDown].cell};
        return true;
    }

    [[nodiscard]] std::optional<FoundBoard> follow_grid(Grid grid, const PixelBox& extent) const;

    const Bitmap& picture_;
    ByAxis<int> counts_;
    const std::function<bool(const FoundBoard&)>& take_;
    ByAxis<Strips> edges_;
    std::vector<PixelBox> taken_;
    ByAxis<double> last_cell_{};
};

/// Scores ever more of the picture, until the board has a margin all round and the grid lies on it.
std::optional<FoundBoard> BoardFinder::follow_grid(Grid grid, const PixelBox& extent) const {
    constexpr int kMostRounds = 8;
    constexpr double kMargin = 2.5;
    ByAxis<double> from{extent.x, extent.y};
    ByAxis<double> to{extent.x + extent.width, extent.y + extent.height};
    for (const int axis : {kAcross, kDown}) {
        const double margin = std::max(kMargin * grid[axis].cell,
                                       counts_[axis] * grid[axis].cell - (to[axis] - from[axis]));
        from[axis] -= margin;
        to[axis] += margin;
    }
    for (int round = 1;; ++round) {
        for (const int axis : {kAcross, kDown})
            grid[axis] = spanning(grid[axis], from[axis], to[axis], size_of(picture_)[axis]);
        GridScores scores(picture_, grid);
        spread_cover(picture_, scores);
        const Votes votes(scores, taken_);
        const CellRange range = votes.best_range(whole_cells(picture_, grid), counts_);
        const int longest = std::max(range.count(kAcross), range.count(kDown));
        if (longest == 0 || longest > kLongestSide) return std::nullopt;
        const Grid aligned = scores.aligned(range);
        bool is_settled = true;
        for (const int axis : {kAcross, kDown}) {
            const GridAxis& old = grid[axis];
            const double first = aligned[axis].line(range.first[axis]);
            const double end = aligned[axis].line(range.end[axis]);
            const double moved = std::max(std::abs(first - old.line(range.first[axis])),
                                          std::abs(end - old.line(range.end[axis])));
            const bool lacks_before = range.first[axis] < 2 && old.start > 0;
            const bool lacks_after =
                range.end[axis] + 2 > old.count && old.end() < size_of(picture_)[axis];
            is_settled &= !lacks_before && !lacks_after && moved < 0.08 * old.cell;
            from[axis] = first - (lacks_before ? 2.5 + 4 * round : kMargin) * old.cell;
            to[axis] = end + (lacks_after ? 2.5 + 4 * round : kMargin) * old.cell;
        }
        if (is_settled || round == kMostRounds) {
            FoundBoard found = board_in(picture_, scores, votes, range, counts_);
            if (!is_settled) found.is_unsure.fill(true);
            return found;
        }
        grid = aligned;
    }
}

}  // namespace

void find_boards(const Bitmap& picture, ByAxis<int> counts,
                 const std::function<bool(const FoundBoard&)>& take) {
    constexpr int kMostBoards = 8;
    if (std::min(picture.width(), picture.height()) < kSmallestCell) return;
    BoardFinder finder(picture, counts, take);
    if (finder.find_first()) {
        for (int boards = 1; boards < kMostBoards && finder.find_another();) ++boards;
        return;
    }

    // With both counts, the picture may be just the board.
    if (counts[kAcross] == 0 || counts[kDown] == 0) return;
    Grid even;
    for (const int axis : {kAcross, kDown})
        even[axis] = {0, size_of(picture)[axis] / static_cast<double>(counts[axis]), counts[axis]};
    if (std::min(even[kAcross].cell, even[kDown].cell) < kSmallestCell / 2) return;
    const GridScores scores(picture, even);
    FoundBoard found = board_in(picture, scores, Votes(scores, {}), scores.all(), counts);
    found.grid = even;
    take(found);
}

}  // namespace sweepkit::screenshot
