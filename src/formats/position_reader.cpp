// Any input to a position. Its rows would pass for titles or for a layout, so it has a detection of
// its own.
#include "formats/format.h"
#include "rows/chars.h"
#include "rows/lines.h"
#include "rows/position_rows.h"
#include "rows/titles.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr PositionLetters kGridLetters{"?Hh", "Ff", "position-grid-cell"};

[[noreturn]] void refuse(const Input& input, const Message& cause) {
    throw Error(cause, {.source = input.name()});
}

Position read_grid(Text& text, std::optional<std::int64_t> mines) {
    Lines lines(text);
    const Line first = lines.next();
    const Line second = lines.next();
    std::optional<Size> size;
    // Above a row of two cells, two digits are a row as well.
    if (first.is_two_numbers() && second && (first.chars > 2 || second.chars != 2) &&
        first.numbers[0] > 0 && first.numbers[1] > 0 &&
        (second.cut || first.numbers[1] == second.cells())) {
        size = read_size(text);
    }
    Position position = read_position_rows(text, size, mines.value_or(0), kGridLetters);
    end_position(text, position, kGridLetters);
    if (!mines) refuse(text.input(), message("no-mine-count"));
    return position;
}

Position read_replay_position(Text& text, const Format& format, const PositionOptions& options) {
    std::optional<Replay> only;
    format.read_replays(text, [&](Replay replay) {
        if (only) refuse(text.input(), message("several-replays"));
        only = std::move(replay);
    });
    if (!options.at_seconds) refuse(text.input(), message("no-moment"));
    try {
        return position_at(only.value(), *options.at_seconds);
    } catch (const Error& error) {
        refuse(text.input(), error.message());
    }
}

Position read_text_position(Text& text, const Format* format, const PositionOptions& options) {
    if (format == nullptr || format->stage == Stage::kPastTitles) {
        skip_prose(text, kGridLetters);
        if (text.at_end()) text.fail(message("empty-input", Phrase("a-position")));
    }
    if (format == nullptr) {
        const Line line = Lines(text).next();
        const bool is_header = line && is_digit(line.text.front()) &&
                               line.digits() == line.chars - 2 && lists::count(line.text, 'x') == 2;
        const char* const of_rows = is_header ? "mine" : "grid";
        format = &find_format(is_link(line) ? "link" : of_rows);
    }
    if (options.at_seconds) refuse(text.input(), message("moment-without-replay"));
    if (format->name == "grid") return read_grid(text, options.mines);
    if (format->read_position == nullptr) {
        refuse(text.input(), message("not-a-position", format->name));
    }
    return format->read_position(text);
}

}  // namespace

Position read_position(const Input& input, const PositionOptions& options) {
    Text text(input);
    const Format* const format = open_early_format(text);
    Position position = format != nullptr && format->read_replays != nullptr
                            ? read_replay_position(text, *format, options)
                            : read_text_position(text, format, options);
    if (options.mines) position.set_mines(*options.mines);
    return position;
}

}  // namespace sweepkit
