// RAWVF, the text form that converters write: `Key: value` lines, the board, then a line an event.
#include "formats/rawvf.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <map>

#include "formats/byte_reader.h"
#include "formats/format.h"
#include "formats/player_names.h"
#include "replay/facts.h"
#include "replay/modes.h"
#include "replay/mouse.h"
#include "replay/times.h"
#include "rows/chars.h"
#include "rows/lines.h"
#include "support/format.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kMostCells = 1 << 24;
constexpr std::size_t kMostKeys = 1000;

class Parser {
  public:
    explicit Parser(Text& text) : text_(text), all_(ByteReader::rest_of(text).all()), rest_(all_) {}

    Replay parse() {
        replay_.format = replay_.dialect = "rawvf";
        read_keys();
        read_rules();
        read_descriptions();
        read_facts();
        read_board();
        read_events();
        restore_pixels();
        return std::move(replay_);
    }

  private:
    /// Any part of the text knows its own place, so none is counted until it is needed.
    [[noreturn]] void fail(std::string_view where, const Message& cause) const {
        Place place{text_.input().name(), 1, 1};
        for (std::string_view before = all_.substr(0, where.data() - all_.data());
             !before.empty();) {
            const std::size_t line_end = line_end_size(before);
            place.line += static_cast<int>(line_end > 0);
            place.column = line_end > 0 ? 1 : place.column + 1;
            before.remove_prefix(line_end > 0 ? line_end : first_char(before).size);
        }
        if (!text_.transcoded()) place.offset = text_.offset() + (where.data() - all_.data());
        throw Error(cause, place);
    }

    /// The next that is not empty, trimmed; or an empty one at the end.
    std::string_view next_line() {
        std::string_view line = rest_;
        while (!rest_.empty()) {
            std::size_t size = 0;
            while (size < rest_.size() && rest_[size] != '\n' && rest_[size] != '\r') ++size;
            line = trimmed(rest_.substr(0, size));
            rest_.remove_prefix(std::min(size + 1, rest_.size()));
            if (!line.empty()) return line;
        }
        return rest_;
    }

    /// minesweeper-rawvf leaves out the line `Board:`.
    [[nodiscard]] bool begins_bare_board(std::string_view line) const {
        return line.find_first_not_of("0*") == std::string_view::npos &&
               parse_number(value("Width")) == std::ssize(line);
    }

    void read_keys() {
        while (true) {
            const std::string_view before = rest_;
            const std::string_view line = next_line();
            if (line.empty()) fail(line, message(Code::kFileEnds, Code::kRawvfBoardLine));
            const std::size_t colon = line.find(':');
            if (colon == std::string_view::npos && begins_bare_board(line)) {
                board_line_ = line;
                rest_ = before;
                return;
            }
            if (colon == std::string_view::npos) continue;
            std::string key = lower_case(trimmed(line.substr(0, colon)));
            if (key == "board") {
                board_line_ = line;
                return;
            }
            if (keys_.size() < kMostKeys) keys_[std::move(key)] = trimmed(line.substr(colon + 1));
        }
    }

    [[nodiscard]] std::string_view value(std::string_view key) const {
        const auto found = keys_.find(lower_case(key));
        return found != keys_.end() ? found->second : board_line_.substr(0, 0);
    }

    [[nodiscard]] bool is_on(std::string_view key) const {
        const std::string word = lower_case(value(key));
        return word == "on" || parse_number(word).value_or(0) > 0;
    }

    [[nodiscard]] std::int64_t number(const char* key, std::int64_t most) const {
        const std::optional<std::int64_t> found = parse_number(value(key));
        if (!found || *found < 1 || *found > most) {
            fail(value(key), message(Code::kRawvfKey, key, most));
        }
        return *found;
    }

