// What follows from a screenshot once it is read: its warnings, and a finished game's layout.
#include "measure/neighbours.h"
#include "screenshot/letters.h"
#include "support/lists.h"
#include "support/message.h"
#include "sweepkit/screenshot/screenshot.h"

namespace sweepkit {
namespace {

Message doubtful_cells(const std::vector<Cell>& cells) {
    constexpr std::size_t kMostNamed = 40;
    Data::List named;
    for (const Cell cell : std::span(cells).first(std::min(cells.size(), kMostNamed)))
        named.push_back(message_value(message("cell-at", cell.row, cell.col)));
    const std::size_t more = cells.size() - named.size();
    return message("doubtful-cells", cells.size(), named,
                   more > 0 ? message_value(message("and-more-cells", more)) : Data());
}

[[noreturn]] void refuse_unfinished(const Message& reason) {
    throw Error(message("game-not-finished", reason));
}

}  // namespace

std::vector<Message> warnings_of(const Screenshot& screenshot) {
    std::vector<Message> warnings;
    if (!screenshot.doubtful.empty()) warnings.push_back(doubtful_cells(screenshot.doubtful));
    if (screenshot.is_cut) warnings.push_back(message("board-cut"));
    if (!screenshot.has_sure_size)
        warnings.push_back(message("unsure-size", screenshot.position.rows(), screenshot.position.cols()));
    return warnings;
}

Board finished_board(const Screenshot& screenshot) {
    if (const std::vector<Message> warnings = warnings_of(screenshot); !warnings.empty())
        throw Error(message("board-in-doubt", warnings.front()));
    const Position& position = screenshot.position;
    const CellMap<std::int8_t>& cells = position.cells();
    // What a lost game leaves covered is safe, and what a won game does is a mine.
    const bool is_lost = lists::count(cells.values(), Position::kMine) > 0;
    Board board(position.rows(), position.cols());
    screenshot::for_each_cell(position, [&](Cell cell) {
        board.set_mine(cell, cells[cell] < 0 && !(is_lost && cells[cell] == Position::kCovered));
    });

    std::int64_t unproved = 0;
    screenshot::for_each_cell(position, [&](Cell cell) {
        int mines = 0;
        bool touches_hint = false;
        for_each_near(board, cell, [&](Cell near) {
            mines += static_cast<int>(board.is_mine(near));
            touches_hint |= cells[near] >= 0;
        });
        if (cells[cell] >= 0 && cells[cell] != mines)
            refuse_unfinished(message("hint-not-met", cells[cell], cell.row, cell.col, mines));
        unproved += static_cast<int>(!touches_hint && cells[cell] != Position::kMine);
    });
    if (position.mine_count() && position.mines() != board.mines())
        refuse_unfinished(message("mines-not-counted", board.mines(), position.mines()));
    // Some games show only the mine that went off. No game has as few as one in twenty cells.
    const bool shows_all = is_lost && board.mines() > 1 && 20 * board.mines() > std::ssize(cells.values());
    if (!position.mine_count() && unproved > 0 && !shows_all)
        refuse_unfinished(message("cells-not-known", unproved));
    return board;
}

}  // namespace sweepkit
