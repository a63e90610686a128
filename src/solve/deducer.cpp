#include "solve/deducer.h"

#include <algorithm>

#include "board/bits.h"

namespace sweepkit {

Deducer::Deducer(std::int64_t rows, std::int64_t cols, Cell start)
    : grid_(rows, cols),
      start_(grid_.index_of(start)),
      kinds_(grid_.buffer_size(), kOff),
      hints_(grid_.buffer_size()),
      knowledge_(grid_),
      rules_(grid_) {}

/// Returns false for a board that is seen at once to need a guess.
bool Deducer::begins_well(const Board& board) {
    lay(board);
    if (is_mine(start_) || has_blind_swap()) return false;
    begin();
    return true;
}

bool Deducer::clears(const Board& board, Budget& budget) {
    return begins_well(board) && deduce(Difficulty::kEvil, budget);
}

/// What a rule decides it still decides once more is known, so each grade goes on from the last.
std::optional<Difficulty> Deducer::grade(const Board& board, Difficulty most, Budget& budget) {
    if (!begins_well(board)) return std::nullopt;
    for (const Difficulty rules : kDifficulties) {
        if (rules <= most && deduce(rules, budget)) return rules;
    }
    return std::nullopt;
}

void Deducer::lay(const Board& board) {
    for (int row = 0; row < grid_.rows(); ++row)
        std::fill_n(&kinds_[grid_.index_of({row, 0})], grid_.cols(), kSafe);
    kinds_[start_] = kStart;
    mines_ = 0;
    for_each_mine(board, [&](Cell cell) {
        kinds_[grid_.index_of(cell)] = kMine;
        ++mines_;
    });
}

/// Whether a mine can change places with the cell next to it, or two with the other corners of a
/// square, and no hint would tell. That dooms most boards that fail, and is quick to see.
bool Deducer::has_blind_swap() const {
    const std::ptrdiff_t down = grid_.stride();
    const std::uint8_t* const first = &kinds_[grid_.index_of({0, 0})];
    std::uint8_t found = 0;
    for (const std::uint8_t* at = first; at < first + grid_.rows() * down; ++at) {
        const auto differ = [&](std::ptrdiff_t a, std::ptrdiff_t b) {
            return static_cast<std::uint8_t>(static_cast<std::uint8_t>(at[a] + at[b]) ==
                                             kMine + kSafe);
        };
        const std::uint8_t corner = at[-down - 1];
        const std::uint8_t across = differ(0, 1) & corner & at[-down + 2];
        const std::uint8_t below = differ(0, down) & at[2 * down - 1];
        found |= across & at[-1] & at[2] & at[down - 1] & at[down + 2];
        found |= below & corner & at[-down] & at[-down + 1] & at[2 * down] & at[2 * down + 1];
        found |= across & below & differ(down, down + 1) & at[2 * down + 2];
    }
    return found != 0;
}

void Deducer::begin() {
    count_in_blocks(kinds_.data(), kMine, grid_, hints_.data());
    knowledge_.reset(mines_, hints_.data());
    knowledge_.mark_safe(start_);
}

bool Deducer::deduce(Difficulty rules, Budget& budget) {
    do {
        knowledge_.use_single_hints();
    } while (!is_cleared() && rules_.use(knowledge_, rules, true, budget));
    return is_cleared();
}

void Deducer::flip(int index) {
    const bool mine = !is_mine(index);
    const int change = mine ? 1 : -1;
    kinds_[index] = mine ? kMine : kSafe;
    mines_ += change;
    hints_[index] += change;
    for (const int step : grid_.steps()) hints_[index + step] += change;
    knowledge_.flip(index, mine);
}

Board Deducer::board() const {
    Board board(grid_.rows(), grid_.cols());
    grid_.for_each([&](int index) {
        if (is_mine(index)) board.set_mine(grid_.cell(index));
    });
    return board;
}

}  // namespace sweepkit
