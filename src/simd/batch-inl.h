// The pass of small-inl.h with one board in each lane of a vector.

#if HWY_TARGET == HWY_SCALAR

inline void small_batch(const Word* const* boards, std::int64_t count, int rows, int cols,
                        std::int64_t* bbbv) {
    for (std::int64_t i = 0; i < count; ++i) bbbv[i] = medium_parts(boards[i], rows, cols).bbbv();
}

#else

/// Boards are turned into lanes this many at a time, so that the stores have landed by the loads.
inline constexpr int kBlockBoards = 32;

/// The sum of the bytes of each lane.
template <class D>
HWY_INLINE hn::Vec<D> sum_bytes(D d, hn::Vec<D> bytes) {
    using Lane = hn::TFromD<D>;
    const auto low_bytes = hn::Set(d, static_cast<Lane>(0x00FF00FF00FF00FF));
    auto sum = Add(And(bytes, low_bytes), And(ShiftRight<8>(bytes), low_bytes));
    if constexpr (sizeof(Lane) > 4) sum = Add(sum, ShiftRight<32>(sum));
    if constexpr (sizeof(Lane) > 2) sum = Add(sum, ShiftRight<16>(sum));
    return And(sum, hn::Set(d, Lane{0xFFFF}));
}

template <class Lane>
struct LaneResults {
    Lane* bbbv;
    Lane* lone_numbers;
    Lane* doubt;
};

/// Measures one vector of boards. Row `r` of each is at `mines + r * kStride`. The lone numbers
/// take a count of their own, and are only set `kWithLone`.
template <int kStride, bool kWithLone, class Lane>
HWY_INLINE void measure_lanes(const Lane* mines, int rows, int cols, LaneResults<Lane> results) {
    const Tag<Lane> d;
    const hn::Repartition<std::uint8_t, Tag<Lane> > bytes;
    using V = hn::Vec<Tag<Lane> >;

    // Counts gather in bytes, which hold 31 rows' worth.
    V total = hn::Zero(d);
    V total_lone = hn::Zero(d);
    auto added = hn::Zero(bytes);
    auto taken = hn::Zero(bytes);
    auto added_lone = hn::Zero(bytes);
    int gathered = 0;
    const auto settle = [&]() HWY_ATTR {
        total = hn::Sub(Add(total, sum_bytes(d, hn::BitCast(d, added))),
                        sum_bytes(d, hn::BitCast(d, taken)));
        total_lone = Add(total_lone, sum_bytes(d, hn::BitCast(d, added_lone)));
        added = taken = added_lone = hn::Zero(bytes);
        gathered = 0;
    };
    const auto count = [&](V cells)
                           HWY_ATTR { return hn::PopulationCount(hn::BitCast(bytes, cells)); };
    const V doubts = sweep_down(
        rows, hn::Set(d, static_cast<Lane>(last_word_mask(cols))),
        [&](std::ptrdiff_t row) HWY_ATTR { return hn::LoadU(d, mines + row * kStride); },
        [](int, V, V) HWY_ATTR {},
        [&](V lone, V gained, V lost) HWY_ATTR {
            added = Add(added, count(Or(lone, gained)));
            taken = Add(taken, count(lost));
            if constexpr (kWithLone) added_lone = Add(added_lone, count(lone));
            if (HWY_UNLIKELY(++gathered == 31)) settle();
        });
    settle();
    hn::StoreU(total, d, results.bbbv);
    hn::StoreU(doubts, d, results.doubt);
    if constexpr (kWithLone) hn::StoreU(total_lone, d, results.lone_numbers);
}

template <class Lane>
void batch_in_lanes(const Word* const* boards, std::int64_t count, int rows, int cols,
                    std::int64_t* bbbv) {
    HWY_ALIGN_MAX Lane mines[kSmallSide + 1][kBlockBoards];
    HWY_ALIGN_MAX Lane totals[kBlockBoards];
    HWY_ALIGN_MAX Lane doubts[kBlockBoards];
    std::memset(mines, 0, (rows + 1) * sizeof(mines[0]));
    const int lanes = static_cast<int>(hn::Lanes(Tag<Lane>()));

    for (; count > 0; count -= kBlockBoards, boards += kBlockBoards, bbbv += kBlockBoards) {
        const int block = static_cast<int>(HWY_MIN(count, kBlockBoards));
        for (int i = 0; i < block; ++i) {
            const Word* const board = boards[i];
#pragma GCC unroll 8
            for (int row = 0; row < rows; ++row) mines[row][i] = static_cast<Lane>(board[row]);
        }
        for (int i = 0; i < block; i += lanes) {
            measure_lanes<kBlockBoards, false>(&mines[0][0] + i, rows, cols,
                                               {totals + i, nullptr, doubts + i});
        }
        for (int i = 0; i < block; ++i) {
            bbbv[i] = doubts[i] == 0 ? static_cast<std::int64_t>(totals[i])
                                     : medium_parts(boards[i], rows, cols).bbbv();
        }
        if (count <= kBlockBoards) break;
    }
}

inline void small_batch(const Word* const* boards, std::int64_t count, int rows, int cols,
                        std::int64_t* bbbv) {
    if (count == 1) {
        *bbbv = medium_parts(*boards, rows, cols).bbbv();
    } else if (cols <= 16) {
        batch_in_lanes<std::uint16_t>(boards, count, rows, cols, bbbv);
    } else if (cols <= 32) {
        batch_in_lanes<std::uint32_t>(boards, count, rows, cols, bbbv);
    } else {
        batch_in_lanes<std::uint64_t>(boards, count, rows, cols, bbbv);
    }
}

#endif
