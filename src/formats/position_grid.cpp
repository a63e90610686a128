#include "formats/position_grid.h"

#include <algorithm>
#include <tuple>
#include <vector>

#include "measure/neighbours.h"
#include "rows/lines.h"
#include "rows/position_rows.h"
#include "rows/spelling/spelling.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

/// Whether the first line is a size. As wide as the rows, it is one of them if it can be.
bool at_position_size(Text& text) {
    Lines lines(text);
    const Line first = lines.next();
    if (!first.is_numbers() || first.numbers[0] == 0) return false;
    const Lines rest = lines;
    const Line second = lines.next();
    if (first.fields == 1) return fits_as_size(first, rest);
    if (!second || !(second.cut || first.numbers[1] == second.cells())) return false;
    if (first.chars != second.chars || second.cells() != first.fields) return true;

    std::int64_t rows = 1;
    while (lines.next().chars == second.chars) ++rows;
    const bool can_be_hints =
        first.numbers[0] == 2 &&
        (first.fields == 2 || (first.numbers[2] == 2 && second.digits() == 0));
    return first.numbers[0] == rows && !can_be_hints;
}

std::optional<Size> read_header(Text& text) {
    if (at_count_over_size(text)) {
        const TextPlace where = text.position();
        if (const std::int64_t count = read_number(text, "the-number-of-boards", 0); count != 1)
            text.fail(where, message("several-positions", count));
        skip_empty_lines(text);
        return read_size(text);
    }
    return at_position_size(text) ? std::optional(read_size(text)) : std::nullopt;
}

/// The position with one meaning for each doubtful symbol.
struct Reading {
    std::string meanings;
    Position position;
    int broken_hints = 0;   ///< That have too few covered neighbours, or too many mines.
    int shared = 0;         ///< Meanings that another symbol has too, which few sources would do.
    bool unopened = false;  ///< A zero touches a covered cell, which the game would have opened.
    std::optional<Solution> solution{};
    bool impossible = false;
    bool fits_hints = true;  ///< Though perhaps not the mine count.

    /// Lower is likelier.
    [[nodiscard]] auto rank() const {
        return std::tuple(broken_hints, !fits_hints, shared, impossible, unopened);
    }
};

void check_hints(Reading& reading) {
    const auto& cells = reading.position.cells();
    const Board board(cells.rows(), cells.cols());
    for (std::int64_t i = 0; i < cells.rows() * cells.cols(); ++i) {
        const Cell cell{i / cells.cols(), i % cells.cols()};
        if (cells[cell] < 0) continue;
        int closed = 0;
        int mines = 0;
        for_each_near(board, cell, [&](Cell near) {
            closed += static_cast<int>(cells[near] < 0);
            mines += static_cast<int>(cells[near] == Position::kMine);
        });
        reading.broken_hints += static_cast<int>(cells[cell] > closed || cells[cell] < mines);
        reading.unopened |= cells[cell] == 0 && closed > 0;
    }
}

/// Whether some layout fits. One that is too hard to tell gets the benefit of the doubt.
bool try_to_solve(const Position& position, std::optional<Solution>& solution) {
    try {
        solution = solve(position, {.limits = {.time_limit = 1e9, .memory_limit = 1 << 26}});
    } catch (const TooHard&) {
        return true;
    } catch (const Error&) {
        return false;
    }
    return true;
}

Reading reading_of(PositionRows rows, const std::vector<DoubtfulSymbol>& doubts, unsigned choices,
                   std::optional<std::int64_t> mines) {
    Reading reading;
    for (const DoubtfulSymbol& doubt : doubts) {
        const char meaning = doubt.meanings[choices >> reading.meanings.size() & 1];
        reading.meanings += meaning;
        reading.shared += static_cast<int>(rows.cells.find(meaning) != std::string::npos);
        std::replace(rows.cells.begin(), rows.cells.end(), doubt.letter, meaning);
    }
    reading.position = rows.position(mines);
    check_hints(reading);
    if (reading.broken_hints > 0) return reading;
    reading.impossible = !try_to_solve(reading.position, reading.solution);
    std::optional<Solution> unused;
    if (reading.impossible) reading.fits_hints = mines && try_to_solve(rows.position({}), unused);
    return reading;
}

/// Takes the reading that obeys the rules. If none does, solving the nearest will say why.
Position choose_reading(const Text& text, const PositionRows& rows,
                        const std::vector<DoubtfulSymbol>& doubts,
                        std::optional<std::int64_t> mines) {
    std::vector<Reading> readings;
    readings.reserve(std::size_t{1} << doubts.size());
    for (unsigned choices = 0; choices < 1U << doubts.size(); ++choices)
        readings.push_back(reading_of(rows, doubts, choices, mines));
    const Reading& best =
        *std::min_element(readings.begin(), readings.end(),
                          [](const Reading& a, const Reading& b) { return a.rank() < b.rank(); });
    if (best.broken_hints > 0 || best.impossible) return best.position;

    for (const Reading& other : readings) {
        if (&other == &best || other.rank() != best.rank()) continue;
        if (best.solution && other.solution &&
            lists::equal(best.solution->probabilities.values(),
                         other.solution->probabilities.values()) &&
            best.meanings.find('0') == other.meanings.find('0'))
            continue;
        const DoubtfulSymbol& doubt =
            doubts[std::mismatch(best.meanings.begin(), best.meanings.end(), other.meanings.begin())
                       .first -
                   best.meanings.begin()];
        text.fail(doubt.where, doubt.meanings[0] == '*' ? message("mine-or-covered", doubt.text)
                                                        : message("zero-or-covered", doubt.text));
    }
    return best.position;
}

}  // namespace

Position read_position_grid(Text& text, std::optional<std::int64_t> mines) {
    constexpr std::size_t kLookahead = 64 * kMaxSolveCells;  // All of any position.
    const Spelling spelling = recognise_spelling(text, RowsOf::kPosition, kLookahead).value();
    const std::vector<DoubtfulSymbol>& doubts = spelling.alphabet.doubts;
    respell(text, spelling);
    std::string others = "*";
    for (const DoubtfulSymbol& doubt : doubts) others += doubt.letter;
    const PositionLetters letters{"?", "F", "position-grid-cell", others};

    skip_prose(text, letters);
    if (text.at_end()) text.fail(message("empty-input", Phrase("a-position")));
    const TextPlace start = text.position();
    const std::optional<Size> size = read_header(text);
    const PositionRows rows = read_position_rows(text, size, letters);
    end_position(text, rows.rows(), letters);
    if (!mines) mines = size && size->mines ? size->mines : spelling.mines;

    const bool has_hints = rows.cells.find_first_of("012345678") != std::string::npos;
    if (!has_hints && rows.cells.find('*') != std::string::npos &&
        rows.cells.find('?') == std::string::npos)
        text.fail(start, message("board-not-position"));
    return doubts.empty() ? rows.position(mines) : choose_reading(text, rows, doubts, mines);
}

}  // namespace sweepkit
