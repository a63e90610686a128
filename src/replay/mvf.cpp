// MVF, of Minesweeper Clone: four generations, each a list of snapshots of the mouse.
#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <vector>

#include "formats/format.h"
#include "replay/bytes.h"
#include "replay/modes.h"
#include "replay/names.h"
#include "rows/chars.h"
#include "rows/lines.h"
#include "support/compose.h"
#include "support/lists.h"
#include "sweepkit/error.h"

namespace sweepkit {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kSignature = "\x11Minesweeper Clone";
constexpr std::size_t kYearAt = 27;
constexpr std::size_t kTailSize = 32;

struct Snapshot {
    std::int32_t time_ms = 0;
    std::int32_t x = 0;
    std::int32_t y = 0;
    bool left = false;
    bool right = false;
    bool middle = false;
};

/// Turns each snapshot into the events that lead to it from the one before.
class Changes {
  public:
    explicit Changes(std::vector<Event>& events) : events_(events) {}

    void add(const Snapshot& now) {
        const auto add_if = [&](bool happened, EventKind kind) {
            if (happened) events_.push_back({now.time_ms, kind, now.x, now.y});
        };
        if (events_.empty()) {
            add_if(now.middle, EventKind::kMiddlePress);
            add_if(events_.empty() && now.right, EventKind::kRightPress);
            add_if(events_.empty() && now.left, EventKind::kLeftPress);
            add_if(events_.empty(), EventKind::kMove);
        } else {
            add_if(now.x != last_.x || now.y != last_.y, EventKind::kMove);
            add_if(now.left && !last_.left, EventKind::kLeftPress);
            add_if(now.right && !last_.right, EventKind::kRightPress);
            add_if(now.middle && !last_.middle, EventKind::kMiddlePress);
            add_if(!now.left && last_.left, EventKind::kLeftRelease);
            add_if(!now.right && last_.right, EventKind::kRightRelease);
            add_if(!now.middle && last_.middle, EventKind::kMiddleRelease);
        }
        last_ = now;
    }

    [[nodiscard]] const Snapshot& last() const { return last_; }

  private:
    std::vector<Event>& events_;
    Snapshot last_;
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
            digits += compose("{:08}", std::llround(std::abs(value) * 1e8) % 100'000'000);
        }
        std::vector<std::size_t> order(8 * size);
        std::iota(order.begin(), order.end(), 0);
        std::stable_sort(order.begin(), order.end(),
                         [&](std::size_t i, std::size_t j) { return digits[i] < digits[j]; });
        for (std::size_t plain = 0; plain < order.size(); ++plain) {
            for (std::size_t nibble = 0; nibble < 16; ++nibble) {
                tables_[order[plain] / 4][nibble] |= std::uint64_t{nibble >> order[plain] % 4 & 1}
                                                     << plain;
            }
        }
    }

    [[nodiscard]] std::uint64_t plain_bits(std::string_view record) const {
        std::uint64_t bits = 0;
        for (std::size_t i = 0; i < record.size(); ++i) {
            const auto byte = static_cast<unsigned char>(record[i]);
            bits |= tables_[2 * i][byte & 15] | tables_[2 * i + 1][byte >> 4];
        }
        return bits;
    }

  private:
    std::array<std::array<std::uint64_t, 16>, 12> tables_{};  // By nibble of a record.
};

Snapshot unpack(std::uint64_t bits, bool from_2006) {
    const auto field = [&](int first, int last) {
        return static_cast<std::int32_t>(bits >> first & ((1U << (last - first + 1)) - 1));
    };
    Snapshot snapshot = from_2006 ? Snapshot{field(25, 46), field(14, 24) - 32, field(3, 13) - 32}
                                  : Snapshot{field(28, 37) * 1000 + field(21, 27) * 10,
                                             field(12, 20), field(3, 11)};
    snapshot.right = field(0, 0) != 0;
    snapshot.middle = field(1, 1) != 0;
    snapshot.left = field(2, 2) != 0;
    return snapshot;
}

std::int32_t read_seconds_and_hundredths(Bytes& bytes, const char* what) {
    const int seconds = bytes.u16(what);
    return seconds * 1000 + bytes.u8(what) * 10;
}

/// The body of 0.97, and with some differences that of 2006 and 2007.
void read_scrambled(Bytes& bytes, bool from_2006, Replay& replay) {
    const char* const what = "the header";
    constexpr std::array kModes{0, 0, kDensityMode, kKnownBoardMode, kCheatMode};
    bytes.take(8, what);  // The date and the level.
    const int mode = bytes.u8(what);
    replay.rules.mode = mode < std::ssize(kModes) ? kModes[mode] : 0;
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
    replay.player = guess_name(bytes.counted("the player's name"));

    const std::size_t size = from_2006 ? 6 : 5;
    const Unscrambler unscrambler(bytes.u16("the key"), size);
    const std::size_t count = bytes.number(3, "the number of records");
    const std::string_view records = bytes.take(count * size, "the records");
    replay.events.reserve(count + count / 4);
    Changes changes(replay.events);
    for (std::size_t at = 0; at < records.size(); at += size) {
        changes.add(unpack(unscrambler.plain_bits(records.substr(at, size)), from_2006));
    }
}

