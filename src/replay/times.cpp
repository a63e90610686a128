#include "replay/times.h"

#include <algorithm>
#include <cstdlib>

#include "support/digits.h"
#include "support/format.h"

namespace sweepkit {

std::optional<std::int64_t> parse_seconds(std::string_view text) {
    constexpr std::int64_t kClamp = std::int64_t{1} << 40;
    const bool negative = text.starts_with('-');
    std::size_t at = negative ? 1 : 0;
    if (at == text.size() || !is_digit(text[at])) return std::nullopt;
    std::int64_t time_ms = 0;
    for (; at < text.size() && is_digit(text[at]); ++at) {
        time_ms = std::min(time_ms * 10 + 1000 * (text[at] - '0'), kClamp);
    }
    if (at < text.size() && (text[at] == '.' || text[at] == ',')) {
        ++at;
        for (int unit = 100; at < text.size() && is_digit(text[at]); ++at, unit /= 10) {
            time_ms += unit * (text[at] - '0');
        }
    }
    if (at < text.size()) return std::nullopt;
    return negative ? -time_ms : time_ms;
}

std::string seconds_text(std::int64_t time_ms) {
    return str_format("{}{}.{:03}", time_ms < 0 ? "-" : "", std::abs(time_ms / 1000),
                      std::abs(time_ms % 1000));
}

}  // namespace sweepkit
