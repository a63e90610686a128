// The 3BV of boards whose rows fit a word, alone or with one board in each lane of a vector.
//
// Openings = Euler number + holes, where a hole is a group of non-zero cells, joined by side, that
// zeros cut off from the edge. The Euler number is a popcount. Holes are rare, and one pass down
// the board can nearly always prove that there are none.

/// Passes down a board, or a vector of boards.
///
/// `mines(row)` must also give an empty row below the last. `visit(row, zeros, inland)` gets the
/// zeros, and the non-zero cells not yet known to reach the edge. `tally(lone, gained, lost)` gets
/// the lone numbers and the cells that raise and lower the Euler number; no cell is in two of them.
/// The result is 0 only if there is no hole.
template <class V, class Mines, class Visit, class Tally>
HWY_INLINE V sweep_down(int rows, V all, Mines mines, Visit visit, Tally tally) {
    const V none = Xor(all, all);
    const V off_the_sides = And(east(all), west(all));
    V doubt = none;

    V row_mines = mines(0);
    V wide_mines = widen(row_mines);
    V mines_near = wide_mines;  // Within a step of a mine in this row or the one above.
    V zeros_above = none;
    V inland_above = none;
    V wide_zeros_above = none;
    V taken_above = all;  // Not lone in the row above, whatever this row holds.
    V gained_above = none;
    V lost_above = none;
    for (int row = 0; row < rows; ++row) {
        const V mines_below = mines(row + 1);
        const V wide_mines_below = widen(mines_below);
        const V zeros = AndNot(Or(mines_near, wide_mines_below), all);
        const V wide_zeros = widen(zeros);
        tally(AndNot(Or(taken_above, wide_zeros), all), gained_above, lost_above);

        // Each run of zeros adds one and each pair of touching runs takes one away.
        const V past_zeros = east(zeros);
        const V past_above = east(zeros_above);
        gained_above = AndNot(Or(past_zeros, Or(zeros_above, past_above)), zeros);
        lost_above = And(AndNot(past_above, zeros_above), past_zeros);

        // The last row of a hole is a whole run of inland cells with zeros at both ends and below.
        // Adding 1 at the run's first cell carries through to the zero after it.
        const V floored = And(inland_above, zeros);
        doubt = Or(doubt, And(Add(floored, And(floored, past_above)), zeros_above));

        // Reaching the edge passes down, east along a whole run by carry, and west by one step.
        const V solid = Xor(zeros, all);
        V inland = And(And(solid, off_the_sides), Or(zeros_above, inland_above));
        inland = And(inland, Add(solid, Xor(solid, inland)));
        inland = And(inland, west(Or(zeros, inland)));
        visit(row, zeros, inland);

        taken_above = Or(Or(row_mines, wide_zeros), wide_zeros_above);
        wide_zeros_above = wide_zeros;
        zeros_above = zeros;
        inland_above = inland;
        mines_near = Or(wide_mines, wide_mines_below);
        wide_mines = wide_mines_below;
        row_mines = mines_below;
    }
    tally(AndNot(taken_above, all), gained_above, lost_above);
    return doubt;
}

/// Counts the holes among the inland cells, which it uses up.
HWY_NOINLINE inline int count_holes(const Word* zeros, Word* inland, int rows) {
    // Takes from `inland` all that touches a non-zero cell outside it. `stale` is a set of rows.
    const auto wear_away = [&](Word stale) HWY_ATTR {
        while (stale != 0) {
            const int row = __builtin_ctzll(stale);
            stale &= stale - 1;
            if (inland[row] == 0) continue;
            const Word sheltered = inland[row] & (zeros[row - 1] | inland[row - 1]) &
                                   (zeros[row + 1] | inland[row + 1]);
            Word kept = sheltered;
            for (Word before = 0; kept != before;) {
                before = kept;
                kept &= east(zeros[row] | kept) & west(zeros[row] | kept);
            }
            if (kept != inland[row]) stale |= Word{5} << (row - 1);
            inland[row] = kept;
        }
    };
    inland[rows - 1] = 0;
    Word stale = 0;
    for (int row = 0; row < rows; ++row) stale |= static_cast<Word>(inland[row] != 0) << row;
    wear_away(stale);

    int holes = 0;
    for (int row = 1; row < rows; ++row) {
        for (; inland[row] != 0; ++holes) {
            inland[row] &= inland[row] - 1;
            wear_away(Word{3} << row);
        }
    }
    return holes;
}

inline BbbvParts small_parts(const Word* mines, int rows, int cols) {
    Word zeros[kSmallSide];
    Word inland[kSmallSide];
    BbbvParts parts;
    const Word doubt = sweep_down(
        rows, last_word_mask(cols), [&](int row) HWY_ATTR { return row < rows ? mines[row] : 0; },
        [&](int row, Word row_zeros, Word row_inland) HWY_ATTR {
            zeros[row] = row_zeros;
            inland[row] = row_inland;
        },
        [&](Word lone, Word gained, Word lost) HWY_ATTR {
            parts.lone_numbers += bit_count(lone);
            parts.openings += bit_count(gained) - bit_count(lost);
        });
    if (doubt != 0) parts.openings += count_holes(zeros, inland, rows);
    return parts;
}

