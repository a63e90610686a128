#include "screenshot/layouts.h"

#include "solve/contradiction.h"

namespace sweepkit::screenshot {
namespace {

/// Memory alone ends a search, so that the reading does not depend on the clock.
const Limits& reading_limits() {
    static const Limits limits{.time_limit = 1e9, .memory_limit = 1 << 22};
    return limits;
}

/// Hints that cannot all hold, leaving out those that may count cells beyond the picture.
std::vector<Cell> hints_in_conflict(const Reading& reading, const FoundBoard& board) {
    Position position = position_of(reading);
    for_each_cell(position, [&](Cell cell) {
        if (position.cells()[cell] >= 0 && neighbours_unseen(board, cell) > 0)
            position.set(cell, Position::kCovered);
    });
    return conflicting_hints(position, reading_limits());
}

void settle(const Choice& choice, Reading& reading, const FoundBoard& board) {
    const auto assign = [&](char letter, bool is_doubtful) {
        for (const Cell cell : choice.cells) {
            reading.letters[cell] = letter;
            reading.doubtful[cell] = static_cast<std::uint8_t>(is_doubtful);
        }
    };
    std::string fitting;
    for (const char letter : choice.letters) {
        assign(letter, false);
        if (hints_in_conflict(reading, board).empty()) fitting += letter;
    }
    // Anything fits where the cell is taken as covered, which is no evidence that it is.
    const bool is_settled =
        fitting.size() == 1 && (is_hint(fitting[0]) || fitting[0] == choice.letters[0]);
    assign(is_settled ? fitting[0] : choice.letters[0], !is_settled);
}

}  // namespace

Position position_of(const Reading& reading) {
    Position position(reading.letters.rows(), reading.letters.cols(), 0);
    position.forget_mine_count();
    for_each_cell(position, [&](Cell cell) {
        const char letter = reading.doubtful[cell] != 0 ? '?' : reading.letters[cell];
        if (is_hint(letter)) position.set(cell, letter - '0');
        if (letter == 'F') position.set(cell, Position::kFlagged);
        if (letter == '*') position.set(cell, Position::kMine);
    });
    return position;
}

bool has_layout(const Position& position) {
    try {
        std::ignore = solve(position, {.limits = reading_limits()});
    } catch (const TooHard&) {
        return true;
    } catch (const Error&) {
        return false;
    }
    return true;
}

Reading fit_to_layouts(Choices choices, FoundBoard& board) {
    constexpr int kMostConflicts = 16;
    constexpr std::size_t kMostChoices = 24;
    Reading& reading = choices.reading;
    for (int round = 0; round < kMostConflicts; ++round) {
        const std::vector<Cell> hints = hints_in_conflict(reading, board);
        if (hints.empty()) break;
        for (const Cell cell : hints) reading.doubtful[cell] = 1;
    }
    if (choices.open.size() <= kMostChoices) {
        for (const Choice& choice : choices.open) settle(choice, reading, board);
    }
    if (!conflicting_hints(position_of(reading), reading_limits()).empty()) {
        // What is left is at the picture's edge, unless there was too much to go through.
        if (hints_in_conflict(reading, board).empty()) {
            board.is_cut = true;
        } else {
            for_each_cell(reading.letters, [&](Cell cell) { reading.doubtful[cell] = 1; });
        }
    }
    return std::move(reading);
}

}  // namespace sweepkit::screenshot
