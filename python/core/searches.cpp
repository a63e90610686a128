// clicks and solve.
#include "module.h"

namespace sweepkit::python {
namespace {

using Moves = std::vector<std::tuple<std::string, std::int64_t, std::int64_t>>;
using Chances = std::vector<std::optional<double>>;

template <class Search>
auto supervised(Limits limits, nb::handle progress, Search search) {
    Supervisor supervisor(progress);
    limits.progress = supervisor.progress();
    decltype(search(limits)) result{};
    supervisor.run([&] { result = search(limits); });
    return result;
}

template <class Subject>
auto plan_for(const Subject& subject, const Limits& limits, nb::handle progress) {
    const Plan plan = supervised(limits, progress,
                                 [&](const Limits& some) { return fewest_clicks(subject, some); });
    Moves moves;
    for (const auto& [action, cell] : plan.moves)
        moves.emplace_back(name_of(action), cell.row, cell.col);
    return std::tuple(moves, plan.proved, plan.clicks_used);
}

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
    if (std::ssize(cells) != rows * cols) throw Error("the cells are not of the position's size");
    for (std::int64_t i = 0; i < rows * cols; ++i) position.set({i / cols, i % cols}, cells[i]);
    return position;
}

auto solve_position(const Position& position, bool trust_flags, const Limits& limits,
                    nb::handle progress) {
    const Solution solution = supervised(
        limits, progress, [&](const Limits& some) { return solve(position, {trust_flags, some}); });
    const auto chances = solution.probabilities.values();
    return std::tuple(Chances(chances.begin(), chances.end()), pairs_of(solution.safe),
                      pairs_of(solution.sure_mines));
}

nb::bytes write_solution(const Position& position, const Chances& chances,
                         const std::vector<Pair>& safe, const std::vector<Pair>& sure_mines,
                         std::string_view format) {
    const std::int64_t cols = position.cols();
    Solution solution{position, CellMap<std::optional<double>>(Board(position.rows(), cols)),
                      cells_of(safe), cells_of(sure_mines)};
    if (std::ssize(chances) != position.rows() * cols)
        throw Error("the probabilities are not of the position's size");
    for (std::int64_t i = 0; i < std::ssize(chances); ++i)
        solution.probabilities[{i / cols, i % cols}] = chances[i];
    return format == "json" ? bytes_from([&] { return to_json(solution); })
                            : picture_of(solution, format);
}

}  // namespace

void add_searches(nb::module_& module) {
    module.def("fewest_clicks", plan_for<Board>, nb::arg(), nb::arg(), nb::arg().none());
    module.def("fewest_clicks", plan_for<Replay>, nb::arg(), nb::arg(), nb::arg().none());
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
    module.def("solve", solve_position, nb::arg(), nb::arg(), nb::arg(), nb::arg().none());
    module.def("write_solution", write_solution);
    module.def(
        "is_no_guess",
        [](const Board& board, Pair start, const Limits& limits, nb::handle progress) {
            return supervised(limits, progress, [&](const Limits& some) {
                return is_no_guess(board, {start.first, start.second}, some);
            });
        },
        nb::arg(), nb::arg(), nb::arg(), nb::arg().none());
}

}  // namespace sweepkit::python
