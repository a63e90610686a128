// generate and sample.
#include <nanobind/stl/map.h>

#include "module.h"

namespace sweepkit::python {
namespace {

using Counts = std::map<std::int64_t, std::int64_t>;

Request make_request(const std::tuple<std::int64_t, std::int64_t, std::int64_t>& size,
                     std::uint64_t seed, std::optional<Pair> start, std::string_view start_rule,
                     Pair bbbv, std::pair<double, double> efficiency, bool no_guess,
                     std::string_view method) {
    Request request{{std::get<0>(size), std::get<1>(size), std::get<2>(size)},
                    seed,
                    {},
                    {bbbv.first, bbbv.second},
                    {efficiency.first, efficiency.second},
                    no_guess,
                    method_named(method)};
    set_start(request, start ? std::optional(Cell{start->first, start->second}) : std::nullopt,
              start_rule);
    return request;
}

RunOptions supervised(RunOptions options, Supervisor& supervisor) {
    options.progress = [&supervisor, count = options.count](const Effort& effort) {
        return supervisor.go_on(effort.found, count);
    };
    return options;
}

/// Returns the boards, and the error if the time limit ended the run.
nb::tuple generate_boards(const Request& request, const RunOptions& options, nb::handle progress) {
    std::vector<Board> boards;
    nb::object error = nb::none();
    Supervisor supervisor(progress);
    try {
        supervisor.run([&] {
            generate(request, supervised(options, supervisor),
                     [&](Board board) { boards.push_back(std::move(board)); });
        });
    } catch (const TimeLimit& limit) {
        error = error_object(limit);
    }
    return nb::make_tuple(std::move(boards), error);
}

Histogram histogram_of(const Counts& counts) {
    Histogram histogram;
    for (const auto& [value, boards] : counts) histogram.add(value, boards);
    return histogram;
}

}  // namespace

void add_random_boards(nb::module_& module) {
    nb::class_<Request>(module, "Request").def("start", [](const Request& request) {
        const std::optional<Start> start = start_of(request);
        return start ? std::optional(Pair{start->cell.row, start->cell.col}) : std::nullopt;
    });
    module.def("make_request", make_request);
    nb::class_<RunOptions>(module, "RunOptions")
        .def(nb::init<std::int64_t, std::int64_t, int, std::optional<double>>());
    module.def("random_seed", random_seed);
    module.def("level_size", [](std::string_view name) {
        const auto [rows, cols, mines] = level_size(name);
        return std::tuple(rows, cols, mines);
    });
    module.def("generate", generate_boards, nb::arg(), nb::arg(), nb::arg().none());
    module.def(
        "sample",
        [](const Request& request, const RunOptions& options, nb::handle progress) {
            Sample result;
            Supervisor supervisor(progress);
            supervisor.run([&] { result = sample(request, supervised(options, supervisor)); });
            return std::tuple(result.bbbv.boards(), result.openings.boards(), result.partial);
        },
        nb::arg(), nb::arg(), nb::arg().none());
    module.def("write_sample", [](const Request& request, std::int64_t first, bool partial,
                                  const Counts& bbbv, const Counts& openings,
                                  std::string_view format) {
        const Sample result{request, first, partial, histogram_of(bbbv), histogram_of(openings)};
        if (format == "svg" || format == "png") return picture_of(result, format);
        return bytes_from([&] { return write_sample(result, format); });
    });

    nb::class_<Histogram>(module, "Histogram")
        .def("mean", &Histogram::mean)
        .def("sd", &Histogram::sd)
        .def("percentile", &Histogram::percentile)
        .def("quantile", [](const Histogram& histogram, double percent) {
            const std::optional<Quantile> quantile = histogram.quantile(percent);
            return quantile ? std::optional(quantile->value) : std::nullopt;
        });
    module.def("histogram_of", histogram_of);
}

}  // namespace sweepkit::python
