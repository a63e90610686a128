// Data as JSON. nlohmann/json escapes the text. Numbers are written here, so that a figure has
// the same digits in JSON as in CSV.
#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <nlohmann/json.hpp>

#include "support/format.h"
#include "support/unicode.h"
#include "sweepkit/report/json.h"

namespace sweepkit {
namespace {

// NOLINTBEGIN(misc-no-recursion): data nests only as deep as the code that builds it.
struct JsonAppender {
    std::string& json;

    template <class Whole>
    void add_whole(Whole whole) const {
        std::array<char, 20> digits;
        json.append(digits.data(),
                    std::to_chars(digits.data(), digits.data() + digits.size(), whole).ptr);
    }

    void operator()(std::monostate /*null*/) const { json += "null"; }
    void operator()(bool truth) const { json += truth ? "true" : "false"; }
    void operator()(std::int64_t whole) const { add_whole(whole); }
    void operator()(std::uint64_t whole) const { add_whole(whole); }
    void operator()(double real) const {
        // Most numbers of a matrix are whole, and those have the same digits as integers.
        if (!std::signbit(real) && real < INT32_MAX && real == static_cast<std::int32_t>(real)) {
            add_whole(static_cast<std::int32_t>(real));
        } else {
            json += std::isfinite(real) ? str_format("{}", real) : "null";
        }
    }

    void operator()(const std::string& text) const {
        const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
        if (std::all_of(text.begin(), text.end(), is_plain)) {
            ((json += '"') += text) += '"';
            return;
        }
        // Control characters above ASCII must not reach a terminal either.
        const bool escape_all = printable(text) != text;
        json += nlohmann::json(text).dump(-1, ' ', escape_all,
                                          nlohmann::json::error_handler_t::replace);
    }

    void operator()(const Data::List& list) const {
        json += '[';
        for (const Data& item : list) {
            if (&item != list.data()) json += ',';
            std::visit(*this, item.variant());
        }
        json += ']';
    }

    void operator()(const Data::Matrix& matrix) const {
        json += '[';
        for (std::int64_t row = 0; row < matrix.rows; ++row) {
            json += row > 0 ? ",[" : "[";
            for (std::int64_t col = 0; col < matrix.cols; ++col) {
                if (col > 0) json += ',';
                (*this)(matrix.values[row * matrix.cols + col]);
            }
            json += ']';
        }
        json += ']';
    }

    void operator()(const Data::Object& object) const {
        json += '{';
        for (const auto& member : object) {
            if (&member != object.data()) json += ',';
            (*this)(member.first);
            json += ':';
            std::visit(*this, member.second.variant());
        }
        json += '}';
    }
};
// NOLINTEND(misc-no-recursion)

}  // namespace

std::string json_text(const Data& data) {
    std::string json;
    std::visit(JsonAppender{json}, data.variant());
    return json;
}

}  // namespace sweepkit
