// Kernels on the rows of a board of any width.

HWY_INLINE hn::Vec<Tag<Word>> any_of_three(ThreeRows rows, std::int64_t word) {
    const Tag<Word> d;
    return Or(Or(hn::LoadU(d, rows.above + word), hn::LoadU(d, rows.middle + word)),
              hn::LoadU(d, rows.below + word));
}

inline void untouched(ThreeRows rows, const Word* blocked, const Word* allowed, std::int64_t words,
                      Word* out) {
    const Tag<Word> d;
    const auto lanes = static_cast<std::int64_t>(hn::Lanes(d));
    for (std::int64_t word = 0; word < words; word += lanes) {
        const auto here = any_of_three(rows, word);
        const auto beside =
            Or(east(here, any_of_three(rows, word - 1)), west(here, any_of_three(rows, word + 1)));
        const auto taken = Or(Or(here, beside), hn::LoadU(d, blocked + word));
        hn::StoreU(AndNot(taken, hn::LoadU(d, allowed + word)), d, out + word);
    }
}

inline std::int64_t count_bits(const Word* row, std::int64_t words) {
    std::int64_t count = 0;
    for (std::int64_t word = 0; word < words; ++word) count += bit_count(row[word]);
    return count;
}

inline std::int64_t count_runs(const Word* row, std::int64_t words) {
    std::int64_t count = 0;
    for (std::int64_t word = 0; word < words; ++word) {
        count += bit_count(row[word] & ~east(row[word], row[word - 1]));
    }
    return count;
}

// Two runs touch if and only if the later of their first cells lies in the other run or just past
// it. So each link is one bit, and its two runs are found by counting the first cells up to there.
// A link is listed as the two counts, the upper row's in the low half.
HWY_INLINE std::int64_t list_links(const RunRows& rows, Word* HWY_RESTRICT list) {
    constexpr int kAtOnce = 4;
    static_assert(kAtOnce <= kLinkSlack);
    const auto runs_in = [](Word upper, Word lower) HWY_ATTR {
        return static_cast<Word>(bit_count(upper)) | static_cast<Word>(bit_count(lower)) << 32;
    };
    const Word* const above = rows.above;
    const Word* const below = rows.below;
    const std::int64_t words = rows.words;
    std::int64_t count = 0;
    Word runs_before = 0;
    for (std::int64_t word = 0; word < words; ++word) {
        const Word past_above = east(above[word], above[word - 1]);
        const Word past_below = east(below[word], below[word - 1]);
        const Word above_firsts = above[word] & ~past_above;
        const Word below_firsts = below[word] & ~past_below;
        if ((above_firsts | below_firsts) == 0) continue;
        Word links = (below_firsts & (above[word] | past_above)) | (above_firsts & past_below);
        Word* next = list + count;
        count += bit_count(links);
        // Listing some links that are not there costs less than a branch on how many there are.
        do {
#pragma GCC unroll 4
            for (int i = 0; i < kAtOnce; ++i, links &= links - 1) {
                const Word up_to_link = links ^ (links - 1);
                *next++ =
                    runs_before + runs_in(above_firsts & up_to_link, below_firsts & up_to_link);
            }
        } while (links != 0);
        runs_before += runs_in(above_firsts, below_firsts);
    }
    return count;
}

inline RunLinks link_runs(const RunRows& rows, Word* HWY_RESTRICT list) {
    const std::uint32_t* HWY_RESTRICT const above_labels = rows.above_labels;
    std::uint32_t* HWY_RESTRICT const below_labels = rows.below_labels;
    const std::int64_t links = list_links(rows, list);
    std::int64_t merges = 0;
    Word last_lower = 0;
    for (std::int64_t i = 0; i < links; ++i) {
        const Word upper = static_cast<std::uint32_t>(list[i]) - Word{1};
        const Word lower = list[i] >> 32;
        below_labels[lower - 1] = above_labels[upper];
        list[merges] = upper;
        merges += static_cast<int>(lower == last_lower);
        last_lower = lower;
    }
    return {links, merges};
}
