#include "formats/position_grid.h"

#include <algorithm>
#include <cmath>

#include "measure/neighbours.h"
#include "rows/lines.h"
#include "rows/position_rows.h"
#include "rows/spelling/spelling.h"
#include "support/lists.h"
#include "support/message.h"
#include "sweepkit/formats/positions.h"

namespace sweepkit {
namespace {

/// Respelled rows have no gaps, so a line of several numbers is a size.
bool at_position_size(Text& text) {
    Lines lines(text);
    const Line first = lines.next();
    return first.is_numbers() && (first.fields > 1 || fits_as_size(first, lines));
}

std::optional<Size> read_header(Text& text) {
    if (at_count_over_size(text)) {
        const TextPlace where = text.position();
        if (const std::int64_t count = read_number(text, Code::kTheNumberOfBoards, 0); count != 1)
            text.fail(where, message(Code::kSeveralPositions, count));
        skip_empty_lines(text);
        return read_size(text);
    }
    return at_position_size(text) ? std::optional(read_size(text)) : std::nullopt;
}

constexpr PositionLetters kPlainLetters{"?", "F", Code::kPositionGridCell, "*S"};

Position read_plain_grid(Text& text, std::optional<std::int64_t> mines) {
    skip_prose(text, kPlainLetters);
    if (text.at_end()) text.fail(message(Code::kEmptyInput, Code::kAPosition));
    const std::optional<Size> size = read_header(text);
    const PositionRows rows = read_position_rows(text, size, kPlainLetters);
    end_position(text, rows.rows(), kPlainLetters);
    return rows.position(!mines && size ? size->mines : mines);
}

/// Counts the hints that have too few covered neighbours or too many mines, and notes a zero that
/// the game would have opened round.
void check_hints(const Position& position, Reading& reading) {
    const auto& cells = position.cells();
    const Board board(cells.rows(), cells.cols());
    for (std::int64_t i = 0; i < cells.rows() * cells.cols(); ++i) {
        const Cell cell{i / cells.cols(), i % cells.cols()};
        if (cells[cell] < 0) continue;
        int covered = 0;
        int mines = 0;
        for_each_near(board, cell, [&](Cell near) {
            covered += static_cast<int>(Position::is_covered(cells[near]));
            mines += static_cast<int>(cells[near] == Position::kMine);
            // A wrong flag stops an opening.
            reading.has_unopened |= cells[cell] == 0 && Position::is_covered(cells[near]) &&
                                    cells[near] != Position::kFlagged;
        });
        reading.broken += cells[cell] > covered || cells[cell] < mines ? 2 : 0;
    }
}

/// The open cells and the odds of the others, or nothing if no layout fits. A position that is too
/// hard gets the benefit of the doubt.
std::optional<std::string> answers_of(const Position& position) {
    std::string answers = write_position(position);
    try {
        const Solution solution =
            solve(position, {.limits = {.time_limit = 1e9, .memory_limit = 1 << 26}});
        for (const Cell mine : solution.sure_mines)
            answers[mine.row * (position.cols() + 1) + mine.col] = '*';
        for (const std::optional<double> risk : solution.probabilities.values())
            answers += risk ? std::to_string(std::llround(*risk * 1e9)) + ' ' : " ";
    } catch (const TooHard&) {
        return answers;
    } catch (const Error&) {
        return std::nullopt;
    }
    return answers;
}

void judge_position(Position position, Reading& reading) {
    reading.rows = position.rows();
    reading.cols = position.cols();
    check_hints(position, reading);
    if (reading.broken > 0) return;
    std::optional<std::string> answers = answers_of(position);
    if (!answers && position.mine_count()) {
        reading.misfits_count = true;
        position.set_mines(std::nullopt);
        answers = answers_of(position);
    }
    reading.broken = answers ? 0 : 1;
    reading.content = answers.value_or("");
}

}  // namespace

Position read_position_grid(Text& text, std::optional<std::int64_t> mines) {
    const auto try_reading = [&](Text& plain, const Spelling& /*spelling*/, Reading& reading) {
        judge_position(read_plain_grid(plain, mines), reading);
    };
    const Spelling spelling = choose_spelling(text, RowsOf::kPosition, try_reading).spelling;
    respell(text, spelling);
    skip_prose(text, kPlainLetters);
    const TextPlace start = text.position();
    Position position = read_plain_grid(text, mines);

    // Mines among dots are a layout, though the dots could be covered cells.
    const auto has = [&](SymbolId id) { return spelling.alphabet[id] != 0; };
    bool is_layout = lists::count(position.cells().values(), Position::kMine) > 0;
    for (SymbolId id = 0; id < kSymbolCount; ++id) {
        const InPosition meaning = symbol_row(id).in_position;
        is_layout &= !has(id) || id == kBlank ||
                     (meaning != InPosition::kDigit && meaning != InPosition::kCovered &&
                      meaning != InPosition::kCoveredOrZero && meaning != InPosition::kSafe);
    }
    if (is_layout && spelling.alphabet[kLetterX] == 0)
        text.fail(start, message(Code::kBoardNotPosition));
    return position;
}

}  // namespace sweepkit
