#include "screenshot/layouts.h"

#include <utility>

#include "screenshot/shown_mines.h"
#include "solve/contradiction.h"

namespace sweepkit::screenshot {
namespace {

/// Memory alone ends a search, so that the reading does not depend on the clock.
const Limits& reading_limits() {
    static const Limits limits{.time_limit = 1e9, .memory_limit = 1 << 22};
    return limits;
}

bool fits_a_layout(const Reading& reading, const FoundBoard& board) {
    return hints_can_hold(position_of(reading, board), reading_limits());
}

/// Hints that no layout fits may be misread, or may count mines beyond these edges.
ByEdge unsure_edges(const Reading& reading, FoundBoard board) {
    ByEdge edges = board.is_unsure;
    if (fits_a_layout(reading, board)) return edges;
    for (std::size_t edge = 0; edge < edges.size(); ++edge) {
        const bool before = std::exchange(board.is_unsure.at(edge), true);
        edges.at(edge) = before || fits_a_layout(reading, board);
        board.is_unsure.at(edge) = before;
    }
    return edges;
}

/// The cell that was misread may be one of the hints, or any open cell or mine that they touch.
void doubt_conflicts(Reading& reading, const FoundBoard& board) {
    constexpr int kMostConflicts = 16;
    std::vector<Cell> suspects;
    for (int round = 0;; ++round) {
        const std::vector<Cell> hints =
            conflicting_hints(position_of(reading, board), reading_limits());
        if (hints.empty()) break;
        if (round == kMostConflicts) {
            for_each_cell(reading.letters, [&](Cell cell) { reading.lower(cell, Trust::kNone); });
            return;
        }
        for (const Cell cell : hints) reading.lower(cell, Trust::kNone);
        suspects.insert(suspects.end(), hints.begin(), hints.end());
    }
    for (const Cell hint : suspects) {
        for_each_near(reading.letters, hint, [&](Cell near) {
            if (reading.letters[near] != '?') reading.lower(near, Trust::kLikely);
        });
    }
}

void settle(const Choice& choice, Reading& reading, const FoundBoard& board) {
    const auto assign = [&](char letter, Trust trust) {
        for (const Cell cell : choice.cells) {
            reading.letters[cell] = letter;
            reading.trust[cell] = trust;
        }
    };
    const Trust before = reading.trust[choice.cells.front()];
    std::string fitting;
    for (const char letter : choice.letters) {
        assign(letter, Trust::kSure);
        if (fits_a_layout(reading, board)) fitting += letter;
    }
    // Anything fits where the cell is taken as covered, which is no evidence that it is.
    const bool is_settled =
        fitting.size() == 1 && (is_hint(fitting[0]) || fitting[0] == choice.letters[0]);
    is_settled ? assign(fitting[0], Trust::kSure) : assign(choice.letters[0], before);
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
            has_other |= reading.trust[near] != Trust::kSure || (letter != '?' && !is_hint(letter));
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
            if (may_be_open) reading.lower(cell, Trust::kNone);
        }
    });
}

/// A faint hint passes for a zero, and only the cells round it show that it is none.
void doubt_zeros_beside_doubts(Reading& reading, const FoundBoard& board) {
    const Reading before = reading;
    for_each_cell(before.letters, [&](Cell cell) {
        if (before.trust[cell] == Trust::kSure || board.scores[cell].covered < 0) return;
        for_each_near(before.letters, cell, [&](Cell near) {
            if (before.letters[near] == '0') reading.lower(near, Trust::kLikely);
        });
    });
}

}  // namespace

Position position_of(const Reading& reading, const FoundBoard& board) {
    Position position(reading.letters.rows(), reading.letters.cols(), std::nullopt);
    Doubts doubts;
    for (int edge = 0; edge < std::ssize(doubts.edges); ++edge)
        doubts.edges.at(edge) = board.may_go_on(edge);
    for_each_cell(position, [&](Cell cell) {
        const char letter = reading.letters[cell];
        if (reading.trust[cell] != Trust::kSure) doubts.cells.push_back(cell);
        if (is_hint(letter)) position.set(cell, letter - '0');
        if (letter == 'F') position.set(cell, Position::kFlagged);
        if (letter == '*') position.set(cell, Position::kMine);
    });
    position.set_doubts(std::move(doubts));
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
    constexpr std::size_t kMostChoices = 24;
    Reading& reading = choices.reading;
    doubt_shown_mines(reading, board);
    const ByEdge edges = unsure_edges(reading, board);
    doubt_conflicts(reading, board);
    board.is_unsure = edges;
    if (choices.open.size() <= kMostChoices) {
        for (const Choice& choice : choices.open) settle(choice, reading, board);
    }
    doubt_shown_mines(reading, board);
    if (!choices.prints_zeros) {
        doubt_shut_openings(reading, board);
        doubt_zeros_beside_doubts(reading, board);
    }
    return std::move(reading);
}

}  // namespace sweepkit::screenshot
