// Dates and times of day, as text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sweepkit/replay/replay.h"

namespace sweepkit {

inline constexpr std::int64_t kMicrosecondsADay = 86'400'000'000;

struct CalendarTime {
    std::int64_t year = 1970;
    std::int64_t month = 1;
    std::int64_t day = 1;
    std::int64_t hour = 0;
    std::int64_t minute = 0;
    std::int64_t second = 0;
    std::int64_t microsecond = 0;
};

/// Without a zone. Nothing for a day or a time that there is not.
std::optional<DateTime> date_time_of(const CalendarTime& time);
CalendarTime calendar_time_of(DateTime time);

/// From microseconds since 1970 in UTC. Nothing for 0, which files store for no date, or past 9999.
std::optional<DateTime> unix_time(std::uint64_t microseconds);

std::optional<DateTime> later_by(std::optional<DateTime> time, std::int64_t time_ms);

/// Takes ISO 8601, Arbiter's `17.4.2018.19:45:57:5503`, and seconds, milliseconds or microseconds
/// since 1970.
std::optional<DateTime> parse_date_time(std::string_view text);

/// Arbiter writes the end of a game as `17.19:46:00:5576`, without its month and year.
std::optional<DateTime> parse_end_time(std::string_view text, std::optional<DateTime> start);

/// The first and the last microsecond of such as `2024`, `2024-05` or `2024-05-17T20:15`.
std::optional<std::pair<DateTime, DateTime>> parse_period(std::string_view text);

}  // namespace sweepkit
