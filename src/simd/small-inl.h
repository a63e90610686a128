// The 3BV of boards whose rows fit a few words.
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
    V taken_above = all;  // These cells are not lone in the row above, whatever this row holds.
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
template <class Row>
HWY_NOINLINE int count_holes(const Row* zeros, Row* inland, int rows) {
    // Takes from `inland` all that touches a non-zero cell outside it. `stale` is a set of rows.
    Row stale{};
    const auto wear_away = [&]() HWY_ATTR {
        while (any(stale)) {
            const int row = take_first(stale);
            if (!any(inland[row])) continue;
            Row kept = And(inland[row], And(Or(zeros[row - 1], inland[row - 1]),
                                            Or(zeros[row + 1], inland[row + 1])));
            for (Row before{}; any(Xor(kept, before));) {
                before = kept;
                const Row shelter = Or(zeros[row], kept);
                kept = And(kept, And(east(shelter), west(shelter)));
            }
            if (!any(Xor(kept, inland[row]))) continue;
            inland[row] = kept;
            insert(stale, row - 1);
            insert(stale, row + 1);
        }
    };
    inland[rows - 1] = {};
    for (int row = 0; row < rows; ++row) insert(stale, row, any(inland[row]));
    wear_away();

    int holes = 0;
    for (int row = 1; row < rows; ++row) {
        for (; any(inland[row]); ++holes) {
            take_first(inland[row]);
            insert(stale, row);
            insert(stale, row + 1);
            wear_away();
        }
    }
    return holes;
}

/// Neither side is longer than N words have bits.
template <int N>
HWY_INLINE BbbvParts parts_in_words(const Word* mines, int rows, int cols) {
    using Row = Wide<N>;
    const int words = N == 1 ? 1 : static_cast<int>(words_for(cols));
    Row zeros[N * kWordBits];
    Row inland[N * kWordBits];
    Row all = word_by_word<N>([&](int i) HWY_ATTR { return i < words ? ~Word{0} : 0; });
    all.words[words - 1] = last_word_mask(cols);

    BbbvParts parts;
    const Row doubt = sweep_down(
        rows, all,
        [&](int row) HWY_ATTR {
            return word_by_word<N>([&](int i) HWY_ATTR {
                return row < rows && i < words ? mines[row * words + i] : 0;
            });
        },
        [&](int row, Row row_zeros, Row row_inland) HWY_ATTR {
            zeros[row] = row_zeros;
            inland[row] = row_inland;
        },
        [&](Row lone, Row gained, Row lost) HWY_ATTR {
            parts.lone_numbers += bit_count(lone);
            parts.openings += bit_count(gained) - bit_count(lost);
        });
    if (any(doubt)) parts.openings += count_holes(zeros, inland, rows);
    return parts;
}

HWY_NOINLINE inline BbbvParts wide_parts(const Word* mines, int rows, int cols) {
    return HWY_MAX(rows, cols) <= 2 * kWordBits ? parts_in_words<2>(mines, rows, cols)
                                                : parts_in_words<4>(mines, rows, cols);
}

inline BbbvParts medium_parts(const Word* mines, int rows, int cols) {
    return is_small(rows, cols) ? parts_in_words<1>(mines, rows, cols)
                                : wide_parts(mines, rows, cols);
}
