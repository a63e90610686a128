#include "io/exif.h"

#include <algorithm>
#include <cstdint>

namespace sweepkit {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kExifHead = "Exif\0\0"sv;

/// Sizes come from the file, so what lies past its end is left out.
std::string_view slice(std::string_view bytes, std::uint64_t from, std::uint64_t size) {
    from = std::min<std::uint64_t>(from, bytes.size());
    return bytes.substr(from, std::min<std::uint64_t>(size, bytes.size()));
}

std::uint64_t number_at(std::string_view bytes, std::uint64_t at, int size, bool is_big_endian) {
    std::uint64_t number = 0;
    int shift = 0;
    for (const char byte : slice(bytes, at, size)) {
        const std::uint64_t value = static_cast<std::uint8_t>(byte);
        number = is_big_endian ? number << 8 | value : number | value << shift;
        shift += 8;
    }
    return number;
}

/// From 1 to 8, as TIFF numbers them.
int orientation_in(std::string_view exif) {
    constexpr std::uint64_t kOrientationTag = 0x112;
    constexpr std::uint64_t kEntrySize = 12;
    if (exif.starts_with(kExifHead)) exif.remove_prefix(kExifHead.size());
    const auto number = [&](std::uint64_t at, int size) {
        return number_at(exif, at, size, exif.starts_with("MM"));
    };
    const std::uint64_t directory = number(4, 4);
    for (std::uint64_t i = 0; i < number(directory, 2); ++i) {
        const std::uint64_t entry = directory + 2 + kEntrySize * i;
        const std::uint64_t value = number(entry + 8, 2);
        if (number(entry, 2) == kOrientationTag && value >= 1 && value <= 8)
            return static_cast<int>(value);
    }
    return 1;
}

}  // namespace

std::string_view exif_of_jpeg(std::string_view file) {
    for (std::uint64_t at = 2; slice(file, at, 1) == "\xFF" && slice(file, at + 1, 1) != "\xDA";) {
        const std::string_view segment = slice(file, at + 2, number_at(file, at + 2, 2, true));
        if (slice(file, at + 1, 1) == "\xE1" && slice(segment, 2, kExifHead.size()) == kExifHead)
            return segment.substr(2);
        at += 2 + segment.size();
    }
    return {};
}

std::string_view exif_of_png(std::string_view file) {
    for (std::uint64_t at = 8; at < file.size();) {
        const std::string_view chunk = slice(file, at + 8, number_at(file, at, 4, true));
        if (slice(file, at + 4, 4) == "eXIf") return chunk;
        at += 12 + chunk.size();
    }
    return {};
}

std::string_view exif_of_webp(std::string_view file) {
    for (std::uint64_t at = 12; at < file.size();) {
        const std::string_view chunk = slice(file, at + 8, number_at(file, at + 4, 4, false));
        if (slice(file, at, 4) == "EXIF") return chunk;
        at += 8 + chunk.size() + chunk.size() % 2;
    }
    return {};
}

Bitmap upright(Bitmap picture, std::string_view exif) {
    const int orientation = orientation_in(exif);
    if (orientation == 1) return picture;
    const bool swaps = orientation >= 5;
    const bool flips_across = orientation % 4 >= 2;
    const bool flips_down = swaps ? orientation >= 7 : orientation >= 3;
    const int width = swaps ? picture.height() : picture.width();
    const int height = swaps ? picture.width() : picture.height();
    Bitmap turned(width, height);
    for (int y = 0; y < height; ++y) {
        const int down = flips_down ? height - 1 - y : y;
        for (int x = 0; x < width; ++x) {
            const int across = flips_across ? width - 1 - x : x;
            std::copy_n(swaps ? picture.at(down, across) : picture.at(across, down),
                        Bitmap::kChannels, turned.at(x, y));
        }
    }
    return turned;
}

}  // namespace sweepkit
