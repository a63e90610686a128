// Options as they are typed on a command line. Numbers there are decimal, and never negative.
#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "api/options.h"
#include "support/unicode.h"

namespace sweepkit::api {
namespace {

/// Digits, and perhaps a power of ten as in 1e9.
template <class Number>
std::optional<Number> parse_whole(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    const char* const end = text.data() + text.size();
    Number value = 0;
    unsigned zeros = 0;
    auto parsed = std::from_chars(text.data(), end, value);
    if (parsed.ec == std::errc{} && parsed.ptr != end && (*parsed.ptr | ' ') == 'e')
        parsed = std::from_chars(parsed.ptr + 1, end, zeros);
    if (parsed.ec != std::errc{} || parsed.ptr != end || text.starts_with('-')) return std::nullopt;
    for (; zeros > 0 && value > 0; --zeros, value *= 10) {
        if (value > std::numeric_limits<Number>::max() / 10) return std::nullopt;
    }
    return value;
}

/// The number may be `inf`.
std::optional<double> parse_real(std::string_view typed) {
    const std::string text(trimmed(typed));
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    const bool decimal =
        !text.empty() && *end == '\0' && text.find_first_of("xX") == std::string::npos;
    return decimal && value >= 0 ? std::optional(value) : std::nullopt;
}

/// `A..B`, `A..`, `..B` or `A`. Null for anything else.
template <class Parse>
Data parse_range(std::string_view text, Parse parse) {
    const std::size_t dots = text.find("..");
    const std::string_view first = text.substr(0, dots);
    const std::string_view last = dots == std::string_view::npos ? text : text.substr(dots + 2);
    const auto least = parse(first);
    const auto most = parse(last);
    const bool sound = (least || first.empty()) && (most || last.empty()) && (least || most);
    return sound && (!most || least <= most) ? Data(Data::List{least, most}) : Data();
}

/// Parses `count` whole numbers with commas between them.
Data parse_wholes(std::string_view text, std::size_t count) {
    Data::List numbers;
    for (std::size_t begin = 0, end = 0; end != std::string_view::npos; begin = end + 1) {
        end = text.find(',', begin);
        const auto number = parse_whole<std::int64_t>(text.substr(begin, end - begin));
        if (!number) return {};
        numbers.emplace_back(*number);
    }
    return numbers.size() == count ? Data(numbers) : Data();
}

/// Null for text that is no value of the type.
Data parse_value(Type type, std::string_view text) {
    constexpr double kMebibyte = 1 << 20;
    switch (type) {
        case Type::kWhole: return parse_whole<std::int64_t>(text);
        case Type::kSeed: {
            const auto seed = parse_whole<std::uint64_t>(text);
            return seed ? Data::seed(*seed) : Data();
        }
        case Type::kTimeLimit:
        case Type::kMoment: return parse_real(text);
        case Type::kMemoryLimit: {
            const double bytes = parse_real(text).value_or(0) * kMebibyte;
            return bytes >= 1 ? Data(bytes) : Data();
        }
        case Type::kCell: return parse_wholes(text, 2);
        case Type::kBox: return parse_wholes(text, 4);
        case Type::kWholeRange: return parse_range(text, parse_whole<std::int64_t>);
        case Type::kRealRange: return parse_range(text, parse_real);
        default: return text;
    }
}

}  // namespace

Data parse_option(const Option& option, std::string_view text) {
    Data value = parse_value(option.type, text);
    if (!value.is_null()) return value;
    Message expected = expected_of(option);
    if (option.type == Type::kMemoryLimit) expected = message(Code::kATypedMemoryLimit);
    if (option.type == Type::kCell) expected = message(Code::kATypedCell);
    if (option.type == Type::kWholeRange || option.type == Type::kRealRange)
        expected = message(Code::kATypedRange);
    throw WrongCall(
        message(Code::kWrongValue, option.name, message(Code::kQuoted, text), expected));
}

}  // namespace sweepkit::api
