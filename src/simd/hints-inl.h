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

inline void spell_row(const std::int8_t* hints, std::int64_t cols, HintStyle style, char* out) {
    const Tag<std::uint8_t> d;
    const auto* const values = reinterpret_cast<const std::uint8_t*>(hints);
    auto* const text = reinterpret_cast<std::uint8_t*>(out);
    for (std::size_t col = 0; std::cmp_less(col, cols); col += hn::Lanes(d)) {
        const auto hint = hn::LoadU(d, values + col);
        auto cell = Add(hint, hn::Set(d, '0'));
        cell = hn::IfThenElse(hn::Eq(hint, hn::Zero(d)), hn::Set(d, style.zero), cell);
        cell = hn::IfThenElse(hn::Eq(hint, hn::Set(d, 0xFF)), hn::Set(d, style.mine), cell);
        if (style.separator != 0) {
            hn::StoreInterleaved2(cell, hn::Set(d, style.separator), d, text + 2 * col);
        } else {
            hn::StoreU(cell, d, text + col);
        }
    }
}
