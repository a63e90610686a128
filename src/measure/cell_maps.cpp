// The measures that give a value for each cell.

#include <algorithm>
#include <array>

#include "measure/group_counter.h"
#include "measure/hint_rows.h"
#include "measure/row_classifier.h"
#include "support/lists.h"
#include "support/scheduler.h"
#include "sweepkit/measure/measure.h"

namespace sweepkit {

CellMap<std::int8_t> hints(const Board& board, int threads) {
    CellMap<std::int8_t> map(board);
    if (board.bits().empty()) return map;
    if (is_small(board.rows(), board.cols())) {
        std::array<std::int8_t, kSmallSide * kSmallSide + kByteSlack> cells;
        kernels().small_hints(board.bits().data(), static_cast<int>(board.rows()),
                              static_cast<int>(board.cols()), cells.data());
        std::copy_n(cells.data(), map.values().size(), &map[{}]);
        return map;
    }
    const int parts = part_count(std::ssize(board.bits()), kWordsWorthAThread, threads);
    parallel_for(parts, [&](int part) {
        HintRows maker(board.cols());
        const std::int64_t end = part_begin(board.rows(), part + 1, parts);
        for (std::int64_t row = part_begin(board.rows(), part, parts); row < end; ++row) {
            lists::copy(maker.hints(row_or_null(board, row - 1), row_or_null(board, row),
                                    row_or_null(board, row + 1)),
                        &map[{row, 0}]);
        }
    });
    return map;
}

CellMap<CellClass> cell_classes(const Board& board) {
    CellMap<CellClass> map(board);
    classify_rows(board, [&](std::int64_t row, const RowClassifier& classes) {
        for (std::int64_t col = 0; col < board.cols(); ++col)
            map[{row, col}] = classes.class_of(col);
    });
    return map;
}

CellMap<std::uint32_t> opening_labels(const Board& board) {
    // First each zero gets its run's label plus 1. Roots are only final after the last row.
    CellMap<std::uint32_t> map(board);
    GroupCounter groups(board.cols(), GroupCounter::kSingleRows);
    std::size_t runs = 0;
    classify_rows(board, [&](std::int64_t row, const RowClassifier& classes) {
        groups.add_row(classes.zeros());
        runs += groups.last_labels().size();
        std::int64_t run = -1;
        for (std::int64_t col = 0; col < board.cols(); ++col) {
            if (!bit_at(classes.zeros(), col)) continue;
            if (col == 0 || !bit_at(classes.zeros(), col - 1)) ++run;
            map[{row, col}] = groups.last_labels()[run] + 1;
        }
    });

    std::vector<std::uint32_t> opening_of_root(runs);
    std::uint32_t openings = 0;
    for (std::int64_t row = 0; row < board.rows(); ++row) {
        for (std::int64_t col = 0; col < board.cols(); ++col) {
            std::uint32_t& label = map[{row, col}];
            if (label == 0) continue;
            std::uint32_t& opening = opening_of_root[groups.root(label - 1)];
            if (opening == 0) opening = ++openings;
            label = opening;
        }
    }
    return map;
}

}  // namespace sweepkit
