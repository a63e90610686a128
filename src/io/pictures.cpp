#include "io/pictures.h"

#include <memory>

#include "io/exif.h"
#include "support/message.h"

#if SWEEPKIT_PNG
#include <png.h>

#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#include <stb_image.h>
#endif
#if SWEEPKIT_JPEG
#include <turbojpeg.h>
#endif
#if SWEEPKIT_WEBP
#include <webp/decode.h>
#endif

namespace sweepkit {
namespace {

using FileBytes = std::span<const std::uint8_t>;

[[noreturn, maybe_unused]] void refuse_damaged(std::string_view kind, const Data& reason) {
    throw Error(message(Code::kDamagedPicture, kind, reason));
}

#if SWEEPKIT_PNG
Bitmap decode_png(FileBytes file) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, decltype(&png_image_free)> owner(&png, png_image_free);
    if (png_image_begin_read_from_memory(&png, file.data(), file.size()) == 0)
        refuse_damaged("PNG", std::string_view(png.message));
    Bitmap bitmap(png.width, png.height);
    png.format = PNG_FORMAT_RGB;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    const png_color white{255, 255, 255};
    if (png_image_finish_read(&png, &white, bitmap.at(0, 0), 0, nullptr) == 0)
        refuse_damaged("PNG", std::string_view(png.message));
    return bitmap;
}

/// A BMP, or a GIF's first frame. stb takes bytes past the end of a file as zeros, so its reads are
/// watched.
Bitmap decode_with_stb(FileBytes file, std::string_view kind) {
    // A BMP's fourth channel is seldom alpha.
    const int wanted = kind == "GIF" ? 4 : Bitmap::kChannels;
    int width = 0;
    int height = 0;
    int channels = 0;
    if (stbi_info_from_memory(file.data(), static_cast<int>(file.size()), &width, &height,
                              &channels) == 0)
        refuse_damaged(kind, std::string_view(stbi_failure_reason()));
    check_picture_size(width, std::abs(std::int64_t{height}));
    struct Reader {
        FileBytes rest;
        bool is_cut = false;
    } reader{file};
    const stbi_io_callbacks calls{
        [](void* user, char* data, int size) {
            auto& [rest, is_cut] = *static_cast<Reader*>(user);
            const std::size_t count = std::min<std::size_t>(size, rest.size());
            std::copy_n(rest.begin(), count, data);
            rest = rest.subspan(count);
            is_cut |= count == 0;
            return static_cast<int>(count);
        },
        [](void* user, int count) {
            FileBytes& rest = static_cast<Reader*>(user)->rest;
            rest = rest.subspan(std::min<std::size_t>(count, rest.size()));
        },
        [](void* user) { return static_cast<int>(static_cast<Reader*>(user)->rest.empty()); }};
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_callbacks(&calls, &reader, &width, &height, &channels, wanted),
        stbi_image_free);
    if (!pixels) refuse_damaged(kind, std::string_view(stbi_failure_reason()));
    if (reader.is_cut) refuse_damaged(kind, message_value(Code::kPictureCutShort));
    return {width, height, {pixels.get(), std::size_t{1} * wanted * width * height}};
}
#endif

#if SWEEPKIT_JPEG
Bitmap decode_jpeg(FileBytes file) {
    const std::unique_ptr<void, decltype(&tjDestroy)> jpeg(tjInitDecompress(), tjDestroy);
    // Phones write many a file that libjpeg warns of, and then decodes whole. Of one that is cut
    // short, it would make up the rest.
    const auto check = [&](int status) {
        if (status == 0) return;
        const std::string_view reason = tjGetErrorStr2(jpeg.get());
        if (tjGetErrorCode(jpeg.get()) == TJERR_FATAL ||
            reason.find("premature end of data") != std::string_view::npos)
            refuse_damaged("JPEG", reason);
    };
    // With its end marker, a file that lacks only that is told from one that lacks pixels.
    std::vector<std::uint8_t> ended(file.begin(), file.end());
    ended.insert(ended.end(), {0xFF, 0xD9});
    file = ended;
    int width = 0;
    int height = 0;
    int unused = 0;
    check(tjDecompressHeader3(jpeg.get(), file.data(), file.size(), &width, &height, &unused,
                              &unused));
    Bitmap bitmap(width, height);
    check(tjDecompress2(jpeg.get(), file.data(), file.size(), bitmap.at(0, 0), width, 0, height,
                        TJPF_RGB, TJFLAG_LIMITSCANS));
    return bitmap;
}
#endif

#if SWEEPKIT_WEBP
Bitmap decode_webp(FileBytes file) {
    const auto refuse = [] { refuse_damaged("WebP", message_value(Code::kPictureNotStill)); };
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(file.data(), file.size(), &features) != VP8_STATUS_OK) refuse();
    int width = features.width;
    int height = features.height;
    check_picture_size(width, height);
    if (features.has_alpha == 0) {
        Bitmap bitmap(width, height);
        const int stride = Bitmap::kChannels * width;
        if (WebPDecodeRGBInto(file.data(), file.size(), bitmap.at(0, 0),
                              std::size_t{1} * stride * height, stride) == nullptr)
            refuse();
        return bitmap;
    }
    const std::unique_ptr<std::uint8_t, decltype(&WebPFree)> pixels(
        WebPDecodeRGBA(file.data(), file.size(), &width, &height), WebPFree);
    if (!pixels) refuse();
    return {width, height, {pixels.get(), std::size_t{4} * width * height}};
}
#endif

/// Empty for anything else.
std::string_view picture_kind(std::string_view head) {
    using namespace std::string_view_literals;
    if (head.starts_with("\x89PNG\r\n\x1A\n")) return "PNG";
    // Three bytes alone could be the size of an MBF.
    if (head.starts_with("\xFF\xD8\xFF") && head.size() > 3 &&
        static_cast<std::uint8_t>(head[3]) >= 0xC0)
        return "JPEG";
    if (head.size() < kPictureHead) return {};
    if (head.starts_with("GIF87a") || head.starts_with("GIF89a")) return "GIF";
    if (head.starts_with("RIFF") && head.substr(8, 4) == "WEBP") return "WebP";
    const bool has_header_size = "\x0C\x28\x38\x6C\x7C"sv.find(head[14]) != std::string::npos &&
                                 head.substr(15, 3) == "\0\0\0"sv;
    return head.starts_with("BM") && has_header_size ? "BMP" : "";
}

}  // namespace

bool is_picture_file(std::string_view head) {
    return !picture_kind(head).empty();
}

Bitmap decode_picture(std::string_view file) {
    const std::string_view kind = picture_kind(file);
    if (kind.empty()) throw Error(message(Code::kNotAPicture));
    [[maybe_unused]] const FileBytes bytes(reinterpret_cast<const std::uint8_t*>(file.data()),
                                           file.size());
#if SWEEPKIT_PNG
    if (kind == "PNG") return upright(decode_png(bytes), exif_of_png(file));
    if (kind == "BMP" || kind == "GIF") return decode_with_stb(bytes, kind);
#endif
#if SWEEPKIT_JPEG
    if (kind == "JPEG") return upright(decode_jpeg(bytes), exif_of_jpeg(file));
#endif
#if SWEEPKIT_WEBP
    if (kind == "WebP") return upright(decode_webp(bytes), exif_of_webp(file));
#endif
    throw Error(message(Code::kNoPictureDecoder, kind));
}

}  // namespace sweepkit
