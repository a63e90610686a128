// The pass of small-inl.h with one board in each lane of a vector.

#if HWY_TARGET == HWY_SCALAR

inline void small_batch(const SmallBoards& boards, std::int64_t* bbbv, std::int64_t* lone_numbers) {
    for (std::int64_t i = 0; i < boards.count; ++i) {
        const BbbvParts parts = medium_parts(boards.mines[i], boards.rows, boards.cols);
        bbbv[i] = parts.bbbv();
        if (lone_numbers != nullptr) lone_numbers[i] = parts.lone_numbers;
    }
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

/// Measures one vector of boards. Row `r` of each is at `mines + r * kStride`.
template <int kStride, class Lane>
HWY_INLINE void measure_lanes(const Lane* mines, int rows, int cols, LaneResults<Lane> results) {
    const Tag<Lane> d;
    const hn::Repartition<std::uint8_t, Tag<Lane> > bytes;
    using V = hn::Vec<Tag<Lane> >;
    const auto count = [&](V cells)
                           HWY_ATTR { return hn::PopulationCount(hn::BitCast(bytes, cells)); };
    const auto sum = [&](auto counts) HWY_ATTR { return sum_bytes(d, hn::BitCast(d, counts)); };
    // A mine spoils three rows, so down a column zeros begin at least four rows apart. Only such a
    // beginning gains or loses, and so the cells of four rows can be counted as one row.
    constexpr int kSharingRows = 4;
    constexpr int kRowsInAByte = 7 * kSharingRows;
    constexpr int kEulerBias = 128;  // This keeps a byte from going below zero.

    const V all = hn::Set(d, static_cast<Lane>(last_word_mask(cols)));
    const auto mines_of = [&](std::ptrdiff_t row)
                              HWY_ATTR { return hn::LoadU(d, mines + row * kStride); };
    HoleWatch<V> watch{hn::Zero(d), hn::Zero(d)};
    V above = hn::Zero(d);
    V middle = zeros_between(above, mines_of(0), mines_of(1), all);
    V total = hn::Zero(d);
    V total_lone = hn::Zero(d);
    for (std::ptrdiff_t top = 0; top < rows; top += kRowsInAByte) {
        // The zeros have a loop of their own, as there are too few registers for all at once.
        const auto some = HWY_MIN(rows - top, kRowsInAByte);
        V zeros_below[kRowsInAByte];
        zeros_below[some - 1] = hn::Zero(d);
        for (std::ptrdiff_t i = 0; i < HWY_MIN(some, rows - top - 1); ++i)
            zeros_below[i] =
                zeros_between(mines_of(top + i), mines_of(top + i + 1), mines_of(top + i + 2), all);

        auto lone = hn::Zero(bytes);
        auto euler = hn::Set(bytes, kEulerBias);
        for (std::ptrdiff_t i = 0; i < some;) {
            V gained = hn::Zero(d);
            V lost = hn::Zero(d);
            for (const auto end = HWY_MIN(i + kSharingRows, some); i < end; ++i) {
                const V below = zeros_below[i];
                lone = Add(lone, count(lone_between(above, middle, below, mines_of(top + i), all)));
                const EulerChange<V> change(above, middle);
                gained = Or(gained, change.gained);
                lost = Or(lost, change.lost);
                watch.next_row(above, middle);
                above = middle;
                middle = below;
            }
            euler = hn::Sub(Add(euler, count(gained)), count(lost));
        }
        total = Add(total, hn::Sub(sum(euler), hn::Set(d, kEulerBias * sizeof(Lane))));
        total_lone = Add(total_lone, sum(lone));
    }
    hn::StoreU(Add(total, total_lone), d, results.bbbv);
    hn::StoreU(total_lone, d, results.lone_numbers);
    hn::StoreU(watch.doubt, d, results.doubt);
}

/// Parting the even words from the odd ones, once for each bit of their number, transposes them.
template <std::size_t kSide>
HWY_INLINE void transpose(hn::Vec<Tag<Word> > (&square)[kSide]) {
    const Tag<Word> d;
    // In a vector of two halves, it is quicker to part within each half and then to part the
    // halves.
    constexpr bool kByHalves = kSide == 4;
#pragma GCC unroll 3
    for (std::size_t step = 1; step < kSide; step *= 2) {
        hn::Vec<Tag<Word> > parted[kSide];
#pragma GCC unroll 4
        for (std::size_t i = 0; i < kSide / 2; ++i) {
            const auto low = square[2 * i];
            const auto high = square[2 * i + 1];
            if constexpr (kByHalves) {
                parted[i] = step == 1 ? hn::InterleaveLower(d, low, high)
                                      : hn::ConcatLowerLower(d, high, low);
                parted[kSide / 2 + i] = step == 1 ? hn::InterleaveUpper(d, low, high)
                                                  : hn::ConcatUpperUpper(d, high, low);
            } else {
                parted[i] = hn::ConcatEven(d, high, low);
                parted[kSide / 2 + i] = hn::ConcatOdd(d, high, low);
            }
        }
#pragma GCC unroll 8
        for (std::size_t i = 0; i < kSide; ++i) square[i] = parted[i];
    }
}

/// Turns a vector's worth of rows, of a vector's worth of boards, into lanes.
template <class Lane>
HWY_INLINE void transpose_square(const Word* const* boards, int row, Lane* lanes) {
    const Tag<Word> d;
    constexpr std::size_t kSide = hn::MaxLanes(Tag<Word>());
    constexpr int kLaneBits = 8 * sizeof(Lane);
    hn::Vec<Tag<Word> > square[kSide];
#pragma GCC unroll 8
    for (auto& words : square) {
        words = hn::Zero(d);
#pragma GCC unroll 4
        for (int shift = 0; shift < kWordBits; shift += kLaneBits)
            words = Or(words, hn::ShiftLeftSame(hn::LoadU(d, *boards++ + row), shift));
    }
    transpose(square);
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kSide; ++i)
        hn::Store(hn::BitCast(Tag<Lane>(), square[i]), Tag<Lane>(),
                  lanes + (row + i) * kBlockBoards);
}

