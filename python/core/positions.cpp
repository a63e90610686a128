// Positions, one at a time and in arrays.
#include "module.h"

namespace sweepkit::python {
namespace {

Position position_of(std::int64_t rows, std::int64_t cols, std::optional<std::int64_t> mines,
                     const std::vector<int>& cells) {
    Position position(rows, cols, mines);
    if (std::ssize(cells) != rows * cols) refuse_size_of("cells");
    for (std::int64_t i = 0; i < rows * cols; ++i) position.set({i / cols, i % cols}, cells[i]);
    return position;
}

/// Adds the probabilities, the best move's row and column, its win probability, and whether that is
/// exact. NaN stands for nothing.
void add_numbers(const Solution& solution, std::vector<double>& numbers) {
    constexpr double kNothing = std::numeric_limits<double>::quiet_NaN();
    for (const std::optional<double> chance : solution.probabilities.values())
        numbers.push_back(chance.value_or(kNothing));
    const BestMove move = solution.best.value_or(BestMove());
    const Cell cell = move.cell.value_or(Cell{-1, -1});
    numbers.insert(numbers.end(),
                   {static_cast<double>(cell.row), static_cast<double>(cell.col),
                    move.win_probability.value_or(kNothing), move.exact ? 1.0 : 0.0});
}

/// `first` is the number of the first position, for messages.
nb::bytes solve_each(const nb::bytes& bytes, std::int64_t rows, std::int64_t cols,
                     const std::vector<std::optional<std::int64_t>>& counts, std::int64_t first,
                     bool trust_flags, std::string_view effort, const Limits& limits) {
    if (std::cmp_not_equal(bytes.size(), std::ssize(counts) * rows * cols)) refuse_size_of("cells");
    SolveOptions options{trust_flags, limits};
    if (!effort.empty()) options.best = effort_named(effort);
    const auto* const all = static_cast<const std::int8_t*>(bytes.data());
    std::vector<double> numbers;
    std::optional<GilRelease> unlocked(std::in_place);
    for (std::int64_t i = 0; i < std::ssize(counts); ++i) {
        const auto in_array = [&](const Error& error) {
            const Data cause =
                Data::Object{{"code", error.message().code}, {"values", error.message().values}};
            return Message{"in-array", Data::Object{{"index", first + i}, {"cause", cause}}};
        };
        try {
            Position position(rows, cols, counts[i]);
            position.set_cells({all + i * rows * cols, all + (i + 1) * rows * cols});
            add_numbers(solve(position, options), numbers);
        } catch (const TooHard& error) {
            throw TooHard(in_array(error));
        } catch (const Error& error) {
            throw Error(in_array(error));
        }
    }
    unlocked.reset();
    return nb::bytes(numbers.data(), numbers.size() * sizeof(double));
}

}  // namespace

void add_positions(nb::module_& module) {
    nb::class_<Position>(module, "Position")
        .def_prop_ro("rows", &Position::rows)
        .def_prop_ro("cols", &Position::cols)
        .def_prop_ro("mines", &Position::mine_count)
        .def("write", write_position)
        .def("picture", picture_of<Position>)
        .def("pixels",
             [](const Position& position) {
                 Bitmap bitmap;
                 InterruptibleWork().run([&] { bitmap = to_bitmap(position); });
                 const std::uint8_t* const first = bitmap.at(0, 0);
                 return std::pair(bitmap.width(),
                                  nb::bytearray(first, bitmap.at(0, bitmap.height()) - first));
             })
        .def("with_mines",
             [](Position position, std::int64_t mines) {
                 position.set_mines(mines);
                 return position;
             })
        .def("doubts",
             [](const Position& position) {
                 const Doubts& doubts = position.doubts();
                 return std::tuple(pairs_of(doubts.cells), doubts.edges, doubts.count);
             })
        .def("with_doubts",
             [](Position position, const std::vector<Pair>& cells, std::array<bool, 4> edges,
                bool count) {
                 position.set_doubts({cells_of(cells), edges, count});
                 return position;
             })
        .def("cells", [](const Position& position) {
            return std::vector<int>(position.cells().values().begin(),
                                    position.cells().values().end());
        });
    module.def("position_of", position_of);
    module.def("position_of_game", [](const Game& game) { return Position(game); });
    module.def("position_at", position_at, Unlocked());
    module.def("solve_each", solve_each);
    module.def(
        "is_no_guess",
        [](const Board& board, Pair start, Limits limits, nb::handle progress) {
            InterruptibleWork work(progress);
            limits.progress = work.progress();
            bool cleared = false;
            work.run([&] { cleared = is_no_guess(board, {start.first, start.second}, limits); });
            return cleared;
        },
        nb::arg(), nb::arg(), nb::arg(), nb::arg().none());
}

}  // namespace sweepkit::python
