// puzz.link's addresses: `...?mines/COLUMNS/ROWS/BODY`. The body runs row by row, with a digit for
// a hint, `.` for a safe cell without one, and `g` to `z` for a run of 1 to 20 covered cells.
#include <algorithm>

#include "formats/format.h"
#include "formats/one_line.h"
#include "formats/puzzles.h"
#include "support/digits.h"
#include "support/format.h"

namespace sweepkit {
namespace {

constexpr std::string_view kPuzzlinkKind = "?mines/";
constexpr int kLongestRun = 'z' - 'f';

Position read_puzzlink(Text& text) {
    const WholeLine line = take_whole_line(text);
    if (!is_puzzlink(line.text)) text.fail(line.where, message(Code::kPuzzlinkSize));
    std::size_t at = line.text.find(kPuzzlinkKind) + kPuzzlinkKind.size();
    const auto take_number = [&] {
        const std::size_t end = std::min(line.text.find('/', at), line.text.size());
        const std::optional number = parse_number(std::string_view(line.text).substr(at, end - at));
        at = std::min(end + 1, line.text.size());
        return number;
    };
    // A variant and some flags may come before the size.
    std::optional cols = take_number();
    for (int parts = 0; !cols && parts < 2; ++parts) cols = take_number();
    const std::optional rows = take_number();
    if (cols.value_or(0) < 1 || rows.value_or(0) < 1)
        text.fail(line.where, message(Code::kPuzzlinkSize));
    if (*rows > kMaxSolveCells / *cols)
        text.fail(line.where, message(Code::kPositionTooLarge, kMaxSolveCells));

    Position position(*rows, *cols, std::nullopt);
    for (std::int64_t cell = 0; at <= line.text.find_last_not_of('/'); ++at) {
        const char letter = line.text[at];
        const bool is_run = letter >= 'g' && letter <= 'z';
        if (!is_run && letter != '.' && (letter < '0' || letter > '8'))
            text.fail(line.place_of(at), message(Code::kPuzzlinkCharacter));
        const std::int64_t end = cell + (is_run ? letter - 'f' : 1);
        if (end > *rows * *cols)
            text.fail(line.place_of(at), message(Code::kPuzzlinkTooLong, *rows, *cols));
        if (!is_run)
            position.set({cell / *cols, cell % *cols},
                         letter == '.' ? Position::kSafe : letter - '0');
        cell = end;
    }
    if (const WholeLine more = take_whole_line(text); !more.text.empty())
        text.fail(more.where, message(Code::kSecondPuzzle));
    return position;
}

}  // namespace

bool is_puzzlink(std::string_view line) {
    return line.find(kPuzzlinkKind) < line.find(' ');
}

std::string to_puzzlink(const Position& position) {
    std::string link =
        str_format("https://puzz.link/p{}{}/{}/", kPuzzlinkKind, position.cols(), position.rows());
    int run = 0;
    for (const std::int8_t cell : position.cells().values()) {
        if (cell == Position::kMine) throw Error(message(Code::kPuzzlinkMine));
        if (!Position::is_covered(cell)) {
            link += cell == Position::kSafe ? '.' : static_cast<char>('0' + cell);
            run = 0;
        } else if (run++ % kLongestRun == 0) {
            link += 'g';
        } else {
            ++link.back();
        }
    }
    return link;
}

extern constexpr Format kPuzzlink{
    .name = "puzzlink",
    .summary = "a pencil puzzle's address at puzz.link, which is a position",
    .holds_hints = false,
    .stage = Stage::kText,
    .recognises = [](Text& text,
                     const Preamble& /*preamble*/) { return is_puzzlink(peek_first_line(text)); },
    .read = refuse_position,
    .read_position = read_puzzlink,
};

}  // namespace sweepkit
