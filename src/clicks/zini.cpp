// The ZiNi family. A number's premium is what playing it saves: the closed lone numbers and
// openings that its chord opens, less its flags, the chord, and the click that opens it.
#include <algorithm>
#include <array>
#include <cstring>
#include <utility>
#include <vector>

#include "board/bits.h"
#include "support/compose.h"
#include "sweepkit/clicks.h"
#include "sweepkit/error.h"

namespace sweepkit {
namespace {

using Byte = std::uint8_t;

// Premiums are stored above kEven. Cells that cannot be played lie so far below that none climbs
// out.
constexpr Byte kEven = 128;
constexpr Byte kNeverPlayed = 64;
constexpr Byte kUntilOpen = 32;

/// What is still to be done to a cell.
enum Due : Byte { kNothing = 0, kMine = 1, kLone = 2, kRim = 4, kZero = 8 };

/// The board is turned so that ties go to the first cell in memory, and has a frame of one cell.
/// Whole-board steps are plain loops over bytes, which compilers vectorise.
class Greedy {
  public:
    /// Bit 0 of `order` scans by rows, bit 1 from the bottom and bit 2 from the right.
    Greedy(const Board& board, int order, bool human)
        : human_(human),
          stride_(static_cast<int>((order & 1) != 0 ? board.cols() : board.rows()) + 2),
          size_(static_cast<int>((board.rows() + 2) * (board.cols() + 2))),
          steps_{-stride_ - 1, -stride_, -stride_ + 1, -1, 1, stride_ - 1, stride_, stride_ + 1},
          bytes_(std::size_t{kPlanes} * plane_size()) {
        lay_mines(board, order);
        set_premiums();
        find_openings();
    }

    std::int64_t clicks() {
        for (std::size_t i = 0; human_ && i + 1 < opening_begins_.size(); ++i)
            left_click(opening_cells_[opening_begins_[i]]);
        for (int next_lone = 0; units_left_ > 0;) {
            const Byte* const premiums = plane(kPremiums);
            Byte best = 0;
#pragma GCC unroll 4
            for (int cell = 0; cell < (size_ | 15) + 1; ++cell)
                best = std::max(best, premiums[cell]);
            if (best >= kEven) {
                play(find(kPremiums, best, 0));
            } else if (human_) {
                left_click(next_lone = find(kDue, kLone, next_lone));
            } else {
                return clicks_ + units_left_;  // A left click never raises a premium here.
            }
        }
        return clicks_;
    }

  private:
    enum Plane : std::uint8_t { kDue, kPremiums, kMarks, kSums, kScratch, kPlanes };

    /// It has a line and a cell of zeros at each end, and a vector more after it.
    Byte* plane(Plane which) { return &bytes_[which * plane_size() + stride_ + 1]; }
    [[nodiscard]] int plane_size() const { return size_ + 2 * stride_ + 18; }

    /// The first cell from `from` on that has the value, or a negative number.
    int find(Plane which, Byte value, int from) {
        const void* const found = std::memchr(plane(which) + from, value, size_ - from);
        return found != nullptr ? static_cast<int>(static_cast<const Byte*>(found) - plane(which))
                                : -1;
    }

    /// Every other cell is rim, for now.
    void lay_mines(const Board& board, int order) {
        Byte* const due = plane(kDue);
        for (int line = stride_; line < size_ - stride_; line += stride_)
            std::fill_n(due + line + 1, stride_ - 2, kRim);
        const std::int64_t down = ((order & 1) != 0 ? stride_ : 1) * ((order & 2) != 0 ? -1 : 1);
        const std::int64_t across = ((order & 1) != 0 ? 1 : stride_) * ((order & 4) != 0 ? -1 : 1);
        Byte* const corner = due + stride_ + 1 -
                             std::min<std::int64_t>(down * (board.rows() - 1), 0) -
                             std::min<std::int64_t>(across * (board.cols() - 1), 0);
        const Word* word = board.bits().data();
        for (std::int64_t row = 0; row < board.rows(); ++row) {
            for (std::int64_t first = 0; first < board.cols(); first += kWordBits) {
                for (Word mines = *word++; mines != 0; mines &= mines - 1) {
                    corner[row * down + (first + std::countr_zero(mines)) * across] = kMine;
                }
            }
        }
    }

    /// For each cell, how many of this kind its 3x3 block has. Lasts until the next call.
    const Byte* count_near(Due kind) {
        const Byte* __restrict const due = plane(kDue);
        Byte* __restrict const lines = plane(kScratch);
        Byte* __restrict const sums = plane(kSums);
        const std::ptrdiff_t size = size_;
        const std::ptrdiff_t stride = stride_;
        const auto is = [&](std::ptrdiff_t cell) { return static_cast<Byte>(due[cell] == kind); };
        for (std::ptrdiff_t i = 0; i < size; ++i) lines[i] = is(i - 1) + is(i) + is(i + 1);
        for (std::ptrdiff_t i = 0; i < size; ++i)
            sums[i] = lines[i - stride] + lines[i] + lines[i + stride];
        return sums;
    }

