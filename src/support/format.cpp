#define FMT_HEADER_ONLY
// No text depends on the locale, and std::locale would be a twentieth of the page's download.
#define FMT_STATIC_THOUSANDS_SEPARATOR ','
#include "support/format.h"

#include <cmath>

#include <fmt/format.h>

namespace sweepkit {

std::string str_vformat(fmt::string_view pattern, fmt::format_args values) {
    return fmt::vformat(pattern, values);
}

std::string rough_text(double number) {
    return power_of_ten_text(std::log10(number));
}

std::string power_of_ten_text(double power) {
    const double exponent = std::floor(power - std::log10(0.995));  // 9.95 rounds to 10.
    const double first_figures = std::round(std::pow(10, power - exponent + 1)) / 10;
    return exponent < 6 ? str_format("{:g}", first_figures * std::pow(10, exponent))
                        : str_format("{:.1f}e{:.0f}", first_figures, exponent);
}

}  // namespace sweepkit
