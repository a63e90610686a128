// Binary records to Events, a shuffle each. unpack_record() is the plain form.

#if HWY_TARGET == HWY_SCALAR

inline std::size_t unpack_events(const char* records, std::size_t most, const RecordLayout& layout,
                                 Event* out) {
    std::size_t done = 0;
    while (done < most && unpack_record(records + done * layout.size, layout, out + done)) ++done;
    return done;
}

#else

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
    for (Event* event = out; event != out + most; ++event, record += size) {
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
