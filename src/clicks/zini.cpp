// The ZiNi family. A number's premium is what playing it saves: the closed lone numbers and
// openings that its chord opens, less its flags, the chord, and the click that opens it.
#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "board/bits.h"
#include "support/compose.h"
#include "sweepkit/clicks.h"
#include "sweepkit/error.h"
#include "sweepkit/measure.h"

namespace sweepkit {
namespace {

/// Of a cell, on a board with a frame of one cell round it, row by row.
using Index = std::int32_t;

/// Far enough below 0 that no premium climbs out of it.
constexpr int kNeverPlayed = -64;
constexpr int kNotYetPlayable = -32;
/// An open number with one mine, which is flagged, and seven closed lone numbers round it.
constexpr int kHighestPremium = 6;

/// What no play changes.
struct Layout {
    explicit Layout(const Board& board);

    Index rows;
    Index cols;
    std::array<Index, 8> steps;
    std::vector<CellClass> classes;  ///< The frame is rim, which no click needs to open.
    std::vector<std::int8_t> premiums;
    std::vector<std::uint8_t> closed;
    /// Each opening's zeros and rim, one opening after another, and where each one's begin.
    std::vector<Index> opening_cells;
    std::vector<std::size_t> opening_begins{0};
    std::vector<Index> opening_of_zero;
    std::int64_t bbbv = 0;

    [[nodiscard]] Index index(Index row, Index col) const {
        return (row + 1) * (cols + 2) + col + 1;
    }

  private:
    void add_opening(Index first, std::vector<Index>& last_opening);
};

Layout::Layout(const Board& board)
    : rows(static_cast<Index>(board.rows())),
      cols(static_cast<Index>(board.cols())),
      steps{-cols - 3, -cols - 2, -cols - 1, -1, 1, cols + 1, cols + 2, cols + 3},
      classes((rows + 2) * (cols + 2), CellClass::kRim),
      premiums(classes.size(), kNeverPlayed),
      closed(classes.size()) {
    const CellMap<CellClass> plain = cell_classes(board);
    for (Index row = 0; row < rows; ++row) {
        std::copy_n(&plain[{row, 0}], cols, &classes[index(row, 0)]);
        std::fill_n(&closed[index(row, 0)], cols, 1);
    }
    const auto worth = [&](Index cell) {
        return static_cast<int>(classes[cell] == CellClass::kLone) -
               static_cast<int>(classes[cell] == CellClass::kMine);
    };
    for (Index cell = index(0, 0); cell <= index(rows - 1, cols - 1); ++cell) {
        int premium = worth(cell) - 2;
        for (const Index step : steps) premium += worth(cell + step);
        const bool number = classes[cell] == CellClass::kLone || classes[cell] == CellClass::kRim;
        premiums[cell] =
            static_cast<std::int8_t>(number && closed[cell] != 0 ? premium : kNeverPlayed);
        bbbv += static_cast<int>(classes[cell] == CellClass::kLone);
    }
    std::vector<Index> last_opening(classes.size(), -1);
    for (Index cell = 0; cell < std::ssize(classes); ++cell) {
        if (classes[cell] == CellClass::kZero && last_opening[cell] < 0)
            add_opening(cell, last_opening);
    }
    opening_of_zero = std::move(last_opening);
}

void Layout::add_opening(Index first, std::vector<Index>& last_opening) {
    const auto opening = static_cast<Index>(opening_begins.size() - 1);
    last_opening[first] = opening;
    opening_cells.push_back(first);
    for (std::size_t done = opening_begins.back(); done < opening_cells.size(); ++done) {
        const Index cell = opening_cells[done];
        ++premiums[cell];
        if (classes[cell] != CellClass::kZero) continue;
        for (const Index step : steps) {
            if (closed[cell + step] != 0 &&
                std::exchange(last_opening[cell + step], opening) != opening) {
                opening_cells.push_back(cell + step);
            }
        }
    }
    opening_begins.push_back(opening_cells.size());
    ++bbbv;
}

/// One greedy game. For each premium from 0 up it keeps the set of cells that have it, in the order
/// that breaks ties, so the next cell is a first bit.
class Greedy {
  public:
    /// Bit 0 of `order` scans by rows, bit 1 from the bottom and bit 2 from the right.
    Greedy(const Layout& layout, int order, bool human)
        : layout_(layout),
          human_(human),
          premiums_(layout.premiums),
          closed_(layout.closed),
          ranks_(closed_.size()),
          cells_by_rank_(layout.rows * layout.cols),
          words_(words_for(std::ssize(cells_by_rank_))),
          sets_((kHighestPremium + 2) * words_),
          units_left_(layout.bbbv) {
        for (Index row = 0; row < layout.rows; ++row) {
            for (Index col = 0; col < layout.cols; ++col) {
                const Index down = (order & 2) != 0 ? layout.rows - 1 - row : row;
                const Index across = (order & 4) != 0 ? layout.cols - 1 - col : col;
                const Index rank =
                    (order & 1) != 0 ? down * layout.cols + across : across * layout.rows + down;
                const Index cell = layout.index(row, col);
                ranks_[cell] = rank;
                cells_by_rank_[rank] = cell;
                if (human)
                    premiums_[cell] = static_cast<std::int8_t>(premiums_[cell] + kNotYetPlayable);
                flip(cell);
            }
        }
    }

