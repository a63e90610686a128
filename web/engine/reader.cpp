// The one call of the module that reads screenshots.
#include "call.h"

namespace sweepkit::web {

Data dispatch(Call& call) {
    const Bitmap picture(
        call.whole("width"), call.whole("height"),
        {reinterpret_cast<const std::uint8_t*>(call.data.data()), call.data.size()});
    ReadOptions options;
    if (call.has("rows")) options.rows = call.whole("rows");
    if (call.has("cols")) options.cols = call.whole("cols");
    if (call.has("crop")) {
        const auto at = [&](int i) {
            return static_cast<double>(whole_of(call.list("crop").at(i), "crop"));
        };
        options.crop = PixelBox{at(0), at(1), at(2), at(3)};
    }
    const Screenshot screenshot = read_screenshot(picture, options);
    call.reply.write(write_position(screenshot.position));
    return record_of(screenshot, spell_property);
}

}  // namespace sweepkit::web
