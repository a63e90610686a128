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
        named.push_back(message_value(message(Code::kCellAt, cell.row, cell.col)));
    const std::size_t more = cells.size() - named.size();
    return message(Code::kDoubtfulCells, cells.size(), named,
                   more > 0 ? message_value(message(Code::kAndMoreCells, more)) : Data());
}

Data::List edge_names(const Doubts& doubts) {
    constexpr std::array<Code, 4> kNames{Code::kLeftEdge, Code::kTopEdge, Code::kRightEdge,
                                         Code::kBottomEdge};
    Data::List names;
    for (std::size_t edge = 0; edge < kNames.size(); ++edge) {
        if (doubts.edges.at(edge)) names.push_back(message_value(kNames.at(edge)));
    }
    return names;
}

int mines_near(const Board& board, Cell cell) {
    int mines = 0;
    for_each_near(board, cell, [&](Cell near) { mines += static_cast<int>(board.is_mine(near)); });
    return mines;
}

/// A game is won if its covered cells are all mines: by the hints, or where those do not reach, by
/// the count.
bool is_won(const Position& position, const Board& board) {
    const CellMap<std::int8_t>& cells = position.cells();
    bool fits = !position.mine_count() || position.mines() == board.mines();
    screenshot::for_each_cell(position, [&](Cell cell) {
        bool touches_hint = false;
        for_each_near(cells, cell, [&](Cell near) { touches_hint |= cells[near] >= 0; });
        fits &= cells[cell] < 0
                    ? touches_hint || (position.mine_count() && !position.doubts().count)
                    : cells[cell] == mines_near(board, cell);
    });
    return fits;
}

void check_all_mines_shown(const Position& position, const Board& board) {
    const auto refuse = [](const Message& reason) {
        throw Error(message(Code::kMinesNotAllShown, reason));
    };
    const CellMap<std::int8_t>& cells = position.cells();
    screenshot::for_each_cell(position, [&](Cell cell) {
        if (const int mines = mines_near(board, cell); cells[cell] >= 0 && cells[cell] != mines)
            refuse(message(Code::kHintNotMet, cells[cell], cell.row, cell.col, mines));
    });
    if (position.mine_count() && position.mines() != board.mines())
        refuse(message(Code::kMinesNotCounted, board.mines(), position.mines()));
    // Some games show only the mine that went off. No level has as few as one in twenty cells.
    const bool are_few = board.mines() == 1 || 20 * board.mines() < std::ssize(cells.values());
    if (!position.mine_count() && are_few && lists::count(cells.values(), Position::kCovered) > 0)
        refuse(message(Code::kTooFewShown, board.mines()));
}

}  // namespace

std::vector<Message> warnings_of(const Screenshot& screenshot) {
    std::vector<Message> warnings;
    if (!screenshot.doubtful.empty()) warnings.push_back(doubtful_cells(screenshot.doubtful));
    if (screenshot.is_cut)
        warnings.push_back(message(Code::kBoardCut, edge_names(screenshot.position.doubts())));
    if (!screenshot.has_sure_size)
        warnings.push_back(
            message(Code::kUnsureSize, screenshot.position.rows(), screenshot.position.cols()));
    return warnings;
}

Board finished_board(const Screenshot& screenshot) {
    const Position& position = screenshot.position;
    const CellMap<std::int8_t>& cells = position.cells();
    // What a lost game leaves covered is safe, and what a won game does is a mine.
    const bool is_lost = lists::count(cells.values(), Position::kMine) > 0;
    Board board(position.rows(), position.cols());
    screenshot::for_each_cell(position, [&](Cell cell) {
        board.set_mine(cell, cells[cell] < 0 && (!is_lost || cells[cell] != Position::kCovered));
    });
    if (const std::vector<Message> warnings = warnings_of(screenshot); !warnings.empty())
        throw Error(message(Code::kBoardInDoubt, warnings.front()));
    if (!position.doubts().cells.empty())
        throw Error(message(Code::kBoardInDoubt, doubtful_cells(position.doubts().cells)));
    if (is_lost) {
        check_all_mines_shown(position, board);
    } else if (!is_won(position, board)) {
        throw Error(message(Code::kGameNotFinished));
    }
    return board;
}

}  // namespace sweepkit
