// What the methods of a Sample, of Tails and of a PlayResult need: their figures, text and plot.
#include <nanobind/stl/map.h>

#include "module.h"

namespace sweepkit::python {
namespace {

using Counts = std::map<std::int64_t, std::int64_t>;

Request make_request(const std::tuple<std::int64_t, std::int64_t, std::int64_t>& size,
                     std::uint64_t seed, std::optional<Pair> start, std::string_view start_rule,
                     Pair bbbv, std::pair<double, double> efficiency, bool no_guess,
                     std::string_view method, std::string_view difficulty) {
    Request request{{std::get<0>(size), std::get<1>(size), std::get<2>(size)},
                    seed,
                    {},
                    {bbbv.first, bbbv.second},
                    {efficiency.first, efficiency.second},
                    no_guess,
                    method_named(method)};
    if (!difficulty.empty()) request.difficulty = difficulty_named(difficulty);
    set_start(request, start ? std::optional(Cell{start->first, start->second}) : std::nullopt,
              start_rule);
    return request;
}

Histogram histogram_of(const Counts& counts, bool exact) {
    Histogram histogram = exact ? Histogram::exact() : Histogram();
    for (const auto& [value, boards] : counts) histogram.add(value, boards);
    return histogram;
}

}  // namespace

void add_random_boards(nb::module_& module) {
    (void)nb::class_<Request>(module, "Request");
    module.def("make_request", make_request);
    module.def("write_sample",
               [](const Request& request, std::int64_t first, bool partial, const Counts& bbbv,
                  const Counts& openings, bool exact, std::string_view format) {
                   const Sample result{request, first, partial, histogram_of(bbbv, exact),
                                       histogram_of(openings, exact)};
                   if (format == "svg" || format == "png") return picture_of(result, format);
                   return bytes_from([&] { return write_sample(result, format); });
               });
    module.def("write_tails",
               [](const Request& request, std::int64_t chains, std::int64_t steps, bool partial,
                  const std::map<std::int64_t, std::pair<double, std::optional<double>>>& shares,
                  std::string_view format) {
                   Tails result{request, chains, steps, partial};
                   for (const auto& [bbbv, share] : shares)
                       result.shares[bbbv] = {share.first, share.second};
                   if (format == "svg" || format == "png") return picture_of(result, format);
                   return bytes_from([&] { return write_tails(result, format); });
               });
    module.def("write_play", [](const Request& request, std::string_view effort, std::int64_t first,
                                const std::vector<bool>& won, std::int64_t guesses, bool partial,
                                std::string_view format) {
        const PlayResult result{
            with_start(request), effort_named(effort), first, won, guesses, partial};
        return bytes_from([&] { return write_play(result, format); });
    });
    module.def("win_rate", [](std::int64_t wins, std::int64_t games) {
        const std::optional<WinRate> found = win_rate(wins, games);
        return found ? std::optional(std::tuple(found->rate, found->low, found->high))
                     : std::nullopt;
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
