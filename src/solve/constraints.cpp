#include "solve/constraints.h"

#include <algorithm>

namespace sweepkit {

Constraints::Constraints(const Position& position, bool trust_flags)
    : grid(position.rows(), position.cols()),
      knowledge(grid),
      regions(grid.buffer_size()),
      mines_(position.mines()),
      status_(grid.buffer_size()),
      numbers_(grid.buffer_size()) {
    const std::int8_t* const cells = position.cells().values().data();
    for (int row = 0; row < grid.rows(); ++row) {
        const int first = grid.index_of({row, 0});
        const std::int8_t* const seen = cells + static_cast<std::ptrdiff_t>(row) * grid.cols();
        std::copy_n(seen, grid.cols(), &numbers_[first]);
        std::fill_n(&status_[first], grid.cols(), Knowledge::kUnknown);
    }
    const std::int8_t last_mine = trust_flags ? Position::kFlagged : Position::kMine;
    static_assert(Position::kMine < Position::kFlagged && Position::kFlagged < Position::kCovered);
    std::transform(status_.begin(), status_.end(), numbers_.begin(), status_.begin(),
                   [last_mine](std::uint8_t on_board, std::int8_t cell) {
                       const std::uint8_t closed =
                           cell <= last_mine ? Knowledge::kMine : Knowledge::kUnknown;
                       return static_cast<std::uint8_t>(
                           (cell >= 0 ? std::uint8_t{Knowledge::kSafe} : closed) & -on_board);
                   });
    knowledge.reset(mines_, status_);
    hints = knowledge.telling_cells(numbers_.data());
}

void Constraints::open_hints(std::span<const int> some_hints) {
    knowledge.reset(mines_, status_);
    knowledge.open(some_hints, numbers_.data());
}

bool Constraints::use_hints(std::span<const int> some_hints, Budget& budget) {
    open_hints(some_hints);
    knowledge.use_single_hints();
    return regions.build(knowledge.clues(), budget);
}

}  // namespace sweepkit
