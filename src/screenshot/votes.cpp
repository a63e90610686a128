#include "screenshot/votes.h"

#include <algorithm>

#include "support/lists.h"

namespace sweepkit::screenshot {

Votes::Votes(const GridScores& scores, std::span<const PixelBox> taken) : size_(scores.all().end) {
    // No one cell may outweigh many, as a pointer or a note can lie on it.
    constexpr float kMostVote = 4;
    const auto& [across, down] = scores.grid();
    for (int row = 0; row < down.count; ++row) {
        for (int col = 0; col < across.count; ++col) {
            const double x = across.line(col + 0.5);
            const double y = down.line(row + 0.5);
            const bool is_taken =
                lists::any_of(taken, [&](const PixelBox& box) { return contains(box, x, y); });
            const float vote =
                std::clamp(scores.cells()[{row, col}].on_board, -kMostVote, kMostVote);
            votes_.push_back(is_taken ? -kMostVote : vote);
        }
    }
}

double Votes::of_line(const CellRange& range, int axis, int line) const {
    if (line < 0 || line >= size_[axis]) return -HUGE_VAL;
    double sum = 0;
    for (int i = range.first[1 - axis]; i < range.end[1 - axis]; ++i)
        sum += axis == kAcross ? at(i, line) : at(line, i);
    return sum / range.count(1 - axis);
}

Votes::Tally Votes::best_tally(const CellRange& within, ByAxis<int> counts) const {
    Tally best;
    const int left = within.first[kAcross];
    // Each column's total is of all the columns before it, from the top row down to this one.
    std::vector<double> totals;
    for (int top = within.first[kDown]; top < within.end[kDown]; ++top) {
        totals.assign(std::max(within.count(kAcross), 0) + 1, 0);
        for (int row = top; row < within.end[kDown]; ++row) {
            const bool has_height = counts[kDown] == 0 || counts[kDown] == row + 1 - top;
            double along = 0;
            for (int end = 1, lowest = 0; end < std::ssize(totals); ++end) {
                totals[end] += along += at(row, left + end - 1);
                if (totals[end - 1] < totals[lowest]) lowest = end - 1;
                const int first = counts[kAcross] == 0 ? lowest : end - counts[kAcross];
                if (has_height && first >= 0 && totals[end] - totals[first] > best.votes)
                    best = {{{left + first, top}, {left + end, row + 1}},
                            totals[end] - totals[first]};
            }
        }
    }
    return best;
}

/// A line that is plainly no part of a board parts two of them, whose votes would outweigh it.
CellRange Votes::best_range(const CellRange& within, ByAxis<int> counts) const {
    constexpr double kPlainlyNot = -2;
    CellRange range = best_tally(within, counts).range;
    for (const int axis : {kAcross, kDown}) {
        for (int line = range.first[axis]; counts[axis] == 0 && line < range.end[axis]; ++line) {
            if (of_line(range, axis, line) > kPlainlyNot) continue;
            CellRange before = within;
            CellRange after = within;
            before.first[axis] = range.first[axis];
            before.end[axis] = line;
            after.first[axis] = line + 1;
            after.end[axis] = range.end[axis];
            const Tally one = best_tally(before, counts);
            const Tally other = best_tally(after, counts);
            range = one.votes >= other.votes ? one.range : other.range;
            line = std::max(line, range.first[axis]);
        }
    }
    return range;
}

}  // namespace sweepkit::screenshot
