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

Data take_event(Recorder& recorder, const Call& call, bool only_asking) {
    const EventKind kind = event_kind_named(call.text("kind"));
    const std::int32_t x = pixels(call, "x");
    const std::int32_t y = pixels(call, "y");
    if (only_asking) {
        Data::List cells;
        for (const Cell cell : recorder.would_open(kind, x, y)) cells.push_back(object_of(cell));
        return cells;
    }
    const std::optional<Click> click = recorder.step(kind, x, y, call.whole("timeMs"));
    if (!click) return {};
    const auto [action, cell] = click->move;
    return Data::Object{{"row", cell.row}, {"col", cell.col}, {"action", name_of(action)}};
}

/// No call goes back to JavaScript for a checksum. The reply is the bytes that still need one, and
/// true, until the arguments have all the checksums.
bool write_game(const Recorder& recorder, Call& call) {
    struct Unsigned {};
    std::size_t used = 0;
    const Sign sign = [&](std::string_view bytes) -> std::string {
        if (!call.has("checksums")) return "";
        const Data::List& checksums = call.list("checksums");
        if (used == checksums.size()) {
            call.reply.output = bytes;
            throw Unsigned{};
        }
        std::string checksum;
        for (const Data& byte : checksums.at(used++).get<Data::List>())
            checksum += static_cast<char>(whole_of(byte, "a byte"));
        return checksum;
    };
    const std::string& to = call.text("to");
    try {
        const Replay replay = recorder.replay();
        call.reply.output =
            to == "evf" || to == "evfs" ? write_signed_evf(replay, sign) : write_replay(replay, to);
        if (to == "evfs") {
            const std::string game = call.reply.output;
            call.reply.output =
                append_to_evfs(std::string(call.data), game, call.text("title"), sign);
        }
        call.note_lost_facts(replay, to);
    } catch (const Unsigned&) {
        return true;
    }
    return false;
}

}  // namespace

Data record(Call& call) {
    static std::map<std::int64_t, Recorder> recorders;
    static std::int64_t made = 0;
    const std::string& action = call.text("action");
    if (action == "begin") {
        const Rules rules{.question_marks = call.arguments["questionMarks"] == true};
        Recorder recorder(call.board(), pixels(call, "cellSize"), rules);
        recorder.set_guess_rule(guess_rule_of(call));
        recorders.emplace(++made, std::move(recorder));
        return made;
    }
    if (action == "end") return recorders.erase(call.whole("id"));
    const auto found = recorders.find(call.whole("id"));
    if (found == recorders.end()) throw Error(Message{"recorder-closed"});
    Recorder& recorder = found->second;
    if (action == "step" || action == "wouldOpen")
        return take_event(recorder, call, action != "step");
    if (action == "view") return api::recorder_view(recorder, call.arguments["withhold"] != false);
    if (action == "write") return write_game(recorder, call);
    if (action == "board") call.reply.take_board(Board(recorder.game().board()));
    if (action == "setBoard") recorder.set_board(call.board());
    if (action == "abandon") recorder.abandon(call.whole("timeMs"));
    if (action == "reset") recorder.reset();
    if (action == "setFacts") {
        for (const auto& [name, value] : call.arguments["facts"].get<Data::Object>())
            recorder.set_fact(name, value);
    }
    return {};
}

}  // namespace sweepkit::web
