// fmt::format, compiled once. fmt is used through its headers alone, and compiling those in each
// file that words a message would double the time of a build.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#define FMT_ASSERT(condition, message) static_cast<void>(0)  // Its own calls into the library.
#if __has_include(<fmt/base.h>)
#include <fmt/base.h>
#else
#include <fmt/core.h>
#endif

namespace sweepkit {

std::string str_vformat(fmt::string_view pattern, fmt::format_args values);

template <class... T>
std::string str_format(fmt::format_string<const T&...> pattern, const T&... values) {
    return str_vformat(pattern, fmt::make_format_args(values...));
}

/// "1 row", "2 rows".
inline std::string count_of(std::int64_t count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

/// To two figures: "2.5", "13000" or "6.8e12". The number is above 0.
std::string rough_text(double number);
/// Writes 10 to this power, which may be too large for a double.
std::string power_of_ten_text(double power);

}  // namespace sweepkit
