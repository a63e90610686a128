// Any replay as RAWVF, in the form that the most readers take.
//
// RAWVF is written for the most readers: Rev6, cells of 16 pixels, and time that starts at 0 and
// never steps back. Control characters in names are spelled `\xNN`.
#include <algorithm>

#include "formats/player_names.h"
#include "formats/rawvf.h"
#include "formats/replay_rewrite.h"
#include "replay/facts.h"
#include "replay/modes.h"
#include "replay/mouse.h"
#include "replay/ranked_levels.h"
#include "replay/times.h"
#include "support/format.h"
#include "support/lists.h"
#include "support/message.h"
#include "support/unicode.h"

namespace sweepkit::rawvf {
namespace {

/// The game's time is that of its last event here, and time never steps back or below 0. But a
/// false time is left to be seen.
std::vector<Event> on_game_clock(const Replay& replay, const ReplayRewrite& rewrite) {
    std::vector<Event> events = rewrite.events;
    if (rewrite.evidence.time_is_false) return events;
    const auto end = static_cast<std::int32_t>(rewrite.time_ms);
    std::int32_t now = 0;
    for (std::size_t i = 0; i < events.size(); ++i) {
        now = std::max(now, events[i].time_ms);
        if (rewrite.over && i + 1 == rewrite.events_in_game) now = end;
        events[i].time_ms = now;
    }
    if (!rewrite.over && now < end) events.push_back(off_board(replay, {end}));
    return events;
}

/// Spells the kinds that have no word with those that have.
std::vector<Event> in_words(const std::vector<Event>& events) {
    std::vector<Event> spelled;
    Mouse mouse;
    for (const Event& event : events) {
        const auto add = [&](EventKind kind) {
            spelled.push_back({event.time_ms, kind, event.x, event.y});
            mouse.track(kind);
        };
        if (event.kind == EventKind::kEarlyFlag) {
            add(EventKind::kRightPress);
            add(EventKind::kRightRelease);
        } else if (event.kind == EventKind::kBothPressed) {
            if (mouse.left_down() && mouse.right_down()) add(EventKind::kMove);
            if (!mouse.left_down()) add(EventKind::kLeftPress);
            if (!mouse.right_down()) add(EventKind::kRightPress);
        } else {
            add(event.kind);
        }
    }
    return spelled;
}

/// A press and a release of the right button would then be a chord.
bool flags_with_button_down(const Replay& replay) {
    Mouse mouse;
    for (const Event& event : replay.events) {
        mouse.track(event.kind);
        if (event.kind == EventKind::kEarlyFlag && (mouse.left_down() || mouse.right_down()))
            return true;
    }
    return false;
}

std::string_view level_of(const Replay& replay) {
    if (replay.rules.cheat == kMarathon) return kMarathon;
    const RankedLevel* const level = ranked_level_of(replay.board);
    return level != nullptr && level_number(replay) != kCustomLevel ? level->title : "Custom";
}

std::string fact_lines(const Replay& replay, const ReplayRewrite& rewrite) {
    std::string text;
    const auto add = [&](std::string_view key, std::string_view value) {
        if (!value.empty()) text += str_format("{}: {}\n", key, printable(value));
    };
    if (replay.stored.won) add("Status", rewrite.won ? "won" : "lost");
    if (rewrite.figures && rewrite.figures->score.rce == 0) add("Style", "NF");
    if (!replay.facts.start_time) add("Timestamp", replay.facts.unread_timestamp);
    for (const FactRule& fact : fact_rules()) {
        const Data value = fact.rawvf_key.empty() ? Data() : fact.get(replay);
        if (const bool* const on = value.get_if<bool>()) add(fact.rawvf_key, *on ? "On" : "Off");
        if (const auto* const words = value.get_if<std::string>()) add(fact.rawvf_key, *words);
    }
    return text;
}

std::string mode_text(const Replay& replay) {
    const std::string& own = replay.facts.mode_name;
    return !own.empty() && mode_named(own) == replay.rules.mode ? printable(own)
                                                                : mode_name(replay.rules.mode);
}

std::string header(const Replay& replay, const ReplayRewrite& rewrite,
                   const WriteContext& context) {
    // The version is the last word, if that begins with a digit.
    std::string program = printable(replay.program.text);
    const std::size_t space = program.rfind(' ');
    const bool has_version =
        space != std::string::npos && program[space + 1] >= '0' && program[space + 1] <= '9';
    const Board& board = replay.board;
    const std::int64_t stored_ms =
        rewrite.evidence.stored_time_differs ? replay.stored.time_ms.value_or(0) : rewrite.time_ms;
    std::string text = str_format(
        "RawVF_Version: Rev6\nProgram: {}\nVersion: {}\nPlayer: {}\nLevel: {}\nWidth: {}\nHeight: "
        "{}\n"
        "Mines: {}\nMarks: {}\nTime: {}\nBBBV: {}\nMode: {}\n",
        has_version ? program.substr(0, space) : program,
        has_version ? program.substr(space + 1) : "", printable(replay.player.text),
        level_of(replay), board.cols(), board.rows(), board.mines(),
        rewrite.question_marks ? "On" : "Off", seconds_text(stored_ms), rewrite.bbbv,
        mode_text(replay));
    text += fact_lines(replay, rewrite);
    if (!is_ascii(text)) text += str_format("Encoding: {}\n", kUtf8);
    if (const std::string bytes = name_bytes_of(replay); !bytes.empty())
        text += "NameBytes: " + bytes + '\n';
    const std::string& cheat = replay.rules.cheat;
    if (!rewrite.figures && replay.rules.super_click) text += "SuperClick: On\n";
    if (cheat.empty() || cheat == kMarathon) return text;
    if (lists::count(kCheats, cheat) == 0) context.refuse(message(Code::kCannotSay, cheat));
    return text + cheat + ": On\n";
}

}  // namespace

std::string write(const Replay& replay, const WriteContext& context) {
    context.allow_one(Code::kSecondGame);
    context.allow_sides(replay.board.rows(), replay.board.cols(), 1 << 16);
    if (replay.cell_size > 255) context.refuse(message(Code::kCellsTooLarge));
    const ReplayRewrite rewrite(replay, context, flags_with_button_down(replay));
    const int size = replay.cell_size;

    std::string remainders;
    std::string lines;
    for (const Event& event : in_words(on_game_clock(replay, rewrite))) {
        const Cell cell = cell_at(replay, event);
        const std::int64_t x = scaled(event.x, size);
        const std::int64_t y = scaled(event.y, size);
        lines += str_format("{} {} {} {} ({} {})\n", seconds_text(event.time_ms),
                            kEventWords[static_cast<std::size_t>(event.kind)], cell.col + 1,
                            cell.row + 1, x, y);
        remainders +=
            {kRemainders[event.x - unscaled(x, size)], kRemainders[event.y - unscaled(y, size)]};
    }

    std::string text = header(replay, rewrite, context);
    if (size != kCellSize) text += str_format("SourcePixels: {} {}\n", size, remainders);
    text += "Board:\n";
    for (std::int64_t row = 0; row < replay.board.rows(); ++row) {
        for (std::int64_t col = 0; col < replay.board.cols(); ++col)
            text += replay.board.is_mine({row, col}) ? '*' : '0';
        text += '\n';
    }
    text.append("Events:\n").append(lines);
    rewrite.check(text, "rawvf");
    return text;
}

}  // namespace sweepkit::rawvf
