// The premiums and the openings of a small board, which the players of zini-inl.h begin from.

using Key = std::uint16_t;
using KeyTag = hn::CappedTag<Key, kZiniSide>;
inline constexpr int kKeyLanes = hn::MaxLanes(KeyTag());

inline constexpr int kPlaceBits = 10;
inline constexpr Key kOnePremium = 1 << kPlaceBits;
// Cells that cannot be played lie so far below a premium of 0 that none climbs out.
inline constexpr Key kEvenKey = 48 * kOnePremium;
inline constexpr Key kNeverPlayedKey = 12 * kOnePremium;

/// Sets of cells, a word a row, with two empty rows above and below.
struct CellRows {
    Word& operator[](int row) { return rows[row + 2]; }
    Word operator[](int row) const { return rows[row + 2]; }
    [[nodiscard]] HWY_INLINE Word near(int row) const {
        return widen(rows[row + 1] | rows[row + 2] | rows[row + 3]);
    }

    Word rows[kZiniSide + 4]{};
};

/// What all the players begin from.
class ZiniBoard {
  public:
    static constexpr int kMostOpenings = 63;

    struct Opening {
        int top;
        int end;
        std::uint32_t rim[kZiniSide];
    };

    /// Returns false if there are too many openings.
    HWY_INLINE bool set_up(const Word* board, int row_count, int cols) {
        rows = row_count;
        const Word all = last_word_mask(cols);
        CellRows zeros;
        for (int row = 0; row < rows; ++row) mines[row] = board[row];
        for (int row = 0; row < rows; ++row) zeros[row] = all & ~mines.near(row);
        for (int row = 0; row < rows; ++row) {
            rim[row] = all & zeros.near(row) & ~zeros[row];
            lone[row] = all & ~(zeros.near(row) | mines[row]);
            bbbv += bit_count(lone[row]);
        }
        set_premiums();
        std::memset(openings_at, 0, sizeof(Key) * kZiniSide * rows);
        for (int row = 0; row < rows; ++row) {
            while (zeros[row] != 0) {
                if (opening_count == kMostOpenings) return false;
                take_opening(zeros, row);
            }
        }
        bbbv += opening_count;
        return true;
    }

    int rows = 0;
    std::int64_t bbbv = 0;
    CellRows mines;
    CellRows lone;
    CellRows rim;
    HWY_ALIGN_MAX Key
        premiums[kZiniSide * kZiniSide];  ///< While covered, and without the openings.
    HWY_ALIGN_MAX Key openings_at[kZiniSide * kZiniSide];  ///< A byte each for up to two, or 0.
    int opening_count = 0;
    Opening openings[kMostOpenings + 1];  ///< From 1.

  private:
    void set_premiums() {
        const KeyTag d;
        for (int col = 0; col < kZiniSide; col += kKeyLanes) {
            const auto gain = [&](int row) HWY_ATTR {
                return hn::Sub(minus_count_in_row(d, mines[row], col),
                               minus_count_in_row(d, lone[row], col));
            };
            auto middle = gain(0);
            auto above_and_middle = middle;
            for (int row = 0; row < rows; ++row) {
                const auto below = gain(row + 1);
                const auto premium = Add(ShiftLeft<kPlaceBits>(Add(above_and_middle, below)),
                                         hn::Set(d, kEvenKey - 2 * kOnePremium));
                hn::Store(hn::IfThenElse(bits_to_mask(d, (lone[row] | rim[row]) >> col), premium,
                                         hn::Set(d, kNeverPlayedKey)),
                          d, premiums + row * kZiniSide + col);
                above_and_middle = Add(middle, below);
                middle = below;
            }
        }
    }

    /// Takes the opening of the first zero, which is in row `top`, out of `zeros`.
    HWY_INLINE void take_opening(CellRows& zeros, int top) {
        flooded_[top] = zeros[top] & -zeros[top];
        int end = top + 1;
        for (Word missed = 1; missed != 0;) {
            missed = 0;
            Word left_above = 0;
            for (int row = top; row <= end; ++row) {
                Word cells = flooded_.near(row) & zeros[row];
                // A carry floods the east at once. The west gets two steps, which is mostly enough.
                cells |= zeros[row] & ~(zeros[row] + cells);
                cells |= west(cells) & zeros[row];
                cells |= west(cells) & zeros[row];
                flooded_[row] = cells;
                missed |= widen(cells) & (left_above | (zeros[row] & ~cells));
                left_above = zeros[row] & ~cells;
                end += static_cast<int>(row == end && cells != 0);
            }
        }

        const KeyTag d;
        Opening& opening = openings[++opening_count];
        opening.top = HWY_MAX(top - 1, 0);
        opening.end = HWY_MIN(end + 1, rows);
        const auto number = hn::Set(d, static_cast<Key>(opening_count));
        for (int row = opening.top; row < opening.end; ++row) {
            const Word cells = flooded_.near(row) & rim[row];
            opening.rim[row] = static_cast<std::uint32_t>(cells);
            zeros[row] &= ~flooded_[row];
            for (int col = 0; col < kZiniSide; col += kKeyLanes) {
                Key* const at = openings_at + row * kZiniSide + col;
                const auto before = hn::Load(d, at);
                hn::Store(hn::IfThenElse(bits_to_mask(d, cells >> col),
                                         Or(ShiftLeft<8>(before), number), before),
                          d, at);
            }
        }
        flooded_ = {};
    }

    CellRows flooded_;
};
