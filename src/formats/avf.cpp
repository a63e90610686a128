// AVF, of Minesweeper Arbiter and Freesweeper: the mines, an info string in brackets, events of 8
// bytes, and lines of text after a checksum. Opaque bytes of no set length lie between them.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

#include "formats/byte_reader.h"
#include "formats/event_writer.h"
#include "formats/format.h"
#include "formats/player_names.h"
#include "replay/dates.h"
#include "replay/facts.h"
#include "replay/modes.h"
#include "replay/ranked_levels.h"
#include "replay/times.h"
#include "support/digits.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr std::size_t kAvfLevelAt = 5;
constexpr std::size_t kRecordSize = 8;
constexpr std::size_t kChecksumSize = 16;
constexpr int kFreesweeper = 0;
constexpr int kFirstArbiter = 35;
constexpr int kFirstWithRealTime = 47;

std::size_t find_info(std::string_view bytes, std::size_t from) {
    for (std::size_t at = bytes.find('[', from); at != std::string_view::npos;
         at = bytes.find('[', at + 1)) {
        const int level = byte_or_none(bytes, at + 1);
        if (level >= '0' && level <= '3' && byte_or_none(bytes, at + 2) == '|') return at;
    }
    return std::string_view::npos;
}

Board read_board(ByteReader& bytes) {
    const int level = bytes.u8(Code::kTheLevel);
    if (level < kFirstLevel || level > kCustomLevel) {
        bytes.fail(kAvfLevelAt, message(Code::kAvfLevel, level));
    }
    BoardSize size;
    if (level == kCustomLevel) {
        size.cols = bytes.u8(Code::kTheWidth) + 1;
        size.rows = bytes.u8(Code::kTheHeight) + 1;
        size.mines = bytes.u16(Code::kTheNumberOfMines);
    } else {
        size = level_size(kRankedLevels[level - kFirstLevel].level);
    }
    Board board(size.rows, size.cols);
    read_mines(bytes, board, static_cast<int>(size.mines), {true, 1});
    return board;
}

/// The country's number comes after some bytes of 3 to 12, and four more.
Name country_in(std::string_view opaque) {
    constexpr std::pair<int, const char*> kCountries[] = {
        {8, "CN"},  {10, "GB"}, {12, "FR"}, {13, "DE"}, {23, "KR"},
        {29, "PL"}, {31, "RU"}, {37, "CN"}, {41, "US"}, {69, "JP"}};
    const std::size_t filler = opaque.find_first_not_of("\3\4\5\6\7\10\11\12\13\14");
    for (const auto& [number, letters] : kCountries) {
        if (filler != std::string_view::npos && byte_or_none(opaque, filler + 4) == number)
            return name_in_utf8(letters);
    }
    return name_in_utf8("XX");
}

/// The dates follow the level and any custom size. No bar follows the end in 0.49.
void read_dates(std::string_view info, Facts& facts) {
    const auto next = [&] {
        const std::size_t bar = info.find('|');
        info = bar != std::string_view::npos ? info.substr(bar + 1) : "";
        return info.substr(0, info.find_first_of("|BH"));
    };
    std::string_view start = next();
    if (start.starts_with('W')) start = next();
    facts.start_time = parse_date_time(start);
    facts.end_time = parse_end_time(next(), facts.start_time);
}

