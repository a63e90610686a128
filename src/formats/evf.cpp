// Metasweeper's EVF, v0 to v4, and its EVFS, which is a run of them. Neither has a signature.
#include "formats/evf.h"

#include <cstdlib>

#include "formats/byte_reader.h"
#include "formats/event_writer.h"
#include "formats/format.h"
#include "formats/player_names.h"
#include "io/transcoder.h"
#include "replay/dates.h"
#include "replay/evidence.h"
#include "replay/facts.h"
#include "replay/modes.h"
#include "replay/mouse.h"
#include "support/format.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr int kLastVersion = 4;
constexpr int kEvfLastMouseCode = 12;

struct EvfHeader {
    int summary = 0;
    int rows = 0;
    int cols = 0;
    int mines = 0;
};

EvfHeader read_header(ByteReader& bytes, int version, Replay& replay) {
    constexpr Code what = Code::kTheHeader;
    EvfHeader header{.summary = bytes.u8(what)};
    replay.facts.fair = (header.summary & evf::kFairBit) != 0;
    replay.facts.official = (header.summary & evf::kOfficialBit) != 0;
    if (version >= 3) {
        const int settings = bytes.u8(what);
        replay.rules.question_marks = (settings & evf::kQuestionMarksBit) != 0;
        if ((settings & evf::kConfinedBit) != 0) replay.facts.pointer_confined = true;
        if ((settings & evf::kRestartBit) != 0) replay.facts.restarts_on_loss = true;
    }
    const std::size_t size_at = bytes.at();
    header.rows = bytes.u8(what);
    header.cols = bytes.u8(what);
    header.mines = bytes.u16(what);
    replay.cell_size = bytes.u8(what);
    if (header.rows == 0 || header.cols == 0 || replay.cell_size == 0) {
        bytes.fail(size_at, message(Code::kEvfNoSide));
    }
    replay.rules.mode = bytes.u16(what);
    replay.stored.bbbv = bytes.u16(what);
    const std::size_t time_at = bytes.at();
    replay.time_ms = bytes.checked_time(bytes.number(version == 4 ? 4 : 3, what), time_at);
    replay.stored.time_ms = replay.time_ms;
    replay.stored.won = (header.summary & evf::kWonBit) != 0;
    return header;
}

std::optional<DateTime> read_microseconds(ByteReader& bytes) {
    const std::uint64_t high = bytes.number(4, Code::kTheCountryAndTheDates);
    return unix_time(high << 32 | bytes.number(4, Code::kTheCountryAndTheDates));
}

/// Metasweeper's is hex text already.
Name device_id_of(std::string_view raw) {
    return {printable(raw) == raw ? std::string(raw) : hex_text(raw), std::string(raw)};
}

void read_texts(ByteReader& bytes, int version, const EvfHeader& header, Replay& replay) {
    const auto text = [&] { return bytes.until_nul(Code::kATextOfTheHeader); };
    Facts& facts = replay.facts;
    if (version == 4) {
        facts.country = name_in_utf8(trimmed(bytes.take(2, Code::kTheCountryAndTheDates)));
        facts.start_time = read_microseconds(bytes);
        facts.end_time = read_microseconds(bytes);
    }
    replay.program = name_in_utf8(bytes.until_nul(Code::kTheProgramsName));
    replay.rules.openings_lift_flags = lifts_flags(replay.program.text);
    std::string_view transcoder;
    std::string encoding;
    if (version == 4 && (header.summary & evf::kTranscodedBit) != 0) {
        transcoder = text();
        encoding = text();
    }
    if (encoding.empty()) encoding = kUtf8;
    replay.player = name_in(encoding, bytes.until_nul(Code::kThePlayersName));
    facts.race_id = name_in(encoding, text());
    facts.unique_id = name_in(encoding, text());
    // An encoding that the name is not in counts as none.
    const std::string& raw = replay.player.raw;
    if (version < 4 || (!is_ascii(raw) && !to_utf8(encoding, raw))) replay.assumed_encoding = kUtf8;
    if (const std::size_t at = transcoder.find(evf::kNameBytesMark); at != std::string_view::npos)
        restore_name_bytes(replay, transcoder.substr(at + evf::kNameBytesMark.size()));
    if (version == 4) {
        facts.device_id =
            device_id_of(bytes.take(bytes.u16(Code::kTheDevicesId), Code::kTheDevicesId));
    } else {
        facts.start_time = parse_date_time(text());
        facts.end_time = parse_end_time(text(), facts.start_time);
        facts.country = name_in_utf8(text());
        if (version >= 2) facts.device_id = device_id_of(text());
    }
    if (!facts.start_time) facts.end_time.reset();
    // These programs know no zone, so a converter has had to pass their clocks off as UTC.
    bool is_local = transcoder.find(evf::kLocalTimeMark) != std::string_view::npos;
    for (const char* const program : {"Arbiter", "Clone", "0.97 beta"})
        is_local |= replay.program.text.find(program) != std::string::npos;
    if (is_local && facts.start_time) facts.start_time->is_utc = false;
    if (is_local && facts.end_time) facts.end_time->is_utc = false;
}

