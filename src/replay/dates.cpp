#include "replay/dates.h"

#include <array>
#include <chrono>

#include "support/digits.h"
#include "support/format.h"

namespace sweepkit {
namespace {

namespace chrono = std::chrono;

constexpr std::int64_t kSecond = 1'000'000;
constexpr std::int64_t kLastYear = 9999;

/// Takes numbers and what stands between them.
class Scanner {
  public:
    explicit Scanner(std::string_view text) : rest_(text) {}

    [[nodiscard]] bool at_end() const { return rest_.empty(); }

    bool take(std::string_view one_of) {
        if (rest_.empty() || one_of.find(rest_.front()) == std::string_view::npos) return false;
        rest_.remove_prefix(1);
        return true;
    }

    std::string_view digits(std::size_t most = 18) {
        std::size_t size = 0;
        while (size < std::min(most, rest_.size()) && is_digit(rest_[size])) ++size;
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return taken;
    }

    /// -1 if there is none, which no part of a date is.
    std::int64_t number(std::size_t most = 18) { return parse_number(digits(most)).value_or(-1); }
    std::int64_t number_after(std::string_view mark) { return take(mark) ? number() : -1; }

  private:
    std::string_view rest_;
};

/// Of Arbiter's fraction, only the last three digits count.
std::optional<DateTime> with_arbiter_clock(Scanner& text, CalendarTime time) {
    time.hour = text.number_after(".");
    time.minute = text.number_after(":");
    time.second = text.number_after(":");
    time.microsecond = text.number_after(":") % 1000 * 1000;
    return text.at_end() ? date_time_of(time) : std::nullopt;
}

std::optional<DateTime> in_zone(Scanner& text, std::optional<DateTime> time) {
    if (!time || text.at_end()) return time;
    time->is_utc = true;
    if (!text.take("Zz")) {
        const bool is_behind = text.take("-");
        if (!is_behind && !text.take("+")) return std::nullopt;
        const std::int64_t hours = text.number(2);
        text.take(":");
        const std::int64_t minutes = text.at_end() ? 0 : text.number(2);
        if (hours < 0 || minutes < 0) return std::nullopt;
        time->microseconds += (is_behind ? 60 : -60) * ((60 * hours) + minutes) * kSecond;
    }
    return text.at_end() ? time : std::nullopt;
}

struct IsoTime {
    CalendarTime written;
    int parts = 1;  ///< 1 for a year alone, and 7 with a fraction of a second.
    std::optional<DateTime> time;
};

IsoTime parse_iso(std::string_view whole) {
    Scanner text(whole);
    IsoTime iso;
    CalendarTime& time = iso.written;
    const std::string_view year = text.digits();
    time.year = year.size() == 4 ? parse_number(year).value_or(0) : 0;
    const std::array<std::pair<const char*, std::int64_t*>, 5> parts{{{"-/", &time.month},
                                                                      {"-/", &time.day},
                                                                      {"Tt ", &time.hour},
                                                                      {":", &time.minute},
                                                                      {":", &time.second}}};
    for (const auto& [mark, part] : parts) {
        if (!text.take(mark)) break;
        *part = text.number();
        ++iso.parts;
    }
    if (iso.parts == 6 && text.take(".,")) {
        std::string fraction(text.digits());
        fraction.resize(6, '0');
        time.microsecond = parse_number(fraction).value_or(0);
        ++iso.parts;
    }
    iso.time = in_zone(text, date_time_of(time));
    return iso;
}

}  // namespace

std::optional<DateTime> date_time_of(const CalendarTime& time) {
    const auto within = [](std::int64_t part, std::int64_t least, std::int64_t most) {
        return part >= least && part <= most;
    };
    if (!within(time.year, 1, kLastYear) || !within(time.month, 1, 12) ||
        !within(time.day, 1, 31) || !within(time.hour, 0, 23) || !within(time.minute, 0, 59) ||
        !within(time.second, 0, 59) || time.microsecond < 0)
        return std::nullopt;
    const chrono::year_month_day day(chrono::year(static_cast<int>(time.year)),
                                     chrono::month(time.month), chrono::day(time.day));
    if (!day.ok()) return std::nullopt;
    const std::int64_t seconds = (((time.hour * 60) + time.minute) * 60) + time.second;
    return DateTime{(chrono::sys_days(day).time_since_epoch().count() * kMicrosecondsADay) +
                    (seconds * kSecond) + time.microsecond};
}

CalendarTime calendar_time_of(DateTime time) {
    const chrono::sys_time<chrono::microseconds> moment{chrono::microseconds(time.microseconds)};
    const chrono::sys_days midnight = chrono::floor<chrono::days>(moment);
    const chrono::year_month_day day(midnight);
    const std::int64_t since = (moment - midnight).count();
    return {static_cast<int>(day.year()),
            static_cast<unsigned>(day.month()),
            static_cast<unsigned>(day.day()),
            since / kSecond / 3600,
            since / kSecond / 60 % 60,
            since / kSecond % 60,
            since % kSecond};
}

std::string iso_text(DateTime time) {
    const CalendarTime at = calendar_time_of(time);
    return str_format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:06}{}", at.year, at.month, at.day,
                      at.hour, at.minute, at.second, at.microsecond, time.is_utc ? "Z" : "");
}

