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
    const Tag<Word> d;
    auto count = hn::Zero(d);
    for (std::size_t word = 0; std::cmp_less(word, words); word += hn::Lanes(d))
        count = Add(count, bit_counts(hn::LoadU(d, row + word)));
    return static_cast<std::int64_t>(hn::GetLane(hn::SumOfLanes(d, count)));
}

inline std::int64_t find_runs(RowStack rows, std::int64_t words, Word* firsts) {
    const Tag<Word> d;
    const auto lanes = static_cast<std::int64_t>(hn::Lanes(d));
    auto runs = hn::Zero(d);
    for (std::int64_t word = 0; word < words; word += lanes) {
        const auto at = [&](int row) HWY_ATTR { return hn::LoadU(d, rows[row] + word); };
        const auto past = [&](int row) HWY_ATTR {
            return east(at(row), hn::LoadU(d, rows[row] + word - 1));
        };
        const auto upper = Or(at(0), at(1));
        const auto lower = Or(at(2), at(3));
        const auto joined =
            Or(Or(And(upper, Or(past(0), past(1))), And(lower, Or(past(2), past(3)))),
               Or(And(at(1), past(2)), And(at(2), past(1))));
        const auto first = AndNot(joined, Or(upper, lower));
        runs = Add(runs, bit_counts(first));
        hn::StoreU(first, d, firsts + word);
    }
    return static_cast<std::int64_t>(hn::GetLane(hn::SumOfLanes(d, runs)));
}

/// The words whose links are found together, before any is listed.
struct LinkWords {
    static constexpr int kWords = 64;

    HWY_ALIGN_MAX Word links[kWords];
    HWY_ALIGN_MAX Word above_firsts[kWords];
    HWY_ALIGN_MAX Word below_firsts[kWords];
};

// Two runs touch if and only if the later of their first cells lies in the other run or just past
// it. So each link is one bit, and its two runs are found by counting the first cells up to there.
// Returns the set of the words in which a run or a link begins.
HWY_INLINE Word find_links(SeamRow above, SeamRow below, std::int64_t first, int words,
                           LinkWords& found) {
    const Tag<Word> d;
    Word busy = 0;
    for (int i = 0; i < words; i += static_cast<int>(hn::Lanes(d))) {
        const auto at = [&](const Word* row) HWY_ATTR { return hn::LoadU(d, row + first + i); };
        const auto past = [&](const Word* row) HWY_ATTR { return east(at(row), at(row - 1)); };
        const auto firsts = [&](const Word* row) HWY_ATTR { return AndNot(past(row), at(row)); };
        const auto all = Or(And(firsts(below.cells), Or(at(above.cells), past(above.cells))),
                            And(firsts(above.cells), past(below.cells)));
        // A run may begin just past a cell of another, where a link is that other run's. It is then
        // counted a column later, which is still before its own cells and before the next run.
        const auto counted_firsts = [&](SeamRow row) HWY_ATTR {
            const auto late = And(at(row.firsts), past(row.cells));
            return Or(Xor(at(row.firsts), late),
                      east(late, And(at(row.firsts - 1), east(at(row.cells - 1)))));
        };
        const auto above_firsts = counted_firsts(above);
        const auto below_firsts = counted_firsts(below);
        // Until a run begins, a further link joins the same two. A carry finds the first of each.
        const auto fresh = Or(Or(above_firsts, below_firsts), hn::Set(d, 1));
        const auto links = And(all, Or(fresh, Add(Not(all), AndNot(all, fresh))));
        hn::Store(links, d, found.links + i);
        hn::Store(above_firsts, d, found.above_firsts + i);
        hn::Store(below_firsts, d, found.below_firsts + i);
        busy |= mask_to_bits(d, hn::Ne(Or(links, Or(above_firsts, below_firsts)), hn::Zero(d)))
                << i;
    }
    return busy;
}

/// Listing some links that are not there costs less than a branch on how many there are.
template <int kAtOnce>
std::int64_t list_links_by(SeamRow above, SeamRow below, std::int64_t words,
                           std::vector<Word>& list) {
    const auto runs_in = [](Word upper, Word lower) HWY_ATTR {
        return static_cast<Word>(bit_count(upper)) | static_cast<Word>(bit_count(lower)) << 32;
    };
    LinkWords found;
    std::size_t count = 0;
    Word runs_before = 0;
    for (std::int64_t first = 0; first < words; first += LinkWords::kWords) {
        const auto some = static_cast<int>(HWY_MIN(words - first, LinkWords::kWords));
        if (const std::size_t room = count + static_cast<std::size_t>(some) * kWordBits + kAtOnce;
            list.size() < room)
            list.resize(room);
        Word* const start = list.data();
        for (Word busy = find_links(above, below, first, some, found); busy != 0;
             busy &= busy - 1) {
            const int word = __builtin_ctzll(busy);
            const Word above_firsts = found.above_firsts[word];
            const Word below_firsts = found.below_firsts[word];
            Word links = found.links[word];
            Word* HWY_RESTRICT next = start + std::exchange(count, count + bit_count(links));
            do {
#pragma GCC unroll 8
                for (int i = 0; i < kAtOnce; ++i, links &= links - 1) {
                    const Word up_to_link = links ^ (links - 1);
                    *next++ =
                        runs_before + runs_in(above_firsts & up_to_link, below_firsts & up_to_link);
                }
            } while (links != 0);
            runs_before += runs_in(above_firsts, below_firsts);
        }
    }
    return static_cast<std::int64_t>(count);
}

inline std::int64_t list_links(SeamRow above, SeamRow below, std::int64_t words,
                               std::int64_t expected, std::vector<Word>& list) {
    if (expected <= words) return list_links_by<2>(above, below, words, list);
    return expected <= 4 * words ? list_links_by<5>(above, below, words, list)
                                 : list_links_by<8>(above, below, words, list);
}
