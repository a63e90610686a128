// Any replay as EVF v4.
#include <algorithm>

#include "formats/byte_reader.h"
#include "formats/evf.h"
#include "formats/player_names.h"
#include "formats/replay_rewrite.h"
#include "replay/mouse.h"
#include "support/format.h"
#include "support/lists.h"
#include "support/message.h"
#include "sweepkit/formats/replays.h"
#include "sweepkit/support/version.h"

namespace sweepkit::evf {
namespace {

constexpr int kEvfLongestSide = 255;

void add_number(std::string& bytes, int size, std::int64_t value) {
    for (int i = size - 1; i >= 0; --i) bytes += static_cast<char>(value >> (8 * i));
}

void add_text(std::string& bytes, std::string_view text) {
    for (const char byte : text) bytes += byte != '\0' ? byte : ' ';
    bytes += '\0';
}

void add_bitmap(std::string& bytes, const Board& board) {
    const std::int64_t cells = board.rows() * board.cols();
    for (std::int64_t first = 0; first < cells; first += 8) {
        int bits = 0;
        for (std::int64_t cell = first; cell < first + 8; ++cell) {
            bits = 2 * bits +
                   static_cast<int>(cell < cells &&
                                    board.is_mine({cell / board.cols(), cell % board.cols()}));
        }
        add_number(bytes, 1, bits);
    }
}

void add_events(std::string& bytes, const Replay& replay, std::vector<Event> events) {
    // ms-toollib aborts on a game that begins in any other way, or late.
    constexpr std::array kFirstKinds{EventKind::kMove, EventKind::kLeftPress,
                                     EventKind::kRightPress, EventKind::kEarlyFlag};
    if (events.empty() || events.front().time_ms > 0 ||
        lists::count(kFirstKinds, events.front().kind) == 0) {
        Event move = events.empty() ? Event() : events.front();
        move.kind = EventKind::kMove;
        move.time_ms = std::min(move.time_ms, 0);
        events.insert(events.begin(), move);
    }
    std::int64_t time_ms = std::min(events.front().time_ms, 0);
    Event last;
    for (Event event : events) {
        if (!is_on_board(replay, event)) event = off_board(replay, event);
        std::int64_t wait = std::max<std::int64_t>(event.time_ms - time_ms, 0);
        time_ms += wait;
        while (wait > UINT8_MAX) {
            const std::int64_t pause = std::min<std::int64_t>(wait, UINT16_MAX);
            add_number(bytes, 1, kPauseCode);
            add_number(bytes, 2, pause);
            wait -= pause;
        }
        add_number(bytes, 1,
                   std::find(kKinds.begin(), kKinds.end(), event.kind) - kKinds.begin() + 1);
        add_number(bytes, 1, wait);
        add_number(bytes, 2, event.x - last.x);
        add_number(bytes, 2, event.y - last.y);
        last = event;
    }
    add_number(bytes, 3, 0);  // The end, and a checksum of no bytes.
}

/// ms-toollib aborts on these events, or makes other clicks of them.
bool has_odd_buttons(const Replay& replay) {
    const std::size_t until_opening =
        first_opening(replay).value_or(FirstOpening{0, SIZE_MAX}).events;
    Mouse mouse;
    for (std::size_t i = 0; i < replay.events.size(); ++i) {
        const EventKind kind = replay.events[i].kind;
        const bool is_off_board = !is_on_board(replay, replay.events[i]);
        if ((kind == EventKind::kMiddleRelease && is_off_board) ||
            (kind != EventKind::kMove && is_off_board && i < until_opening) ||
            (kind == EventKind::kLeftPress && mouse.left_down()) ||
            (kind == EventKind::kRightPress && mouse.right_down()) ||
            (kind == EventKind::kRightRelease && !mouse.right_down() && mouse.left_down()))
            return true;
        mouse.track(kind);
    }
    return false;
}

/// ms-toollib has no question marks.
bool needs_respelling(const Replay& replay) {
    const auto has_no_code = [](const Event& event) {
        return lists::count(kKinds, event.kind) == 0;
    };
    return lists::any_of(replay.events, has_no_code) || uses_question_marks(replay) ||
           (is_playable(replay) && has_odd_buttons(replay));
}

int bit_if(std::optional<bool> on, int bit) {
    return on.value_or(false) ? bit : 0;
}

bool has_local_time(const Replay& replay) {
    const auto is_local = [](std::optional<DateTime> time) { return time && !time->is_utc; };
    return is_local(replay.facts.start_time) || is_local(replay.facts.end_time);
}

std::int64_t start_of(const Replay& replay) {
    return replay.facts.start_time.value_or(DateTime()).microseconds;
}

/// Returns the game in cells of at least the smallest size.
Replay enlarged(Replay replay) {
    const int scale = (kSmallestCell + replay.cell_size - 1) / replay.cell_size;
    replay.cell_size *= scale;
    for (Event& event : replay.events) {
        event.x *= scale;
        event.y *= scale;
    }
    return replay;
}

void add_facts(std::string& bytes, const Replay& replay, std::int64_t time_ms, bool is_transcoded) {
    const Facts& facts = replay.facts;
    std::string country = facts.country.text;
    const auto is_letter = [](char letter) {
        return (letter | ' ') >= 'a' && (letter | ' ') <= 'z';
    };
    if (country.size() != 2 || !lists::all_of(country, is_letter)) country = "XX";
    for (const char letter : country) bytes += static_cast<char>(letter & ~' ');  // In capitals.
    const DateTime start = facts.start_time.value_or(DateTime());
    const DateTime end = facts.end_time.value_or(DateTime{start.microseconds + (1000 * time_ms)});
    for (const DateTime time : {start, end})
        add_number(bytes, 8, std::max<std::int64_t>(time.microseconds, 0));
    add_text(bytes, replay.program.text);
    if (is_transcoded) {
        const std::string name_bytes = name_bytes_of(replay);
        add_text(bytes, str_format("sweepkit {}{}{}{}", version(),
                                   has_local_time(replay) ? kLocalTimeMark : "",
                                   name_bytes.empty() ? "" : kNameBytesMark, name_bytes));
        add_text(bytes, "utf-8");
    }
    for (const Name* name : {&replay.player, &facts.race_id, &facts.unique_id})
        add_text(bytes, name->text);
    const std::string device = facts.device_id.raw.substr(0, UINT16_MAX);
    add_number(bytes, 2, std::ssize(device));
    bytes += device;
}

void add_unit(std::string& run, std::string_view name, std::string_view game) {
    add_text(run, name);
    add_number(run, 4, std::ssize(game));
    run += game;
}

std::string game_bytes(const Replay& given, const WriteContext& context) {
    const bool is_small = given.cell_size > 0 && given.cell_size < kSmallestCell;
    const std::optional<Replay> larger = is_small ? std::optional(enlarged(given)) : std::nullopt;
    const Replay& replay = larger ? *larger : given;
    const Board& board = replay.board;
    context.allow_sides(board.rows(), board.cols(), kEvfLongestSide);
    if (replay.cell_size < 1 || replay.cell_size > kEvfLongestSide ||
        std::max(board.rows(), board.cols()) * replay.cell_size > INT16_MAX) {
        context.refuse(message(Code::kCellsOrBoardTooLarge));
    }
    if (!replay.rules.cheat.empty()) context.refuse(message(Code::kCannotSay, replay.rules.cheat));

    const ReplayRewrite rewrite(replay, context, needs_respelling(replay));
    if (rewrite.evidence.clock_steps_back)
        context.refuse(message(Code::kWouldHide, rewrite.evidence.contradictions.front()));
    const Facts& facts = replay.facts;
    // Only a transcoded game has a place to say that its time is local.
    const bool is_transcoded = !replay.format.empty() || has_local_time(replay);

    std::string bytes{4};
    add_number(bytes, 1,
               bit_if(rewrite.won, kWonBit) | bit_if(facts.official, kOfficialBit) |
                   bit_if(facts.fair, kFairBit) |
                   bit_if(rewrite.figures && rewrite.figures->score.rce == 0, kNoFlagBit) |
                   bit_if(is_transcoded, kTranscodedBit));
    add_number(bytes, 1,
               bit_if(rewrite.question_marks, kQuestionMarksBit) |
                   bit_if(facts.pointer_confined, kConfinedBit) |
                   bit_if(facts.restarts_on_loss, kRestartBit));
    add_number(bytes, 1, board.rows());
    add_number(bytes, 1, board.cols());
    add_number(bytes, 2, board.mines());
    add_number(bytes, 1, replay.cell_size);
    add_number(bytes, 2, replay.rules.mode);
    add_number(bytes, 2, rewrite.bbbv);
    add_number(bytes, 4, rewrite.time_ms);
    add_facts(bytes, replay, rewrite.time_ms, is_transcoded);
    add_bitmap(bytes, board);
    add_number(bytes, 2, 0);  // Figures of its own.
    add_events(bytes, replay, rewrite.events);
    rewrite.check(bytes, "evf");
    return bytes;
}

}  // namespace

std::string write_game(const Replay& replay, const WriteContext& context) {
    context.allow_one(Code::kSecondGame);
    return game_bytes(replay, context);
}

std::string write_run_of_one(const Replay& replay, const WriteContext& context) {
    RunWriter run;
    run.add(replay, false, context);
    return run.finish();
}

void RunWriter::add(const Replay& replay, bool is_of_same_run, const WriteContext& context) {
    if (!games_.empty() && !is_of_same_run &&
        (replay.player.text != player_ || replay.program.text != program_))
        context.refuse(message(Code::kRunOfOthers));
    games_.emplace_back(start_of(replay), game_bytes(replay, context));
    player_ = replay.player.text;
    program_ = replay.program.text;
}

std::string RunWriter::finish() {
    lists::stable_sort(games_, [](const auto& a, const auto& b) { return a.first < b.first; });
    std::string bytes(games_.empty() ? 0 : 3, '\0');  // Version 0, with checksums of no bytes.
    for (std::size_t i = 0; i < games_.size(); ++i)
        add_unit(bytes, str_format("game {}", i + 1), games_[i].second);
    games_.clear();
    return bytes;
}

}  // namespace sweepkit::evf