    void set_premiums() {
        Byte* const due = plane(kDue);
        Byte* const premiums = plane(kPremiums);
        const int size = size_;
        const auto take_from_rim = [&](const Byte* near, Due kind) {
            for (int i = 0; i < size; ++i)
                due[i] = (due[i] ^ kRim) + near[i] == 0 ? Byte{kind} : due[i];
        };
        const Byte* const mines = count_near(kMine);
        std::copy_n(mines, size, premiums);
        take_from_rim(mines, kZero);
        take_from_rim(count_near(kZero), kLone);

        const Byte* const lone = count_near(kLone);
        const Byte closed = kEven - 2 - (human_ ? kUntilOpen : 0);
        int units = 0;
        for (int i = 0; i < size; ++i) {
            const Byte premium = closed + lone[i] - premiums[i];
            premiums[i] = (due[i] & (kLone | kRim)) != 0 ? premium : kNeverPlayed;
            units += static_cast<int>(due[i] == kLone);
        }
        units_left_ = units;
    }

    /// The steps from a cell to those of its neighbours that have any of `bits` in a plane.
    [[nodiscard]] unsigned steps_to(const Byte* cell, Byte bits) const {
        unsigned steps = 0;
        for (std::size_t i = 0; i < steps_.size(); ++i)
            steps |= static_cast<unsigned>((cell[steps_[i]] & bits) != 0) << i;
        return steps;
    }

    /// Lists each opening's zeros and rim, and adds it to the rim's premiums.
    void find_openings() {
        Byte* const unlisted = plane(kMarks);
        Byte* const premiums = plane(kPremiums);
        const Byte* const due = plane(kDue);
        const std::array steps = steps_;
        std::copy_n(due, size_, unlisted);
        opening_of_zero_.resize(size_);
        opening_cells_.resize(2 * size_ + 1);  // No cell is in three openings.
        int* const cells = opening_cells_.data();
        std::vector<int> zeros(size_);
        std::ptrdiff_t count = 0;
        for (int first = 0; first = find(kMarks, kZero, first), first >= 0; ++units_left_) {
            const std::ptrdiff_t begin = count;
            const auto opening = static_cast<int>(opening_begins_.size() - 1);
            unlisted[zeros[0] = cells[count++] = first] = kNothing;
            // Each neighbour is written down, and kept if it is new. No processor predicts which
            // are.
            int* end = zeros.data() + 1;
            for (const int* next = zeros.data(); next != end; ++next) {
                const std::ptrdiff_t zero = *next;
                opening_of_zero_[zero] = opening;
                for (const std::ptrdiff_t step : steps) {
                    const std::size_t kind = std::exchange(unlisted[zero + step], kNothing);
                    *end = cells[count] = static_cast<int>(zero + step);
                    count += (kind + kRim) / kZero;
                    end += kind / kZero;
                }
            }
            for (std::ptrdiff_t i = begin; i < count; ++i) {
                ++premiums[cells[i]];
                unlisted[cells[i]] = due[cells[i]] & kRim;
            }
            opening_begins_.push_back(static_cast<int>(count));
        }
    }

    /// Opens a cell, or flags it if it is a mine.
    void settle(int cell) {
        Byte* const due = plane(kDue);
        Byte* const premiums = plane(kPremiums);
        const int on_opening = human_ ? 1 + kUntilOpen : 1;
        const Byte kind = due[cell];
        if (kind == kZero) {
            --units_left_;
            const int* const cells = opening_cells_.data();
            const int end = opening_begins_[opening_of_zero_[cell] + 1];
            for (int i = opening_begins_[opening_of_zero_[cell]]; i < end; ++i) {
                premiums[cells[i]] +=
                    (std::exchange(due[cells[i]], kNothing) == kRim ? on_opening : 0) - 1;
            }
            return;
        }
        const auto mine = static_cast<int>(kind == kMine);
        const auto lone = static_cast<int>(kind == kLone);
        due[cell] = kNothing;
        premiums[cell] += on_opening * static_cast<int>(kind > kMine) + mine - lone;
        for (const std::ptrdiff_t step : steps_) premiums[cell + step] += mine - lone;
        clicks_ += mine;
        units_left_ -= lone;
    }

    void left_click(int cell) {
        ++clicks_;
        settle(cell);
    }

    void play(int number) {
        if (plane(kDue)[number] != kNothing) left_click(number);
        ++clicks_;
        for (unsigned steps = steps_to(plane(kDue) + number, 0xFF); steps != 0;
             steps &= steps - 1) {
            settle(number + static_cast<int>(steps_[std::countr_zero(steps)]));
        }
    }

    bool human_;
    int stride_;
    int size_;
    std::array<std::ptrdiff_t, 8> steps_;
    std::vector<Byte> bytes_;
    std::vector<int> opening_cells_;  // One opening after another.
    std::vector<int> opening_begins_{0};
    std::vector<int> opening_of_zero_;
    std::int64_t units_left_ = 0;
    std::int64_t clicks_ = 0;
};

std::int64_t least_clicks(const Board& board, int orders, bool human) {
    if (board.rows() * board.cols() > kMaxClickCells) {
        throw Error(compose("a {}x{} board is past the limit of 65536 cells for ZiNi", board.rows(),
                            board.cols()));
    }
    if (board.bits().empty()) return 0;
    std::int64_t least = kMaxClickCells;
    for (int order = 0; order < orders; ++order)
        least = std::min(least, Greedy(board, order, human).clicks());
    return least;
}

}  // namespace

std::int64_t zini(const Board& board) {
    return least_clicks(board, 1, false);
}

std::int64_t human_zini(const Board& board) {
    return least_clicks(board, 1, true);
}

std::int64_t zini_8way(const Board& board) {
    return least_clicks(board, 8, false);
}

}  // namespace sweepkit
