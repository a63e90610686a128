// The ZiNi family. A number's premium is what playing it saves: the covered lone numbers and
// openings that its chord opens, less its flags, the chord, and the click that opens it.
#include "clicks/zini.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <random>
#include <utility>
#include <vector>

#include "board/bits.h"
#include "board/padded_grid.h"
#include "clicks/block_maxima.h"
#include "measure/flood.h"
#include "simd/kernels.h"
#include "support/budget.h"
#include "sweepkit/clicks/clicks.h"

namespace sweepkit {
namespace {

using Byte = std::uint8_t;

// Premiums are stored above kEven. Cells that cannot be played lie so far below that none climbs
// out.
constexpr Byte kEven = 128;
constexpr Byte kNeverPlayed = 64;
constexpr Byte kUntilOpen = 32;

/// What is still to be done to a cell.
enum Due : Byte { kNothing = 0, kMine = 1, kLone = 2, kRim = kRimMark, kZero = kZeroMark };

/// A player on a board of any size. The board is turned so that ties go to the first cell in
/// memory, and has a frame of one cell. Whole-board steps are plain loops over bytes, which
/// compilers vectorise.
class Greedy {
  public:
    /// `order` is one of the kZiniOrders.
    Greedy(const Board& board, int order, bool human)
        : board_(board),
          order_(order),
          human_(human),
          grid_((order & 1) != 0 ? board.rows() : board.cols(),
                (order & 1) != 0 ? board.cols() : board.rows()),
          stride_(grid_.stride()),
          size_(grid_.size()),
          steps_(grid_.steps<std::ptrdiff_t>()),
          bytes_(std::size_t{kPlanes} * plane_size()),
          lists_(new int[std::size_t{kLists} * size_]),
          maxima_(plane(kPremiums), size_) {
        lay_mines(board, order);
        set_premiums();
        find_openings();
    }

    /// Plays as minesweeper.online does.
    std::int64_t clicks_looking_ahead() {
        for (int i = 0; i < size_ && !human_; ++i)
            plane(kPremiums)[i] -= static_cast<int>(plane(kDue)[i] == kRim);
        looks_ahead_ = true;
        return clicks();
    }

