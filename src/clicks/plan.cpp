// The search for the fewest clicks.
//
// The method is that of DOMS (https://github.com/qqwref/doms), by qqwref: dynamic programming along
// a frontier, with pruning by dominance. The code is sweepkit's own.
//
// The order of the clicks does not matter, only the set of numbers that are chorded. A set costs
// its chords, the mines next to them, the lone numbers that it leaves covered, and a left click for
// each "chain": a group of chords and openings that open each other. In a game under way, the open
// cells are one chain that needs no click, a right flag is paid for, and each wrong flag is taken
// off first.
//
// 1. Needless numbers are dropped: those whose chord can be left out, or moved next door, at no
//    cost, whichever of their neighbours are chorded.
// 2. An order of the rest is found that keeps the frontier narrow: a straight sweep at one of
//    several slants, improved by moving one number at a time, and by pushing round pieces of the
//    frontier ahead or behind. A harder board gets more tries.
// 3. The sweep decides each number in turn. A state is its cost so far, the flags and lone numbers
//    on the frontier that are still unpaid, and what each unfinished chain can reach.
// 4. Dominance. A state is dropped if another leads it by as much as the other could ever lose, in
//    flags, lone numbers and chains that it cannot join. Most of the gain is between states whose
//    chains differ.
//
// The frontier holds at most 64 undecided numbers and openings. If the sweep cannot finish in 70%
// of the time, the rest goes to improving 8-way ZiNi's chords: windows of 12x12 to 28x28 cells are
// solved exactly, one after another, with the chords outside each held fixed.
#include <utility>

#include "board/bits.h"
#include "clicks/improve.h"
#include "clicks/planner.h"
#include "clicks/zini.h"
#include "sweepkit/clicks/clicks.h"

namespace sweepkit {

Plan fewest_clicks(const Game& game, const Limits& limits) {
    const Board& board = game.board();
    check_cell_limit(board.rows(), board.cols(), kMaxClickCells, Code::kTheFewestClicks);
    Budget budget(limits);
    if (board.bits().empty()) return {board, {}, true};

    CellMap<CellState> cells = game.cells();
    for (const Cell cell : game.opened_by_loss()) cells[cell] = CellState::kCovered;
    const Game rest(board, cells, game.question_marks());
    const ChordMap map(rest);
    const auto [chords, proved] = best_chords(map, budget, [&] {
        Chords greedy;
        for (const Cell cell : zini_8way_chords(board)) greedy.push_back(map.index_of(cell));
        return greedy;
    });
    if (lists::all_of(cells.values(), [](CellState state) { return state == CellState::kCovered; }))
        return {board, moves_for(rest, map, chords), proved};
    return {board, moves_for(rest, map, chords), proved, {}, cells};
}

Plan fewest_clicks(const Board& board, const Limits& limits) {
    check_cell_limit(board.rows(), board.cols(), kMaxClickCells, Code::kTheFewestClicks);
    return fewest_clicks(Game(board), limits);
}

Plan fewest_clicks_from(const Board& board, Cell start, const Limits& limits) {
    check_cell_limit(board.rows(), board.cols(), kMaxClickCells, Code::kTheFewestClicks);
    check_on_board(start, board.rows(), board.cols());
    if (board.is_mine(start)) throw Error(message(Code::kStartIsMine, start.row, start.col));
    Game game(board);
    game.play({Action::kLeft, start});
    Plan rest = fewest_clicks(game, limits);
    rest.moves.insert(rest.moves.begin(), {Action::kLeft, start});
    return {board, std::move(rest.moves), rest.proved};
}

Plan fewest_clicks(const Replay& replay, const Limits& limits) {
    Plan plan = fewest_clicks(replay.board, limits);
    const std::optional<Figures> figures = analyse(replay).figures;
    if (figures && figures->won) plan.clicks_used = figures->score.cl();
    return plan;
}

}  // namespace sweepkit
