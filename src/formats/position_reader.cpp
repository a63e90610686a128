// Any input to a position. Its rows would pass for titles or for a layout, so it has a detection of
// its own.
#include "formats/documents.h"
#include "formats/doubts_line.h"
#include "formats/format.h"
#include "formats/position_grid.h"
#include "formats/puzzles.h"
#include "formats/screenshot.h"
#include "formats/tatham.h"
#include "rows/chars.h"
#include "rows/lines.h"
#include "rows/position_rows.h"
#include "rows/titles.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

[[noreturn]] void refuse(const Input& input, const Message& cause) {
    throw Error(cause, {.source = input.name()});
}

Position read_replay_position(Text& text, const Format& format, const PositionOptions& options) {
    std::optional<Replay> only;
    format.read_replays(text, [&](Replay replay) {
        if (only) refuse(text.input(), message(Code::kSeveralReplays));
        only = std::move(replay);
    });
    if (!options.at_seconds) refuse(text.input(), message(Code::kNoMoment));
    try {
        return position_at(only.value(), *options.at_seconds);
    } catch (const Error& error) {
        refuse(text.input(), error.message());
    }
}

/// The format of text that has no signature: a link, a `.mine` file, Janko's, or else a grid.
const Format& format_of_lines(Text& text) {
    if (is_janko_with_holes(text)) return find_format("janko");
    Lines top(text);
    const Line first = top.next();
    const Line second = top.next();
    Lines lines(text);
    const Line line = next_past_titles(lines);
    const bool is_header = line && is_digit(line.text.front()) && is_digit(line.text.back()) &&
                           line.fields == 1 && line.digits() == line.chars - 2 &&
                           lists::count(line.text, 'x') == 2;
    // A row such as 1x2x1 has more of its width under it, or none.
    const Line below = lines.next();
    const bool is_row =
        !below || (below.chars == line.chars &&
                   parse_number(line.text.substr(0, line.text.find('x'))) != below.chars);
    const char* const of_rows = is_header && !is_row ? "mine" : "grid";
    return find_format(is_link(line) || (is_address(first) && !second) ? "link" : of_rows);
}

Position read_text_position(Text& text, const Format* format, const PositionOptions& options) {
    if (format == nullptr) format = &format_of_lines(text);
    if (format->name == "grid" || format->name == "json")
        return read_position_grid(text, options.mines);
    if (format->read_position == nullptr) {
        refuse(text.input(), message(Code::kNotAPosition, format->name));
    }
    if (format->stage == Stage::kPastTitles) skip_titles(text);
    return format->read_position(text);
}

}  // namespace

FoundPosition find_position(const Input& input, const PositionOptions& options) {
    Text text(input);
    pass_over_if_no_board(text);
    const Format* const format = open_early_format(text);
    const bool is_replay = format != nullptr && format->read_replays != nullptr;
    if (options.at_seconds && !is_replay) refuse(input, message(Code::kMomentWithoutReplay));
    FoundPosition found;
    if (format != nullptr && format->name == "screenshot") {
        found = find_screenshot(text);
        if (options.hear_screenshot) options.hear_screenshot(*found.screenshot);
    } else if (is_replay) {
        found.position = read_replay_position(text, *format, options);
    } else if (format != nullptr && format->name == "tatham") {
        const Game game = read_tatham_game(text);
        found.position = Position(game);
        found.board = game.board();
    } else {
        Doubts doubts = take_doubts_line(text);
        found.position = read_text_position(text, format, options);
        try {
            found.position.set_doubts(std::move(doubts));
        } catch (const Error& error) {
            refuse(input, error.message());
        }
    }
    if (options.mines) found.position.set_mines(options.mines);
    return found;
}

Position read_position(const Input& input, const PositionOptions& options) {
    return find_position(input, options).position;
}

std::string write_position(const Position& position) {
    std::string text = doubts_line(position.doubts());
    std::int64_t col = 0;
    for (const std::int8_t cell : position.cells().values()) {
        text += kPositionCells.at(cell - Position::kSafe);
        if (++col % position.cols() == 0) text += '\n';
    }
    return text;
}

}  // namespace sweepkit
