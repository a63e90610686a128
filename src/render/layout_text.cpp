#include "render/layout_text.h"

#include "rows/position_rows.h"

namespace sweepkit {
namespace {

std::string lines_of(const std::vector<std::string>& rows) {
    std::string text;
    for (const std::string& row : rows) text += row + '\n';
    return text;
}

std::vector<std::string> rows_with(const Position& position, const Board& layout) {
    std::vector<std::string> rows = rows_of(position);
    for (Cell cell; cell.row < position.rows(); ++cell.row) {
        for (cell.col = 0; cell.col < position.cols(); ++cell.col) {
            if (Position::is_covered(position.cells()[cell]))
                rows[cell.row][cell.col] = layout.is_mine(cell) ? '*' : '.';
        }
    }
    return rows;
}

}  // namespace

std::vector<std::string> rows_of(const Position& position) {
    std::vector<std::string> rows(position.rows());
    for (Cell cell; cell.row < position.rows(); ++cell.row) {
        for (cell.col = 0; cell.col < position.cols(); ++cell.col)
            rows[cell.row] += kPositionCells.at(position.cells()[cell] - Position::kSafe);
    }
    return rows;
}

std::string answer_text(const Solution& solution) {
    std::vector<std::string> rows = rows_of(solution.position);
    for (const Cell cell : solution.safe) rows[cell.row][cell.col] = '.';
    for (const Cell cell : solution.sure_mines) rows[cell.row][cell.col] = '*';
    return lines_of(rows);
}

std::string layouts_text(const Solution& solution, int columns) {
    constexpr int kGap = 4;
    std::vector<std::string> first = rows_with(solution.position, solution.layouts.front());
    const std::vector<std::string> second = rows_with(solution.position, solution.layouts.back());
    if (2 * solution.position.cols() + kGap > columns)
        return lines_of(first) + '\n' + lines_of(second);
    for (std::size_t row = 0; row < first.size(); ++row)
        first[row].append(kGap, ' ') += second[row];
    return lines_of(first);
}

}  // namespace sweepkit
