#include "generate/mine_mover.h"

#include <algorithm>
#include <cstdlib>
#include <span>

#include "measure/bbbv.h"

namespace sweepkit {
namespace {

constexpr Word kEachByte = 0x0101010101010101;
constexpr Word kCentre = Word{1} << 27;
constexpr Word kThreeByThree = 0x1C1C1C0000;
constexpr Word kFiveByFive = 0x3E3E3E3E3E00;

/// A mine changes the zeros one cell away, which other windows see from four.
constexpr int kPlaneMargin = 5;

constexpr Word dilate(Word cells) {
    cells |= cells << 1 | cells >> 1;
    return cells | cells << 8 | cells >> 8;
}

/// Returns the cells as the window `cols` columns to the right has them.
constexpr Word seen_across(Word cells, int cols) {
    return cols >= 0 ? cells >> cols & (0xFF >> cols) * kEachByte
                     : cells << -cols & (0xFF << -cols & 0xFF) * kEachByte;
}

constexpr Word seen_from(Word cells, int rows, int cols) {
    return rows >= 0 ? seen_across(cells, cols) >> 8 * rows : seen_across(cells, cols) << 8 * -rows;
}

/// One count of bits less another. The baseline instruction set would call a library for each.
constexpr int bits_more(Word some, Word others) {
    const auto nibbles = [](Word bits) {
        bits -= bits >> 1 & 0x55 * kEachByte;
        return (bits & 0x33 * kEachByte) + (bits >> 2 & 0x33 * kEachByte);
    };
    const Word sums = nibbles(some) + 0x44 * kEachByte - nibbles(others);
    const Word bytes = (sums & 0x0F * kEachByte) + (sums >> 4 & 0x0F * kEachByte);
    return static_cast<int>(bytes * kEachByte >> 56) - 64;
}

/// The groups of cells less their holes, as in simd/small-inl.h.
constexpr int euler_number(Word cells) {
    const Word above = cells << 8;
    return bits_more(cells & ~(cells << 1 | above | above << 1),
                     above & ~(above << 1) & cells << 1);
}

/// What it does to take a mine from the centre of a window. To put one there does the opposite.
struct Removal {
    Word new_zeros;
    int least_gain;
    int most_gain;
};

/// `mines` lacks that mine. `zeros` may be those from before or after.
constexpr Removal removal(Word mines, Word zeros, Word on_board) {
    const Word old_zeros = zeros & ~kThreeByThree;
    const Word new_zeros = kThreeByThree & on_board & ~dilate(mines);
    const Word lone = kFiveByFive & on_board & ~mines & ~dilate(old_zeros);
    const Word touched = old_zeros & dilate(new_zeros);
    // The touched groups may be one opening or several. A ring round the mine is one, with a hole.
    const int any = touched != 0 ? 1 : 0;
    const int groups = std::max(euler_number(touched), any);
    const int gain =
        bits_more(lone & ~dilate(new_zeros), lone & ~kCentre) + euler_number(touched | new_zeros);
    return {new_zeros, gain - groups, gain - any};
}

}  // namespace

std::size_t MineMover::offset(Place place) const {
    return (place.col + kPlaneMargin) * (rows_ + 7) + place.row;
}

Word MineMover::window(const Plane& plane, Place place) const {
    return word_at(&plane[offset(place)]);
}

/// The cells are within `kReach` of the window's centre.
template <int kReach>
void MineMover::toggle(Plane& plane, Place place, Word cells) const {
    std::uint8_t* const centre = &plane[offset(place)];
    const std::ptrdiff_t height = rows_ + 7;
#pragma GCC unroll 10
    for (int cols = -4 - kReach; cols <= 3 + kReach; ++cols) {
        std::uint8_t* const column = centre + cols * height;
        put_word(column, word_at(column) ^ seen_across(cells, cols));
    }
}

MineMover::MineMover(const Board& board, const Recipe& recipe)
    : rows_(board.rows()),
      cols_(board.cols()),
      bits_(board.bits().begin(), board.bits().end()),
      bbbv_(parts_of_bits(bits_.data(), rows_, cols_).bbbv()),
      free_(board, recipe),
      mines_((cols_ + 2 * kPlaneMargin) * (rows_ + 7)),
      zeros_(mines_),
      on_board_(mines_) {
    const auto fill = [&](Plane& plane, auto has) {
        for (int row = 0; row < rows_; ++row) {
            for (int col = 0; col < cols_; ++col) {
                if (has(Place{row, col})) toggle<0>(plane, {row, col}, kCentre);
            }
        }
    };
    fill(on_board_, [](Place) { return true; });
    fill(mines_, [&](Place place) { return board.is_mine({place.row, place.col}); });
    fill(zeros_, [&](Place place) { return (window(mines_, place) & kThreeByThree) == 0; });
}

Range MineMover::propose(RandomState& random) {
    swap_ = free_.pick(random);
    const Place from = *swap_.mine;
    const Place to = *swap_.safe;
    const Removal taken =
        removal(window(mines_, from) ^ kCentre, window(zeros_, from), window(on_board_, from));
    Word mines = window(mines_, to);
    Word zeros = window(zeros_, to);
    if (const int down = to.row - from.row, across = to.col - from.col;
        std::max(std::abs(down), std::abs(across)) < kPlaneMargin) {
        mines ^= seen_from(kCentre, down, across);
        zeros ^= seen_from(taken.new_zeros, down, across);
    }
    const Removal put = removal(mines, zeros, window(on_board_, to));
    zeros_gained_ = taken.new_zeros;
    zeros_lost_ = put.new_zeros;
    proposed_ = {bbbv_ + taken.least_gain - put.most_gain,
                 bbbv_ + taken.most_gain - put.least_gain};
    return proposed_;
}

void MineMover::toggle_proposed_bits() {
    for (const Place place : {*swap_.mine, *swap_.safe})
        flip_bit(&bits_[place.row * words_for(cols_)], place.col);
}

std::int64_t MineMover::proposed_bbbv() {
    if (proposed_.least != proposed_.most) {
        toggle_proposed_bits();
        proposed_.least = proposed_.most = parts_of_bits(bits_.data(), rows_, cols_).bbbv();
        toggle_proposed_bits();
    }
    return proposed_.least;
}

Board MineMover::proposed_board() {
    toggle_proposed_bits();
    Board proposed = board();
    toggle_proposed_bits();
    return proposed;
}

void MineMover::accept() {
    bbbv_ = proposed_bbbv();
    toggle_proposed_bits();
    toggle<0>(mines_, *swap_.mine, kCentre);
    toggle<0>(mines_, *swap_.safe, kCentre);
    if (zeros_gained_ != 0) toggle<1>(zeros_, *swap_.mine, zeros_gained_);
    if (zeros_lost_ != 0) toggle<1>(zeros_, *swap_.safe, zeros_lost_);
    swap_.make();
}

Board MineMover::board() const {
    Board board(rows_, cols_);
    const std::int64_t words = words_for(cols_);
    for (std::int64_t row = 0; row < rows_; ++row)
        board.set_row_bits(row, std::span(bits_).subspan(row * words, words));
    return board;
}

}  // namespace sweepkit
