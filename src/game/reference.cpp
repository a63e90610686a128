#include "game/reference.h"

#include <set>
#include <vector>

#include "measure/neighbours.h"
#include "measure/reference.h"
#include "support/disjoint_sets.h"

namespace sweepkit::reference {

Game::Game(const Board& board)
    : hints(reference::hints(board)),
      classes(reference::cell_classes(board)),
      openings(reference::opening_labels(board)),
      cells(board) {}

void Game::play(Move move, bool question_marks) {
    const Cell cell = move.cell;
    if (cell.row < 0 || cell.row >= cells.rows() || cell.col < 0 || cell.col >= cells.cols())
        return;
    std::vector<Cell> to_open;
    const auto add_block = [&](Cell middle) {
        for_each_near(cells, middle, [&](Cell near) { to_open.push_back(near); });
    };
    int flags = 0;
    for_each_near(cells, cell,
                  [&](Cell near) { flags += static_cast<int>(cells[near] == CellState::kFlag); });

    if (move.action == Action::kLeft) to_open.push_back(cell);
    if (move.action == Action::kChord && cells[cell] == CellState::kOpen && flags == hints[cell])
        add_block(cell);
    if (move.action == Action::kFlag) {
        const CellState after_flag = question_marks ? CellState::kQuestion : CellState::kCovered;
        cells[cell] = std::array{CellState::kFlag, after_flag, CellState::kCovered,
                                 CellState::kOpen}[static_cast<int>(cells[cell])];
    }
    while (!to_open.empty()) {
        const Cell next = to_open.back();
        to_open.pop_back();
        if (cells[next] == CellState::kOpen || cells[next] == CellState::kFlag) continue;
        cells[next] = CellState::kOpen;
        if (hints[next] != 0) continue;
        add_block(next);
        for_each_near(cells, next, [&](Cell near) {
            if (openings_lift_flags && cells[near] == CellState::kFlag)
                cells[near] = CellState::kCovered;
        });
    }
}

std::int64_t Game::solved_bbbv() const {
    std::int64_t lone_numbers = 0;
    for (std::size_t i = 0; i < cells.values().size(); ++i) {
        lone_numbers += static_cast<int>(cells.values()[i] == CellState::kOpen &&
                                         classes.values()[i] == CellClass::kLone);
    }
    return lone_numbers + solved_openings();
}

std::int64_t Game::solved_openings() const {
    std::set<std::uint32_t> all{0};
    std::set<std::uint32_t> unsolved{0};
    for (std::int64_t i = 0; i < cells.rows() * cells.cols(); ++i) {
        const Cell cell{i / cells.cols(), i % cells.cols()};
        all.insert(openings[cell]);
        if (cells[cell] != CellState::kOpen)
            for_each_near(cells, cell, [&](Cell near) { unsolved.insert(openings[near]); });
    }
    return std::ssize(all) - std::ssize(unsolved);
}

std::int64_t Game::solved_islands() const {
    const auto cols = static_cast<int>(cells.cols());
    const auto count = static_cast<int>(cells.values().size());
    const auto is_lone = [&](int i) { return classes.values()[i] == CellClass::kLone; };
    DisjointSets islands(count);
    for (int i = 0; i < count; ++i) {
        for_each_near(cells, {i / cols, i % cols}, [&](Cell near) {
            const auto other = static_cast<int>((near.row * cols) + near.col);
            if (is_lone(i) && is_lone(other)) islands.join(i, other);
        });
    }
    std::set<int> all;
    std::set<int> unsolved;
    for (int i = 0; i < count; ++i) {
        if (is_lone(i)) all.insert(islands.find(i));
        if (is_lone(i) && cells.values()[i] != CellState::kOpen) unsolved.insert(islands.find(i));
    }
    return std::ssize(all) - std::ssize(unsolved);
}

GameStatus Game::status() const {
    bool started = false;
    bool cleared = true;
    for (std::size_t i = 0; i < cells.values().size(); ++i) {
        const bool open = cells.values()[i] == CellState::kOpen;
        const bool mine = hints.values()[i] == kMineHint;
        if (open && mine) return GameStatus::kLost;
        started |= open;
        cleared &= open || mine;
    }
    if (!started) return GameStatus::kReady;
    return cleared ? GameStatus::kWon : GameStatus::kPlaying;
}

}  // namespace sweepkit::reference
