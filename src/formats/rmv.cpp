// RMV, of Vienna Minesweeper: a header of sizes, then the sections that they measure.
#include "formats/rmv.h"

#include <algorithm>
#include <cstdlib>

#include "formats/event_writer.h"
#include "formats/format.h"
#include "formats/player_names.h"
#include "replay/dates.h"
#include "replay/facts.h"
#include "support/digits.h"
#include "support/format.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr std::string_view kRmvSignature = "*rmv";
constexpr CellOrder kCellOrder{false, 0};

struct Sections {
    ByteReader result, program, player, board, flags, properties, events, checksum;
};

Sections read_sections(ByteReader& bytes, int version) {
    constexpr Code header = Code::kTheHeader;
    bytes.take(version == 1 ? 4 : 6, header);  // The file's size is not always right.
    const int result = version == 1 ? bytes.u16(header) : 0;
    const int program = bytes.u16(header);
    const int player = bytes.u16(header);
    const int board = bytes.u16(header);
    const int flags = bytes.u16(header);
    const int properties = bytes.u16(header);
    const int extensions = version == 1 ? 0 : bytes.u16(header);
    const std::uint32_t events = bytes.number(4, header);
    const int checksum = bytes.u16(header);

    const auto past_extensions = [&]() -> ByteReader& {
        bytes.take(extensions, Code::kTheExtensions);
        return bytes;
    };
    return {bytes.section(result, Code::kTheResult),
            bytes.section(program, Code::kTheVersionText),
            bytes.section(player, Code::kThePlayerSection),
            bytes.section(board, Code::kTheBoardSection),
            bytes.section(flags, Code::kTheFlagSection),
            bytes.section(properties, Code::kThePropertySection),
            past_extensions().section(events, Code::kTheEventSection),
            bytes.section(checksum, Code::kTheChecksum)};
}

/// Returns whether the file's text is UTF-8.
bool read_properties(ByteReader bytes, int version, Replay& replay) {
    const std::string_view properties = bytes.take(version == 1 ? 4 : 7, Code::kTheProperties);
    replay.rules.question_marks = properties[0] != 0;
    replay.rules.mode = byte_or_none(properties, 2);
    replay.facts.level = std::min(kFirstLevel + byte_or_none(properties, 3), kCustomLevel);
    if (version == 1) return byte_or_none(bytes.rest(), 0) == 1;

    replay.stored.bbbv = byte_or_none(properties, 4) + 256 * byte_or_none(properties, 5);
    replay.cell_size = byte_or_none(properties, 6);
    if (replay.cell_size == 0) bytes.fail(6, message(Code::kRmvCellSize));
    return true;
}

void read_player(ByteReader bytes, bool utf8, Replay& replay) {
    int count = bytes.rest().empty() ? 0 : bytes.u16(Code::kTheNumberOfNames);
    Facts& facts = replay.facts;
    if (!utf8) replay.assumed_encoding = kChineseCodePage;
    for (Name* name : {&replay.player, &facts.unique_id, &facts.country, &facts.race_id}) {
        if (count-- <= 0) return;
        const std::string_view raw = bytes.counted(Code::kThePlayersName);
        if (utf8 && name == &replay.player && !is_utf8(raw)) bytes.fail(3, message(Code::kRmvName));
        *name = name_in_utf8(raw);
    }
}

/// Names come before it in the text, and may hold anything.
std::optional<std::int64_t> bbbv_in_result(std::string_view result) {
    const std::size_t key = result.rfind("#3BV:");
    if (key == std::string_view::npos) return std::nullopt;
    result.remove_prefix(key + 5);
    return parse_number(result.substr(0, result.find('#')));
}

void read_flags(ByteReader bytes, Replay& replay) {
    const auto middle = [&](std::int64_t index) {
        return static_cast<std::int32_t>(index * replay.cell_size + replay.cell_size / 2);
    };
    for (int left = bytes.rest().empty() ? 0 : bytes.u16(Code::kTheNumberOfFlags); left > 0;
         --left) {
        const Cell cell = read_cell(bytes, replay.board, kCellOrder, Code::kAFlag);
        replay.events.push_back({0, EventKind::kEarlyFlag, middle(cell.col), middle(cell.row)});
    }
}

constexpr int kRmvLastMouseCode = 7;

constexpr KindsByCode kRmvKinds = [] {
    KindsByCode kinds;
    for (int code = 1; code <= kRmvLastMouseCode; ++code)
        kinds[code] = static_cast<EventKind>(code - 1);
    return kinds;
}();

constexpr RecordLayout kLayoutOfV1{9, {3, 2, 1}, {6, 5, -1}, {8, 7, -1}, kRmvKinds, -1, 12, 56};

