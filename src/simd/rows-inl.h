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
// Nothing in the loop branches on what kind of link it has met.
inline RunLinks link_runs(const RunRows& rows, std::uint32_t* HWY_RESTRICT merges) {
    const std::uint32_t* HWY_RESTRICT const above_labels = rows.above_labels;
    std::uint32_t* HWY_RESTRICT const below_labels = rows.below_labels;
    RunLinks found;
    std::int64_t above_before = -1;  // The last run that began before this word.
    std::int64_t below_before = -1;
    std::int64_t last_linked = -1;
    for (std::int64_t word = 0; word < rows.words; ++word) {
        const Word above = rows.above[word];
        const Word below = rows.below[word];
        const Word past_above = east(above, rows.above[word - 1]);
        const Word past_below = east(below, rows.below[word - 1]);
        const Word above_firsts = above & ~past_above;
        const Word below_firsts = below & ~past_below;
        Word links = (below_firsts & (above | past_above)) | (above_firsts & past_below);
        found.links += bit_count(links);
        for (; links != 0; links &= links - 1) {
            const Word up_to_link = links ^ (links - 1);
            const std::int64_t upper = above_before + bit_count(above_firsts & up_to_link);
            const std::int64_t lower = below_before + bit_count(below_firsts & up_to_link);
            below_labels[lower] = above_labels[upper];
            merges[found.merges] = static_cast<std::uint32_t>(upper);
            found.merges += static_cast<int>(lower == last_linked);
            last_linked = lower;
        }
        above_before += bit_count(above_firsts);
        below_before += bit_count(below_firsts);
    }
    return found;
}
