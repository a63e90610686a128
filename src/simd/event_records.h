// Events that are stored as records of one size, each beginning with a code for its kind.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "sweepkit/board/event.h"

namespace sweepkit {

inline constexpr std::int32_t kFarthestPixel = 1 << 26;
/// Leaves room to add one more record's wait.
inline constexpr std::int32_t kLatestTime = INT32_MAX - 255;

/// Where a number's bytes lie in a record, the lowest first, and -1 after the last.
using RecordField = std::array<std::int8_t, 3>;

using KindsByCode = std::array<std::optional<EventKind>, 256>;

/// For each byte of an Event, the byte of a record that goes there, or -128 for none.
using ByteShuffle = std::array<std::int8_t, sizeof(Event)>;

/// A number goes to the top of its member if its sign is to be shifted in.
constexpr ByteShuffle shuffle_of(RecordField time, RecordField x, RecordField y, bool to_top) {
    ByteShuffle order{};
    for (std::int8_t& byte : order) byte = INT8_MIN;
    const auto place = [&](RecordField field, std::size_t first) {
        for (std::size_t i = 0; i < field.size() && field[i] >= 0; ++i)
            order[first + i + (to_top ? 2 : 0)] = field[i];
    };
    place(time, offsetof(Event, time_ms));
    place(x, offsetof(Event, x));
    place(y, offsetof(Event, y));
    return order;
}

struct RecordLayout {
    std::size_t size;  ///< Up to 13.
    RecordField time;
    RecordField x;
    RecordField y;
    KindsByCode kinds;
    /// With this byte, `time` is in seconds from 1.
    std::int8_t hundredths = -1;
    /// Where the board's corner lies.
    std::int32_t origin_x = 0;
    std::int32_t origin_y = 0;
    /// Each number is added to that of the event before, and x and y have a sign.
    bool relative = false;

    // The shuffles follow from the members above.
    ByteShuffle numbers_order = shuffle_of(time, x, y, relative);
    ByteShuffle hundredths_order =
        shuffle_of({hundredths, -1, -1}, {-1, -1, -1}, {-1, -1, -1}, false);
};

/// Fails for a code that has no kind, and for a time or position that is out of range. A relative
/// record reads the event before `out`.
inline bool unpack_record(const char* record, const RecordLayout& layout, Event* out) {
    const auto byte = [&](int at) { return at < 0 ? 0 : static_cast<unsigned char>(record[at]); };
    const auto number = [&](const RecordField& at) {
        return byte(at[0]) | byte(at[1]) << 8 | byte(at[2]) << 16;
    };
    const std::optional<EventKind> kind = layout.kinds[byte(0)];
    std::int64_t time_ms = number(layout.time);
    std::int32_t x = number(layout.x) - layout.origin_x;
    std::int32_t y = number(layout.y) - layout.origin_y;
    if (layout.hundredths >= 0) time_ms = (time_ms - 1) * 1000 + 10 * byte(layout.hundredths);
    if (layout.relative) {
        time_ms += out[-1].time_ms;
        x = out[-1].x + static_cast<std::int16_t>(x);
        y = out[-1].y + static_cast<std::int16_t>(y);
    }
    const auto is_near = [](std::int32_t pixels) {
        return pixels >= -kFarthestPixel && pixels <= kFarthestPixel;
    };
    if (!kind || byte(layout.hundredths) > 99 || time_ms < 0 || time_ms > kLatestTime ||
        !is_near(x) || !is_near(y))
        return false;
    *out = {static_cast<std::int32_t>(time_ms), *kind, x, y};
    return true;
}

/// For formats whose codes count the kinds from 1.
template <class Kinds>
constexpr KindsByCode kinds_from_one(const Kinds& kinds) {
    KindsByCode by_code;
    for (std::size_t i = 0; i < kinds.size(); ++i) by_code[i + 1] = kinds[i];
    return by_code;
}

}  // namespace sweepkit
