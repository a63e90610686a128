// What a Sample's methods need: its figures, its text and its plot.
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

Histogram histogram_of(const Counts& counts) {
    Histogram histogram;
    for (const auto& [value, boards] : counts) histogram.add(value, boards);
    return histogram;
}

}  // namespace

void add_random_boards(nb::module_& module) {
    (void)nb::class_<Request>(module, "Request");
    module.def("make_request", make_request);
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
