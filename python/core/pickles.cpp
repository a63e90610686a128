// A result that comes out of a pickle, or out of a sum of two, has only its Python members. These
// calls make the library's result of those, so that it can be drawn as a fresh one is.
#include <nanobind/stl/map.h>

#include "module.h"

namespace sweepkit::python {
namespace {

using Counts = std::map<std::int64_t, std::int64_t>;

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
            text("text"),
            step.attr("reduced").equal(nb::bool_(true))};
}

/// Takes a sweepkit.Solution.
BestMove best_move_of(nb::handle solution) {
    const Data reason = data_of(solution.attr("reason"));
    const auto as_cell = [](Pair pair) { return Cell{pair.first, pair.second}; };
    const auto action_of = [](nb::handle move) {
        const auto name = nb::cast<std::optional<std::string>>(move.attr("action"));
        return name ? std::optional(action_named(*name)) : std::nullopt;
    };
    BestMove move{
        .win_probability = nb::cast<std::optional<double>>(solution.attr("win_probability")),
        .exact = nb::cast<bool>(solution.attr("exact")),
        .dead = cells_in(solution, "dead"),
        .reason = {reason["code"].get<std::string>(), reason["values"]},
        .text = reason["text"].get<std::string>(),
        .action = action_of(solution)};
    if (!solution.attr("best").is_none())
        move.cell = as_cell(nb::cast<Pair>(solution.attr("best")));
    for (const nb::handle other : solution.attr("runners_up")) {
        move.runners_up.push_back({as_cell(nb::cast<Pair>(other[0])), nb::cast<double>(other[1]),
                                   nb::cast<std::optional<double>>(other[2]), action_of(other),
                                   nb::cast<std::optional<double>>(other.attr("waste"))});
    }
    for (const nb::handle cells : solution.attr("fifty_fifties"))
        move.fifty_fifties.push_back(cells_of(nb::cast<std::vector<Pair>>(cells)));
    return move;
}

Result restore_plan(const Board& board,
                    const std::vector<std::tuple<std::string, std::int64_t, std::int64_t>>& moves,
                    bool proved, std::optional<std::int64_t> used,
                    const std::optional<std::string>& cells) {
    Plan plan{board, {}, proved, used};
    if (cells) plan.from = cells_of_symbols(board, *cells);
    for (const auto& [action, row, col] : moves)
        plan.moves.push_back({action_named(action), {row, col}});
    return {std::move(plan)};
}

/// Takes a sweepkit.Solution.
Result restore_solution(const Position& position, nb::handle members) {
    const std::int64_t cols = position.cols();
    Solution solution{position, CellMap<std::optional<double>>(Board(position.rows(), cols)),
                      cells_in(members, "safe"), cells_in(members, "sure_mines")};
    std::vector<std::optional<double>> chances;
    for (const nb::handle row : members.attr("probabilities")) {
        for (const nb::handle chance : row)
            chances.push_back(nb::cast<std::optional<double>>(chance));
    }
    if (std::ssize(chances) != position.rows() * cols) refuse_size_of("probabilities");
    for (std::int64_t i = 0; i < std::ssize(chances); ++i)
        solution.probabilities[{i / cols, i % cols}] = chances[i];
    if (!members.attr("steps").is_none()) {
        solution.explained =
            nb::cast<bool>(members.attr("next_only")) ? Explain::kNext : Explain::kAll;
        for (const nb::handle step : members.attr("steps"))
            solution.steps.push_back(deduction_of(step));
    }
    if (!members.attr("reason").is_none()) solution.best = best_move_of(members);
    solution.partial = !members.attr("partial").is_none();
    solution.no_guess = nb::cast<std::optional<bool>>(members.attr("no_guess"));
    if (!members.attr("solutions").is_none()) {
        for (const nb::handle mines : members.attr("solutions"))
            solution.layouts.emplace_back(position.rows(), cols,
                                          cells_of(nb::cast<std::vector<Pair>>(mines)));
    }
    return {std::move(solution)};
}

Request make_request(const std::tuple<std::int64_t, std::int64_t, std::int64_t>& size,
                     std::uint64_t seed, std::optional<Pair> start, std::string_view start_rule,
                     Pair bbbv, std::pair<double, double> efficiency, bool no_guess,
                     std::string_view method, std::string_view difficulty,
                     std::string_view pattern) {
    Request request{{std::get<0>(size), std::get<1>(size), std::get<2>(size)},
                    seed,
                    {},
                    {bbbv.first, bbbv.second},
                    {efficiency.first, efficiency.second},
                    no_guess,
                    method_named(method)};
    if (!difficulty.empty()) request.difficulty = difficulty_named(difficulty);
    if (!pattern.empty()) request.pattern = pattern_named(pattern);
    set_start(request, start ? std::optional(Cell{start->first, start->second}) : std::nullopt,
              start_rule);
    return request;
}

Histogram histogram_of(const Counts& counts, bool exact) {
    Histogram histogram = exact ? Histogram::exact() : Histogram();
    for (const auto& [value, boards] : counts) histogram.add(value, boards);
    return histogram;
}

Result restore_sample(const Request& request, std::int64_t first, bool partial, const Counts& bbbv,
                      const Counts& openings, bool exact) {
    return {
        Sample{request, first, partial, histogram_of(bbbv, exact), histogram_of(openings, exact)}};
}

Result restore_tails(
    const Request& request, std::int64_t chains, std::int64_t steps, bool partial,
    const std::map<std::int64_t, std::pair<double, std::optional<double>>>& shares) {
    Tails tails{request, chains, steps, partial};
    for (const auto& [bbbv, share] : shares) tails.shares[bbbv] = {share.first, share.second};
    return {std::move(tails)};
}

Result restore_play(const Request& request, std::string_view effort, std::int64_t first,
                    const std::vector<bool>& won, std::int64_t guesses, bool partial,
                    const std::optional<std::vector<double>>& ioes, bool no_flags) {
    return {PlayResult{with_start(request), effort_named(effort), first, won, guesses, partial,
                       ioes ? PlayGoal::kEfficiency : PlayGoal::kWin, !no_flags,
                       ioes.value_or(std::vector<double>())}};
}

}  // namespace

void add_pickles(nb::module_& module) {
    (void)nb::class_<Request>(module, "Request");
    module.def("make_request", make_request);
    module.def("restore_plan", restore_plan);
    module.def("restore_solution", restore_solution);
    module.def("restore_sample", restore_sample);
    module.def("restore_tails", restore_tails);
    module.def("restore_play", restore_play);
}

}  // namespace sweepkit::python
