// The two calls that take less time than their JSON would. Each is given a byte a cell. It fails
// without a word, and the same call through sweepkit_call() then says why.
#include <algorithm>
#include <cmath>
#include <exception>
#include <optional>

#include "sweepkit/measure/measure.h"
#include "sweepkit/measure/numbers.h"

namespace {

std::optional<sweepkit::Board> board_of_cells(const std::int8_t* cells, std::size_t size,
                                              double rows, double cols) {
    const auto is_side = [](double side) {
        return side >= 0 && side <= INT32_MAX && std::trunc(side) == side;
    };
    if (!is_side(rows) || !is_side(cols)) return std::nullopt;
    return sweepkit::board_of_numbers(static_cast<std::int64_t>(rows),
                                      static_cast<std::int64_t>(cols), {cells, size});
}

}  // namespace

/// Returns -1 for a failure.
extern "C" int sweepkit_cells_bbbv(const std::int8_t* cells, std::size_t size, double rows,
                                   double cols) {
    try {
        const std::optional board = board_of_cells(cells, size, rows, cols);
        return board ? static_cast<int>(sweepkit::bbbv(*board, 1)) : -1;
    } catch (const std::exception&) {
        return -1;
    }
}

/// Writes the hints over the cells, and returns whether it could.
extern "C" bool sweepkit_cells_hints(std::int8_t* cells, std::size_t size, double rows,
                                     double cols) {
    try {
        const std::optional board = board_of_cells(cells, size, rows, cols);
        if (!board) return false;
        const sweepkit::CellMap<std::int8_t> numbers = sweepkit::hints(*board, 1);
        std::copy(numbers.values().begin(), numbers.values().end(), cells);
        return true;
    } catch (const std::exception&) {
        return false;
    }
}
