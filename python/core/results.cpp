// Drawing and writing the result of a command, and its figures that are worked out on demand.
#include "module.h"

namespace sweepkit::python {
namespace {

bool is_picture(std::string_view form) {
    return form == "svg" || form == "png";
}

nb::bytes written(const Plan& plan, std::string_view form) {
    return form == "link" ? bytes_from([&] { return to_link(plan); }) : picture_of(plan, form);
}

nb::bytes written(const Solution& solution, std::string_view form) {
    return form == "json" ? bytes_from([&] { return to_json(solution); })
                          : picture_of(solution, form);
}

nb::bytes written(const Sample& sample, std::string_view form) {
    return is_picture(form) ? picture_of(sample, form)
                            : bytes_from([&] { return write_sample(sample, form); });
}

nb::bytes written(const Tails& tails, std::string_view form) {
    return is_picture(form) ? picture_of(tails, form)
                            : bytes_from([&] { return write_tails(tails, form); });
}

nb::bytes written(const PlayResult& games, std::string_view form) {
    return bytes_from([&] { return write_play(games, form); });
}

nb::bytes overlay(const Result& result, const Input& picture, const std::vector<std::string>& rows,
                  std::array<double, 4> box, const std::vector<Pair>& doubtful) {
    const Screenshot screenshot{
        .rows = rows, .doubtful = cells_of(doubtful), .board = {box[0], box[1], box[2], box[3]}};
    return bytes_from(
        [&] { return to_png(std::get<Solution>(result.value), screenshot, read_bitmap(picture)); });
}

}  // namespace

void add_results(nb::module_& module) {
    nb::class_<Histogram>(module, "Histogram")
        .def("mean", &Histogram::mean)
        .def("sd", &Histogram::sd)
        .def("percentile", &Histogram::percentile)
        .def("quantile", [](const Histogram& histogram, double percent) {
            const std::optional<Quantile> quantile = histogram.quantile(percent);
            return quantile ? std::optional(quantile->value) : std::nullopt;
        });
    nb::class_<Result>(module, "Result")
        .def("write",
             [](const Result& result, std::string_view form) {
                 return std::visit([&](const auto& value) { return written(value, form); },
                                   result.value);
             })
        .def("overlay", overlay)
        .def("position",
             [](const Result& result) { return std::get<Solution>(result.value).position; })
        .def("bbbvs", [](const Result& result) { return std::get<Sample>(result.value).bbbv; });
    module.def("win_rate", [](std::int64_t wins, std::int64_t games) {
        const std::optional<WinRate> found = win_rate(wins, games);
        return found ? std::optional(std::tuple(found->rate, found->low, found->high))
                     : std::nullopt;
    });
}

}  // namespace sweepkit::python
