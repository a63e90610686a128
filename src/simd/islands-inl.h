// The islands of small boards, by Levialdi's shrinking. Each pass moves every group of cells
// towards its own north-east corner, without splitting or joining any, until it is a single cell.
// There it is counted, and vanishes.

/// Takes a board or a vector of boards, with an empty row below. `count(cells)` hears single cells,
/// and `end_pass()` comes after each kSmallSide / 2 of those at the most.
template <class V, class Mines, class Count, class EndPass, class IsEmpty>
HWY_INLINE void shrink_islands(int rows, V all, Mines mines, Count count, EndPass end_pass,
                               IsEmpty is_empty) {
    const V none = Xor(all, all);
    V zeros[kSmallSide + 1];
    V lone[kSmallSide + 2];
    for (int row = 0; row < rows; ++row)
        zeros[row] =
            zeros_between(row > 0 ? mines(row - 1) : none, mines(row), mines(row + 1), all);
    zeros[rows] = lone[rows] = lone[rows + 1] = none;
    for (int row = 0; row < rows; ++row)
        lone[row] = lone_between(row > 0 ? zeros[row - 1] : none, zeros[row], zeros[row + 1],
                                 mines(row), all);

    while (rows > 0) {
        V above = none;
        V here = lone[0];
        const auto shrink = [&](int row) HWY_ATTR {
            const V below = lone[row + 1];
            const V held = Or(Or(east(here), below), east(below));
            const V single = AndNot(
                Or(Or(held, west(Or(Or(above, here), below))), Or(above, east(above))), here);
            lone[row] = Or(And(here, held), And(east(here), below));
            above = here;
            here = below;
            return single;
        };
        // Single cells do not touch, so those of two rows are counted together.
        for (int row = 0; row < rows; row += 2) {
            const V upper = shrink(row);
            count(Or(upper, shrink(row + 1)));
        }
        end_pass();
        while (rows > 0 && is_empty(lone[rows - 1])) --rows;
    }
}

inline void small_islands(const SmallBoards& boards, std::int64_t* islands) {
#if HWY_TARGET == HWY_SCALAR
    for (std::int64_t i = 0; i < boards.count; ++i) {
        islands[i] = 0;
        shrink_islands(
            boards.rows, last_word_mask(boards.cols),
            [&](int row) { return row < boards.rows ? boards.mines[i][row] : 0; },
            [&](Word cells) { islands[i] += count_few_bits(cells); }, [] {},
            [](Word cells) { return cells == 0; });
    }
#else
    in_lanes(boards, [&]<class Lane>(const Lane* mines, std::int64_t first, int count) HWY_ATTR {
        const Tag<Lane> d;
        const hn::Repartition<std::uint8_t, Tag<Lane> > bytes;
        using V = hn::Vec<Tag<Lane> >;
        V total = hn::Zero(d);
        auto in_pass = hn::Zero(bytes);
        shrink_islands(
            boards.rows, hn::Set(d, static_cast<Lane>(last_word_mask(boards.cols))),
            [&](std::ptrdiff_t row) HWY_ATTR { return hn::Load(d, mines + row * kBlockBoards); },
            [&](V cells) HWY_ATTR {
                in_pass = Add(in_pass, hn::PopulationCount(hn::BitCast(bytes, cells)));
            },
            [&]() HWY_ATTR {
                total = Add(total, sum_bytes(d, hn::BitCast(d, in_pass)));
                in_pass = hn::Zero(bytes);
            },
            [&](V cells) HWY_ATTR { return hn::AllTrue(d, hn::Eq(cells, hn::Zero(d))); });
        HWY_ALIGN_MAX Lane totals[hn::MaxLanes(d)];
        hn::Store(total, d, totals);
        std::copy_n(totals, count, islands + first);
    });
#endif
}