Board read_bitmap(ByteReader& bytes, const EvfHeader& header) {
    const std::size_t at = bytes.at();
    const int cells = header.rows * header.cols;
    const std::string_view bits = bytes.take((cells + 7) / 8, Code::kTheMines);
    Board board(header.rows, header.cols);
    for (int cell = 0; cell < cells; ++cell) {
        if ((bits[cell / 8] & 0x80 >> cell % 8) != 0)
            board.set_mine({cell / header.cols, cell % header.cols});
    }
    if (board.mines() != header.mines) {
        bytes.fail(at, message(Code::kEvfMineCount, board.mines(), header.mines));
    }
    return board;
}

constexpr RecordLayout kPlainLayout{
    8, {3, 2, 1}, {5, 4, -1}, {7, 6, -1}, kinds_from_one(evf::kKinds)};
constexpr RecordLayout kRelativeLayout{
    6, {1, -1, -1}, {3, 2, -1}, {5, 4, -1}, kinds_from_one(evf::kKinds), -1, 0, 0, true};

/// The last three codes say only that a button changed.
class Toggles {
  public:
    explicit Toggles(const std::vector<Event>& events) : events_(events) {}

    /// The code of the press or release that comes after the first `count` events.
    int resolve(int code, std::size_t count) {
        for (; seen_ < count; ++seen_) mouse_.track(events_[seen_].kind);
        const std::array down{mouse_.left_down(), mouse_.right_down(), mouse_.middle_down()};
        return 2 * (code - 9) + static_cast<int>(down[code - 10]);
    }

  private:
    const std::vector<Event>& events_;
    std::size_t seen_ = 0;
    Mouse mouse_;
};

/// Reads the mouse's event whose code has just been taken, and as many as follow it plainly.
void read_mouse_events(ByteReader& bytes, int code, const RecordLayout& layout, Event before,
                       Toggles& toggles, EventWriter& events) {
    const std::size_t at = bytes.at();
    std::array<char, 8> record{static_cast<char>(
        code > std::ssize(evf::kKinds) ? toggles.resolve(code, events.size()) : code)};
    bytes.take(layout.size - 1, Code::kAnEvent).copy(&record[1], layout.size - 1);
    std::array pair{before, before};
    if (!unpack_record(record.data(), layout, &pair[1])) {
        (void)bytes.checked_time(std::int64_t{before.time_ms} + number_at<1>(&record[1]), at);
        bytes.fail(at, message(Code::kPixelTooFar));
    }
    events.add(pair[1].time_ms, pair[1].kind, pair[1].x, pair[1].y);
    events.add_records(bytes, layout);
}

[[noreturn]] void fail_on_code(const ByteReader& bytes, int code) {
    bytes.fail(bytes.at() - 1, message(Code::kUnknownEvent, code));
}

/// Up to v3, each event has its own time and place.
void read_plain_events(ByteReader& bytes, Replay& replay) {
    EventWriter events(replay.events, bytes.rest().size() / 8);
    Toggles toggles(replay.events);
    for (int code = 0; code = bytes.u8(Code::kAnEvent), code != 255;) {
        if (code == 0) {
            replay.facts.checksum = bytes.take(32, Code::kTheChecksum);
            return;
        }
        if (code > kEvfLastMouseCode) fail_on_code(bytes, code);
        read_mouse_events(bytes, code, kPlainLayout, {}, toggles, events);
    }
}

/// Passes over an event that is not the mouse's, and returns how long it waited.
int skip_other_event(ByteReader& bytes, int code) {
    if (code == evf::kPauseCode) return bytes.u16(Code::kAPause);
    const bool known =
        (code >= 81 && code <= 83) || (code >= 99 && code <= 121) || code == 200 || code == 201;
    if (!known) fail_on_code(bytes, code);
    const int wait = bytes.u8(Code::kAnEvent);
    if (code >= 100) bytes.take(2, Code::kAnEvent);
    if (code == 200) bytes.take(8, Code::kAFigure);
    if (code == 201) bytes.until_nul(Code::kAFigure);
    return wait;
}

void read_relative_events(ByteReader& bytes, Replay& replay) {
    for (int names = bytes.u16(Code::kTheNumberOfFigures); names > 0; --names) {
        bytes.until_nul(Code::kAFiguresName);
    }
    EventWriter events(replay.events, bytes.rest().size() / 6);
    Toggles toggles(replay.events);
    Event now;
    for (int code = 0; code = bytes.u8(Code::kAnEvent), code != 0;) {
        if (code <= kEvfLastMouseCode) {
            read_mouse_events(bytes, code, kRelativeLayout, now, toggles, events);
            now = events.last();
        } else {
            const std::int64_t wait = skip_other_event(bytes, code);
            now.time_ms = bytes.checked_time(now.time_ms + wait, bytes.at());
        }
    }
    replay.facts.checksum = bytes.take(bytes.u16(Code::kTheChecksum), Code::kTheChecksum);
}