namespace sweepkit {

std::string write_signed_evf(const Replay& replay, const Sign& sign) {
    std::string bytes = write_replay(replay, "evf");
    bytes.resize(bytes.size() - 2);
    const std::string checksum = sign ? sign(bytes) : "";
    if (checksum.size() > UINT16_MAX) throw Error(message(Code::kChecksumTooLong));
    evf::add_number(bytes, 2, std::ssize(checksum));
    return bytes + checksum;
}

std::string append_to_evfs(std::string run, std::string_view game, std::string_view name,
                           const Sign& sign) {
    const Replay added = read_replay(Input::bytes(std::string(game), "the game").set_format("evf"));
    std::size_t size = 0;
    if (!run.empty()) {
        for_each_replay(
            Input::bytes(run, "the run").set_format("evfs"), [&](const Replay& earlier) {
                if (earlier.player.text != added.player.text ||
                    earlier.program.text != added.program.text)
                    throw Error(message(Code::kCannotWrite, "evfs", Code::kRunOfOthers));
                if (evf::start_of(earlier) > evf::start_of(added))
                    throw Error(message(Code::kCannotWrite, "evfs", Code::kRunOutOfOrder));
            });
        size = ByteReader::number_in(std::string_view(run).substr(1, 2));
    }
    const std::string checksum =
        sign ? sign(std::string(game) + run.substr(run.size() - size)) : "";
    if (checksum.size() > UINT16_MAX) throw Error(message(Code::kChecksumTooLong));
    if (run.empty()) {
        evf::add_number(run, 3, std::ssize(checksum));  // After the version, which is 0.
    } else if (checksum.size() != size) {
        throw Error(message(Code::kChecksumSize, checksum.size(), size));
    }
    evf::add_unit(run, name, game);
    return run + checksum;
}

}  // namespace sweepkit