    void read_rules() {
        Rules& rules = replay_.rules;
        if (!value("SquareSize").empty())
            replay_.cell_size = static_cast<int>(number("SquareSize", 255));
        rules.question_marks = is_on("Marks") || is_on("QuestionMarks");
        rules.super_click = is_on("SuperClick");
        rules.mode = mode_named(value("Mode"));
        if (rules.mode != 0 && lower_case(value("Mode")) != lower_case(mode_name(rules.mode)))
            replay_.facts.mode_name = name_in_utf8(value("Mode")).text;
        rules.openings_lift_flags = lifts_flags(value("Program"));
        for (const char* cheat : rawvf::kCheats) {
            if (is_on(cheat)) rules.cheat = cheat;
        }
        if (lower_case(value("Level")) == lower_case(rawvf::kMarathon))
            rules.cheat = rawvf::kMarathon;

        // A version of 0.44 reads as 440 ms.
        const auto version = parse_seconds(value("Version").substr(0, 4));
        rules.left_after_chord = lower_case(value("Program")).ends_with("arbiter") && version &&
                                 *version <= 10 * kLastArbiterWithLeftAfterChord;
    }

    void read_descriptions() {
        replay_.player = name_in_utf8(value("Player"));
        replay_.program =
            name_in_utf8(trimmed(str_format("{} {}", value("Program"), value("Version"))));
        StoredFigures& stored = replay_.stored;
        stored.time_ms = parse_seconds(value("Time"));
        stored.bbbv = parse_number(value(value("BBBV").empty() ? "3BV" : "BBBV"));
        stored.solved_bbbv = parse_number(value("Solved3BV"));
        stored.left = parse_number(value("LClicks"));
        stored.right = parse_number(value("RClicks"));
        stored.chord = parse_number(value("DClicks"));
        const std::string status = lower_case(value("Status"));
        if (has_word("won win", status)) stored.won = true;
        if (has_word("lost loss lose boom blast abandoned unfinished", status)) stored.won = false;
    }

    void read_facts() {
        for (const FactRule& fact : fact_rules()) {
            if (fact.rawvf_key.empty() || value(fact.rawvf_key).empty()) continue;
            if (!fact.set(replay_, name_in_utf8(value(fact.rawvf_key)).text))
                fact.set(replay_, is_on(fact.rawvf_key));
        }
        Facts& facts = replay_.facts;
        if (!facts.start_time) facts.unread_timestamp = name_in_utf8(value("Timestamp")).text;
        if (lower_case(value("Level")) == "custom") facts.level = kCustomLevel;
        facts.country.raw = value("Country");
        facts.race_id.raw = value("RaceID");
        facts.unique_id.raw = value("UniqueID");
        // A byte-order mark states the encoding too, and has been taken.
        const bool has_mark = text_.transcoded() || text_.offset() > 0;
        if (!has_mark && value("Encoding") != kUtf8) replay_.assumed_encoding = kUtf8;
        restore_name_bytes(replay_, value("NameBytes"));
    }

    void read_board() {
        const std::int64_t cols = number("Width", 1 << 16);
        const std::int64_t rows =
            number("Height", std::min<std::int64_t>(kMostCells / cols, 1 << 16));
        std::vector<std::string_view> lines;
        while (std::ssize(lines) < rows) {
            const std::string_view line = lines.emplace_back(next_line());
            if (line.empty() || line.ends_with(':'))
                fail(line, message(Code::kMissingRow, std::ssize(lines) - 1, rows));
            if (std::ssize(line) != cols)
                fail(line, message(Code::kRowLength, std::ssize(line), cols));
        }
        Board& board = replay_.board = Board(rows, cols);
        for (std::int64_t row = 0; row < rows; ++row) {
            for (std::size_t col = lines[row].find('*'); col != std::string_view::npos;
                 col = lines[row].find('*', col + 1)) {
                board.set_mine({row, static_cast<std::int64_t>(col)});
            }
        }
        const auto due = parse_number(value("Mines"));
        if (due && *due != board.mines()) {
            fail(value("Mines"), message(Code::kRawvfMineCount, *due, board.mines()));
        }
        for (const std::string_view line : lines) {
            if (board.mines() == 0 && line.find('1') != std::string_view::npos)
                fail(line, message(Code::kRawvfOnes));
        }
    }

    static std::string_view take_word(std::string_view& rest) {
        std::size_t size = 0;
        while (size < rest.size() && rest[size] > ' ' && rest[size] != '(') ++size;
        const std::string_view word = rest.substr(0, size);
        rest = trimmed(rest.substr(size));
        return word;
    }

