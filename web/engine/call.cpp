#include "call.h"

#include <algorithm>

/// Returns whether to go on.
extern "C" bool sweepkit_progress(double done, double total, double found, double tried,
                                  double seconds);

namespace sweepkit::web {
namespace {

[[noreturn]] void refuse(const char* name, const Data& value, const char* expected) {
    throw Error(Message{
        "wrong-value",
        Data::Object{{"option", name}, {"value", json_text(value)}, {"expected", expected}}});
}

template <class T>
const T& as(const Data& value, const char* name, const char* expected) {
    if (value.get_if<T>() == nullptr) refuse(name, value, expected);
    return value.get<T>();
}

bool tell_progress(const Progress& so_far) {
    const auto number = [](std::int64_t count) { return static_cast<double>(count); };
    return sweepkit_progress(number(so_far.done), number(so_far.total), number(so_far.found),
                             number(so_far.tried), so_far.seconds);
}

Input input_of(const Data& about, std::string_view bytes) {
    const Data& name = about["name"];
    const Input input = Input::bytes(
        std::string(bytes), name.is_null() ? "<input>" : as<std::string>(name, "name", "text"));
    return api::with_reading(input, about["reading"])
        .set_found_in_folder(about["inFolder"] == true);
}

}  // namespace

Call::Call(Data given, std::string_view bytes)
    : arguments(std::move(given)),
      data(bytes),
      reply(arguments["keepGoing"] == true, tell_progress) {}

/// JSON has every whole number that JavaScript holds exactly as digits alone.
std::int64_t whole_of(const Data& value, const char* name) {
    return as<std::int64_t>(value, name, "a whole number");
}

Cell cell_of(const Data& object) {
    return {whole_of(object["row"], "the row"), whole_of(object["col"], "the column")};
}

Data object_of(Cell cell) {
    return Data::Object{{"row", cell.row}, {"col", cell.col}};
}

std::int64_t Call::whole(const char* name) const {
    return whole_of(arguments[name], name);
}

const std::string& Call::text(const char* name) const {
    return as<std::string>(arguments[name], name, "text");
}

const Data::List& Call::list(const char* name) const {
    return as<Data::List>(arguments[name], name, "an array");
}

Board Call::board() const {
    Board board =
        board_of_numbers(whole("rows"), whole("cols"),
                         {reinterpret_cast<const std::int8_t*>(data.data()), data.size()});
    if (has("start")) board.set_start(cell_of(arguments["start"]));
    return board;
}

Position Call::position() const {
    Position position = api::position_of_symbols(whole("rows"), whole("cols"), data);
    if (has("mines")) position.set_mines(whole("mines"));
    const Data& given = arguments["doubts"];
    if (given.is_null()) return position;
    Doubts doubts{.count = given["count"] == true};
    for (const Data& cell : as<Data::List>(given["cells"], "cells", "an array")) {
        const auto& pair = as<Data::List>(cell, "a cell", "an array");
        doubts.cells.push_back(
            {whole_of(pair.at(0), "the row"), whole_of(pair.at(1), "the column")});
    }
    for (const Data& edge : as<Data::List>(given["edges"], "edges", "an array")) {
        const auto* const found = std::find(Doubts::kEdges.begin(), Doubts::kEdges.end(),
                                            as<std::string>(edge, "an edge", "text"));
        if (found == Doubts::kEdges.end()) refuse("an edge", edge, "left, top, right or bottom");
        doubts.edges.at(found - Doubts::kEdges.begin()) = true;
    }
    position.set_doubts(std::move(doubts));
    return position;
}

Input Call::input() const {
    return input_of(arguments, data);
}

std::vector<Input> Call::inputs() const {
    if (!has("sources")) return {input()};
    std::vector<Input> all;
    std::string_view rest = data;
    for (const Data& about : list("sources")) {
        const std::string_view bytes = rest.substr(0, whole_of(about["size"], "size"));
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

void Call::note_lost_facts(const Replay& replay, const std::string& format) {
    const std::vector<std::string> lost = lost_facts(replay, format);
    if (lost.empty()) return;
    reply.note({"facts-lost", Data::Object{{"source", has("name") ? text("name") : "<input>"},
                                           {"format", format},
                                           {"facts", Data::List(lost.begin(), lost.end())}}});
}

}  // namespace sweepkit::web
