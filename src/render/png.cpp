#include <cmath>
#include <memory>

#include "render/image.h"
#include "render/picture.h"
#include "render/rasteriser.h"
#include "support/message.h"

#if SWEEPKIT_PNG
#include <png.h>
#endif

namespace sweepkit {

std::string png_of([[maybe_unused]] const Image& image) {
#if SWEEPKIT_PNG
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = static_cast<png_uint_32>(image.width());
    png.height = static_cast<png_uint_32>(image.height());
    png.format = PNG_FORMAT_RGB;
    // Full compression takes seconds on the largest pictures.
    if (image.width() * image.height() > 1 << 21) png.flags = PNG_IMAGE_FLAG_FAST;

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    // The buffer is not zeroed, as most of it is never touched.
    const std::unique_ptr<char[]> bytes(new char[size]);
    if (png_image_write_to_memory(&png, bytes.get(), &size, 0, image.bytes().data(), 0, nullptr) ==
        0) {
        throw Error(message(Code::kPngFailed, std::string_view(png.message)));
    }
    return {bytes.get(), size};
#else
    throw Error(message(Code::kNoPng));
#endif
}

Image image_of(const Picture& picture, double scale) {
    constexpr double kMostPixels = 1 << 25;
    scale = std::min(scale, std::sqrt(kMostPixels / (picture.width * picture.height)));
    Image image(std::lround(picture.width * scale), std::lround(picture.height * scale));
    rasterise(picture.drawing, {}, scale, image);
    return image;
}

std::string png_of(const Picture& picture) {
    return png_of(image_of(picture, 1.5));
}

}  // namespace sweepkit