std::optional<DateTime> unix_time(std::uint64_t microseconds) {
    constexpr std::uint64_t kEndOfLastYear = 253'402'300'800 * kSecond;
    if (microseconds == 0 || microseconds >= kEndOfLastYear) return std::nullopt;
    return DateTime{static_cast<std::int64_t>(microseconds), true};
}

std::optional<DateTime> later_by(std::optional<DateTime> time, std::int64_t time_ms) {
    if (time) time->microseconds += 1000 * time_ms;
    return time;
}

std::optional<DateTime> parse_date_time(std::string_view text) {
    Scanner scanner(text);
    const std::int64_t first = scanner.number();
    if (first < 0) return std::nullopt;
    if (scanner.at_end()) {
        // Each unit gives dates from 1973 to 5138 that the others do not.
        std::int64_t microseconds = first;
        while (microseconds > 0 && microseconds < 100'000'000 * kSecond) microseconds *= 1000;
        return first >= 100'000'000 ? unix_time(microseconds) : std::nullopt;
    }
    if (scanner.take(".")) {
        const std::int64_t month = scanner.number();
        return with_arbiter_clock(scanner, {scanner.number_after("."), month, first});
    }
    const IsoTime iso = parse_iso(text);
    return iso.parts >= 3 ? iso.time : std::nullopt;
}

std::optional<DateTime> parse_end_time(std::string_view text, std::optional<DateTime> start) {
    if (const std::optional<DateTime> whole = parse_date_time(text); whole || !start) return whole;
    Scanner scanner(text);
    CalendarTime time = calendar_time_of(*start);
    if (const std::int64_t day = scanner.number(); std::exchange(time.day, day) > day) {
        time.year += time.month / 12;
        time.month = (time.month % 12) + 1;
    }
    return with_arbiter_clock(scanner, time);
}

std::optional<std::pair<DateTime, DateTime>> parse_period(std::string_view text) {
    const IsoTime iso = parse_iso(text);
    if (!iso.time) return std::nullopt;
    const chrono::year year(static_cast<int>(iso.written.year));
    const auto days_in_month =
        static_cast<unsigned>((year / chrono::month(iso.written.month) / chrono::last).day());
    const std::array<std::int64_t, 7> lengths{(year.is_leap() ? 366 : 365) * kMicrosecondsADay,
                                              days_in_month * kMicrosecondsADay,
                                              kMicrosecondsADay,
                                              3600 * kSecond,
                                              60 * kSecond,
                                              kSecond,
                                              1};
    DateTime last = *iso.time;
    last.microseconds += lengths.at(iso.parts - 1) - 1;
    return std::pair(*iso.time, last);
}

}  // namespace sweepkit