void read_with_header(Bytes& bytes, Replay& replay) {
    const int year = byte_or_none(bytes.all(), kYearAt);
    const bool from_2006 = year == '6' || year == '7';
    Bytes header = bytes.section(from_2006 ? 71 : 74, "the header");
    if (year < '5' || year > '8') bytes.fail(kYearAt, "the year is not one of 2005 to 2008");
    for (int i = 0; i < 3; ++i) header.counted("the program's name");
    replay.program = guess_name("Minesweeper Clone " + std::string(header.counted("the version")));
    replay.dialect = from_2006 ? "mvf-2006-2007" : "mvf-0.97";
    read_scrambled(bytes, from_2006, replay);
    replay.cut = year != '8' && bytes.rest().size() < kTailSize;
}

void read_stripped(Bytes& bytes, Replay& replay) {
    bytes.take(7, "the header");
    replay.dialect = "mvf-0.97";
    read_scrambled(bytes, false, replay);
}

/// Up to 0.96 the time and the name lie at the end, which is all that tells the versions apart.
std::size_t read_early_tail(Bytes bytes, Replay& replay) {
    constexpr std::size_t kNameSize = 100;
    const std::string_view all = bytes.all();
    const auto digit_from_end = [&](std::size_t back) {
        return all.size() >= back && is_digit(all[all.size() - back]);
    };
    std::size_t size = 125;
    if (digit_from_end(1) || digit_from_end(22))
        size = all.size() > 13 && all.substr(all.size() - 13, 3) == "   " ? 113 : 13;
    if (bytes.rest().size() < size)
        bytes.fail(all.size(), "the file ends, expected records and the game's time");

    bytes.move_to(all.size() - size);
    replay.time_ms = read_seconds_and_hundredths(bytes, "the game's time");
    const std::string_view name = bytes.take(size > kNameSize ? kNameSize : 0, "the player's name");
    if (all[all.size() - size + 2] > 99 ||
        name.substr(0, name.find_last_not_of('\0') + 1).find('\0') != std::string_view::npos) {
        bytes.fail(all.size() - size,
                   "expected the game's time and the player's name here; is the file cut short?");
    }
    replay.player = guess_name(name.substr(0, name.find_last_not_of(" \0"sv) + 1));
    return size;
}

/// There is no count of records, and the leftovers of an earlier game follow them.
void read_early(Bytes& bytes, Replay& replay) {
    constexpr std::size_t kSize = 8;
    constexpr std::int32_t kLongestStillMs = 250;  // Snapshots come about every 50.
    replay.dialect = "mvf-0.96";
    replay.board = read_listed_board(bytes, 0);
    replay.rules.question_marks = bytes.u8("the header") != 0;
    const std::size_t tail = read_early_tail(bytes, replay);

    Changes changes(replay.events);
    while (bytes.rest().size() >= tail + kSize) {
        Snapshot now{read_seconds_and_hundredths(bytes, "a record")};
        const int buttons = bytes.u8("a record");
        now.x = bytes.u16("a record");
        now.y = bytes.u16("a record");
        if (now.time_ms < changes.last().time_ms || now.time_ms > replay.time_ms) break;
        now.left = (buttons & 1) != 0;
        now.middle = (buttons & 2) != 0;
        now.right = (buttons & 4) != 0;
        changes.add(now);
    }
    const Snapshot last = changes.last();
    changes.add({last.time_ms, last.x, last.y});
    replay.cut = *replay.time_ms - last.time_ms > kLongestStillMs;
}

Replay parse(Bytes bytes) {
    Replay replay{.program = guess_name("Minesweeper Clone"), .format = "mvf"};
    if (bytes.all().starts_with(kSignature)) {
        read_with_header(bytes, replay);
    } else if (bytes.all().starts_with("\0\0"sv)) {
        read_stripped(bytes, replay);
    } else {
        read_early(bytes, replay);
    }
    replay.stored.time_ms = replay.time_ms;
    return replay;
}

void read(Text& text, const TakeReplay& take) {
    take(parse(Bytes::rest_of(text)));
}

bool is_stripped(Text& text) {
    constexpr std::size_t kLevelAt = 14;
    const std::string_view head = text.peek(kLevelAt + 2);
    const int level = byte_or_none(head, kLevelAt);
    const int mode = byte_or_none(head, kLevelAt + 1);
    if (!head.starts_with("\0\0"sv) || level < 1 || level > 5 || mode < 1 || mode > 4) return false;
    try {
        return !parse(Bytes::rest_of(text)).events.empty();
    } catch (const Error&) {
        return false;
    }
}

/// An early MVF begins with a whole MBF. One that ends soon after is more likely a damaged MBF.
bool recognises(Text& text, std::string_view /*title*/) {
    constexpr std::array kLevels{"\x08\x08\0\x0A"sv, "\x10\x10\0\x28"sv, "\x1E\x10\0\x63"sv};
    const std::string_view head = text.peek(4).substr(0, 4);
    if (lists::count(kLevels, head) > 0) {
        const std::size_t least = 4 + 2 * byte_or_none(head, 3) + 22;
        return text.peek(least).size() >= least;
    }
    if (head.starts_with(kSignature[0]))
        return text.peek(kSignature.size()).starts_with(kSignature);
    return head.starts_with('\0') && is_stripped(text);
}

}  // namespace

extern constexpr Format kMvf =
    replay_format<read>("mvf", "Minesweeper Clone's replay, of every version", recognises);

}  // namespace sweepkit
