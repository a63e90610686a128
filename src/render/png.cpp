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

namespace {

#if SWEEPKIT_PNG
/// Takes the rows of a picture from the top, some at a time.
class PngWriter {
  public:
    PngWriter(std::int64_t width, std::int64_t height) : PngWriter() {
        if (info_ == nullptr) throw std::bad_alloc();
        guarded([&] {
            png_set_write_fn(png_, this, take_bytes, nullptr);
            png_set_IHDR(png_, info_, static_cast<png_uint_32>(width),
                         static_cast<png_uint_32>(height), 8, PNG_COLOR_TYPE_RGB,
                         PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
            png_set_sRGB(png_, info_, PNG_sRGB_INTENT_PERCEPTUAL);
            // Flat colours and repeated cells pack as well like this, in a sixth of the time.
            png_set_filter(png_, 0, PNG_FILTER_NONE);
            png_set_compression_level(png_, 3);
            png_set_compression_mem_level(png_, 6);
            png_write_info(png_, info_);
        });
    }
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;
    ~PngWriter() { png_destroy_write_struct(&png_, &info_); }

    void add(const Image& rows) {
        guarded([&] {
            for (std::int64_t row = 0; row < rows.height(); ++row)
                png_write_row(png_, &rows.bytes()[row * rows.width() * Image::kChannels]);
        });
    }

    std::string finish() {
        guarded([&] { png_write_end(png_, info_); });
        return std::move(bytes_);
    }

  private:
    /// Once this has run, the destructor does too, even if the other constructor throws.
    PngWriter() = default;

    /// libpng reports a fault by a jump, which must pass over nothing that has a destructor.
    template <class Step>
    void guarded(Step step) {
        // NOLINTNEXTLINE(modernize-avoid-setjmp-longjmp)
        if (setjmp(png_jmpbuf(png_)) != 0)
            throw Error(message(Code::kPngFailed, std::string_view(fault_.data())));
        step();
    }

    static void take_bytes(png_structp png, png_bytep data, std::size_t size) {
        bool is_full = false;
        try {
            static_cast<PngWriter*>(png_get_io_ptr(png))->bytes_.append(data, data + size);
        } catch (const std::bad_alloc&) {
            is_full = true;  // A jump must not leave a handler.
        }
        if (is_full) png_error(png, "out of memory");
    }

    static void fail(png_structp png, png_const_charp words) {
        auto& fault = static_cast<PngWriter*>(png_get_error_ptr(png))->fault_;
        std::string_view(words).copy(fault.data(), fault.size() - 1);
        png_longjmp(png, 1);
    }

    std::string bytes_;
    std::array<char, 128> fault_{};
    png_structp png_ = png_create_write_struct(PNG_LIBPNG_VER_STRING, this, fail, nullptr);
    png_infop info_ = png_create_info_struct(png_);
};
#else
struct PngWriter {
    PngWriter(std::int64_t /*width*/, std::int64_t /*height*/) {
        throw Error(message(Code::kNoPng));
    }
    void add(const Image& /*rows*/) {}
    static std::string finish() { return {}; }
};
#endif

double scale_within_limit(const Picture& picture, double scale) {
    constexpr double kMostPixels = 1 << 25;
    return std::min(scale, std::sqrt(kMostPixels / (picture.width * picture.height)));
}

}  // namespace

std::string png_of(const Image& image) {
    PngWriter writer(image.width(), image.height());
    writer.add(image);
    return writer.finish();
}

Image image_of(const Picture& picture, double scale) {
    scale = scale_within_limit(picture, scale);
    Image image(std::lround(picture.width * scale), std::lround(picture.height * scale));
    rasterise(picture.drawing, {}, scale, image);
    return image;
}

std::string png_of(const Picture& picture) {
    // A large picture is shrunk to fit a screen anyway.
    constexpr double kLargeArea = 1 << 22;
    const double scale =
        scale_within_limit(picture, picture.width * picture.height < kLargeArea ? 1.5 : 1);
    const std::int64_t width = std::lround(picture.width * scale);
    const std::int64_t height = std::lround(picture.height * scale);
    PngWriter writer(width, height);
    rasterise_in_bands(picture.drawing, scale, width, height,
                       [&](const Image& band) { writer.add(band); });
    return writer.finish();
}

}  // namespace sweepkit
