#include "order.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <limits>
#include <string>

#include "job.h"

namespace sweepkit::cli {
namespace {

[[noreturn]] void refuse(const char* flag, const std::string& typed, const char* expected) {
    throw WrongCall(std::string(flag) + " is '" + typed + "', expected " + expected);
}

/// Digits, and perhaps a power of ten as in 1e9. CLI11 would read 010 as 8, and -1 as 2^64 - 1.
template <class Number = std::int64_t>
std::optional<Number> parse_whole(std::string_view text) {
    const char* const end = text.data() + text.size();
    Number value = 0;
    unsigned zeros = 0;
    auto parsed = std::from_chars(text.data(), end, value);
    if (parsed.ec == std::errc{} && parsed.ptr != end && (*parsed.ptr | ' ') == 'e') {
        parsed = std::from_chars(parsed.ptr + 1, end, zeros);
    }
    if (parsed.ec != std::errc{} || parsed.ptr != end || text.starts_with('-')) return std::nullopt;
    for (; zeros > 0 && value > 0; --zeros, value *= 10) {
        if (value > std::numeric_limits<Number>::max() / 10) return std::nullopt;
    }
    return value;
}

std::int64_t whole(const char* flag, const std::string& typed) {
    const auto value = parse_whole(typed);
    if (!value) refuse(flag, typed, "a whole number from 0 to 2^63 - 1");
    return *value;
}

BoardSize size_of(const Arguments::Order& order) {
    if (order.level && !order.rows && !order.cols && !order.mines) {
        return from_flags([&] { return level_size(*order.level); });
    }
    if (order.level || !order.rows || !order.cols || !order.mines) {
        throw WrongCall("give the size either as --level, or as --rows, --cols and --mines");
    }
    return {whole("--rows", *order.rows), whole("--cols", *order.cols),
            whole("--mines", *order.mines)};
}

/// Not below 0. It may be `inf`.
std::optional<double> parse_real(std::string_view typed) {
    const std::string text(typed);
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    return !text.empty() && *end == '\0' && value >= 0 ? std::optional(value) : std::nullopt;
}

template <class SomeRange, class Parse>
SomeRange range_of(const char* flag, const std::string& typed, Parse parse) {
    const std::size_t dots = typed.find("..");
    const std::string first = typed.substr(0, dots);
    const std::string last = dots == std::string::npos ? typed : typed.substr(dots + 2);
    const auto least = first.empty() ? SomeRange{}.least : parse(first);
    const auto most = last.empty() ? SomeRange{}.most : parse(last);
    if (!least || !most || *least > *most || (first.empty() && last.empty())) {
        refuse(flag, typed, "a range from low to high, such as 100..120, 100.., ..120 or 100");
    }
    return {*least, *most};
}

std::optional<double> time_limit_of(const Arguments& arguments) {
    if (!arguments.time_limit) return std::nullopt;
    const std::optional<double> seconds = parse_real(*arguments.time_limit);
    if (!seconds || *seconds == 0)
        refuse("--time-limit", *arguments.time_limit, "seconds above 0, or inf");
    return seconds;
}

Cell start_cell_of(const Arguments::Order& order) {
    const std::size_t comma = order.start->find(',');
    const std::size_t after = order.start->find_first_not_of(' ', comma + 1);
    const auto row = parse_whole(order.start->substr(0, comma));
    const auto col = parse_whole(order.start->substr(std::min(after, order.start->size())));
    if (comma == std::string::npos || !row || !col) {
        refuse("--start", *order.start, "a row and a column from 0, such as 3,5");
    }
    return {*row, *col};
}

}  // namespace

Request request_of(const Arguments::Order& order) {
    Request request{size_of(order)};
    request.no_guess = order.no_guess;
    const std::optional<Cell> start =
        order.start ? std::optional(start_cell_of(order)) : std::nullopt;
    if (order.start_rule && *order.start_rule != "safe" && *order.start_rule != "opening")
        refuse("--start-rule", *order.start_rule, "safe or opening");
    set_start(request, start, order.start_rule.value_or(""));
    if (order.method) request.method = from_flags([&] { return method_named(*order.method); });
    if (order.method && !order.no_guess) throw WrongCall("--method needs --no-guess");
    if (order.bbbv) request.bbbv = range_of<Range>("--3bv", *order.bbbv, parse_whole<>);
    if (order.efficiency)
        request.efficiency = range_of<Percentages>("--efficiency", *order.efficiency, parse_real);
    const auto seed = order.seed ? parse_whole<std::uint64_t>(*order.seed) : random_seed();
    if (!seed) refuse("--seed", *order.seed, "a whole number from 0 to 2^64 - 1");
    request.seed = *seed;
    return request;
}

RunOptions run_options_of(const Arguments& arguments, std::int64_t default_count) {
    const Arguments::Order& order = arguments.order;
    return {.first = order.first ? whole("--first", *order.first) : 0,
            .count = order.count ? whole("--count", *order.count) : default_count,
            .threads = arguments.threads,
            .time_limit = time_limit_of(arguments)};
}

PositionOptions position_options_of(const Arguments& arguments) {
    PositionOptions options;
    if (arguments.mines) options.mines = whole("--mines", *arguments.mines);
    if (arguments.at) options.at_seconds = parse_real(*arguments.at);
    if (arguments.at && !options.at_seconds)
        refuse("--at", *arguments.at, "seconds from 0, or inf for the end");
    return options;
}

Limits limits_of(const Arguments& arguments) {
    constexpr double kMebibyte = 1 << 20;
    Limits limits;
    limits.time_limit = time_limit_of(arguments).value_or(limits.time_limit);
    if (arguments.memory_limit) {
        const double bytes = parse_real(*arguments.memory_limit).value_or(0) * kMebibyte;
        if (bytes < 1) refuse("--memory-limit", *arguments.memory_limit, "MiB above 0, or inf");
        limits.memory_limit = static_cast<std::int64_t>(std::min(bytes, 0x1p62));
    }
    return limits;
}

}  // namespace sweepkit::cli
