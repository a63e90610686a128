// The module's one entry, and what its calls share.
#include <cmath>
#include <map>
#include <new>

#include "call.h"

extern "C" void sweepkit_reply(const char* json, std::size_t json_size, const char* data,
                               std::size_t data_size);

namespace sweepkit::web {

std::int64_t whole_of(const Json& value, const char* name) {
    if (!value.is_number() || std::abs(value.get<double>()) > 0x1p53 ||
        std::trunc(value.get<double>()) != value.get<double>()) {
        throw Error(std::string(name) + " is " + value.dump() + ", expected a whole number");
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
    return Input::bytes(std::string(data), arguments.value("name", "<input>"))
        .set_format(arguments.value("from", ""));
}

Replay Call::replay() const {
    std::optional<Replay> found;
    std::int64_t before = whole("index");
    for_each_replay(input(), [&](Replay some) {
        if (before-- == 0) found = std::move(some);
    });
    if (!found) throw Error("the file has no such game");
    return std::move(*found);
}

Limits Call::limits() const {
    Limits limits;
    limits.time_limit = arguments.value("timeLimit", limits.time_limit);
    return limits;
}

Json Call::reply_board(const Board& board) {
    constexpr std::int64_t kMostCells = 1 << 24;
    if (std::max<std::int64_t>(board.rows(), 1) * std::max<std::int64_t>(board.cols(), 1) >
        kMostCells) {
        throw Error("the board is past the limit of 2^24 cells for JavaScript");
    }
    const CellMap<std::int8_t> numbers = hints(board, 1);
    for (const std::int8_t hint : numbers.values()) reply_data += hint == kMineHint ? '\1' : '\0';
    return {{"rows", board.rows()}, {"cols", board.cols()}};
}

Json json_of(const Record& record) {
    Json object = Json::object();
    for (const auto& [name, value] : record) {
        Json& member = object[std::string(name)];
        std::visit(
            [&]<class T>(const T& some) {
                if constexpr (!std::is_same_v<T, std::monostate>) member = some;
            },
            value);
        if (name == "plan" && member.is_string()) member = Json::parse(member.get<std::string>());
    }
    return object;
}

namespace {

Json failure(const Error& error) {
    const Place& place = error.place();
    Json fault{{"message", error.what()}};
    if (!place.source.empty()) fault["source"] = place.source;
    if (place.line > 0) fault.update({{"line", place.line}, {"column", place.column}});
    if (place.offset) fault["offset"] = *place.offset;
    return {{"error", fault}};
}

Json answer(std::string_view request, Call& call) {
    static const std::map<std::string, Json (*)(Call&)> calls{{"clicks", clicks},
                                                              {"csv", csv},
                                                              {"explain", explain},
                                                              {"formats", list_formats},
                                                              {"generate", generate_boards},
                                                              {"hints", hint_numbers},
                                                              {"moment", moment},
                                                              {"play", play},
                                                              {"read", read},
                                                              {"solve", solve_position},
                                                              {"stats", stats},
                                                              {"story", story},
                                                              {"write", write}};
    try {
        call.arguments = Json::parse(request);
        return {{"value", calls.at(call.arguments.at("call"))(call)}};
    } catch (const Error& error) {
        return failure(error);
    } catch (const std::bad_alloc&) {
        return failure(Error("not enough memory"));
    } catch (const std::exception& error) {
        return failure(Error(std::string("a wrong argument: ") + error.what()));
    }
}

}  // namespace
}  // namespace sweepkit::web

extern "C" void sweepkit_call(const char* request, std::size_t request_size, const char* data,
                              std::size_t data_size) {
    sweepkit::web::Call call{{}, {data, data_size}};
    const std::string reply = sweepkit::web::answer({request, request_size}, call)
                                  .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    sweepkit_reply(reply.data(), reply.size(), call.reply_data.data(), call.reply_data.size());
}
