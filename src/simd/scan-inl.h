// Text to bits, for rows that follow a pattern. Every byte is checked, so a row that matches means
// what the plain reader would make of it, and any other row is left to that reader.

struct ScannedWord {
    Word mines = 0;
    Word cells = 0;       ///< Either symbol.
    Word separators = 0;  ///< The separator follows.
};

/// Looks at the next `count` cells, up to a word's worth, and perhaps at some more.
template <bool kSeparated>
HWY_INLINE ScannedWord scan_word(const std::uint8_t* text, std::size_t count, RowPattern pattern) {
    const Tag<std::uint8_t> d;
    ScannedWord found;
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
        auto cells = hn::Zero(d);
        if constexpr (kSeparated) {
            auto gaps = hn::Zero(d);
            hn::LoadInterleaved2(d, text + 2 * i, cells, gaps);
            found.separators |= mask_to_bits(d, hn::Eq(gaps, hn::Set(d, pattern.separator))) << i;
        } else {
            cells = hn::LoadU(d, text + i);
        }
        const auto safe = hn::Eq(cells, hn::Set(d, pattern.safe));
        const auto mine = hn::Eq(cells, hn::Set(d, pattern.mine));
        found.mines |= mask_to_bits(d, hn::AndNot(safe, mine)) << i;
        found.cells |= mask_to_bits(d, hn::Or(safe, mine)) << i;
    }
    if constexpr (!kSeparated) found.separators = ~Word{0};
    return found;
}

template <bool kSeparated>
std::int64_t scan_rows_as(const std::uint8_t* text, std::int64_t rows, const RowPattern pattern,
                          Word* HWY_RESTRICT mines) {
    constexpr std::int64_t kWordBytes = kSeparated ? 2 * kWordBits : kWordBits;
    const std::int64_t whole_words = words_for(pattern.cols) - 1;
    const std::size_t last_cells = pattern.cols - whole_words * kWordBits;
    const Word last_mask = last_word_mask(pattern.cols);
    const Word ending_mask = ~Word{0} >> (kWordBits - 8 * pattern.ending_size);

    for (std::int64_t row = 0; row < rows; ++row, text += pattern.row_bytes()) {
        Word ending = 0;
        std::memcpy(&ending, text + pattern.cell_bytes(), sizeof ending);
        Word wrong = (ending & ending_mask) ^ pattern.ending;
        for (std::int64_t word = 0; word < whole_words; ++word) {
            const auto found = scan_word<kSeparated>(text + word * kWordBytes, kWordBits, pattern);
            wrong |= ~(found.cells & found.separators);
            *mines++ = found.mines;
        }
        const auto last =
            scan_word<kSeparated>(text + whole_words * kWordBytes, last_cells, pattern);
        wrong |= (~last.cells & last_mask) | (~last.separators & west(last_mask));
        *mines++ = last.mines & last_mask;
        if (wrong != 0) return row;
    }
    return rows;
}

inline std::int64_t scan_long_rows(const std::uint8_t* text, std::int64_t rows,
                                   const RowPattern& pattern, Word* mines) {
    return pattern.separator != 0 ? scan_rows_as<true>(text, rows, pattern, mines)
                                  : scan_rows_as<false>(text, rows, pattern, mines);
}

/// Calls `rows_match(text, mines)` for each board in turn, and checks the gap after it.
template <class RowsMatch>
HWY_INLINE std::int64_t scan_each_board(const std::uint8_t* text, std::int64_t count,
                                        const BoardPattern& pattern, Word* mines,
                                        RowsMatch rows_match) {
    Word gap[2];
    Word gap_mask[2]{};
    static_assert(sizeof gap == sizeof pattern.gap);
    std::memcpy(gap, pattern.gap.data(), sizeof gap);
    std::memset(gap_mask, 0xFF, pattern.gap_size);
    const std::int64_t bytes = pattern.bytes();
    const std::int64_t gap_at = bytes - pattern.gap_size;
    const int rows = pattern.rows;
    for (std::int64_t board = 0; board < count; ++board, text += bytes, mines += rows) {
        const Word wrong = ((word_at(text + gap_at) ^ gap[0]) & gap_mask[0]) |
                           ((word_at(text + gap_at + sizeof(Word)) ^ gap[1]) & gap_mask[1]);
        if (wrong != 0 || !rows_match(text, mines)) return board;
    }
    return count;
}

