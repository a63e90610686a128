// Screenshots: their pixels, what is read from them, and drawing over them.
#include "module.h"

namespace sweepkit::python {
namespace {

Input input_of_pixels(std::int64_t width, std::int64_t height, const nb::bytes& bytes) {
    const std::span pixels(static_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    const GilRelease unlocked;
    return Input::pixels(Bitmap(width, height, pixels));
}

/// The position, and the record of its screenshot or None.
nb::tuple find_position(const Input& input, std::optional<std::int64_t> mines,
                        std::optional<double> at) {
    Position position;
    Data record;
    Supervisor().run([&] {
        position = read_position(input, {mines, at, false, [&](const Screenshot& screenshot) {
                                             record = sweepkit::data_of(screenshot, spell_keyword);
                                         }});
    });
    return nb::make_tuple(std::move(position), object_of(record));
}

}  // namespace

nb::bytes overlay_of(const Solution& solution, const Underlay& underlay) {
    const auto [x, y, width, height] = std::get<2>(underlay);
    const Screenshot screenshot{.rows = std::get<1>(underlay),
                                .doubtful = cells_of(std::get<3>(underlay)),
                                .board = {x, y, width, height}};
    return bytes_from(
        [&] { return to_png(solution, screenshot, read_bitmap(std::get<Input>(underlay))); });
}

void add_screenshots(nb::module_& module) {
    module.def("input_of_pixels", input_of_pixels);
    module.def("read_position", find_position, nb::arg(), nb::arg().none(), nb::arg().none());
}

}  // namespace sweepkit::python
