// Recorders, which stay here between calls and are known to JavaScript by their numbers.
#include <algorithm>
#include <map>

#include "call.h"

namespace sweepkit::web {
namespace {

std::int32_t pixels(const Call& call, const char* name) {
    return static_cast<std::int32_t>(
        std::clamp<std::int64_t>(call.whole(name), INT32_MIN, INT32_MAX));
}

Json cell_json(Cell cell) {
    return {{"row", cell.row}, {"col", cell.col}};
}

Json take_event(Recorder& recorder, const Call& call, bool only_asking) {
    const EventKind kind = event_kind_named(call.arguments.at("kind").get<std::string>());
    const std::int32_t x = pixels(call, "x");
    const std::int32_t y = pixels(call, "y");
    if (only_asking) {
        Json cells = Json::array();
        for (const Cell cell : recorder.would_open(kind, x, y)) cells.push_back(cell_json(cell));
        return cells;
    }
    const std::optional<Click> click = recorder.step(kind, x, y, call.whole("timeMs"));
    if (!click) return nullptr;
    Json move = cell_json(click->move.cell);
    move["action"] = name_of(click->move.action);
    return move;
}

/// No call goes back to JavaScript for a checksum. The reply is the bytes that still need one, and
/// true, until the arguments have all the checksums.
bool write_game(const Recorder& recorder, Call& call) {
    struct Unsigned {};
    std::size_t used = 0;
    const Json& checksums = call.arguments.at("checksums");
    const Sign sign = [&](std::string_view bytes) -> std::string {
        if (checksums.is_null()) return "";
        if (used == checksums.size()) {
            call.reply_data = bytes;
            throw Unsigned{};
        }
        const auto checksum = checksums.at(used++).get<std::vector<std::uint8_t>>();
        return {checksum.begin(), checksum.end()};
    };
    const auto to = call.arguments.at("to").get<std::string>();
    try {
        const Replay replay = recorder.replay();
        call.reply_data =
            to == "evf" || to == "evfs" ? write_signed_evf(replay, sign) : write_replay(replay, to);
        if (to == "evfs") {
            const std::string game = call.reply_data;
            call.reply_data = append_to_evfs(std::string(call.data), game,
                                             call.arguments.value("title", "game"), sign);
        }
        call.note_lost_facts(replay, to);
    } catch (const Unsigned&) {
        return true;
    }
    return false;
}

}  // namespace

Json record(Call& call) {
    static std::map<std::int64_t, Recorder> recorders;
    static std::int64_t made = 0;
    const auto action = call.arguments.at("action").get<std::string>();
    if (action == "begin") {
        const Rules rules{.question_marks = call.arguments.value("questionMarks", false)};
        recorders.emplace(++made, Recorder(call.board(), pixels(call, "cellSize"), rules));
        return made;
    }
    if (action == "end") return recorders.erase(call.whole("id"));
    const auto found = recorders.find(call.whole("id"));
    if (found == recorders.end()) throw Error(Message{"recorder-closed"});
    Recorder& recorder = found->second;
    if (action == "step" || action == "wouldOpen")
        return take_event(recorder, call, action != "step");
    if (action == "view")
        return json_of(api::recorder_view(recorder, call.arguments.value("withhold", true)));
    if (action == "write") return write_game(recorder, call);
    if (action == "setBoard") recorder.set_board(call.board());
    if (action == "abandon") recorder.abandon(call.whole("timeMs"));
    if (action == "reset") recorder.reset();
    if (action == "setFacts") {
        const Data facts = data_of(call.arguments.at("facts"));
        for (const auto& [name, value] : facts.get<Data::Object>()) recorder.set_fact(name, value);
    }
    return nullptr;
}

}  // namespace sweepkit::web