    std::int64_t clicks() {
        for (Index opening = 0; human_ && opening + 1 < std::ssize(layout_.opening_begins);
             ++opening) {
            left_click(layout_.opening_cells[layout_.opening_begins[opening]]);
        }
        auto unit = cells_by_rank_.begin();
        while (units_left_ > 0) {
            if (const Index best = best_cell(); best >= 0) {
                play(best);
            } else if (human_) {
                while (closed_[*unit] == 0 || layout_.classes[*unit] != CellClass::kLone) ++unit;
                left_click(*unit);
            } else {
                return clicks_ + units_left_;  // A left click never raises a premium here.
            }
        }
        return clicks_;
    }

  private:
    /// In or out of the set of its premium. All that are below 0 share one that is never read.
    void flip(Index cell) {
        const int level = std::max(premiums_[cell] + 1, 0);
        const auto rank = static_cast<std::uint32_t>(ranks_[cell]);
        sets_[level * words_ + rank / kWordBits] ^= Word{1} << rank % kWordBits;
    }

    void add_premium(Index cell, int more) {
        flip(cell);
        premiums_[cell] = static_cast<std::int8_t>(premiums_[cell] + more);
        flip(cell);
    }

    [[nodiscard]] Index best_cell() const {
        for (int level = kHighestPremium + 1; level > 0; --level) {
            for (std::int64_t word = 0; word < words_; ++word) {
                const Word cells = sets_[level * words_ + word];
                if (cells != 0) return cells_by_rank_[word * kWordBits + std::countr_zero(cells)];
            }
        }
        return -1;
    }

    void open(Index cell) {
        const int playable = human_ ? 1 - kNotYetPlayable : 1;
        if (layout_.classes[cell] == CellClass::kZero) {
            --units_left_;
            const Index opening = layout_.opening_of_zero[cell];
            for (std::size_t i = layout_.opening_begins[opening];
                 i < layout_.opening_begins[opening + 1]; ++i) {
                const Index part = layout_.opening_cells[i];
                add_premium(part, playable * std::exchange(closed_[part], 0) - 1);
            }
            return;
        }
        closed_[cell] = 0;
        const bool lone = layout_.classes[cell] == CellClass::kLone;
        add_premium(cell, playable - static_cast<int>(lone));
        if (!lone) return;
        --units_left_;
        for (const Index step : layout_.steps) add_premium(cell + step, -1);
    }

    void left_click(Index cell) {
        ++clicks_;
        open(cell);
    }

    void play(Index number) {
        if (closed_[number] != 0) left_click(number);
        ++clicks_;
        for (const Index step : layout_.steps) {
            const Index cell = number + step;
            if (closed_[cell] == 0) continue;
            if (layout_.classes[cell] != CellClass::kMine) {
                open(cell);
                continue;
            }
            ++clicks_;
            closed_[cell] = 0;  // For a mine, flagged.
            for (const Index further : layout_.steps) add_premium(cell + further, 1);
        }
    }

    const Layout& layout_;
    bool human_;
    std::vector<std::int8_t> premiums_;
    std::vector<std::uint8_t> closed_;
    std::vector<Index> ranks_;
    std::vector<Index> cells_by_rank_;
    std::int64_t words_;
    std::vector<Word> sets_;
    std::int64_t units_left_;
    std::int64_t clicks_ = 0;
};

std::int64_t least_clicks(const Board& board, int orders, bool human) {
    if (board.rows() * board.cols() > kMaxClickCells) {
        throw Error(compose("a {}x{} board is past the limit of 65536 cells for ZiNi", board.rows(),
                            board.cols()));
    }
    if (board.bits().empty()) return 0;
    const Layout layout(board);
    std::int64_t least = layout.bbbv;
    for (int order = 0; order < orders; ++order)
        least = std::min(least, Greedy(layout, order, human).clicks());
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
