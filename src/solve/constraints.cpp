#include "solve/constraints.h"

#include <algorithm>

namespace sweepkit {
namespace {

SolverGrid widened_grid(const Position& position) {
    const auto [left, top, right, bottom] = position.doubts().edges;
    return {position.rows() + (top ? 1 : 0) + (bottom ? 1 : 0),
            position.cols() + (left ? 1 : 0) + (right ? 1 : 0)};
}

}  // namespace

Constraints::Constraints(const Position& position, bool trust_flags)
    : origin{position.doubts().edges[1] ? 1 : 0, position.doubts().edges[0] ? 1 : 0},
      grid(widened_grid(position)),
      knowledge(grid),
      regions(grid.buffer_size()),
      mines_(position.mines()),
      status_(grid.buffer_size()),
      numbers_(grid.buffer_size()) {
    const std::int8_t* const cells = position.cells().values().data();
    if (position.doubts().is_cut())
        grid.for_each([&](int index) { numbers_[index] = Position::kCovered; });
    for (int row = 0; row < position.rows(); ++row)
        std::copy_n(cells + row * position.cols(), position.cols(), &numbers_[index_of({row, 0})]);
    for (int row = 0; row < grid.rows(); ++row)
        std::fill_n(&status_[grid.index_of({row, 0})], grid.cols(), Knowledge::kUnknown);
    std::uint8_t* const status = status_.data();
    const std::uint8_t* const numbers = numbers_.data();
    const std::int8_t last_mine = trust_flags ? Position::kFlagged : Position::kMine;
    static_assert(Position::kSafe < Position::kMine && Position::kMine < Position::kFlagged &&
                  Position::kFlagged < Position::kCovered);
    grid.for_each_vector([&](int at) {
        const Bytes cell = bytes_at(numbers + at);
        const Bytes is_safe = (cell >= 0) | (cell == Position::kSafe);
        const Bytes is_mine = ~is_safe & (cell <= last_mine);
        const Bytes seen = (is_safe & std::int8_t{Knowledge::kSafe}) |
                           (is_mine & std::int8_t{Knowledge::kMine}) |
                           (~(is_safe | is_mine) & std::int8_t{Knowledge::kUnknown});
        put_bytes(status + at, seen & (bytes_at(status + at) != 0));
    });

    // A zero amid safe cells says nothing.
    const auto tells = [&](int at) {
        const Bytes cell = bytes_at(numbers + at);
        const Bytes unsafe_near =
            grid.block_sums(status + at, [](Bytes some) { return some & ~Knowledge::kSafe; });
        return (bytes_at(status + at) != 0) & (cell >= 0) & ((cell | unsafe_near) != 0);
    };
    hints.reserve(position.cells().values().size() / 2);
    list_cells(grid, tells, hints);
}

void Constraints::take_as_given(int index, bool is_mine) {
    status_[index] = is_mine ? Knowledge::kMine : Knowledge::kSafe;
}

void Constraints::open_hints(std::span<const int> some_hints) {
    knowledge.reset(mines_, status_);
    knowledge.open(some_hints, numbers_.data());
}

void Constraints::use_single_hints(std::span<const int> some_hints) {
    knowledge.reset(mines_, status_);
    knowledge.open_and_use(some_hints, numbers_.data());
}

bool Constraints::use_hints(std::span<const int> some_hints, Budget& budget) {
    use_single_hints(some_hints);
    // Pairs break up the wide regions of a large puzzle. They would only slow a usual position.
    constexpr std::size_t kManyClues = 100;
    if (const std::vector<Clue>& clues = knowledge.clues(); clues.size() <= kManyClues)
        return regions.build(clues, budget);
    while (knowledge.use_pairs()) {
    }
    // The search for pairs drops a hint that has no unknown cell left, even if it has gone wrong.
    return std::all_of(some_hints.begin(), some_hints.end(),
                       [&](int hint) {
                           return knowledge.is_active(hint) || knowledge.clue_of(hint).mines == 0;
                       }) &&
           regions.build(knowledge.clues(), budget);
}

}  // namespace sweepkit
