// MVF, of Minesweeper Clone: four generations, each a list of snapshots of the mouse.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>
#include <vector>

#include "formats/byte_reader.h"
#include "formats/event_writer.h"
#include "formats/format.h"
#include "formats/player_names.h"
#include "replay/dates.h"
#include "replay/facts.h"
#include "replay/modes.h"
#include "support/digits.h"
#include "support/format.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kMvfSignature = "\x11Minesweeper Clone";
constexpr std::size_t kYearAt = 27;
constexpr std::size_t kTailSize = 32;

enum Button : std::uint8_t { kRight = 1, kMiddle = 2, kLeft = 4 };

struct Snapshot {
    std::int32_t time_ms = 0;
    std::int32_t x = 0;
    std::int32_t y = 0;
    int buttons = 0;
};

/// Turns each snapshot into the events that lead to it from the one before.
class Changes {
  public:
    Changes(std::vector<Event>& events, std::size_t snapshots)
        : events_(events, snapshots + snapshots / 8) {}

    [[gnu::always_inline]] void add(Snapshot now) {
        const bool moved = ((now.x ^ last_.x) | (now.y ^ last_.y)) != 0;
        if (started_) [[likely]] {
            events_.add_if(moved, now.time_ms, EventKind::kMove, now.x, now.y);
            if (now.buttons != last_.buttons) add_clicks(now);
        } else {
            events_.add(now.time_ms, first_kind(now.buttons), now.x, now.y);
            started_ = true;
        }
        last_ = now;
    }

    [[nodiscard]] const Snapshot& last() const { return last_; }

  private:
    static constexpr std::array kChanges{EventKind::kLeftPress,    EventKind::kRightPress,
                                         EventKind::kMiddlePress,  EventKind::kLeftRelease,
                                         EventKind::kRightRelease, EventKind::kMiddleRelease};
    /// A set of buttons, with their bits in the order of kChanges.
    static constexpr std::array<std::uint8_t, 8> kInOrder{0, 2, 4, 6, 1, 3, 5, 7};

    [[gnu::always_inline]] void add_clicks(const Snapshot& now) {
        const int pressed = now.buttons & ~last_.buttons;
        const int released = last_.buttons & ~now.buttons;
        for (unsigned due = kInOrder[pressed] | kInOrder[released] << 3; due != 0; due &= due - 1)
            events_.add(now.time_ms, kChanges[std::countr_zero(due)], now.x, now.y);
    }

    static EventKind first_kind(int buttons) {
        if ((buttons & kMiddle) != 0) return EventKind::kMiddlePress;
        if ((buttons & kRight) != 0) return EventKind::kRightPress;
        return buttons != 0 ? EventKind::kLeftPress : EventKind::kMove;
    }

    EventWriter events_;
    Snapshot last_;
    bool started_ = false;
};

/// Undoes the shuffle of a record's bits, which follows from the digits of some sines of a key.
class Unscrambler {
  public:
    Unscrambler(int key, std::size_t size) {
        const double a = std::sqrt(key);
        const double b = std::sqrt(key + 1000);
        const double c = std::sqrt(a + 1000);
        const double d = std::sqrt(b + 1000);
        std::string digits;
        for (const double value : {std::cos(c + 1000), std::sin(std::sqrt(b)), std::cos(c),
                                   std::sin(std::sqrt(a) + 1000), std::cos(d), std::sin(d)}) {
            digits += str_format("{:08}", std::llround(std::abs(value) * 1e8) % 100'000'000);
        }
        std::vector<std::size_t> order(8 * size);
        std::iota(order.begin(), order.end(), 0);
        lists::sort_by(order, [&](std::size_t i) { return std::pair(digits[i], i); });
        std::array<std::uint64_t, 48> plain_bit{};
        for (std::size_t plain = 0; plain < order.size(); ++plain)
            plain_bit[order[plain]] = std::uint64_t{1} << plain;
        for (std::size_t bit = 0; bit < order.size(); ++bit) {
            auto& table = tables_[bit / 8];
            const std::size_t known = std::size_t{1} << bit % 8;
            for (std::size_t byte = 0; byte < known; ++byte)
                table[known + byte] = table[byte] | plain_bit[bit];
        }
    }

    template <std::size_t kSize>
    [[nodiscard]] std::uint64_t plain_bits(const char* record) const {
        std::uint64_t bits = 0;
        for (std::size_t i = 0; i < kSize; ++i) bits |= tables_[i][number_at<1>(record + i)];
        return bits;
    }

