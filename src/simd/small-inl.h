// The 3BV of boards whose rows fit a few words.
//
// Openings = Euler number + holes, where a hole is a group of non-zero cells, joined by side, that
// zeros cut off from the edge. The Euler number is a popcount. Holes are rare, and one pass down
// the board can nearly always prove that there are none.

// Each `V` below is a row of a board, or that row of a vector of boards.

/// The zeros of the middle row, from the mines of three. `all` is the cells of a row.
template <class V>
HWY_INLINE V zeros_between(V above, V mines, V below, V all) {
    return AndNot(widen(Or(Or(above, mines), below)), all);
}

/// The lone numbers of the middle row, from the zeros of three and its own mines.
template <class V>
HWY_INLINE V lone_between(V above, V zeros, V below, V mines, V all) {
    return AndNot(Or(widen(Or(Or(above, zeros), below)), mines), all);
}

/// Each run of zeros adds one to the Euler number, and each pair of touching runs takes one away.
/// What is left of that in a row is a cell of `gained` less a cell of `lost`.
template <class V>
struct EulerChange {
    HWY_INLINE EulerChange(V above, V zeros)
        : gained(AndNot(Or(east(zeros), Or(above, east(above))), zeros)),
          lost(And(AndNot(east(above), above), east(zeros))) {}

    V gained;
    V lost;
};

/// Follows the non-zero cells down the board, to prove that none of them is a hole.
template <class V>
struct HoleWatch {
    HWY_INLINE void next_row(V above, V zeros) {
        // The last row of a hole is a whole run of inland cells with zeros at both ends and below.
        // Adding 1 just past a zero carries through such a run to the zero after it.
        doubt = Or(doubt, And(Add(And(inland, zeros), east(above)), AndNot(east(above), above)));

        // A cell is inland if the cell above shelters it, and the same holds back to the zero in
        // the west, which a carry finds, and for one cell to the east.
        inland = AndNot(zeros, Or(above, inland));
        inland = AndNot(Add(inland, east(zeros)), inland);
        inland = And(inland, west(Or(zeros, inland)));
    }

    V inland;  ///< The non-zero cells of the last row that are not yet known to reach the edge.
    V doubt;   ///< This is 0 only if there is no hole so far.
};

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

    const auto mines_of = [&](int row) HWY_ATTR {
        return word_by_word<N>(
            [&](int i) HWY_ATTR { return row < rows && i < words ? mines[row * words + i] : 0; });
    };
    const auto zeros_of = [&](int row, Row mines_above) HWY_ATTR {
        return row < rows ? zeros_between(mines_above, mines_of(row), mines_of(row + 1), all)
                          : Row{};
    };
    BbbvParts parts;
    HoleWatch<Row> watch{};
    Row above{};
    Row middle = zeros_of(0, Row{});
    for (int row = 0; row < rows; ++row) {
        const Row below = zeros_of(row + 1, mines_of(row));
        parts.lone_numbers += bit_count(lone_between(above, middle, below, mines_of(row), all));
        const EulerChange<Row> change(above, middle);
        parts.openings += bit_count(change.gained) - bit_count(change.lost);
        watch.next_row(above, middle);
        inland[row] = watch.inland;
        zeros[row] = above = std::exchange(middle, below);
    }
    if (any(watch.doubt)) parts.openings += count_holes(zeros, inland, rows);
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
