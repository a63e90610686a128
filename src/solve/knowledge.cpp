// The three cells of a line are handled as the bytes of one word.
#include "solve/knowledge.h"

#include <algorithm>
#include <bit>

#include "board/bits.h"

namespace sweepkit {
namespace {

constexpr Word kOnes = 0x010101;
constexpr Word kTops = kOnes << 7;

/// The top bit of each of the three bytes that is not 0. None may have its top bit set.
constexpr Word nonzero(Word bytes) {
    return (bytes + (kTops - kOnes)) & kTops;
}

}  // namespace

Knowledge::Knowledge(const SolverGrid& grid)
    : grid_(grid),
      status_(grid.buffer_size()),
      unknown_near_(grid.buffer_size()),
      due_(grid.buffer_size(), kCovered) {
    open_.reserve(static_cast<std::size_t>(grid.rows()) * grid.cols());
}

int Knowledge::count_of(Status status) const {
    return count_bytes(status_,
                       [status](Bytes some) { return some == static_cast<std::int8_t>(status); });
}

void Knowledge::forget_hints() {
    count_in_blocks(status_.data(), kUnknown, grid_, unknown_near_.data());
    paired_at_.assign(grid_.buffer_size(), 0);
    decisive_.clear();
    open_.clear();
}

void Knowledge::reset(std::int64_t mines, const std::uint8_t* hints) {
    hints_ = hints;
    for (int row = 0; row < grid_.rows(); ++row)
        std::fill_n(&status_[grid_.index_of({row, 0})], grid_.cols(), kUnknown);
    due_.assign(grid_.buffer_size(), kCovered);
    unknown_cells_ = grid_.rows() * grid_.cols();
    unknown_mines_ = mines;
    forget_hints();
}

void Knowledge::reset(std::int64_t mines, const std::vector<std::uint8_t>& status) {
    hints_ = nullptr;
    status_ = status;
    due_.assign(grid_.buffer_size(), 0);
    std::uint8_t* const due = due_.data();
    count_in_blocks(status_.data(), kMine, grid_, due);
    for (int at = 0, size = grid_.buffer_size(); at < size; at += kVectorBytes)
        put_bytes(due + at, kCovered - bytes_at(due + at));
    unknown_cells_ = count_of(kUnknown);
    unknown_mines_ = mines - count_of(kMine);
    forget_hints();
}

template <bool kIsMine>
void Knowledge::mark(int index) {
    status_[index] = kIsMine ? kMine : kSafe;
    --unknown_cells_;
    unknown_mines_ -= kIsMine ? 1 : 0;
    const std::ptrdiff_t stride = grid_.stride();
    std::uint8_t* const near = &unknown_near_[index - stride - 1];
    std::uint8_t* const due = &due_[index - stride - 1];
    Word opened = 0;
    if (!kIsMine && hints_ != nullptr) {
        opened = Word{kCovered - kNoneDue - 0U - hints_[index]} << 8;
        open_.push_back(index);
    }
    Word decisive = 0;
    for (int line = 0; line < 3; ++line) {
        const Word cells = word_at(near + line * stride) - kOnes;
        const Word mines =
            word_at(due + line * stride) - (kIsMine ? kOnes : 0) - (line == 1 ? opened : 0);
        put_word(near + line * stride, cells);
        put_word(due + line * stride, mines);
        const Word undecided =
            nonzero(mines ^ kNoneDue * kOnes) & nonzero(mines ^ (cells + kNoneDue * kOnes));
        decisive |= (nonzero(cells) & ~undecided) >> (7 - line);
    }
    for (; decisive != 0; decisive &= decisive - 1) {
        const int bit = std::countr_zero(decisive);
        decisive_.push_back(index + (bit % 8 - 1) * grid_.stride() + bit / 8 - 1);
    }
}

void Knowledge::mark_safe(int index) {
    mark<false>(index);
}

void Knowledge::mark_mine(int index) {
    mark<true>(index);
}

void Knowledge::open(int index, int hint) {
    due_[index] += hint + kNoneDue - kCovered;
    open_.push_back(index);
    note_if_decisive(index);
}

void Knowledge::open(std::span<const int> cells, const std::uint8_t* hints) {
    open_.insert(open_.end(), cells.begin(), cells.end());
    const std::size_t before = decisive_.size();
    decisive_.reserve(before + 2 * cells.size());
    decisive_.resize(before + cells.size());
    int* next = decisive_.data() + before;
    for (const int index : cells) {
        due_[index] += hints[index] + kNoneDue - kCovered;
        *next = index;
        next += static_cast<int>(is_decisive(index));
    }
    decisive_.resize(next - decisive_.data());
}

void Knowledge::open_and_use(std::span<const int> cells, const std::uint8_t* hints) {
    open_.insert(open_.end(), cells.begin(), cells.end());
    std::uint8_t* const due = due_.data();
    for (const int index : cells) due[index] += hints[index] + kNoneDue - kCovered;

    // A round takes every decisive hint at once, for as long as that is quicker than one by one.
    constexpr int kCellsAsSlowAsAHint = 128;
    const SolverGrid grid = grid_;
    const int size = grid.buffer_size();
    // A byte of a verdict or of a change counts cells in its low half, and mines in its high half.
    constexpr std::int8_t kACell = 1;
    constexpr std::int8_t kAMine = 16;
    std::vector<std::uint8_t> buffer(std::size_t{2} * size);
    std::uint8_t* const verdicts = buffer.data();
    std::uint8_t* const changes = verdicts + size;
    std::uint8_t* const near = unknown_near_.data();
    std::uint8_t* const status = status_.data();
    const int mines_before = count_of(kMine);
    while (true) {
        int decisive = 0;
        grid.for_each_vector([&](int at) {
            const Bytes changed = grid.block_sums(changes + at);
            const Bytes unknown = bytes_at(near + at) - (changed & (kAMine - 1));
            const Bytes mines = bytes_at(due + at) - (changed >> 4 & (kAMine - 1)) - kNoneDue;
            put_bytes(near + at, unknown);
            put_bytes(due + at, mines + kNoneDue);
            const Bytes verdict = (unknown != 0) & (((mines == 0) & kACell) |
                                                    ((mines == unknown) & (kACell | kAMine)));
            put_bytes(verdicts + at, verdict);
            decisive += sum_of(verdict & kACell);
        });
        if (decisive * kCellsAsSlowAsAHint < size) break;
        grid.for_each_vector([&](int at) {
            const Bytes told = grid.block_sums(verdicts + at) &
                               (bytes_at(status + at) == static_cast<std::int8_t>(kUnknown));
            const Bytes is_decided = told != 0;
            const Bytes is_mine = (told & -kAMine) != 0;
            put_bytes(status + at, bytes_at(status + at) + (is_decided & (kSafe - kUnknown)) +
                                       (is_mine & (kMine - kSafe)));
            put_bytes(changes + at, (is_decided & kACell) | (is_mine & kAMine));
        });
    }
    unknown_cells_ = count_of(kUnknown);
    unknown_mines_ -= count_of(kMine) - mines_before;
    list_cells(grid, [&](int at) { return bytes_at(verdicts + at) != 0; }, decisive_);
    use_single_hints();
}

bool Knowledge::is_decisive(int index) const {
    const int mines = due_[index] - kNoneDue;
    const int unknown = unknown_near_[index];
    return (static_cast<int>(unknown > 0) &
            (static_cast<int>(mines == 0) | static_cast<int>(mines == unknown))) != 0;
}

void Knowledge::note_if_decisive(int index) {
    if (is_decisive(index)) decisive_.push_back(index);
}

std::uint64_t Knowledge::unknown_block(int index) const {
    constexpr Word kGather = 1 << 16 | 1 << 9 | 1 << 2;
    const std::ptrdiff_t stride = grid_.stride();
    const std::uint8_t* const corner = &status_[index - stride - 1];
    std::uint64_t block = 0;
    for (int line = 0; line < 3; ++line)
        block |= ((word_at(corner + line * stride) & kOnes) * kGather >> 16 & 7) << 8 * line;
    return block;
}

std::optional<int> Knowledge::next_decisive_hint() {
    while (!decisive_.empty()) {
        const int hint = decisive_.back();
        decisive_.pop_back();
        if (is_decisive(hint)) return hint;
    }
    return std::nullopt;
}

void Knowledge::use_single_hints() {
    while (const std::optional<int> next = next_decisive_hint()) {
        const int hint = *next;
        const int mines = due_[hint] - kNoneDue;
        for (std::uint64_t cells = unknown_block(hint); cells != 0; cells &= cells - 1) {
            const int bit = std::countr_zero(cells);
            const int index = hint + (bit / 8 - 1) * grid_.stride() + bit % 8 - 1;
            mines == 0 ? mark<false>(index) : mark<true>(index);
        }
    }
}

/// If one hint needs as many mines more than another as it has cells of its own, those are mines
/// and the other's own cells are safe. `visit(other, own, others, own_are_mines)` gets those cells
/// as bits of the 7x7 square round the hint, a byte a row, and returns true to end the search.
template <class Visit>
bool Knowledge::find_pair(int index, Visit visit) const {
    constexpr int kMiddle = 2 * 8 + 2;
    const std::uint64_t cells = unknown_block(index) << kMiddle;
    constexpr Word kFiveOnes = 0x0101010101;
    std::uint64_t others = 0;
    for (int line = 0; line < 5; ++line) {
        const int first = index + (line - 2) * grid_.stride() - 2;
        const Word some_unknown = (word_at(&unknown_near_[first]) + 15 * kFiveOnes) >> 4;
        const Word covered = (word_at(&due_[first]) + 32 * kFiveOnes) >> 6;
        others |= (some_unknown & ~covered & kFiveOnes) << line;
    }
    for (; others != 0; others &= others - 1) {
        const int row = std::countr_zero(others) % 8;
        const int col = std::countr_zero(others) / 8;
        const int other = index + (row - 2) * grid_.stride() + col - 2;
        const std::uint64_t theirs = unknown_block(other) << (8 * row + col);
        if ((cells & theirs) == 0 || cells == theirs) continue;
        const int shared = count_few_bits(cells & theirs);
        const int more = due_[index] - due_[other];
        const bool own_are_mines = more == unknown_near_[index] - shared;
        if (!own_are_mines && -more != unknown_near_[other] - shared) continue;
        if (visit(other, cells & ~theirs, theirs & ~cells, own_are_mines)) return true;
    }
    return false;
}

bool Knowledge::use_pairs_with(int index) {
    const auto mark_all = [&](std::uint64_t some, bool mines) {
        for (; some != 0; some &= some - 1) {
            const int bit = std::countr_zero(some);
            const int cell = index + (bit / 8 - 3) * grid_.stride() + bit % 8 - 3;
            mines ? mark<true>(cell) : mark<false>(cell);
        }
    };
    return find_pair(
        index, [&](int /*other*/, std::uint64_t own, std::uint64_t others, bool own_are_mines) {
            mark_all(own, own_are_mines);
            mark_all(others, !own_are_mines);
            return true;
        });
}

InplaceVector<int, 24> Knowledge::hints_filled_by(int hint) const {
    InplaceVector<int, 24> filled;
    if (!is_active(hint)) return filled;
    find_pair(hint,
              [&](int other, std::uint64_t /*own*/, std::uint64_t /*others*/, bool own_are_mines) {
                  if (own_are_mines) filled.push_back(other);
                  return false;
              });
    return filled;
}

bool Knowledge::use_pairs() {
    bool found = false;
    std::size_t kept = 0;
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (std::size_t next = 0; next < open_.size(); ++next) {
        const int index = open_[next];
        while (unknown_near_[index] != paired_at_[index] && is_active(index)) {
            paired_at_[index] = unknown_near_[index];
            if (!use_pairs_with(index)) break;
            paired_at_[index] = 0;
            found = true;
            use_single_hints();
        }
        open_[kept] = index;
        kept += static_cast<std::size_t>(is_active(index));
    }
    open_.resize(kept);
    return found;
}

Clue Knowledge::clue_of(int hint) const {
    Clue clue{hint, due_[hint] - kNoneDue, {}};
    for (const int step : grid_.steps())
        clue.cells.push_back_if(status_[hint + step] == kUnknown, hint + step);
    return clue;
}

const std::vector<Clue>& Knowledge::clues() {
    // No processor can predict which hints still say anything, so no branch picks them.
    telling_.resize(open_.size());
    std::size_t count = 0;
    for (const int hint : open_) {
        telling_[count] = hint;
        count += static_cast<std::size_t>((unknown_near_[hint] | (due_[hint] ^ kNoneDue)) != 0);
    }
    clues_.clear();
    clues_.reserve(count);
    for (std::size_t i = 0; i < count; ++i) clues_.push_back(clue_of(telling_[i]));
    return clues_;
}

void Knowledge::flip(int index, bool mine) {
    const int change = mine ? 1 : -1;
    const bool unknown = status_[index] == kUnknown;
    int known_mines = 0;
    for (const int step : grid_.steps()) {
        const int near = index + step;
        known_mines += static_cast<int>(status_[near] == kMine);
        // An open cell counts the unknown mines, and any other the known ones.
        if (unknown != (status_[near] == kSafe)) continue;
        due_[near] += unknown ? change : -change;
        paired_at_[near] = 0;
        note_if_decisive(near);
    }
    if (unknown) {
        unknown_mines_ += change;
        return;
    }
    status_[index] = mine ? kMine : kSafe;
    due_[index] = kCovered - known_mines - (mine ? 1 : 0);
    paired_at_[index] = 0;
    std::erase(open_, index);
    if (!mine) open(index, hints_[index]);
}

}  // namespace sweepkit
