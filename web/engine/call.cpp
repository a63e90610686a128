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
    Board board =
        board_of_numbers(whole("rows"), whole("cols"),
                         {reinterpret_cast<const std::int8_t*>(data.data()), data.size()});
    if (const Json start = arguments.value("start", Json()); !start.is_null())
        board.set_start(
            Cell{whole_of(start.at("row"), "the row"), whole_of(start.at("col"), "the column")});
    return board;
}

namespace {

Input input_of(const Json& about, std::string_view bytes) {
    const auto number = [&](const char* key, const char* name) {
        return about.contains(key) ? std::optional(whole_of(about[key], name)) : std::nullopt;
    };
    return Input::bytes(std::string(bytes), about.value("name", "<input>"))
        .set_options({about.value("mineSymbol", ""),
                      about.value("safeSymbol", ""),
                      about.value("coveredSymbol", ""),
                      number("origin", "origin"),
                      about.value("nameEncoding", ""),
                      {},
                      number("rowsMeant", "rows"),
                      number("colsMeant", "cols")})
        .set_found_in_folder(about.value("inFolder", false))
        .set_format(about.value("from", ""));
}

}  // namespace

Input Call::input() const {
    return input_of(arguments, data);
}

std::vector<Input> Call::inputs() const {
    if (!arguments.contains("sources")) return {input()};
    std::vector<Input> all;
    std::string_view rest = data;
    for (const Json& about : arguments["sources"]) {
        const std::string_view bytes = rest.substr(0, about.at("size"));
        all.push_back(input_of(about, bytes));
        rest.remove_prefix(bytes.size());
    }
    return all;
}

std::variant<Board, Replay> Call::pick() const {
    std::optional<std::variant<Board, Replay>> found;
    std::int64_t before = whole("index");
    const auto take = [&](auto some) {
        if (before-- != 0) return;
        found = std::move(some);
        throw Cancelled();
    };
    try {
        for_each_replay(input(), take,
                        [&](Board board, std::string_view /*format*/) { take(std::move(board)); });
    } catch (const Error&) {
        if (!found) throw;
    }
    if (!found) throw Error(Message{"no-such-game"});
    return std::move(*found);
}

Replay Call::replay() const {
    std::variant<Board, Replay> found = pick();
    // This words the refusal of a board.
    if (std::holds_alternative<Board>(found)) for_each_replay(input(), [](const Replay&) {});
    return std::get<Replay>(std::move(found));
}

void Call::note(const Message& message) {
    notes.push_back({{"text", text_of(message, spell_property)},
                     {"code", message.code},
                     {"values", json_of(message.values)}});
}

void Call::note_lost_facts(const Replay& replay, const std::string& format) {
    const std::vector<std::string> lost = lost_facts(replay, format);
    if (lost.empty()) return;
    note({"facts-lost", Data::Object{{"source", arguments.value("name", "<input>")},
                                     {"format", format},
                                     {"facts", Data::List(lost.begin(), lost.end())}}});
}

bool Call::keep_fault(const Error& error) {
    const bool is_heard = arguments.value("keepGoing", false);
    if (is_heard) faults.push_back(json_of(error));
    return is_heard;
}

Json Call::reply_board(const Board& board) {
    constexpr std::int64_t kMostCells = 1 << 24;
    if (std::max<std::int64_t>(board.rows(), 1) * std::max<std::int64_t>(board.cols(), 1) >
        kMostCells) {
        throw Error(Message{"too-large-for-javascript"});
    }
    const CellMap<std::int8_t> numbers = hints(board, 1);
    for (const std::int8_t hint : numbers.values()) reply_data += hint == kMineHint ? '\1' : '\0';
    Json about{{"rows", board.rows()}, {"cols", board.cols()}};
    if (const std::optional<Cell> start = board.start())
        about["start"] = {{"row", start->row}, {"col", start->col}};
    return about;
}

// NOLINTBEGIN(misc-no-recursion): data is shallow.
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
// NOLINTEND(misc-no-recursion)

Data data_of(const Json& json) {
    return parse_json(json.dump());
}

}  // namespace sweepkit::web
