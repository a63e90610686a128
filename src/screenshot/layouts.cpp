#include "screenshot/layouts.h"

#include <utility>

#include "measure/neighbours.h"
#include "solve/contradiction.h"

namespace sweepkit::screenshot {
namespace {

/// Memory alone ends a search, so that the reading does not depend on the clock.
const Limits& reading_limits() {
    static const Limits limits{.time_limit = 1e9, .memory_limit = 1 << 22};
    return limits;
}

/// Leaves out the hints that may count cells beyond the picture.
Position position_in_sight(const Reading& reading, const FoundBoard& board) {
    Position position = position_of(reading);
    for_each_cell(position, [&](Cell cell) {
        if (position.cells()[cell] >= 0 && neighbours_unseen(board, cell) > 0)
            position.set(cell, Position::kCovered);
    });
    return position;
}

bool fits_a_layout(const Reading& reading, const FoundBoard& board) {
    return hints_can_hold(position_in_sight(reading, board), reading_limits());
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
        if (fits_a_layout(reading, board)) fitting += letter;
    }
    // Anything fits where the cell is taken as covered, which is no evidence that it is.
    const bool is_settled =
        fitting.size() == 1 && (is_hint(fitting[0]) || fitting[0] == choice.letters[0]);
    assign(is_settled ? fitting[0] : choice.letters[0], !is_settled);
}

/// The covered cells that touch this one, directly or not, if only sure hints lie round them.
std::vector<Cell> enclosed_cover(const Reading& reading, Cell start, CellMap<std::uint8_t>& seen) {
    std::vector<Cell> cells{start};
    seen[start] = 1;
    bool has_hint = false;
    bool has_other = false;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        for_each_near(seen, cells[i], [&](Cell near) {
            const char letter = reading.letters[near];
            if (letter == '?' && std::exchange(seen[near], 1) == 0) cells.push_back(near);
            has_hint |= is_hint(letter);
            has_other |= reading.doubtful[near] != 0 || (letter != '?' && !is_hint(letter));
        });
    }
    return has_hint && !has_other ? cells : std::vector<Cell>();
}

/// Hardly anyone opens every cell round an opening and leaves it shut. More likely, the skin's open
/// tiles look like its covered ones.
void doubt_shut_openings(Reading& reading, const FoundBoard& board) {
    constexpr int kMostTries = 128;
    int tries = 0;
    CellMap<std::uint8_t> seen(Board(reading.letters.rows(), reading.letters.cols()));
    for_each_cell(seen, [&](Cell start) {
        if (reading.letters[start] != '?' || seen[start] != 0) return;
        const std::vector<Cell> cells = enclosed_cover(reading, start, seen);
        for (const Cell cell : cells) reading.letters[cell] = '0';
        const bool may_be_open =
            !cells.empty() && tries++ < kMostTries && fits_a_layout(reading, board);
        for (const Cell cell : cells) {
            reading.letters[cell] = '?';
            reading.doubtful[cell] = static_cast<std::uint8_t>(may_be_open);
        }
    });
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
        const std::vector<Cell> hints =
            conflicting_hints(position_in_sight(reading, board), reading_limits());
        if (hints.empty()) break;
        for (const Cell cell : hints) reading.doubtful[cell] = 1;
    }
    if (choices.open.size() <= kMostChoices) {
        for (const Choice& choice : choices.open) settle(choice, reading, board);
    }
    doubt_shut_openings(reading, board);
    if (!hints_can_hold(position_of(reading), reading_limits())) {
        // What is left is at the picture's edge, unless there was too much to go through.
        if (fits_a_layout(reading, board)) {
            board.is_cut = true;
        } else {
            for_each_cell(reading.letters, [&](Cell cell) { reading.doubtful[cell] = 1; });
        }
    }
    return std::move(reading);
}

}  // namespace sweepkit::screenshot