Replay parse_as(ByteReader bytes, int version) {
    Replay replay{.format = "evf", .dialect = str_format("evf-v{}", version)};
    const EvfHeader header = read_header(bytes, version, replay);
    read_texts(bytes, version, header, replay);
    replay.board = read_bitmap(bytes, header);
    (version == 4 ? read_relative_events : read_plain_events)(bytes, replay);
    if (!bytes.rest().empty()) bytes.fail(bytes.at(), message(Code::kEvfTooLong));
    // The file's clock starts at the first press.
    if (const std::optional<FirstOpening> start = first_opening(replay);
        start && start->time_ms != 0) {
        for (Event& event : replay.events) event.time_ms -= start->time_ms;
    }
    return replay;
}

Replay parse_evf(ByteReader bytes) {
    const int version = bytes.u8(Code::kTheVersion);
    if (version > kLastVersion) bytes.fail(0, message(Code::kEvfVersion, version));
    try {
        return parse_as(bytes, version);
    } catch (const Error& error) {
        if (version != 0) throw;
        try {
            return parse_as(bytes, 2);  // ms-toollib writes v2 with a 0 in front.
        } catch (const Error& other) {
            throw Error(other.place().offset > error.place().offset ? other : error);
        }
    }
}

bool begins_like_evf(std::string_view head) {
    const int version = byte_or_none(head, 0);
    const std::size_t size_at = version >= 3 ? 3 : 2;
    if (version > kLastVersion || head.size() <= size_at + 4) return false;
    const int cells = byte_or_none(head, size_at) * byte_or_none(head, size_at + 1);
    return cells > 0 &&
           std::cmp_less_equal(ByteReader::number_in(head.substr(size_at + 2, 2)), cells) &&
           head[size_at + 4] != 0;
}

bool recognises_game(Text& text, const Preamble& /*preamble*/) {
    return begins_like_evf(text.peek(8));
}

void read_game(Text& text, const TakeReplay& take) {
    take(parse_evf(ByteReader::rest_of(text)));
}

constexpr std::size_t kLongestUnitHeader = 1 << 12;

/// The bytes ahead, up to `count`, whether or not more are buffered.
ByteReader ahead(Text& text, std::size_t count) {
    const std::string_view data = text.peek(count).substr(0, count);
    return {data, text.input().name(), text.offset()};
}

bool recognises_run(Text& text, const Preamble& /*preamble*/) {
    if (!text.peek(2).starts_with(std::string_view("\0\0", 2))) return false;
    const std::string_view head = ahead(text, kLongestUnitHeader).all();
    const std::size_t name_end = head.find('\0', 3);
    if (name_end == std::string_view::npos || head.size() < name_end + 5) return false;
    // A size of 16 MiB or more would be an EVF's own count of mines.
    return head[name_end + 1] == 0 && ByteReader::number_in(head.substr(name_end + 1, 4)) > 16 &&
           begins_like_evf(head.substr(name_end + 5));
}

/// A unit at a time, as a run may be longer than a replay may.
void read_run(Text& text, const TakeReplay& take) {
    ByteReader header = ahead(text, 3);
    if (header.u8(Code::kTheVersion) != 0) header.fail(0, message(Code::kEvfsVersion));
    const int checksum = header.u16(Code::kTheHeader);
    text.skip(3, 0);
    do {
        ByteReader unit = ahead(text, kLongestUnitHeader);
        unit.until_nul(Code::kAGamesName);
        const std::size_t size = unit.number(4, Code::kAGamesSize);
        const std::size_t begin = unit.at();
        if (size > kMaxReplayBytes) unit.fail(begin - 4, message(Code::kReplayTooLarge));

        unit = ahead(text, begin + size + checksum);
        unit.move_to(begin);
        Replay replay = parse_evf(unit.section(size, Code::kTheGame));
        unit.take(checksum, Code::kTheChecksum);
        text.skip(static_cast<std::int64_t>(unit.at()), 0);
        replay.format = "evfs";
        take(std::move(replay));
    } while (!text.at_end());
}

}  // namespace

extern constexpr Format kEvf = replay_format<read_game>(
    "evf", "Metasweeper's replay, v0 to v4; written as v4", recognises_game, evf::write_game);
extern constexpr Format kEvfs =
    replay_format<read_run>("evfs", "a run of evf games", recognises_run, evf::write_run_of_one);

}  // namespace sweepkit
