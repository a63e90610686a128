// How far the pointer goes. Playback has the plain form, which also takes the events that are left.

inline std::size_t add_path([[maybe_unused]] const Event* events,
                            [[maybe_unused]] std::size_t steps,
                            [[maybe_unused]] std::uint32_t width,
                            [[maybe_unused]] std::uint32_t height,
                            [[maybe_unused]] double& pixels) {
    std::size_t done = 0;
#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2
    // An event is two words: its time and kind, and its x and y.
    const Tag<Word> d;
    const hn::Repartition<std::int32_t, Tag<Word>> halves;
    const hn::Repartition<std::uint32_t, Tag<Word>> unsigned_halves;
    const Tag<double> reals;
    constexpr std::size_t kLanes = hn::MaxLanes(Tag<Word>());
    const auto pair = [&](Word low, Word high) HWY_ATTR { return hn::Set(d, high << 32 | low); };
    const auto as_halves = [&](auto words) HWY_ATTR { return hn::BitCast(halves, words); };
    // The kinds that have a pointer come before the one that has none.
    const auto last_kind =
        as_halves(pair(INT32_MAX, static_cast<Word>(EventKind::kToggleQuestionMarks) - 1));
    const auto farthest = hn::BitCast(unsigned_halves, pair(width - 1, height - 1));
    // A whole number below this is the low bits of a double that is this much more.
    const auto shifter = hn::Set(reals, 0x1p52);
    double sum = pixels;
    for (; done + kLanes <= steps; done += kLanes) {
        hn::Vec<Tag<Word>> heads[2];
        hn::Vec<Tag<Word>> places[2];
        for (std::size_t i = 0; i < 2; ++i) {
            const auto* const words = reinterpret_cast<const Word*>(events + done + i);
            const auto low = hn::LoadU(d, words);
            const auto high = hn::LoadU(d, words + kLanes);
            heads[i] = hn::ConcatEven(d, high, low);
            places[i] = hn::ConcatOdd(d, high, low);
        }
        const auto head = as_halves(And(heads[1], pair(UINT32_MAX, 0xFF)));
        const auto place = hn::BitCast(unsigned_halves, places[1]);
        const auto in_range =
            hn::Min(hn::Max(head, as_halves(And(heads[0], pair(UINT32_MAX, 0)))), last_kind);
        const auto wrong = Or(Xor(head, in_range), as_halves(Xor(place, hn::Min(place, farthest))));
        if (!hn::AllTrue(halves, hn::Eq(wrong, hn::Zero(halves)))) break;

        const auto across = hn::Sub(as_halves(places[1]), as_halves(places[0]));
        const auto down = as_halves(ShiftRight<32>(hn::BitCast(d, across)));
        const auto squares =
            hn::BitCast(reals, Add(hn::MulEven(across, across), hn::MulEven(down, down)));
        HWY_ALIGN_MAX double lengths[kLanes];
        hn::Store(hn::Sqrt(hn::Sub(Or(squares, shifter), shifter)), reals, lengths);
        // Any other order of adding would round differently.
#pragma GCC unroll 8
        for (const double length : lengths) sum += length;
    }
    pixels = sum;
#endif
    return done;
}
