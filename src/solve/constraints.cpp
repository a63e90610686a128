#include "solve/constraints.h"

namespace sweepkit {

Constraints::Constraints(const Position& position, bool trust_flags)
    : grid(position.rows(), position.cols()),
      knowledge(grid),
      regions(grid.buffer_size()),
      mines_(position.mines()),
      status_(grid.buffer_size()),
      numbers_(grid.buffer_size()) {
    const Knowledge::Status flagged = trust_flags ? Knowledge::kMine : Knowledge::kUnknown;
    const std::int8_t* cell = position.cells().values().data();
    grid.for_each([&](int index) {
        Knowledge::Status closed = *cell == Position::kFlagged ? flagged : Knowledge::kUnknown;
        if (*cell == Position::kMine) closed = Knowledge::kMine;
        status_[index] = *cell >= 0 ? Knowledge::kSafe : closed;
        numbers_[index] = static_cast<std::uint8_t>(*cell++);
    });
    knowledge.reset(mines_, status_);
    hints.resize(position.cells().values().size() + 1);
    std::size_t count = 0;
    grid.for_each([&](int index) {
        hints[count] = index;
        const bool tells = (numbers_[index] | knowledge.closed_near(index)) != 0;
        count += static_cast<std::size_t>(tells && status_[index] == Knowledge::kSafe);
    });
    hints.resize(count);
}

void Constraints::open_hints(std::span<const int> some_hints) {
    knowledge.reset(mines_, status_);
    for (const int index : some_hints) knowledge.open(index, numbers_[index]);
}

bool Constraints::use_hints(std::span<const int> some_hints, Budget& budget) {
    open_hints(some_hints);
    knowledge.use_single_hints();
    return regions.build(knowledge.clues(), budget);
}

}  // namespace sweepkit
