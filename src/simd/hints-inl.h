// Hints, a byte a cell. They have to end as bytes, so mines are spread into bytes first and then
// added: that is less work than adding bit planes and spreading four of them.

/// -1 for each mine from `col` on, and 0 for each safe cell.
HWY_INLINE hn::Vec<Tag<std::int8_t>> spread(const Word* mines, std::size_t col) {
    const Tag<std::int8_t> d;
    return hn::VecFromMask(d, bits_to_mask(d, mines, col));
}

inline void mine_row(const Word* mines, std::int64_t cols, std::int8_t* out) {
    const Tag<std::int8_t> d;
    for (std::size_t col = 0; std::cmp_less(col, cols); col += hn::Lanes(d)) {
        hn::StoreU(spread(mines, col), d, out + col);
    }
}

inline void hint_row(ThreeRows mines, std::int64_t cols, std::int8_t* scratch, std::int8_t* out) {
    const Tag<std::int8_t> d;
    std::int8_t* const sums = scratch + 1;  // Minus the mines in each column of three.
    for (std::size_t col = 0; std::cmp_less(col, cols); col += hn::Lanes(d)) {
        const auto middle = spread(mines.middle, col);
        hn::StoreU(middle, d, out + col);
        hn::StoreU(Add(middle, Add(spread(mines.above, col), spread(mines.below, col))), d,
                   sums + col);
    }
    sums[-1] = sums[cols] = 0;
    for (std::size_t col = 0; std::cmp_less(col, cols); col += hn::Lanes(d)) {
        const auto sum = Add(hn::LoadU(d, sums + col),
                             Add(hn::LoadU(d, sums + col - 1), hn::LoadU(d, sums + col + 1)));
        hn::StoreU(Or(hn::Neg(sum), hn::LoadU(d, out + col)), d, out + col);
    }
}

template <class D>
HWY_INLINE hn::Vec<D> symbols_of(D d, hn::Vec<D> hints, hn::Mask<D> mines, HintStyle style) {
    const auto safe = hn::IfThenElse(hn::Eq(hints, hn::Zero(d)), hn::Set(d, style.zero),
                                     Add(hints, hn::Set(d, '0')));
    return hn::IfThenElse(mines, hn::Set(d, style.mine), safe);
}

inline void spell_row(const std::int8_t* hints, std::int64_t cols, HintStyle style, char* out) {
    const Tag<std::uint8_t> d;
    const auto* const values = reinterpret_cast<const std::uint8_t*>(hints);
    auto* const text = reinterpret_cast<std::uint8_t*>(out);
    for (std::size_t col = 0; std::cmp_less(col, cols); col += hn::Lanes(d)) {
        const auto hint = hn::LoadU(d, values + col);
        const auto cell = symbols_of(d, hint, hn::Eq(hint, hn::Set(d, 0xFF)), style);
        if (style.separator != 0) {
            hn::StoreInterleaved2(cell, hn::Set(d, style.separator), d, text + 2 * col);
        } else {
            hn::StoreU(cell, d, text + col);
        }
    }
}

/// Calls `take(row, col, counts, mines)` for each vector of cells of a small board, with the mines
/// of each 3x3 block. The east goes first, so that a vector there may run on into the next row.
template <class D, class Take>
HWY_INLINE void for_each_hint_vector(D d, const Word* mines, int rows, int cols, Take take) {
    const auto lanes = static_cast<int>(hn::Lanes(d));
    for (int col = (cols - 1) / lanes * lanes; col >= 0; col -= lanes) {
        auto middle = minus_count_in_row(d, mines[0], col);
        auto above_and_middle = middle;
        for (int row = 0; row < rows; ++row) {
            const auto below = minus_count_in_row(d, row + 1 < rows ? mines[row + 1] : 0, col);
            take(row, col, hn::Sub(hn::Zero(d), Add(above_and_middle, below)),
                 bits_to_mask(d, mines[row] >> col));
            above_and_middle = Add(middle, below);
            middle = below;
        }
    }
}

inline void small_hints(const Word* mines, int rows, int cols, std::int8_t* HWY_RESTRICT out) {
    using D = hn::CappedTag<std::int8_t, 32>;
    for_each_hint_vector(
        D(), mines, rows, cols,
        [&](std::ptrdiff_t row, int col, hn::Vec<D> counts, hn::Mask<D> is_mine) HWY_ATTR {
            hn::StoreU(Or(counts, hn::VecFromMask(D(), is_mine)), D(), out + row * cols + col);
        });
}

/// A lane is a cell, with the separator after it if there is one.
template <class Lane>
void spell_boards_as(const Word* mines, std::int64_t count, const BoardStyle style,
                     char* HWY_RESTRICT out) {
    using D = hn::CappedTag<Lane, 32 / sizeof(Lane)>;
    const D d;
    const auto separator = hn::Set(d, static_cast<Lane>(style.cells.separator << 8));
    const auto shown = hn::Set(d, style.with_hints ? 0xFF : 0);
    const std::int64_t row_bytes = style.row_bytes();
    for (; count > 0; --count, mines += style.rows, out += style.stride) {
        for_each_hint_vector(
            d, mines, style.rows, style.cols,
            [&](int row, int col, hn::Vec<D> counts, hn::Mask<D> is_mine) HWY_ATTR {
                const auto cells = symbols_of(d, And(counts, shown), is_mine, style.cells);
                const auto text = sizeof(Lane) > 1 ? Or(cells, separator) : cells;
                char* const line = out + row * row_bytes;
                std::memcpy(line + col * sizeof(Lane), &text, hn::Lanes(d) * sizeof(Lane));
                line[row_bytes - 1] = '\n';
            });
    }
}

inline void spell_boards(const Word* mines, std::int64_t count, const BoardStyle& style,
                         char* out) {
    (style.cells.separator != 0 ? spell_boards_as<std::uint16_t>
                                : spell_boards_as<std::uint8_t>)(mines, count, style, out);
}