    /// Adds the numbers that it chords to `chords`, if there is one. `ties` picks among equals.
    std::int64_t clicks(std::vector<Cell>* chords = nullptr, std::mt19937_64* ties = nullptr) {
        for (int i = 0; human_ && i < openings_; ++i)
            left_click(list(kOpeningCells)[list(kOpeningBegins)[i]]);
        for (int next_lone = 0; units_left_ > 0;) {
            const Byte best = maxima_.greatest();
            if (best >= kEven) {
                const std::uint64_t skip = ties != nullptr ? (*ties)() % maxima_.count(best) : 0;
                int number = maxima_.place_of(best, static_cast<int>(skip));
                if (looks_ahead_) number = best_of_equals(number, best);
                if (chords != nullptr) chords->push_back(cell_at(number));
                play(number);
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

    /// The cells of one opening after another take two lists, as none is in three openings.
    enum List : std::uint8_t {
        kZeros,
        kOpeningOfZero,
        kOpeningBegins,
        kOpeningCells,
        kMoreCells,
        kLists
    };

    int* list(List which) { return &lists_[static_cast<std::size_t>(which) * size_]; }

    /// A plane has a line and a cell of zeros at each end, and a block more after it.
    Byte* plane(Plane which) { return &bytes_[which * plane_size() + stride_ + 1]; }
    [[nodiscard]] int plane_size() const { return size_ + 2 * stride_ + 2 + BlockMaxima::kBlock; }

    /// The first cell from `from` on that has the value, or a negative number.
    int find(Plane which, Byte value, int from) {
        const void* const found = std::memchr(plane(which) + from, value, size_ - from);
        return found != nullptr ? static_cast<int>(static_cast<const Byte*>(found) - plane(which))
                                : -1;
    }

    [[nodiscard]] Cell cell_at(int place) const {
        Cell cell = grid_.cell(place);
        if ((order_ & 1) == 0) std::swap(cell.row, cell.col);
        return {(order_ & 2) != 0 ? board_.rows() - 1 - cell.row : cell.row,
                (order_ & 4) != 0 ? board_.cols() - 1 - cell.col : cell.col};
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
        for_each_mine(board,
                      [&](Cell cell) { corner[cell.row * down + cell.col * across] = kMine; });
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
        const Byte covered = kEven - 2 - (human_ ? kUntilOpen : 0);
        int units = 0;
        for (int i = 0; i < size; ++i) {
            const Byte premium = covered + lone[i] - premiums[i];
            premiums[i] = (due[i] & (kLone | kRim)) != 0 ? premium : kNeverPlayed;
            units += static_cast<int>(due[i] == kLone);
        }
        units_left_ = units;
    }

    /// Lists each opening's zeros and rim, and adds it to the rim's premiums.
    void find_openings() {
        Byte* const unlisted = plane(kMarks);
        Byte* const premiums = plane(kPremiums);
        const Byte* const due = plane(kDue);
        std::copy_n(due, size_, unlisted);
        int* const cells = list(kOpeningCells);
        int* const opening_of_zero = list(kOpeningOfZero);
        list(kOpeningBegins)[0] = 0;
        std::ptrdiff_t count = 0;
        for (int first = 0; first = find(kMarks, kZero, first), first >= 0; ++units_left_) {
            const std::ptrdiff_t begin = count;
            const int opening = openings_++;
            count += flood_opening(unlisted, steps_, first, cells + count, list(kZeros));
            for (std::ptrdiff_t i = begin; i < count; ++i) {
                opening_of_zero[cells[i]] = opening;
                ++premiums[cells[i]];
                unlisted[cells[i]] = due[cells[i]] & kRim;
            }
            list(kOpeningBegins)[openings_] = static_cast<int>(count);
        }
    }

    /// Tries each number that has the best premium. One is scored by the best premium that it
    /// leaves, and then by how many numbers have that.
    int best_of_equals(int first, Byte best) {
        if (find(kPremiums, best, first + 1) < 0) return first;
        const std::vector<Byte> before(bytes_.data(), plane(kMarks));
        const BlockMaxima maxima = maxima_;
        const std::array counts{clicks_, units_left_};
        int chosen = first;
        std::int64_t best_score = -1;
        for (int number = first; number >= 0; number = find(kPremiums, best, number + 1)) {
            play(number);
            const Byte next = maxima_.greatest();
            const std::int64_t score = std::int64_t{1000} * (next - kEven) + maxima_.count(next);
            if (score > best_score) chosen = number;
            best_score = std::max(best_score, score);
            std::copy(before.begin(), before.end(), bytes_.begin());
            maxima_ = maxima;
            clicks_ = counts[0];
            units_left_ = counts[1];
        }
        return chosen;
    }

    [[nodiscard]] int on_opening() const { return human_ ? 1 + kUntilOpen : 1; }

    void note_changes(int centre, int reach) {
        for (int line = -reach; line <= reach; ++line) {
            maxima_.note_change(centre + line * stride_ - reach);
            maxima_.note_change(centre + line * stride_ + reach);
        }
    }

    void open_opening(int zero) {
        Byte* const due = plane(kDue);
        Byte* const premiums = plane(kPremiums);
        const int gain = on_opening();
        const int* const cells = list(kOpeningCells);
        const int* const span = list(kOpeningBegins) + list(kOpeningOfZero)[zero];
        for (int i = span[0], end = span[1]; i < end; ++i) {
            premiums[cells[i]] += (std::exchange(due[cells[i]], kNothing) == kRim ? gain : 0) - 1;
            maxima_.note_change(cells[i]);
        }
        --units_left_;
    }

    void left_click(int unit) {
        ++clicks_;
        if (plane(kDue)[unit] == kZero) {
            open_opening(unit);
            return;
        }
        plane(kDue)[unit] = kNothing;
        plane(kPremiums)[unit] += on_opening() - 1;
        for (const std::ptrdiff_t step : steps_) --plane(kPremiums)[unit + step];
        note_changes(unit, 1);
        --units_left_;
    }

    /// Takes the three cells of a line as one word, so that no branch depends on what they hold.
    /// No premium leaves its byte, so words of them add and subtract as their bytes would.
    void play(int number) {
        constexpr Word kOnes = 0x010101;
        const std::ptrdiff_t stride = stride_;
        Byte* const due = plane(kDue) + number - stride - 1;
        Byte* const premiums = plane(kPremiums) + number - 2 * stride - 2;
        clicks_ += due[stride + 1] != kNothing ? 2 : 1;
        std::array<Word, 5> changes{};
        Word mines = 0;
        Word lone = 0;
        Word zeros = 0;
        for (int line = 0; line < 3; ++line) {
            const Word cells = word_at(due + line * stride);
            const Word left = cells & ~(kOnes * (kMine | kLone | kRim));
            put_word(due + line * stride, left);
            const Word spread = ((cells & kOnes) - (cells / kLone & kOnes)) * kOnes;
            const Word opened = (cells / kLone | cells / kRim) & kOnes;
            changes[line] += spread;
            changes[line + 1] += spread + (opened << 8) * on_opening();
            changes[line + 2] += spread;
            mines += cells & kOnes;
            lone += cells / kLone & kOnes;
            zeros |= (cells / kZero & kOnes) << line;
        }
        for (int line = 0; line < 5; ++line)
            put_word(premiums + line * stride, word_at(premiums + line * stride) + changes[line]);
        note_changes(number, 2);
        clicks_ += static_cast<Byte>(mines * kOnes >> 16);
        units_left_ -= static_cast<Byte>(lone * kOnes >> 16);
        for (; zeros != 0; zeros &= zeros - 1) {
            const int bit = std::countr_zero(zeros);
            const int zero = number + (bit % 8 - 1) * stride_ + bit / 8 - 1;
            if (plane(kDue)[zero] == kZero) open_opening(zero);
        }
    }

    const Board& board_;
    int order_;
    bool human_;
    bool looks_ahead_ = false;
    PaddedGrid<1> grid_;
    int stride_;
    int size_;
    std::array<std::ptrdiff_t, 8> steps_;
    std::vector<Byte> bytes_;
    std::unique_ptr<int[]> lists_;
    BlockMaxima maxima_;  // Of the premiums.
    int openings_ = 0;
    std::int64_t units_left_ = 0;
    std::int64_t clicks_ = 0;
};

using ClicksByPlayer = std::array<std::int64_t, kZiniPlayers>;

Zinis figures_in(const ClicksByPlayer& clicks) {
    return {clicks[0], clicks[kHumanPlayer],
            *std::min_element(clicks.begin(), clicks.begin() + kZiniOrders)};
}

}  // namespace

Zinis zinis_of_any_size(const Board& board, unsigned players) {
    check_cell_limit(board.rows(), board.cols(), kMaxClickCells, Code::kZini);
    ClicksByPlayer clicks{};
    for (int player = 0; player < kZiniPlayers && !board.bits().empty(); ++player) {
        if ((players >> player & 1) != 0)
            clicks[player] = Greedy(board, player % kZiniOrders, player == kHumanPlayer).clicks();
    }
    return figures_in(clicks);
}

Zinis zinis(const Board& board, unsigned players) {
    ClicksByPlayer clicks{};
    const bool played =
        fits_zini_kernel(board.rows(), board.cols()) &&
        kernels().play_zinis(board.bits().data(), static_cast<int>(board.rows()),
                             static_cast<int>(board.cols()), players, clicks.data());
    return played ? figures_in(clicks) : zinis_of_any_size(board, players);
}

std::int64_t zini(const Board& board) {
    return zinis(board, Zinis::kPlain).plain;
}

std::int64_t human_zini(const Board& board) {
    return zinis(board, Zinis::kHuman).human;
}

std::int64_t zini_8way(const Board& board) {
    return zinis(board, Zinis::kEightWay).eight_way;
}

std::int64_t online_human_zini(const Board& board) {
    check_cell_limit(board.rows(), board.cols(), kMaxOnlineZiniCells, Code::kZini);
    return board.bits().empty() ? 0 : Greedy(board, 0, true).clicks_looking_ahead();
}

std::int64_t online_zini(const Board& board) {
    const std::int64_t human = online_human_zini(board);
    return human == 0 ? 0 : std::min(human, Greedy(board, 0, false).clicks_looking_ahead());
}

std::int64_t random_zini(const Board& board, std::uint64_t seed, int runs, const Limits& limits) {
    check_cell_limit(board.rows(), board.cols(), kMaxClickCells, Code::kZini);
    if (board.bits().empty()) return 0;
    std::mt19937_64 ties(seed);
    std::int64_t least = kMaxClickCells;
    Budget budget(limits);
    for (int run = 0; run < std::max(runs, 1); ++run) {
        if (!budget.has_time()) throw TooHard(message(Code::kZiniTimeLimit, limits.time_limit));
        least = std::min(least, Greedy(board, 0, false).clicks(nullptr, &ties));
    }
    return least;
}

std::vector<Cell> zini_8way_chords(const Board& board) {
    std::vector<Cell> best;
    std::int64_t least = INT64_MAX;
    for (int order = 0; order < kZiniOrders; ++order) {
        std::vector<Cell> chords;
        const std::int64_t clicks = Greedy(board, order, false).clicks(&chords);
        if (clicks < least) best = std::move(chords);
        least = std::min(least, clicks);
    }
    return best;
}

std::optional<double> efficiency(const Board& board) {
    const std::int64_t clicks = zini_8way(board);
    if (clicks == 0) return std::nullopt;
    return 100 * static_cast<double>(bbbv(board, 1)) / static_cast<double>(clicks);
}

}  // namespace sweepkit
