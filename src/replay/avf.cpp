// AVF, of Minesweeper Arbiter and Freesweeper: the mines, an info string in brackets, events of 8
// bytes, and lines of text after a checksum. Opaque bytes of no set length lie between them.
#include <algorithm>
#include <array>
#include <vector>

#include "formats/format.h"
#include "replay/bytes.h"
#include "replay/modes.h"
#include "replay/names.h"
#include "replay/times.h"
#include "rows/lines.h"
#include "support/compose.h"
#include "sweepkit/generate.h"

namespace sweepkit {
namespace {

constexpr std::size_t kLevelAt = 5;
constexpr int kFirstLevel = 3;
constexpr int kCustomLevel = 6;
constexpr std::size_t kRecordSize = 8;
constexpr std::size_t kChecksumSize = 17;
constexpr int kFreesweeper = 0;
constexpr int kFirstWithRealTime = 47;
constexpr auto npos = std::string_view::npos;

std::size_t find_info(std::string_view bytes, std::size_t from) {
    for (std::size_t at = bytes.find('[', from); at != npos; at = bytes.find('[', at + 1)) {
        const int level = byte_or_none(bytes, at + 1);
        if (level >= '0' && level <= '3' && byte_or_none(bytes, at + 2) == '|') return at;
    }
    return npos;
}

Board read_board(Bytes& bytes) {
    constexpr std::array kLevels{"classic-beginner", "intermediate", "expert"};
    const int level = bytes.u8("the level");
    if (level < kFirstLevel || level > kCustomLevel) {
        bytes.fail(kLevelAt, compose("the level is {}, expected 3 to 6", level));
    }
    BoardSize size;
    if (level == kCustomLevel) {
        size.cols = bytes.u8("the width") + 1;
        size.rows = bytes.u8("the height") + 1;
        size.mines = bytes.u16("the number of mines");
    } else {
        size = level_size(kLevels[level - kFirstLevel]);
    }
    Board board(size.rows, size.cols);
    read_mines(bytes, board, static_cast<int>(size.mines), {true, 1});
    return board;
}

/// It ends in `B<3BV>T<time + 1 s>`.
void read_info(Bytes& bytes, Replay& replay) {
    const std::size_t begin = find_info(bytes.all(), bytes.at() + 2);
    const std::size_t end = bytes.all().find(']', begin);
    if (end == npos)
        bytes.fail(bytes.all().size(), "the file ends, expected an info string such as [2|...]");
    replay.rules.question_marks = bytes.all()[begin - 2] == 17;
    bytes.move_to(end + 1);

    const std::string_view info = bytes.all().substr(begin, end - begin);
    const std::size_t time = info.rfind('T');
    const std::size_t bbbv = info.rfind('B', time);
    if (time == npos || bbbv == npos) return;
    replay.stored.bbbv = parse_number(info.substr(bbbv + 1, time - bbbv - 1));
    if (const auto time_ms = parse_seconds(info.substr(time + 1)))
        replay.stored.time_ms = *time_ms - 1000;
}

constexpr std::optional<EventKind> kind_of_code(int code) {
    switch (code) {
        case 1: return EventKind::kMove;
        case 3: return EventKind::kLeftPress;
        case 5:
        case 21: return EventKind::kLeftRelease;
        case 9: return EventKind::kRightPress;
        case 17:
        case 145: return EventKind::kRightRelease;
        case 33: return EventKind::kMiddlePress;
        case 65:
        case 193: return EventKind::kMiddleRelease;
        case 11: return EventKind::kShiftLeftPress;
        default: return std::nullopt;
    }
}

constexpr auto kKindsByCode = [] {
    std::array<std::optional<EventKind>, 256> kinds;
    for (int code = 0; code < std::ssize(kinds); ++code) kinds[code] = kind_of_code(code);
    return kinds;
}();

struct Record {
    explicit Record(std::string_view bytes) {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes.data(), kRecordSize);
        const auto pair = [&](int high, int low) {
            return static_cast<int>((word >> (8 * high - 8) & 0xFF00) | (word >> 8 * low & 0xFF));
        };
        code = number_at<1>(bytes.data());
        x = pair(1, 3);
        y = pair(5, 7);
        seconds = pair(6, 2);
        hundredths = number_at<1>(&bytes[4]);
    }