    std::int32_t take_pixels(std::string_view& rest) const {
        std::int64_t pixels = 0;
        const auto [end, failure] = std::from_chars(rest.data(), rest.data() + rest.size(), pixels);
        if (failure != std::errc{}) fail(rest, message(Code::kRawvfPosition));
        if (pixels < -kFarthestPixel || pixels > kFarthestPixel)
            fail(rest, message(Code::kPixelTooFar));
        rest = trimmed(rest.substr(end - rest.data()));
        return static_cast<std::int32_t>(pixels);
    }

    void read_event(std::string_view line) {
        std::string_view rest = line;
        const auto time_ms = parse_seconds(take_word(rest));
        if (!time_ms || rest.empty()) fail(line, message(Code::kRawvfLine));
        if (std::abs(*time_ms) > kLatestTime) fail(line, message(Code::kTimeTooLate));

        const std::string_view typed = take_word(rest);
        const std::string word = lower_case(typed);
        const auto* const kind = std::find(kEventWords.begin(), kEventWords.end(), word);
        const std::size_t open = rest.find('(');
        if (kind == kEventWords.end()) {
            // The others say what the screen showed, or that it scrolled.
            if (word.size() > 2 || word == "sx" || word == "sy") return;
            fail(typed, message(Code::kRawvfEvent));
        }
        Event event{static_cast<std::int32_t>(*time_ms),
                    static_cast<EventKind>(kind - kEventWords.begin())};
        if (open != std::string_view::npos || event.kind != EventKind::kToggleQuestionMarks) {
            if (open == std::string_view::npos) fail(rest, message(Code::kRawvfPosition));
            rest = trimmed(rest.substr(open + 1));
            event.x = take_pixels(rest);
            event.y = take_pixels(rest);
            if (!rest.starts_with(')')) fail(rest, message(Code::kRawvfBracket));
        }
        replay_.events.push_back(event);
    }

    void read_events() {
        for (std::string_view line = next_line(); !line.empty(); line = next_line()) {
            if (is_digit(line[0]) || line[0] == '-') {
                read_event(line);
            } else if (line[0] == '*' && replay_.events.empty()) {
                fail(line, message(Code::kExtraRow, replay_.board.rows()));
            } else if (line.size() == 6 && lower_case(line) == "board:") {
                fail(line, message(Code::kRawvfSecondBoard));
            }
        }
    }

    /// The key is passed over if it no longer fits the events, which then mean what they say.
    void restore_pixels() {
        std::string_view digits = value("SourcePixels");
        const auto size = static_cast<int>(
            std::clamp<std::int64_t>(parse_number(take_word(digits)).value_or(0), 0, 256));
        if (size < 1 || size > 255 || replay_.cell_size != rawvf::kCellSize ||
            digits.size() != 2 * replay_.events.size())
            return;
        std::vector<Event> events = replay_.events;
        for (std::size_t i = 0; i < digits.size(); ++i) {
            std::int32_t& pixels = i % 2 == 0 ? events[i / 2].x : events[i / 2].y;
            const std::int64_t source = rawvf::unscaled(pixels, size) + digit_value(digits[i]);
            if (rawvf::scaled(source, size) != pixels) return;
            pixels = static_cast<std::int32_t>(source);
        }
        replay_.events = std::move(events);
        replay_.cell_size = size;
    }

    Text& text_;
    std::string_view all_;
    std::string_view rest_;
    std::string_view board_line_;
    std::map<std::string, std::string_view> keys_;
    Replay replay_;
};

void read_rawvf(Text& text, const TakeReplay& take) {
    take(Parser(text).parse());
}

bool recognises_rawvf(Text& text, const Preamble& /*preamble*/) {
    bool has_width = false;
    Lines lines(text);
    for (Line line = lines.next(); line; line = lines.next()) {
        if (line.digits() + line.symbols() == line.chars)  // A size or a row.
            return has_width && lower_case(lines.rest()).find("events:") != std::string_view::npos;
        const std::string start = lower_case(line.text.substr(0, 16));
        if (start.starts_with("rawvf_version") || (has_width && start == "board:")) return true;
        has_width |= start.starts_with("width:");
    }
    return false;
}

}  // namespace

extern constexpr Format kRawvf = replay_format<read_rawvf>(
    "rawvf", "a replay as text", recognises_rawvf, rawvf::write, Stage::kText);

}  // namespace sweepkit
