#include "measure/reference.h"

#include <algorithm>
#include <vector>

#include "support/lists.h"

namespace sweepkit::reference {
namespace {

template <class Visit>
void for_each_cell(const Board& board, Visit visit) {
    for (std::int64_t row = 0; row < board.rows(); ++row) {
        for (std::int64_t col = 0; col < board.cols(); ++col) visit(Cell{row, col});
    }
}

template <class Visit>
void for_each_neighbour(const Board& board, Cell cell, Visit visit) {
    for (std::int64_t row = cell.row - 1; row <= cell.row + 1; ++row) {
        for (std::int64_t col = cell.col - 1; col <= cell.col + 1; ++col) {
            const Cell other{row, col};
            if (other != cell && board.contains(other)) visit(other);
        }
    }
}

/// Numbers the groups of one class from 1, by flood fill.
CellMap<std::uint32_t> label_groups(const Board& board, const CellMap<CellClass>& classes,
                                    CellClass wanted) {
    CellMap<std::uint32_t> labels(board);
    std::uint32_t groups = 0;
    std::vector<Cell> pending;
    const auto is_new = [&](Cell cell) { return classes[cell] == wanted && labels[cell] == 0; };
    const auto claim = [&](Cell cell) {
        if (!is_new(cell)) return;
        labels[cell] = groups;
        pending.push_back(cell);
    };
    for_each_cell(board, [&](Cell start) {
        if (is_new(start)) ++groups;
        claim(start);
        while (!pending.empty()) {
            const Cell cell = pending.back();
            pending.pop_back();
            for_each_neighbour(board, cell, claim);
        }
    });
    return labels;
}

std::int64_t count_groups(const Board& board, const CellMap<CellClass>& classes, CellClass wanted) {
    const auto labels = label_groups(board, classes, wanted);
    const auto values = labels.values();
    return values.empty() ? 0 : *std::max_element(values.begin(), values.end());
}

}  // namespace

CellMap<std::int8_t> hints(const Board& board) {
    CellMap<std::int8_t> map(board);
    for_each_cell(board, [&](Cell cell) {
        if (!board.is_mine(cell)) return;
        map[cell] = kMineHint;
        for_each_neighbour(board, cell, [&](Cell other) {
            if (!board.is_mine(other)) ++map[other];
        });
    });
    return map;
}

CellMap<CellClass> cell_classes(const Board& board) {
    const auto hint = reference::hints(board);
    CellMap<CellClass> map(board, CellClass::kLone);
    for_each_cell(board, [&](Cell cell) {
        if (hint[cell] == kMineHint) map[cell] = CellClass::kMine;
        if (hint[cell] != 0) return;
        map[cell] = CellClass::kZero;
        for_each_neighbour(board, cell, [&](Cell other) {
            if (hint[other] > 0) map[other] = CellClass::kRim;
        });
    });
    return map;
}

CellMap<std::uint32_t> opening_labels(const Board& board) {
    return label_groups(board, reference::cell_classes(board), CellClass::kZero);
}

BbbvParts bbbv_parts(const Board& board) {
    const auto classes = reference::cell_classes(board);
    return {count_groups(board, classes, CellClass::kZero),
            lists::count(classes.values(), CellClass::kLone)};
}

std::int64_t islands(const Board& board) {
    return count_groups(board, reference::cell_classes(board), CellClass::kLone);
}

}  // namespace sweepkit::reference
