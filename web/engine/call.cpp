#include "call.h"

#include <cmath>

namespace sweepkit::web {

std::int64_t whole_of(const Json& value, const char* name) {
    if (!value.is_number() || std::abs(value.get<double>()) > 0x1p53 ||
        std::trunc(value.get<double>()) != value.get<double>()) {
        throw Error(Message{"wrong-value", Data::Object{{"option", name},
                                                        {"value", value.dump()},
                                                        {"expected", "a whole number"}}});
    }
    return value.get<std::int64_t>();
}

std::int64_t Call::whole(const char* name) const {
    return whole_of(arguments.value(name, Json()), name);
}

Board Call::board() const {
    return board_of_numbers(whole("rows"), whole("cols"),
                            {reinterpret_cast<const std::int8_t*>(data.data()), data.size()});
}

Input Call::input() const {
    const std::optional origin =
        arguments.contains("origin") ? std::optional(whole("origin")) : std::nullopt;
    return Input::bytes(std::string(data), arguments.value("name", "<input>"))
        .set_options({arguments.value("mineSymbol", ""), arguments.value("safeSymbol", ""),
                      arguments.value("coveredSymbol", ""), origin,
                      arguments.value("nameEncoding", "")})
        .set_format(arguments.value("from", ""));
}

Replay Call::replay() const {
    std::optional<Replay> found;
    std::int64_t before = whole("index");
    for_each_replay(input(), [&](Replay some) {
        if (before-- == 0) found = std::move(some);
    });
    if (!found) throw Error(Message{"no-such-game"});
    return std::move(*found);
}

Json Call::reply_board(const Board& board) {
    constexpr std::int64_t kMostCells = 1 << 24;
    if (std::max<std::int64_t>(board.rows(), 1) * std::max<std::int64_t>(board.cols(), 1) >
        kMostCells) {
        throw Error(Message{"too-large-for-javascript"});
    }
    const CellMap<std::int8_t> numbers = hints(board, 1);
    for (const std::int8_t hint : numbers.values()) reply_data += hint == kMineHint ? '\1' : '\0';
    return {{"rows", board.rows()}, {"cols", board.cols()}};
}

// NOLINTBEGIN(misc-no-recursion): JSON.stringify() has been as deep, and data is shallow.
Json json_of(const Data& data) {
    return std::visit(
        []<class T>(const T& value) -> Json {
            if constexpr (std::is_same_v<T, std::monostate>) {
                return nullptr;
            } else if constexpr (std::is_same_v<T, std::uint64_t>) {
                return std::to_string(value);  // A seed may be too large for a number.
            } else if constexpr (std::is_same_v<T, Data::List>) {
                Json list = Json::array();
                for (const Data& item : value) list.push_back(json_of(item));
                return list;
            } else if constexpr (std::is_same_v<T, Data::Object>) {
                Json object = Json::object();
                for (const auto& [name, member] : value) object[name] = json_of(member);
                return object;
            } else {
                return value;
            }
        },
        data.variant());
}

Data data_of(const Json& json) {
    if (json.is_boolean()) return json.get<bool>();
    if (json.is_string()) return json.get<std::string>();
    if (json.is_number()) {
        const auto number = json.get<double>();
        return json.is_number_integer() && std::abs(number) < 0x1p63
                   ? Data(json.get<std::int64_t>())
                   : Data(number);
    }
    if (json.is_array()) {
        Data::List list;
        for (const Json& item : json) list.push_back(data_of(item));
        return list;
    }
    if (json.is_null()) return {};
    Data::Object object;
    for (const auto& [name, member] : json.get_ref<const Json::object_t&>())
        object.emplace_back(name, data_of(member));
    return object;
}
// NOLINTEND(misc-no-recursion)

}  // namespace sweepkit::web
