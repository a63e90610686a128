#include "support/digits.h"

#include <algorithm>

namespace sweepkit {

std::optional<std::int64_t> parse_number(std::string_view field) {
    constexpr std::int64_t kClamp = 900'000'000'000'000'000;
    const bool negative = field.starts_with('-');
    if (negative || field.starts_with('+')) field.remove_prefix(1);
    const std::size_t digits =
        std::find_if_not(field.begin(), field.end(), is_digit) - field.begin();
    if (digits == 0 || digits + zero_fraction_size(field.substr(digits)) != field.size()) {
        return std::nullopt;
    }
    std::int64_t value = 0;
    for (const char digit : field.substr(0, digits)) {
        value = std::min(value * 10 + (digit - '0'), kClamp);
    }
    return negative ? -value : value;
}

}  // namespace sweepkit
