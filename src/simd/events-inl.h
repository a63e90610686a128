// Binary records to Events, by shuffles. unpack_record() is the plain form.

#if HWY_TARGET == HWY_SCALAR

inline std::size_t unpack_events(const char* records, std::size_t most, const RecordLayout& layout,
                                 Event* out) {
    std::size_t done = 0;
    while (done < most && unpack_record(records + done * layout.size, layout, out + done)) ++done;
    return done;
}

#else

/// Unpacks records that are not relative, one to each 128 bits of a vector, up to the first vector
/// in which one fails. `base` is added to the numbers of each.
template <bool kScaled, class Base>
HWY_INLINE std::size_t unpack_several(const std::uint8_t* record, std::size_t most,
                                      const RecordLayout& layout, Base base,
                                      Event* HWY_RESTRICT out) {
    const Tag<std::int32_t> d;
    const Tag<std::int8_t> bytes;
    constexpr std::size_t kAtOnce = hn::MaxLanes(Tag<std::int32_t>()) / 4;
    const auto in_each = [&](std::int32_t time, std::int32_t others) HWY_ATTR {
        alignas(16) const std::int32_t values[4]{time, others, others, others};
        return hn::LoadDup128(d, values);
    };
    // A record is moved to its place by whole lanes, and so begins up to three bytes in.
    const std::size_t size = layout.size;
    const auto start =
        hn::Mul(ShiftRight<2>(hn::Iota(d, 0)), hn::Set(d, static_cast<std::int32_t>(size)));
    const auto moves =
        hn::IndicesFromVec(d, Add(ShiftRight<2>(start), And(hn::Iota(d, 0), hn::Set(d, 3))));
    const auto late =
        hn::BitCast(bytes, hn::Mul(And(start, hn::Set(d, 3)), hn::Set(d, 0x01010101)));
    const auto numbers = Add(hn::LoadDup128(bytes, layout.numbers_order.data()), late);
    const auto hundredths = Add(hn::LoadDup128(bytes, layout.hundredths_order.data()), late);
    std::int32_t base_lanes[4];
    std::memcpy(base_lanes, &base, sizeof base_lanes);
    const auto bases = hn::LoadDup128(d, base_lanes);

    std::size_t done = 0;
    for (; done + kAtOnce <= most; done += kAtOnce, record += kAtOnce * size) {
        const auto loaded = hn::BitCast(
            bytes,
            hn::TableLookupLanes(hn::BitCast(d, hn::LoadU(Tag<std::uint8_t>(), record)), moves));
        auto values = hn::BitCast(d, hn::TableLookupBytesOr0(loaded, numbers));
        bool is_sound = true;
        if constexpr (kScaled) {
            const auto parts = hn::BitCast(d, hn::TableLookupBytesOr0(loaded, hundredths));
            is_sound = hn::AllFalse(
                d, hn::Or(hn::Gt(parts, hn::Set(d, 99)), hn::Lt(values, in_each(1, 0))));
            values = Add(hn::Mul(values, in_each(1000, 1)), hn::Mul(parts, hn::Set(d, 10)));
        }
        std::optional<EventKind> kinds[kAtOnce];
#pragma GCC unroll 4
        for (std::size_t i = 0; i < kAtOnce; ++i) {
            kinds[i] = layout.kinds[record[i * size]];
            is_sound &= kinds[i].has_value();
        }
        if (!is_sound) break;
        hn::StoreU(hn::BitCast(Tag<std::uint8_t>(), Add(values, bases)), Tag<std::uint8_t>(),
                   reinterpret_cast<std::uint8_t*>(out + done));
#pragma GCC unroll 4
        for (std::size_t i = 0; i < kAtOnce; ++i) out[done + i].kind = *kinds[i];
    }
    return done;
}

template <bool kScaled, bool kRelative>
std::size_t unpack_events_as(const char* records, std::size_t most, const RecordLayout& layout,
                             Event* HWY_RESTRICT out) {
    static_assert(sizeof(Event) == 16 && offsetof(Event, kind) == 4 && offsetof(Event, x) == 8);
    const hn::Full128<std::int32_t> d;
    const hn::Full128<std::uint8_t> bytes;

    const auto order_of = [&](const ByteShuffle& order) HWY_ATTR {
        return hn::LoadU(bytes, reinterpret_cast<const std::uint8_t*>(order.data()));
    };
    const auto numbers = order_of(layout.numbers_order);
    const auto hundredths = order_of(layout.hundredths_order);
    const auto lanes = [&](std::int32_t time, std::int32_t x, std::int32_t y) HWY_ATTR {
        const std::int32_t values[4]{time, 0, x, y};
        return hn::LoadU(d, values);
    };
    const auto scale = lanes(1000, 1, 1);
    const auto ten = lanes(10, 0, 0);
    const auto least = lanes(0, -kFarthestPixel, -kFarthestPixel);
    const auto highest = lanes(kLatestTime, kFarthestPixel, kFarthestPixel);
    auto base = kRelative ? lanes(out[-1].time_ms, out[-1].x, out[-1].y)
                          : lanes(kScaled ? -1000 : 0, -layout.origin_x, -layout.origin_y);

    const auto* record = reinterpret_cast<const std::uint8_t*>(records);
    const std::size_t size = layout.size;
    const auto hundredths_at = static_cast<std::uint8_t>(layout.hundredths);
    std::size_t done = 0;
    if constexpr (!kRelative && hn::MaxLanes(Tag<std::int32_t>()) > 4)
        done = unpack_several<kScaled>(record, most, layout, base, out);
    record += done * size;
    for (Event* event = out + done; event != out + most; ++event, record += size) {
        const std::optional<EventKind> kind = layout.kinds[*record];
        const auto loaded = hn::LoadU(bytes, record);
        auto values = hn::BitCast(d, hn::TableLookupBytesOr0(loaded, numbers));
        if constexpr (kScaled) {
            values = Add(hn::Mul(values, scale),
                         hn::Mul(hn::BitCast(d, hn::TableLookupBytesOr0(loaded, hundredths)), ten));
        }
        values = Add(kRelative ? ShiftRight<16>(values) : values, base);
        if (!kind || (kScaled && (record[hundredths_at] > 99 || hn::GetLane(values) < 0)) ||
            (kRelative &&
             !hn::AllFalse(d, hn::Or(hn::Lt(values, least), hn::Gt(values, highest))))) {
            return event - out;
        }
        if constexpr (kRelative) base = values;
        hn::StoreU(hn::BitCast(bytes, values), bytes, reinterpret_cast<std::uint8_t*>(event));
        event->kind = *kind;
    }
    return most;
}

inline std::size_t unpack_events(const char* records, std::size_t most, const RecordLayout& layout,
                                 Event* out) {
    if (layout.relative) return unpack_events_as<false, true>(records, most, layout, out);
    return layout.hundredths >= 0 ? unpack_events_as<true, false>(records, most, layout, out)
                                  : unpack_events_as<false, false>(records, most, layout, out);
}

#endif
