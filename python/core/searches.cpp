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

Position position_of(std::int64_t rows, std::int64_t cols, std::optional<std::int64_t> mines,
                     const std::vector<int>& cells) {
    Position position(rows, cols, mines.value_or(0));
    if (!mines) position.forget_mine_count();
    if (std::ssize(cells) != rows * cols) refuse_size_of("cells");
    for (std::int64_t i = 0; i < rows * cols; ++i) position.set({i / cols, i % cols}, cells[i]);
    return position;
}

std::vector<Cell> cells_in(nb::handle step, const char* name) {
    return cells_of(nb::cast<std::vector<Pair>>(step.attr(name)));
}

/// Takes a sweepkit.Step.
Deduction deduction_of(nb::handle step) {
    const auto text = [&](const char* name) {
        return nb::cast<std::optional<std::string>>(step.attr(name)).value_or("");
    };
    return {rule_named(text("rule")),
            cells_in(step, "hints"),
            cells_in(step, "safe"),
            cells_in(step, "mines"),
            cells_in(step, "wrong_flags"),
            text("pattern"),
            {text("code"), data_of(step.attr("values"))},
            text("text")};
}

/// Takes a sweepkit.Solution.
BestMove best_move_of(nb::handle solution) {
    const Data reason = data_of(solution.attr("reason"));
    const auto as_cell = [](Pair pair) { return Cell{pair.first, pair.second}; };
    BestMove move{
        .win_probability = nb::cast<std::optional<double>>(solution.attr("win_probability")),
        .exact = nb::cast<bool>(solution.attr("exact")),
        .dead = cells_in(solution, "dead"),
        .reason = {reason["code"].get<std::string>(), reason["values"]},
        .text = reason["text"].get<std::string>()};
    if (!solution.attr("best").is_none())
        move.cell = as_cell(nb::cast<Pair>(solution.attr("best")));
    for (const nb::handle other : solution.attr("runners_up")) {
        move.runners_up.push_back({as_cell(nb::cast<Pair>(other[0])), nb::cast<double>(other[1]),
                                   nb::cast<std::optional<double>>(other[2])});
    }
    for (const nb::handle cells : solution.attr("fifty_fifties"))
        move.fifty_fifties.push_back(cells_of(nb::cast<std::vector<Pair>>(cells)));
    return move;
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
            const std::vector<int> cells(all + i * rows * cols, all + (i + 1) * rows * cols);
            add_numbers(solve(position_of(rows, cols, counts[i], cells), options), numbers);
        } catch (const TooHard& error) {
            throw TooHard(in_array(error));
        } catch (const Error& error) {
            throw Error(in_array(error));
        }
    }
    unlocked.reset();
    return nb::bytes(numbers.data(), numbers.size() * sizeof(double));
}

nb::bytes write_solution(const Position& position, const Chances& chances,
                         const std::vector<Pair>& safe, const std::vector<Pair>& sure_mines,
                         const std::optional<nb::list>& steps, bool next_only, nb::handle best_move,
                         std::string_view format, const std::optional<Underlay>& underlay) {
    const std::int64_t cols = position.cols();
    Solution solution{position, CellMap<std::optional<double>>(Board(position.rows(), cols)),
                      cells_of(safe), cells_of(sure_mines)};
    if (std::ssize(chances) != position.rows() * cols) refuse_size_of("probabilities");
    for (std::int64_t i = 0; i < std::ssize(chances); ++i)
        solution.probabilities[{i / cols, i % cols}] = chances[i];
    if (steps) {
        solution.explained = next_only ? Explain::kNext : Explain::kAll;
        for (const nb::handle step : *steps) solution.steps.push_back(deduction_of(step));
    }
    if (!best_move.is_none()) solution.best = best_move_of(best_move);
    if (underlay) return overlay_of(solution, *underlay);
    return format == "json" ? bytes_from([&] { return to_json(solution); })
                            : picture_of(solution, format);
}

}  // namespace

void add_searches(nb::module_& module) {
    module.def("write_plan", write_plan);

    nb::class_<Position>(module, "Position")
        .def_prop_ro("rows", &Position::rows)
        .def_prop_ro("cols", &Position::cols)
        .def_prop_ro("mines", &Position::mine_count)
        .def("write", write_position)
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
    module.def("write_solution", write_solution, nb::arg(), nb::arg(), nb::arg(), nb::arg(),
               nb::arg().none(), nb::arg(), nb::arg().none(), nb::arg(), nb::arg().none());
    module.def("solve_each", solve_each);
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