/// Moves the even bits of each word to its low half. The odd ones are clear.
inline void close_up(Word* words, std::int64_t count) {
    const auto closed = [](auto bits, auto constant) HWY_ATTR {
        bits = And(Or(bits, ShiftRight<1>(bits)), constant(0x3333333333333333));
        bits = And(Or(bits, ShiftRight<2>(bits)), constant(0x0F0F0F0F0F0F0F0F));
        bits = And(Or(bits, ShiftRight<4>(bits)), constant(0x00FF00FF00FF00FF));
        bits = And(Or(bits, ShiftRight<8>(bits)), constant(0x0000FFFF0000FFFF));
        return And(Or(bits, ShiftRight<16>(bits)), constant(0x00000000FFFFFFFF));
    };
    const Tag<Word> d;
    const auto lanes = static_cast<std::int64_t>(hn::Lanes(d));
    for (; count >= lanes; count -= lanes, words += lanes) {
        hn::StoreU(
            closed(hn::LoadU(d, words), [&](Word bits) HWY_ATTR { return hn::Set(d, bits); }), d,
            words);
    }
    for (; count > 0; --count, ++words)
        *words = closed(*words, [](Word bits) HWY_ATTR { return bits; });
}

/// A row of up to kBytes is held against two whole rows, one without mines and one of nothing else.
template <std::size_t kBytes>
std::int64_t scan_short_boards(const std::uint8_t* text, std::int64_t count,
                               const BoardPattern& pattern, Word* HWY_RESTRICT mines) {
    const RowPattern& row = pattern.row;
    const std::int64_t row_bytes = row.row_bytes();
    HWY_ALIGN_MAX std::uint8_t safe[kBytes]{};
    HWY_ALIGN_MAX std::uint8_t mine[kBytes]{};
    HWY_ALIGN_MAX std::uint8_t in_row[kBytes]{};
    std::memset(in_row, 0xFF, row_bytes);
    std::memset(safe, row.separator, row.cell_bytes());
    std::memcpy(safe + row.cell_bytes(), &row.ending, row.ending_size);
    std::memcpy(mine, safe, kBytes);
    Word cells = 0;
    for (std::int64_t at = 0; at < row.cell_bytes(); at += row.separator != 0 ? 2 : 1) {
        safe[at] = row.safe;
        mine[at] = row.mine;
        cells |= static_cast<Word>(row.mine != row.safe) << at;
    }

    const hn::CappedTag<std::uint8_t, kBytes> d;
    const int rows = pattern.rows;
    const auto rows_match = [&](const std::uint8_t* line, Word* HWY_RESTRICT out) HWY_ATTR {
        auto wrong = hn::Zero(d);
#pragma GCC unroll 2
        for (int left = rows; left > 0; --left, line += row_bytes) {
            Word found = 0;
            for (std::size_t i = 0; i < kBytes; i += hn::Lanes(d)) {
                const auto bytes = hn::LoadU(d, line + i);
                const auto is_mine = hn::Eq(bytes, hn::Load(d, mine + i));
                const auto off = hn::IfThenZeroElse(is_mine, Xor(bytes, hn::Load(d, safe + i)));
                wrong = Or(wrong, And(off, hn::Load(d, in_row + i)));
                found |= mask_to_bits(d, is_mine) << i;
            }
            *out++ = found & cells;
        }
        return hn::AllTrue(d, hn::Eq(wrong, hn::Zero(d)));
    };
    count = scan_each_board(text, count, pattern, mines, rows_match);
    if (row.separator != 0) close_up(mines, count * rows);
    return count;
}

inline std::int64_t scan_boards(const char* text, std::int64_t count, const BoardPattern& pattern,
                                Word* mines) {
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text);
#if HWY_TARGET != HWY_SCALAR
    if (pattern.row.row_bytes() <= 32) return scan_short_boards<32>(bytes, count, pattern, mines);
    if (pattern.row.row_bytes() <= 64) return scan_short_boards<64>(bytes, count, pattern, mines);
#endif
    return scan_each_board(
        bytes, count, pattern, mines, [&](const std::uint8_t* rows, Word* out) HWY_ATTR {
            return scan_long_rows(rows, pattern.rows, pattern.row, out) == pattern.rows;
        });
}

inline std::int64_t scan_rows(const char* text, std::int64_t rows, const RowPattern& pattern,
                              Word* mines) {
    // Many short rows are quickest as boards with no gap between them.
    constexpr int kRows = 16;
    const std::int64_t done = rows >= 8 * kRows && pattern.row_bytes() <= 64
                                  ? kRows * scan_boards(text, rows / kRows, {pattern, kRows}, mines)
                                  : 0;
    const auto* const rest =
        reinterpret_cast<const std::uint8_t*>(text) + done * pattern.row_bytes();
    return done + scan_long_rows(rest, rows - done, pattern, mines + done);
}
