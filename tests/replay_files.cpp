#include "replay_files.h"

#include <array>
#include <cstdlib>
#include <utility>

#include "support/format.h"

namespace sweepkit::test {
namespace {

using namespace std::string_literals;

template <class... T>
std::string u8(T... values) {
    return {static_cast<char>(values)...};
}

std::string u16(std::int64_t value) {
    return u8(value >> 8, value);
}

std::string u24(std::int64_t value) {
    return u8(value >> 16) + u16(value);
}

std::string u32(std::int64_t value) {
    return u16(value >> 16) + u16(value);
}

std::string counted(const std::string& text) {
    return u8(text.size()) + text;
}

std::string mine_list(const Board& board, bool row_first, int from) {
    std::string bytes;
    for (int row = 0; row < board.rows(); ++row) {
        for (int col = 0; col < board.cols(); ++col) {
            if (board.is_mine({row, col}))
                bytes += row_first ? u8(row + from, col + from) : u8(col + from, row + from);
        }
    }
    return bytes;
}

std::string listed_board(const Board& board, int from) {
    return u8(board.cols(), board.rows()) + u16(board.mines()) + mine_list(board, false, from);
}

/// 0 to 2, or 3 for custom.
int level_of(const Board& board) {
    const std::array<std::array<std::int64_t, 3>, 3> levels{
        {{8, 8, 10}, {16, 16, 40}, {16, 30, 99}}};
    int level = 0;
    while (level < 3 && levels[level] != std::array{board.rows(), board.cols(), board.mines()})
        ++level;
    return level;
}

int code_of(const Event& event) {
    return event.kind == EventKind::kEarlyFlag ? 8 : static_cast<int>(event.kind) + 1;
}

std::string rmv_events(const Replay& replay, int version) {
    std::string bytes = version == 1 ? u8(0) + u32(12345) : "";
    const Event* last = nullptr;
    for (const Event& event : replay.events) {
        if (event.kind == EventKind::kEarlyFlag) continue;
        const Event* const before = std::exchange(last, &event);
        if (before == nullptr) continue;  // The first press is not recorded.
        const int across = event.x - before->x;
        const int down = event.y - before->y;
        const int wait = event.time_ms - before->time_ms;
        if (version == 2 && event.kind == EventKind::kMove && std::abs(across) < 8 &&
            std::abs(down) < 8 && wait < 256) {
            bytes += u8(28, wait, (across & 15) * 16 + (down & 15));
            continue;
        }
        bytes += u8(code_of(event)) + u24(event.time_ms) + u8(0) +
                 u16(event.x + (version == 1 ? 12 : 0)) + u16(event.y + (version == 1 ? 56 : 0));
        if (event.kind == EventKind::kLeftPress)
            bytes += u8(9, event.x / replay.cell_size, event.y / replay.cell_size);
    }
    return bytes + u8(replay.stored.won.value_or(false) ? 16 : 15) + u24(*replay.time_ms) + "12345";
}

std::string evf_events(const Replay& replay, int version) {
    constexpr int kEarly = 300;  // The clock starts at the press.
    std::string bytes = version == 4 ? u16(1) + "speed\0"s + u8(200, 0) + u16(10'000) + "8 bytes." +
                                           u8(201, 0) + u16(10'000) + "fast\0"s
                                     : "";
    Event last{-kEarly};
    for (Event event : replay.events) {
        if (last.time_ms == -kEarly && event.kind != EventKind::kLeftRelease)
            event.time_ms = -kEarly;
        int code = code_of(event);
        if (version >= 3 && code >= 2 && code <= 7) code = 9 + code / 2;
        int wait = event.time_ms - last.time_ms;
        if (version == 4 && wait > 255) bytes += u8(255) + u16(std::exchange(wait, 0));
        bytes += version == 4
                     ? u8(code, wait) + u16(event.x - last.x) + u16(event.y - last.y)
                     : u8(code) + u24(event.time_ms + kEarly) + u16(event.x) + u16(event.y);
        last = event;
    }
    if (version == 4) return bytes + u8(101, 0, 0, 0, 82, 0, 0) + u16(3) + "sum";
    return bytes + (version == 2 ? u8(255) : u8(0) + std::string(32, 'c'));
}

/// Bit 0 is left, 1 middle and 2 right.
int buttons_after(const Event& event, int buttons) {
    constexpr std::array kBits{0, 1, 1, 4, 4, 2, 2};
    const auto kind = static_cast<int>(event.kind);
    return kind % 2 == 1 ? buttons | kBits[kind] : buttons & ~kBits[kind];
}

/// The digits that two keys are known to give.
std::string scrambled(const Replay& replay, bool from_2006) {
    const std::string digits = from_2006 ? "421508189608610398688209390067549806628019570508"
                                         : "4695996898841296994128005066934398965889";
    std::string bytes = u16(from_2006 ? 42212 : 40694) + u24(std::ssize(replay.events));
    int buttons = 0;
    for (const Event& event : replay.events) {
        buttons = buttons_after(event, buttons);
        const std::int64_t time = event.time_ms;
        std::int64_t plain = (buttons >> 2) | (buttons & 2) | (buttons & 1) << 2;
        plain |= from_2006 ? (event.y + 32) << 3 | (event.x + 32) << 14 | time << 25
                           : event.y << 3 | event.x << 12 | (time % 1000 / 10) << 21 |
                                 (time / 1000) << 28;
        std::string record(digits.size() / 8, '\0');
        for (char digit = '0'; digit <= '9'; ++digit) {
            for (std::size_t at = digits.find(digit); at != std::string::npos;
                 at = digits.find(digit, at + 1), plain >>= 1) {
                record[at / 8] = static_cast<char>(record[at / 8] | (plain & 1) << at % 8);
            }
        }
        bytes += record;
    }
    return bytes + std::string(32, '\7');
}

std::string seconds_and_hundredths(std::int64_t time_ms) {
    return u16(time_ms / 1000) + u8(time_ms % 1000 / 10);
}

std::string early_mvf(const Replay& replay, Clone version) {
    std::string bytes = listed_board(replay.board, 0) + u8(replay.rules.question_marks);
    int buttons = 0;
    for (const Event& event : replay.events) {
        const int before = std::exchange(buttons, buttons_after(event, buttons));
        // The last release is not recorded.
        bytes += seconds_and_hundredths(event.time_ms) +
                 u8(&event == &replay.events.back() ? before : buttons) + u16(event.x) +
                 u16(event.y);
    }
    bytes += u8(0, 0, 5, 1, 0, 9, 0, 9, 0, 0, 6) + seconds_and_hundredths(*replay.time_ms);
    if (version != Clone::k075) bytes += (replay.player.raw + std::string(100, ' ')).substr(0, 100);
    return bytes + (version == Clone::k096 ? std::string(22, '\xEE') : "0123456789");
}

}  // namespace

std::string avf_file(const Replay& replay, int version) {
    constexpr std::array kCodes{1, 3, 5, 9, 17, 33, 65, 11};
    const Board& board = replay.board;
    const int level = level_of(board);
    const std::int64_t time = *replay.stored.time_ms;
    std::string bytes = u8(version, 10, version == 0 ? 0 : 21, 9, 28, level + 3);
    if (level == 3) bytes += u8(board.cols() - 1, board.rows() - 1) + u16(board.mines());
    bytes += mine_list(board, true, 1) + (version < 47 ? "[" : "") +
             u8(7, 6, 11, 7, 0xD3, 0xD3, 0xD6, 13, 8, 7, 25, 63, 11, 12, 6, 5, 3, 7, 9) +
             u8(replay.rules.question_marks ? 17 : 127);
    bytes += counted(str_format(
        "[{}|{}18.10.2022.20:15:35:6606|18.20:16:24:8868|B{}T{}{}{:02}]", level,
        level == 3 ? str_format("W{}H{}M{}|", board.cols(), board.rows(), board.mines()) : "",
        *replay.stored.bbbv, time / 1000 + 1, version < 47 ? ',' : '.', time % 1000 / 10));
    bytes += u8(12, 5, 9, 3);
    std::string milliseconds;
    for (const Event& event : replay.events) {
        const int seconds = event.time_ms / 1000 + 1;
        bytes += u8(kCodes[static_cast<int>(event.kind)], event.x >> 8, seconds, event.x,
                    event.time_ms % 1000 / 10, event.y >> 8, seconds >> 8, event.y);
        if (version == 0) milliseconds += u8(0x50 + event.time_ms % 10);
    }
    bytes +=
        u8(1, 0, 0, 0, 0, 0, 0, 0) + "071602039904\rcs=" + milliseconds + "sixteen\rbytes...\r";
    if (version >= 47)
        bytes += str_format("RealTime: {}.{:02}\rSkin: 3.1\r", time / 1000, time % 1000 / 10);
    return bytes + replay.player.raw +
           (version == 0
                ? "\rFreesweeper R10"
                : str_format("\rMinesweeper Arbiter 0.{}.3. Copyright \xA9 2005-2006 Dmitriy "
                             "I. Sukhomlynov",
                             version));
}

std::string rmv_file(const Replay& replay, int version, bool utf8) {
    const std::int64_t bbbv = *replay.stored.bbbv;
    const std::string result = version == 1 ? str_format(
                                                  "\nLEVEL:Expert#SCORE:1.00#NAME:a#3BV:1#NICK:#"
                                                  "3BV:{}#NF:0#TIMESTAMP:1731621352#\n",
                                                  bbbv)
                                            : "";
    const std::string program = "Vienna Minesweeper - Release 4.0.0 Copyright (C)";
    const std::string player = u16(2) + counted(replay.player.raw) + counted("nick");
    const std::string board = u32(1'731'621'352) + listed_board(replay.board, 0);
    std::string flags;
    for (const Event& event : replay.events) {
        if (event.kind == EventKind::kEarlyFlag)
            flags += u8(event.x / replay.cell_size, event.y / replay.cell_size);
    }
    if (!flags.empty() || version == 2) flags = u16(std::ssize(flags) / 2) + flags;
    const std::string properties =
        u8(replay.rules.question_marks, 0, replay.rules.mode, level_of(replay.board)) +
        (version == 1 ? std::string(utf8 ? 1 : 0, '\1') : u8(bbbv, bbbv >> 8, replay.cell_size));
    const std::string extensions = version == 2 ? u16(1) + counted("key") + counted("value") : "";
    const std::string events = rmv_events(replay, version);
    const std::string body =
        result + program + player + board + flags + properties + extensions + events + "sum";

    std::string header =
        "*rmv" + u16(version) + (version == 2 ? u8(1, 5) : "") + u32(std::ssize(body) + 28);
    if (version == 1) header += u16(std::ssize(result));
    for (const std::string& section : {program, player, board, flags, properties})
        header += u16(std::ssize(section));
    if (version == 2) header += u16(std::ssize(extensions));
    return header + u32(std::ssize(events)) + u16(3) + body;
}

std::string evf_file(const Replay& replay, int version) {
    const Board& board = replay.board;
    std::string bytes = u8(version, replay.stored.won.value_or(false) ? 0xE0 : 0x60);
    if (version >= 3) bytes += u8(replay.rules.question_marks ? 0x80 : 0);
    bytes += u8(board.rows(), board.cols()) + u16(board.mines()) + u8(replay.cell_size) +
             u16(replay.rules.mode) + u16(*replay.stored.bbbv);
    bytes +=
        version == 4 ? u32(*replay.time_ms) + "XX" + std::string(16, '\1') : u24(*replay.time_ms);
    bytes += "Simulator\0"s + replay.player.raw + "\0token\0label\0"s;
    if (version < 4) bytes += "1725048701386418\0"s + "1725048770983119\0Poland\0"s;
    if (version >= 2) bytes += version == 4 ? u16(2) + "id" : "id\0"s;

    std::string bitmap((board.rows() * board.cols() + 7) / 8, '\0');
    for (int cell = 0; cell < board.rows() * board.cols(); ++cell) {
        if (board.is_mine({cell / board.cols(), cell % board.cols()}))
            bitmap[cell / 8] = static_cast<char>(bitmap[cell / 8] | 128 >> cell % 8);
    }
    return bytes + bitmap + evf_events(replay, version);
}

std::string evfs_file(const std::vector<std::string>& games) {
    std::string bytes = u8(0) + u16(4);
    for (const std::string& game : games)
        bytes.append("game\0"s).append(u32(std::ssize(game))).append(game).append("csum");
    return bytes;
}

std::string mvf_file(const Replay& replay, Clone version) {
    if (version <= Clone::k096) return early_mvf(replay, version);
    const bool from_2006 = version >= Clone::k2006;
    const char year = "   558678"[static_cast<int>(version)];
    std::string bytes =
        counted("Minesweeper Clone") + counted("2004-200"s + year) + counted(std::string(24, 'a')) +
        counted(from_2006 ? "200"s + year + " release 1" : "version 0.97 beta") + "abc";
    if (version == Clone::k097Stripped) bytes = u8(0, 0, 1, 2, 3, 4, 5);
    bytes += u8(1, 26) + u16(2008) + u8(0, 40, 32, level_of(replay.board) + 1, 1);
    bytes += from_2006 ? u24(*replay.time_ms)
                       : seconds_and_hundredths(*replay.time_ms) + u16(*replay.stored.bbbv) +
                             u16(*replay.stored.bbbv) + u16(1) + u16(2) + u16(3);
    return bytes + u8(replay.rules.question_marks) + listed_board(replay.board, 1) +
           counted(replay.player.raw) + scrambled(replay, from_2006);
}

std::vector<ReplayFile> in_every_dialect(const Replay& replay) {
    std::vector<ReplayFile> files{
        {"avf", "avf", avf_file(replay)},
        {"avf", "avf", avf_file(replay, 45)},
        {"avf", "avf", avf_file(replay, 0)},
        {"rmv", "rmv-v1", rmv_file(replay, 1)},
        {"rmv", "rmv-v2", rmv_file(replay, 2)},
        {"evf", "evf-v2", u8(0) + evf_file(replay, 2).substr(1)},
        {"evfs", "evf-v3", evfs_file({evf_file(replay, 3)})},
        {"mvf", "mvf-0.96", mvf_file(replay, Clone::k075), false},
    };
    for (int version = 0; version <= 4; ++version)
        files.push_back({"evf", str_format("evf-v{}", version), evf_file(replay, version)});
    for (const Clone version : {Clone::k076, Clone::k096})
        files.push_back({"mvf", "mvf-0.96", mvf_file(replay, version)});
    for (const Clone version : {Clone::k097, Clone::k097Stripped, Clone::k097Modified})
        files.push_back({"mvf", "mvf-0.97", mvf_file(replay, version)});
    for (const Clone version : {Clone::k2006, Clone::k2007})
        files.push_back({"mvf", "mvf-2006-2007", mvf_file(replay, version)});
    return files;
}

}  // namespace sweepkit::test