/// Puts row `r` of board `i`, for up to kBlockBoards, at `lanes[r * kBlockBoards + i]`.
template <class Lane>
HWY_NOINLINE void to_lanes(const Word* const* boards, int count, int rows, Lane* lanes) {
    constexpr int kSide = hn::MaxLanes(Tag<Word>());
    constexpr int kLanes = hn::MaxLanes(Tag<Lane>());
    int i = 0;
    for (; rows >= kSide && i + kLanes <= count; i += kLanes) {
        for (int row = 0; row < rows; row += kSide)
            transpose_square(boards + i, HWY_MIN(row, rows - kSide), lanes + i);
    }
    for (; i < count; ++i) {
        for (int row = 0; row < rows; ++row)
            lanes[row * kBlockBoards + i] = static_cast<Lane>(boards[i][row]);
    }
}

/// Calls `measure(lanes, first, count)` for each vector of boards. Their rows are kBlockBoards
/// apart, and have an empty one below.
template <class Lane, class Measure>
HWY_INLINE void in_lanes_of(const SmallBoards& boards, Measure measure) {
    constexpr int kLanes = hn::MaxLanes(Tag<Lane>());
    HWY_ALIGN_MAX Lane lanes[(kSmallSide + 1) * kBlockBoards];
    std::memset(lanes, 0, (boards.rows + 1) * sizeof(Lane) * kBlockBoards);
    for (std::int64_t first = 0; first < boards.count; first += kBlockBoards) {
        const auto block = static_cast<int>(HWY_MIN(boards.count - first, kBlockBoards));
        to_lanes(boards.mines + first, block, boards.rows, lanes);
        for (int i = 0; i < block; i += kLanes)
            measure(lanes + i, first + i, HWY_MIN(block - i, kLanes));
    }
}

/// This form chooses the narrowest lanes that hold a row.
template <class Measure>
HWY_INLINE void in_lanes(const SmallBoards& boards, Measure measure) {
    if (boards.cols <= 16) {
        in_lanes_of<std::uint16_t>(boards, measure);
    } else if (boards.cols <= 32) {
        in_lanes_of<std::uint32_t>(boards, measure);
    } else {
        in_lanes_of<std::uint64_t>(boards, measure);
    }
}

inline void measure_batch(const SmallBoards& boards, std::int64_t* bbbv,
                          std::int64_t* lone_numbers) {
    in_lanes(boards, [&]<class Lane>(const Lane* mines, std::int64_t first, int count) HWY_ATTR {
        const Tag<Lane> d;
        HWY_ALIGN_MAX Lane totals[hn::MaxLanes(d)];
        HWY_ALIGN_MAX Lane lone[hn::MaxLanes(d)];
        HWY_ALIGN_MAX Lane doubts[hn::MaxLanes(d)];
        measure_lanes<kBlockBoards>(mines, boards.rows, boards.cols, {totals, lone, doubts});
        std::copy_n(totals, count, bbbv + first);
        if (lone_numbers != nullptr) std::copy_n(lone, count, lone_numbers + first);
        Word in_doubt = mask_to_bits(d, hn::Ne(hn::Load(d, doubts), hn::Zero(d)));
        for (in_doubt &= last_word_mask(count); in_doubt != 0; in_doubt &= in_doubt - 1) {
            const std::int64_t i = first + __builtin_ctzll(in_doubt);
            bbbv[i] = medium_parts(boards.mines[i], boards.rows, boards.cols).bbbv();
        }
    });
}

inline void small_batch(const SmallBoards& boards, std::int64_t* bbbv, std::int64_t* lone_numbers) {
    if (lone_numbers == nullptr && boards.count == 1) {
        *bbbv = medium_parts(*boards.mines, boards.rows, boards.cols).bbbv();
    } else {
        measure_batch(boards, bbbv, lone_numbers);
    }
}

#endif