  private:
    std::array<std::array<std::uint64_t, 256>, 6> tables_{};  // By byte of a record.
};

/// Records have 5 bytes in 0.97, and 6 from 2006 on.
template <std::size_t kSize>
void read_records(ByteReader& bytes, Replay& replay) {
    const Unscrambler unscrambler(bytes.u16(Code::kTheKey), kSize);
    const std::size_t count = bytes.number(3, Code::kTheNumberOfRecords);
    const char* record = bytes.take(count * kSize, Code::kTheRecords).data();
    Changes changes(replay.events, count);
    for (std::size_t i = 0; i < count; ++i, record += kSize) {
        const std::uint64_t bits = unscrambler.plain_bits<kSize>(record);
        const auto field = [&](int first, int last) {
            return static_cast<std::int32_t>(bits >> first & ((1U << (last - first + 1)) - 1));
        };
        changes.add(
            kSize == 6 ? Snapshot{field(25, 46), field(14, 24) - 32, field(3, 13) - 32, field(0, 2)}
                       : Snapshot{field(28, 37) * 1000 + field(21, 27) * 10, field(12, 20),
                                  field(3, 11), field(0, 2)});
    }
}

std::int32_t read_seconds_and_hundredths(ByteReader& bytes, Code what) {
    const int seconds = bytes.u16(what);
    return seconds * 1000 + bytes.u8(what) * 10;
}

/// The body of 0.97, and with some differences that of 2006 and 2007.
void read_scrambled(ByteReader& bytes, bool from_2006, Replay& replay) {
    constexpr Code what = Code::kTheHeader;
    constexpr std::array kModes{0, 0, kDensityMode, kKnownBoardMode};
    CalendarTime date;
    for (std::int64_t* part :
         {&date.month, &date.day, &date.year, &date.hour, &date.minute, &date.second})
        *part = part == &date.year ? bytes.u16(what) : bytes.u8(what);
    replay.facts.start_time = date_time_of(date);
    replay.facts.level = std::clamp(bytes.u8(what) + 2, kFirstLevel, kCustomLevel);
    const int mode = bytes.u8(what);
    replay.rules.mode = mode < std::ssize(kModes) ? kModes[mode] : kCheatMode;
    replay.time_ms = from_2006 ? static_cast<std::int32_t>(bytes.number(3, what))
                               : read_seconds_and_hundredths(bytes, what);
    if (!from_2006) {
        StoredFigures& stored = replay.stored;
        for (auto* figure :
             {&stored.bbbv, &stored.solved_bbbv, &stored.left, &stored.chord, &stored.right}) {
            *figure = bytes.u16(what);
        }
        stored.won = stored.solved_bbbv == stored.bbbv;
    }
    replay.rules.question_marks = bytes.u8(what) != 0;
    replay.board = read_listed_board(bytes, 1);
    replay.player = name_in_utf8(bytes.counted(Code::kThePlayersName));
    (from_2006 ? read_records<6> : read_records<5>)(bytes, replay);
}

void read_with_header(ByteReader& bytes, Replay& replay) {
    const int year = byte_or_none(bytes.all(), kYearAt);
    const bool from_2006 = year == '6' || year == '7';
    ByteReader header = bytes.section(from_2006 ? 71 : 74, Code::kTheHeader);
    if (year < '5' || year > '8') bytes.fail(kYearAt, message(Code::kMvfYear));
    for (int i = 0; i < 3; ++i) header.counted(Code::kTheProgramsName);
    replay.program =
        name_in_utf8("Minesweeper Clone " + std::string(header.counted(Code::kTheVersion)) +
                     (year == '8' ? " (modified)" : ""));
    replay.dialect = from_2006 ? "mvf-2006-2007" : "mvf-0.97";
    read_scrambled(bytes, from_2006, replay);
    replay.cut = year != '8' && bytes.rest().size() < kTailSize;
}

void read_stripped(ByteReader& bytes, Replay& replay) {
    bytes.take(7, Code::kTheHeader);
    replay.dialect = "mvf-0.97";
    read_scrambled(bytes, false, replay);
}

