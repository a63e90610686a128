#include <array>
#include <cmath>
#include <new>

#include "render/image.h"
#include "render/picture.h"
#include "render/rasteriser.h"
#include "support/message.h"

#if SWEEPKIT_PNG
#include <png.h>
#endif

namespace sweepkit {

#if SWEEPKIT_PNG
namespace {

/// libpng reports a fault by a jump, which must pass over nothing that has a destructor.
bool write_png(png_structp png, png_infop info, const Image& image) {
    // NOLINTNEXTLINE(modernize-avoid-setjmp-longjmp)
    if (setjmp(png_jmpbuf(png)) != 0) return false;
    png_set_IHDR(png, info, static_cast<png_uint_32>(image.width()),
                 static_cast<png_uint_32>(image.height()), 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    // Flat colours and repeated cells pack as well like this, in a sixth of the time.
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_compression_level(png, 3);
    png_set_compression_mem_level(png, 6);
    png_write_info(png, info);
    for (std::int64_t row = 0; row < image.height(); ++row)
        png_write_row(png, &image.bytes()[row * image.width() * Image::kChannels]);
    png_write_end(png, info);
    return true;
}

struct PngOutput {
    std::string bytes;
    std::array<char, 128> fault{};

    static void add(png_structp png, png_bytep data, std::size_t size) {
        bool is_full = false;
        try {
            static_cast<PngOutput*>(png_get_io_ptr(png))->bytes.append(data, data + size);
        } catch (const std::bad_alloc&) {
            is_full = true;  // A jump must not leave a handler.
        }
        if (is_full) png_error(png, "out of memory");
    }

    static void fail(png_structp png, png_const_charp words) {
        auto& fault = static_cast<PngOutput*>(png_get_error_ptr(png))->fault;
        std::string_view(words).copy(fault.data(), fault.size() - 1);
        png_longjmp(png, 1);
    }
};

}  // namespace
#endif

std::string png_of([[maybe_unused]] const Image& image) {
#if SWEEPKIT_PNG
    PngOutput output;
    png_structp png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, &output, PngOutput::fail, nullptr);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &output, PngOutput::add, nullptr);
    const bool is_written = info != nullptr && write_png(png, info, image);
    png_destroy_write_struct(&png, &info);
    if (!is_written) throw Error(message(Code::kPngFailed, std::string_view(output.fault.data())));
    return std::move(output.bytes);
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
    // A large picture is shrunk to fit a screen anyway.
    constexpr double kLargeArea = 1 << 22;
    return png_of(image_of(picture, picture.width * picture.height < kLargeArea ? 1.5 : 1));
}

}  // namespace sweepkit
