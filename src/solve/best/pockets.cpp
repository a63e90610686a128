#include "solve/best/pockets.h"

#include <algorithm>
#include <span>

namespace sweepkit {

void Pockets::find(const SolvedPosition& position) {
    for (const int cell : seen_) numbers_[cell] = kUnseen;
    seen_.clear();
    cells_.clear();
    pockets_.clear();
    for (const int start : position.border()) {
        if (numbers_[start] != kUnseen) continue;
        const std::size_t first = seen_.size();
        const bool is_pocket = flood(position, start);
        const std::span<const int> cells = std::span(seen_).subspan(first);
        if (!is_pocket) {
            for (const int cell : cells) numbers_[cell] = kTooLarge;
            continue;
        }
        Pocket& pocket = pockets_.emplace_back(Pocket{.least_risk = 1});
        for (const int cell : cells) {
            ++pocket.cells;
            pocket.untouched += static_cast<int>(position.box_of(cell) == Boxes::kNone);
            pocket.mines += position.risk(cell);
            pocket.least_risk = std::min(pocket.least_risk, position.risk(cell));
        }
        cells_.insert(cells_.end(), cells.begin(), cells.end());
    }
    for (const int cell : position.safe()) {
        for (const int step : position.grid().steps()) {
            if (const int number = numbers_[cell + step]; number >= 0)
                pockets_[number].touches_safe_cell = true;
        }
    }
}

/// Gives up as soon as the patch is seen to be too large.
bool Pockets::flood(const SolvedPosition& position, int start) {
    const auto number = static_cast<int>(pockets_.size());
    const std::size_t first = seen_.size();
    numbers_[start] = number;
    seen_.push_back(start);
    for (std::size_t next = first; next < seen_.size(); ++next) {
        for (const int step : position.grid().steps()) {
            const int near = seen_[next] + step;
            if (!position.is_unknown(near) || numbers_[near] == number) continue;
            if (numbers_[near] == kTooLarge || seen_.size() - first == kMostCells) return false;
            numbers_[near] = number;
            seen_.push_back(near);
        }
    }
    return true;
}

}  // namespace sweepkit