#if HWY_TARGET == HWY_SCALAR

inline void small_batch(const Word* const* boards, std::int64_t count, int rows, int cols,
                        std::int64_t* bbbv) {
    for (std::int64_t i = 0; i < count; ++i) bbbv[i] = small_parts(boards[i], rows, cols).bbbv();
}

#else

/// Boards are turned into lanes this many at a time, so that the stores have landed by the loads.
inline constexpr int kBlockBoards = 32;

/// The sum of the bytes of each lane.
template <class D>
HWY_INLINE hn::Vec<D> sum_bytes(D d, hn::Vec<D> bytes) {
    using Lane = hn::TFromD<D>;
    const auto low_bytes = hn::Set(d, static_cast<Lane>(0x00FF00FF00FF00FF));
    auto sum = Add(And(bytes, low_bytes), And(ShiftRight<8>(bytes), low_bytes));
    if constexpr (sizeof(Lane) > 4) sum = Add(sum, ShiftRight<32>(sum));
    if constexpr (sizeof(Lane) > 2) sum = Add(sum, ShiftRight<16>(sum));
    return And(sum, hn::Set(d, Lane{0xFFFF}));
}

/// Measures one vector of boards. Row `r` of each is at `mines + r * kBlockBoards`.
template <class Lane>
HWY_INLINE void measure_lanes(const Lane* mines, int rows, int cols, Lane* bbbv, Lane* doubt) {
    const Tag<Lane> d;
    const hn::Repartition<std::uint8_t, Tag<Lane> > bytes;
    using V = hn::Vec<Tag<Lane> >;

    // Counts gather in bytes, which hold 31 rows' worth.
    V total = hn::Zero(d);
    auto added = hn::Zero(bytes);
    auto taken = hn::Zero(bytes);
    int gathered = 0;
    const auto settle = [&]() HWY_ATTR {
        total = hn::Sub(Add(total, sum_bytes(d, hn::BitCast(d, added))),
                        sum_bytes(d, hn::BitCast(d, taken)));
        added = taken = hn::Zero(bytes);
        gathered = 0;
    };
    const V doubts = sweep_down(
        rows, hn::Set(d, static_cast<Lane>(last_word_mask(cols))),
        [&](std::ptrdiff_t row) HWY_ATTR { return hn::LoadU(d, mines + row * kBlockBoards); },
        [](int, V, V) HWY_ATTR {},
        [&](V lone, V gained, V lost) HWY_ATTR {
            added = Add(added, hn::PopulationCount(hn::BitCast(bytes, Or(lone, gained))));
            taken = Add(taken, hn::PopulationCount(hn::BitCast(bytes, lost)));
            if (HWY_UNLIKELY(++gathered == 31)) settle();
        });
    settle();
    hn::StoreU(total, d, bbbv);
    hn::StoreU(doubts, d, doubt);
}

template <class Lane>
void batch_in_lanes(const Word* const* boards, std::int64_t count, int rows, int cols,
                    std::int64_t* bbbv) {
    HWY_ALIGN_MAX Lane mines[kSmallSide + 1][kBlockBoards];
    HWY_ALIGN_MAX Lane totals[kBlockBoards];
    HWY_ALIGN_MAX Lane doubts[kBlockBoards];
    std::memset(mines, 0, (rows + 1) * sizeof(mines[0]));
    const int lanes = static_cast<int>(hn::Lanes(Tag<Lane>()));

    for (; count > 0; count -= kBlockBoards, boards += kBlockBoards, bbbv += kBlockBoards) {
        const int block = static_cast<int>(HWY_MIN(count, kBlockBoards));
        for (int i = 0; i < block; ++i) {
            const Word* const board = boards[i];
#pragma GCC unroll 8
            for (int row = 0; row < rows; ++row) mines[row][i] = static_cast<Lane>(board[row]);
        }
        for (int i = 0; i < block; i += lanes) {
            measure_lanes(&mines[0][0] + i, rows, cols, totals + i, doubts + i);
        }
        for (int i = 0; i < block; ++i) {
            bbbv[i] = doubts[i] == 0 ? static_cast<std::int64_t>(totals[i])
                                     : small_parts(boards[i], rows, cols).bbbv();
        }
        if (count <= kBlockBoards) break;
    }
}

inline void small_batch(const Word* const* boards, std::int64_t count, int rows, int cols,
                        std::int64_t* bbbv) {
    if (count == 1) {
        *bbbv = small_parts(*boards, rows, cols).bbbv();
    } else if (cols <= 16) {
        batch_in_lanes<std::uint16_t>(boards, count, rows, cols, bbbv);
    } else if (cols <= 32) {
        batch_in_lanes<std::uint32_t>(boards, count, rows, cols, bbbv);
    } else {
        batch_in_lanes<std::uint64_t>(boards, count, rows, cols, bbbv);
    }
}

#endif
