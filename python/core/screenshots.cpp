// Screenshots: their pixels, and what is read from them.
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
    InterruptibleWork().run([&] {
        position = read_position(input, {mines, at, [&](const Screenshot& screenshot) {
                                             record = record_of(screenshot, spell_keyword);
                                         }});
    });
    return nb::make_tuple(std::move(position), object_of(record));
}

}  // namespace

void add_screenshots(nb::module_& module) {
    module.def("input_of_pixels", input_of_pixels);
    module.def("read_position", find_position, nb::arg(), nb::arg().none(), nb::arg().none());
}

}  // namespace sweepkit::python