/// The info block ends in `B<3BV>T<time + 1 s>`.
void read_info(ByteReader& bytes, Replay& replay) {
    const std::size_t begin = find_info(bytes.all(), bytes.at() + 2);
    const std::size_t end = bytes.all().find(']', begin);
    if (end == std::string_view::npos)
        bytes.fail(bytes.all().size(), message(Code::kFileEnds, Code::kAvfInfo));
    replay.rules.question_marks = bytes.all()[begin - 2] == 17;
    replay.facts.country = country_in(bytes.all().substr(bytes.at(), begin - 2 - bytes.at()));
    bytes.move_to(end + 1);

    const std::string_view info = bytes.all().substr(begin, end - begin);
    read_dates(info, replay.facts);
    const std::size_t time = info.rfind('T');
    const std::size_t bbbv = info.rfind('B', time);
    if (time == std::string_view::npos || bbbv == std::string_view::npos) return;
    replay.stored.bbbv = parse_number(info.substr(bbbv + 1, time - bbbv - 1));
    if (const auto time_ms = parse_seconds(info.substr(time + 1)))
        replay.stored.time_ms = *time_ms - 1000;
}

constexpr KindsByCode kAvfKinds = [] {
    KindsByCode kinds;
    kinds[1] = EventKind::kMove;
    kinds[3] = EventKind::kLeftPress;
    kinds[5] = kinds[21] = EventKind::kLeftRelease;
    kinds[9] = EventKind::kRightPress;
    kinds[17] = kinds[145] = EventKind::kRightRelease;
    kinds[33] = EventKind::kMiddlePress;
    kinds[65] = kinds[193] = EventKind::kMiddleRelease;
    kinds[11] = EventKind::kShiftLeftPress;
    return kinds;
}();

constexpr RecordLayout kLayout{kRecordSize, {2, 6, -1}, {3, 1, -1}, {7, 5, -1}, kAvfKinds, 4};

/// The events begin at second 1, a few opaque bytes on. Where a byte of x passes for that 1, the
/// records after it soon stop making sense.
std::size_t find_events(const ByteReader& bytes) {
    constexpr std::size_t kMostOpaque = 256;
    std::array<Event, 256> events;
    std::size_t best = std::string_view::npos;
    std::size_t most = 0;
    std::size_t reach = std::min(kMostOpaque, bytes.rest().size());
    for (std::size_t skip = 0; skip < reach && most < events.size(); ++skip) {
        const std::string_view rest = bytes.rest().substr(skip);
        if (byte_or_none(rest, 2) != 1 || byte_or_none(rest, 6) != 0) continue;
        const std::size_t sound =
            kernels().unpack_events(rest.data(), std::min(events.size(), rest.size() / kRecordSize),
                                    kLayout, events.data());
        if (sound > most) {
            best = bytes.at() + skip;
            most = sound;
            // Without this bound, damage would pass for opaque bytes.
            reach = std::min(reach, skip + kRecordSize);
        }
    }
    if (best == std::string_view::npos) bytes.fail(bytes.at(), message(Code::kAvfNoEvents));
    return best;
}

void read_events(ByteReader& bytes, Replay& replay) {
    bytes.move_to(find_events(bytes));
    EventWriter(replay.events, bytes.rest().size() / kRecordSize).add_records(bytes, kLayout);
    const std::size_t at = bytes.at();
    const std::string_view last = bytes.take(kRecordSize, Code::kAnEvent);
    if (last[2] == 0 && last[6] == 0) return;  // Second 0 ends the list.
    if (byte_or_none(last, 4) > 99) bytes.fail(at + 4, message(Code::kAvfHundredths));
    bytes.fail(at, message(Code::kUnknownEvent, byte_or_none(last, 0)));
}

/// The time is stored twice. The one that is further from the events' is the one to tell of.
void read_real_time(std::string_view line, Replay& replay) {
    const std::optional<std::int64_t> real =
        parse_seconds(trimmed(line.substr(line.find(':') + 1)));
    const auto error_of = [&](std::int64_t time_ms) {
        return std::abs(time_ms - replay.events.back().time_ms);
    };
    std::optional<std::int64_t>& stored = replay.stored.time_ms;
    if (real && (!stored || error_of(*real) > error_of(*stored))) stored = real;
}

