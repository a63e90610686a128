// Positions, and what the methods of a Plan and a Solution need.
#include "module.h"

namespace sweepkit::python {
namespace {

using Moves = std::vector<std::tuple<std::string, std::int64_t, std::int64_t>>;
using Chances = std::vector<std::optional<double>>;

nb::bytes write_plan(const Board& board, const Moves& moves, bool proved,
                     std::optional<std::int64_t> used, std::string_view format) {
    Plan plan{board, {}, proved, used};
    for (const auto& [action, row, col] : moves)
        plan.moves.push_back({action_named(action), {row, col}});
    return format == "link" ? bytes_from([&] { return to_link(plan); }) : picture_of(plan, format);
}

Position position_of(std::int64_t rows, std::int64_t cols, std::int64_t mines,
                     const std::vector<int>& cells) {
    Position position(rows, cols, mines);
    if (std::ssize(cells) != rows * cols) refuse_size_of("cells");
    for (std::int64_t i = 0; i < rows * cols; ++i) position.set({i / cols, i % cols}, cells[i]);
    return position;
}

nb::bytes write_solution(const Position& position, const Chances& chances,
                         const std::vector<Pair>& safe, const std::vector<Pair>& sure_mines,
                         std::string_view format) {
    const std::int64_t cols = position.cols();
    Solution solution{position, CellMap<std::optional<double>>(Board(position.rows(), cols)),
                      cells_of(safe), cells_of(sure_mines)};
    if (std::ssize(chances) != position.rows() * cols) refuse_size_of("probabilities");
    for (std::int64_t i = 0; i < std::ssize(chances); ++i)
        solution.probabilities[{i / cols, i % cols}] = chances[i];
    return format == "json" ? bytes_from([&] { return to_json(solution); })
                            : picture_of(solution, format);
}

}  // namespace

void add_searches(nb::module_& module) {
    module.def("write_plan", write_plan);

    nb::class_<Position>(module, "Position")
        .def_prop_ro("rows", &Position::rows)
        .def_prop_ro("cols", &Position::cols)
        .def_prop_ro("mines", &Position::mines)
        .def("cells", [](const Position& position) {
            return std::vector<int>(position.cells().values().begin(),
                                    position.cells().values().end());
        });
    module.def("position_of", position_of);
    module.def("position_of_game", [](const Game& game) { return Position(game); });
    module.def("position_at", position_at, Unlocked());
    module.def(
        "read_position",
        [](const Input& input, std::optional<std::int64_t> mines, std::optional<double> at) {
            return read_position(input, {mines, at});
        },
        Unlocked());
    module.def("write_solution", write_solution);
    module.def(
        "is_no_guess",
        [](const Board& board, Pair start, Limits limits, nb::handle progress) {
            Supervisor supervisor(progress);
            limits.progress = supervisor.progress();
            bool cleared = false;
            supervisor.run(
                [&] { cleared = is_no_guess(board, {start.first, start.second}, limits); });
            return cleared;
        },
        nb::arg(), nb::arg(), nb::arg(), nb::arg().none());
}

}  // namespace sweepkit::python