/// v1 counts from the window's corner. v2 counts from the board's, with a sign.
Event read_mouse_event(ByteReader& bytes, int version) {
    Event event;
    unpack_record(bytes.take(kLayoutOfV1.size - 1, Code::kAnEvent).data() - 1, kLayoutOfV1, &event);
    if (version == 1) return event;
    return {event.time_ms, event.kind, static_cast<std::int16_t>(event.x + kLayoutOfV1.origin_x),
            static_cast<std::int16_t>(event.y + kLayoutOfV1.origin_y)};
}

Event read_short_move(ByteReader& bytes, const Event& last) {
    const std::int32_t time_ms =
        bytes.checked_time(std::int64_t{last.time_ms} + bytes.u8(Code::kAnEvent), bytes.at());
    const int step = bytes.u8(Code::kAnEvent);
    const auto with_sign = [](int nibble) { return (nibble ^ 8) - 8; };
    return {time_ms, EventKind::kMove, last.x + with_sign(step >> 4),
            last.y + with_sign(step & 15)};
}

void read_events(ByteReader bytes, int version, Replay& replay, const HearOpened& hear_opened) {
    const std::size_t flags = replay.events.size();
    EventWriter events(replay.events, bytes.rest().size() / (version == 1 ? 9 : 3));
    while (true) {
        const int code = bytes.u8(Code::kAnEvent);
        if (code >= 1 && code <= kRmvLastMouseCode) {
            const Event event = read_mouse_event(bytes, version);
            // Recording begins with the release that opens the first cell.
            if (events.size() == flags)
                events.add(event.time_ms, EventKind::kLeftPress, event.x, event.y);
            events.add(event.time_ms, event.kind, event.x, event.y);
            if (version == 1 && bytes.rest().starts_with('\1'))
                events.add_records(bytes, kLayoutOfV1);
        } else if (code == 28 && version == 2 && events.size() > flags) {
            const Event event = read_short_move(bytes, events.last());
            events.add(event.time_ms, event.kind, event.x, event.y);
        } else if (code >= 15 && code <= 17) {
            replay.time_ms = bytes.number(3, Code::kTheGamesTime);
            replay.stored.time_ms = replay.time_ms;
            replay.stored.won = code == 16;
            return;
        } else if (code >= 9 && code <= 27) {
            const std::string_view cell = bytes.take(2, Code::kAnEvent);
            if (hear_opened && (code == 14 || code >= 18)) {
                hear_opened(events.size(), {byte_or_none(cell, 1), byte_or_none(cell, 0)});
            }
        } else if (code == 0 && version == 1) {
            bytes.take(4, Code::kAClockReading);
        } else {
            bytes.fail(bytes.at() - 1, message(Code::kRmvEvent, code));
        }
    }
}

void read_rmv(Text& text, const TakeReplay& take) {
    take(parse_rmv(ByteReader::rest_of(text)));
}

bool recognises_rmv(Text& text, const Preamble& /*preamble*/) {
    return text.peek(kRmvSignature.size()).starts_with(kRmvSignature);
}

}  // namespace

Replay parse_rmv(ByteReader bytes, const HearOpened& hear_opened) {
    if (bytes.take(kRmvSignature.size(), Code::kTheSignature) != kRmvSignature)
        bytes.fail(0, message(Code::kRmvSignature));
    const int version = bytes.u16(Code::kTheVersion);
    if (version != 1 && version != 2) bytes.fail(4, message(Code::kRmvVersion, version));
    Sections sections = read_sections(bytes, version);

    Replay replay{.format = "rmv", .dialect = str_format("rmv-v{}", version)};
    read_player(sections.player, read_properties(sections.properties, version, replay), replay);
    const std::string_view program = sections.program.all();
    replay.program = name_in_utf8(trimmed(program.substr(0, program.find(" Copyright"))));
    replay.facts.start_time =
        unix_time(1'000'000ULL * sections.board.number(4, Code::kTheBoardsDate));
    replay.board = read_listed_board(sections.board, 0);
    read_flags(sections.flags, replay);
    read_events(sections.events, version, replay, hear_opened);
    replay.facts.end_time = later_by(replay.facts.start_time, replay.time_ms.value_or(0));
    replay.facts.checksum = sections.checksum.all();
    if (version == 1) replay.stored.bbbv = bbbv_in_result(sections.result.all());
    if (replay.stored.bbbv == 0 && replay.stored.won == false) replay.stored.bbbv.reset();
    return replay;
}

extern constexpr Format kRmv =
    replay_format<read_rmv>("rmv", "Vienna Minesweeper's replay, v1 and v2", recognises_rmv);

}  // namespace sweepkit