/// The last line is the program, and the one before it the player.
void read_footer(ByteReader& bytes, int version, Replay& replay) {
    const std::size_t mark = bytes.all().find("cs=", bytes.at());
    if (mark == std::string_view::npos)
        bytes.fail(bytes.all().size(), message(Code::kFileEnds, Code::kAvfChecksum));
    bytes.move_to(mark + 3);
    if (version == kFreesweeper) {
        for (Event& event : replay.events) event.time_ms += bytes.u8(Code::kTheMilliseconds) & 15;
    }
    replay.facts.checksum =
        bytes.take(kChecksumSize + 1, Code::kTheChecksum).substr(0, kChecksumSize);

    std::vector<std::string_view> lines;
    std::string_view rest = bytes.rest();
    for (std::size_t end = 0; end != std::string_view::npos && lines.size() < 64;
         rest.remove_prefix(end + 1)) {
        end = rest.find('\r');
        lines.push_back(rest.substr(0, end));
    }
    if (lines.size() > 2 && trimmed(lines.back()).empty() &&
        lines.end()[-2].find("weeper") != std::string_view::npos) {
        lines.pop_back();
    }
    const bool recent = version >= kFirstWithRealTime && lines[0].starts_with("Real");
    if (lines.size() < (recent ? 4 : 2))
        bytes.fail(bytes.all().size(), message(Code::kFileEnds, Code::kThePlayerAndTheProgram));
    const std::string_view program = lines.back();
    replay.player = name_in_utf8(lines.end()[-2]);
    replay.assumed_encoding = kChineseCodePage;
    replay.program = name_in_utf8(trimmed(program.substr(0, program.find(". Copyright"))));
    // Arbiter's own line ends in its author's name. An older file may be cut in any line.
    constexpr std::string_view kArbiter = "Minesweeper Arbiter";
    const bool by_arbiter = kArbiter.starts_with(program) || program.starts_with(kArbiter) ||
                            (version >= kFirstArbiter && !recent);
    replay.cut = program.empty() || (by_arbiter && version != kFreesweeper &&
                                     program.find("Sukhomlynov") == std::string_view::npos);
    replay.rules.left_after_chord =
        by_arbiter && version != kFreesweeper && version <= kLastArbiterWithLeftAfterChord;
    if (recent) read_real_time(lines[0], replay);
}

void read_avf(Text& text, const TakeReplay& take) {
    ByteReader bytes = ByteReader::rest_of(text);
    Replay replay;
    replay.format = replay.dialect = "avf";
    const std::string_view head = bytes.take(kAvfLevelAt, Code::kTheHeader);
    const int version = byte_or_none(head, 0);
    if (version == kFreesweeper && head[2] != 0) replay.rules.cheat = "Freesweeper's cheats";
    replay.board = read_board(bytes);
    replay.facts.level = byte_or_none(bytes.all(), kAvfLevelAt);
    read_info(bytes, replay);
    read_events(bytes, replay);
    read_footer(bytes, version, replay);
    replay.time_ms = replay.events.back().time_ms;
    take(std::move(replay));
}

bool recognises_avf(Text& text, const Preamble& /*preamble*/) {
    constexpr std::size_t kInfoWithin = 1 << 18;
    const std::string_view head = text.peek(kAvfLevelAt + 1);
    const int version = byte_or_none(head, 0);
    const int level = byte_or_none(head, kAvfLevelAt);
    if (level < kFirstLevel || level > kCustomLevel || version >= 128) return false;
    // No text has such a level byte, but UTF-16 may.
    if (version >= kFirstArbiter && version < 64 && head[1] != 0) return true;
    return find_info(text.peek(kInfoWithin).substr(0, kInfoWithin), kAvfLevelAt) !=
               std::string_view::npos &&
           ByteReader::rest_of(text).all().find("cs=") != std::string_view::npos;
}

}  // namespace

extern constexpr Format kAvf = replay_format<read_avf>(
    "avf", "Minesweeper Arbiter's and Freesweeper's replay", recognises_avf);

}  // namespace sweepkit
