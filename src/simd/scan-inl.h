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

inline std::int64_t scan_rows(const char* text, std::int64_t rows, const RowPattern& pattern,
                              Word* mines) {
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text);
    return pattern.separator != 0 ? scan_rows_as<true>(bytes, rows, pattern, mines)
                                  : scan_rows_as<false>(bytes, rows, pattern, mines);
}
