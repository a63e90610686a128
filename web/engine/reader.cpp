// The one call of the module that reads screenshots.
#include "call.h"

namespace sweepkit::web {

Json dispatch(Call& call) {
    const Bitmap picture(
        call.whole("width"), call.whole("height"),
        {reinterpret_cast<const std::uint8_t*>(call.data.data()), call.data.size()});
    ScreenshotOptions options;
    if (call.arguments.contains("rows")) options.rows = call.whole("rows");
    if (call.arguments.contains("cols")) options.cols = call.whole("cols");
    if (call.arguments.contains("crop")) {
        const auto at = [&](int index) {
            return static_cast<double>(whole_of(call.arguments["crop"].at(index), "crop"));
        };
        options.crop = PixelBox{at(0), at(1), at(2), at(3)};
    }
    const Screenshot screenshot = read_screenshot(picture, options);
    call.reply_data = write_position(screenshot.position);
    return json_of(sweepkit::data_of(screenshot, spell_property));
}

}  // namespace sweepkit::web