/// Up to 0.96 the time and the name lie at the end, which is all that tells the versions apart.
std::size_t read_early_tail(ByteReader bytes, Replay& replay) {
    constexpr std::size_t kNameSize = 100;
    const std::string_view all = bytes.all();
    const auto digit_from_end = [&](std::size_t back) {
        return all.size() >= back && is_digit(all[all.size() - back]);
    };
    std::size_t size = 125;
    if (digit_from_end(1) || digit_from_end(22))
        size = all.size() > 13 && all.substr(all.size() - 13, 3) == "   " ? 113 : 13;
    if (bytes.rest().size() < size)
        bytes.fail(all.size(), message(Code::kFileEnds, Code::kRecordsAndTheGamesTime));

    bytes.move_to(all.size() - size);
    replay.time_ms = read_seconds_and_hundredths(bytes, Code::kTheGamesTime);
    const std::string_view name =
        bytes.take(size > kNameSize ? kNameSize : 0, Code::kThePlayersName);
    if (all[all.size() - size + 2] > 99 ||
        name.substr(0, name.find_last_not_of('\0') + 1).find('\0') != std::string_view::npos) {
        bytes.fail(all.size() - size, message(Code::kMvfTail));
    }
    replay.player = name_in_utf8(name.substr(0, name.find_last_not_of(" \0"sv) + 1));
    return size;
}

/// There is no count of records, and the leftovers of an earlier game follow them.
void read_early(ByteReader& bytes, Replay& replay) {
    constexpr std::size_t kSize = 8;
    constexpr std::int32_t kLongestStillMs = 250;  // Snapshots come about every 50.
    replay.dialect = "mvf-0.96";
    replay.board = read_listed_board(bytes, 0);
    replay.rules.question_marks = bytes.u8(Code::kTheHeader) != 0;
    const std::size_t tail = read_early_tail(bytes, replay);

    Changes changes(replay.events, bytes.rest().size() / kSize);
    while (bytes.rest().size() >= tail + kSize) {
        Snapshot now{read_seconds_and_hundredths(bytes, Code::kARecord)};
        const int buttons = bytes.u8(Code::kARecord);
        now.x = bytes.u16(Code::kARecord);
        now.y = bytes.u16(Code::kARecord);
        if (now.time_ms < changes.last().time_ms || now.time_ms > replay.time_ms) break;
        now.buttons = (buttons & 1) * kLeft | (buttons & kMiddle) | (buttons >> 2 & 1) * kRight;
        changes.add(now);
    }
    const Snapshot last = changes.last();
    changes.add({last.time_ms, last.x, last.y});
    replay.cut = *replay.time_ms - last.time_ms > kLongestStillMs;
}

Replay parse_mvf(ByteReader bytes) {
    Replay replay{.program = name_in_utf8("Minesweeper Clone"),
                  .format = "mvf",
                  .assumed_encoding = kWesternCodePage};
    if (bytes.all().starts_with(kMvfSignature)) {
        read_with_header(bytes, replay);
    } else if (bytes.all().starts_with("\0\0"sv)) {
        read_stripped(bytes, replay);
    } else {
        read_early(bytes, replay);
    }
    replay.stored.time_ms = replay.time_ms;
    replay.facts.end_time = later_by(replay.facts.start_time, replay.time_ms.value_or(0));
    return replay;
}

void read_mvf(Text& text, const TakeReplay& take) {
    take(parse_mvf(ByteReader::rest_of(text)));
}

bool is_stripped(Text& text) {
    constexpr std::size_t kLevelAt = 14;
    const std::string_view head = text.peek(kLevelAt + 2);
    const int level = byte_or_none(head, kLevelAt);
    const int mode = byte_or_none(head, kLevelAt + 1);
    if (!head.starts_with("\0\0"sv) || level < 1 || level > 5 || mode < 1 || mode > 4) return false;
    try {
        return !parse_mvf(ByteReader::rest_of(text)).events.empty();
    } catch (const Error&) {
        return false;
    }
}

/// An early MVF begins with a whole MBF. One that ends soon after is more likely a damaged MBF.
bool recognises_mvf(Text& text, const Preamble& /*preamble*/) {
    constexpr std::array kLevels{"\x08\x08\0\x0A"sv, "\x10\x10\0\x28"sv, "\x1E\x10\0\x63"sv};
    const std::string_view head = text.peek(4).substr(0, 4);
    if (lists::count(kLevels, head) > 0) {
        const std::size_t least = 4 + 2 * byte_or_none(head, 3) + 22;
        return text.peek(least).size() >= least;
    }
    if (head.starts_with(kMvfSignature[0]))
        return text.peek(kMvfSignature.size()).starts_with(kMvfSignature);
    return head.starts_with('\0') && is_stripped(text);
}

}  // namespace

extern constexpr Format kMvf =
    replay_format<read_mvf>("mvf", "Minesweeper Clone's replay, of every version", recognises_mvf);

}  // namespace sweepkit