    int code;
    int x;
    int y;
    int seconds;  ///< From 1. The record after the last has 0.
    int hundredths;
};

/// The events begin at second 1, a few opaque bytes on. Where a byte of x passes for that 1, the
/// records after it soon stop making sense.
std::size_t find_events(const Bytes& bytes) {
    constexpr std::size_t kMostOpaque = 256;
    constexpr int kEnough = 256;
    std::size_t best = npos;
    int most = 0;
    std::size_t reach = std::min(kMostOpaque, bytes.rest().size());
    for (std::size_t skip = 0; skip < reach && most < kEnough; ++skip) {
        std::string_view rest = bytes.rest().substr(skip);
        int sound = 0;
        for (; sound < kEnough && rest.size() >= kRecordSize;
             ++sound, rest.remove_prefix(kRecordSize)) {
            const Record record(rest);
            if (!kKindsByCode[record.code] || record.seconds == 0 || record.hundredths > 99 ||
                (sound == 0 && record.seconds != 1))
                break;
        }
        if (sound > most) {
            best = bytes.at() + skip;
            most = sound;
            reach = std::min(reach, skip + kRecordSize);  // Or damage would pass for opaque bytes.
        }
    }
    if (best == npos)
        bytes.fail(bytes.at(), "no event follows the info string, expected one at time 0");
    return best;
}

void read_events(Bytes& bytes, Replay& replay) {
    bytes.move_to(find_events(bytes));
    EventWriter events(replay.events, bytes.rest().size() / kRecordSize);
    std::string_view rest = bytes.rest();
    for (; rest.size() >= kRecordSize; rest.remove_prefix(kRecordSize)) {
        const Record record(rest);
        const std::optional<EventKind> kind = kKindsByCode[record.code];
        if (record.seconds == 0 || !kind || record.hundredths > 99) break;
        events.add((record.seconds - 1) * 1000 + record.hundredths * 10, *kind, record.x, record.y);
    }
    const std::size_t at = bytes.all().size() - rest.size();
    bytes.move_to(at);
    const Record last(bytes.take(kRecordSize, "an event"));
    if (last.seconds == 0) return;
    if (last.hundredths > 99) bytes.fail(at + 4, "the hundredths of a second are above 99");
    bytes.fail(at, compose("unknown kind of event {}", last.code));
}

/// The last line is the program, and the one before it the player.
void read_footer(Bytes& bytes, int version, Replay& replay) {
    const std::size_t mark = bytes.all().find("cs=", bytes.at());
    if (mark == npos)
        bytes.fail(bytes.all().size(), "the file ends, expected 'cs=' and a checksum");
    bytes.move_to(mark + 3);
    if (version == kFreesweeper) {
        for (Event& event : replay.events) event.time_ms += bytes.u8("the milliseconds") & 15;
    }
    bytes.take(kChecksumSize, "the checksum");

    std::vector<std::string_view> lines;
    std::string_view rest = bytes.rest();
    for (std::size_t end = 0; end != npos && lines.size() < 64; rest.remove_prefix(end + 1)) {
        end = rest.find('\r');
        lines.push_back(rest.substr(0, end));
    }
    if (lines.size() > 2 && trimmed(lines.back()).empty() &&
        lines.end()[-2].find("weeper") != npos) {
        lines.pop_back();
    }
    const bool recent = version >= kFirstWithRealTime && lines[0].starts_with("Real");
    if (lines.size() < (recent ? 4 : 2))
        bytes.fail(bytes.all().size(), "the file ends, expected the player and the program");
    const std::string_view program = lines.back();
    replay.player = guess_name(lines.end()[-2]);
    replay.program = guess_name(trimmed(program.substr(0, program.find(". Copyright"))));
    replay.cut =
        program.empty() || (version != kFreesweeper && program.find("Sukhomlynov") == npos);
}

void read(Text& text, const TakeReplay& take) {
    Bytes bytes = Bytes::rest_of(text);
    Replay replay{.format = "avf", .dialect = "avf"};
    const std::string_view head = bytes.take(kLevelAt, "the header");
    const int version = byte_or_none(head, 0);
    replay.rules.left_after_chord =
        version != kFreesweeper && version <= kLastArbiterWithLeftAfterChord;
    if (version == kFreesweeper && head[2] != 0) replay.rules.cheat = "Freesweeper's cheats";
    replay.board = read_board(bytes);
    read_info(bytes, replay);
    read_events(bytes, replay);
    read_footer(bytes, version, replay);
    replay.time_ms = replay.events.back().time_ms;
    take(std::move(replay));
}

bool recognises(Text& text, std::string_view /*title*/) {
    constexpr std::size_t kInfoWithin = 1 << 18;
    const std::string_view head = text.peek(kLevelAt + 1);
    const int version = byte_or_none(head, 0);
    const int level = byte_or_none(head, kLevelAt);
    if (level < kFirstLevel || level > kCustomLevel || version >= 128) return false;
    // No text has such a level byte, but UTF-16 may.
    if (version >= 35 && version < 64 && head[1] != 0) return true;
    return find_info(text.peek(kInfoWithin).substr(0, kInfoWithin), kLevelAt) != npos &&
           Bytes::rest_of(text).all().find("cs=") != npos;
}

}  // namespace

extern constexpr Format kAvf =
    replay_format<read>("avf", "Minesweeper Arbiter's and Freesweeper's replay", recognises);

}  // namespace sweepkit
