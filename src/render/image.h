// Pixels.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "render/drawing.h"
#include "sweepkit/io/bitmap.h"

namespace sweepkit {

/// How much of each pixel a shape covers, from 0 to 255, row by row.
struct Coverage {
    Coverage(int across, int down)
        : width(across), height(down), values(static_cast<std::size_t>(across) * down) {}

    int width;
    int height;
    std::vector<std::uint8_t> values;
};

class Image {
  public:
    static constexpr int kChannels = 3;

    /// Makes a white image.
    Image(std::int64_t width, std::int64_t height) { clear(width, height); }

    /// Makes it white again, at any size.
    void clear(std::int64_t width, std::int64_t height) {
        width_ = width;
        height_ = height;
        bytes_.assign(width * height * kChannels, 0xFF);
    }

    [[nodiscard]] std::int64_t width() const { return width_; }
    [[nodiscard]] std::int64_t height() const { return height_; }
    /// Red, green and blue, row by row.
    [[nodiscard]] std::span<const std::uint8_t> bytes() const { return bytes_; }

    // The shapes must stay inside the image.
    void fill(std::int64_t x, std::int64_t y, std::int64_t side, Colour colour);
    void paste(std::int64_t x, std::int64_t y, const Image& tile);
    void paste(std::int64_t x, std::int64_t y, const Bitmap& bitmap);

    /// Paints a shape whose top left corner is there. What lies outside the image is left out.
    void blend(std::int64_t x, std::int64_t y, const Coverage& cover, Colour colour);
    /// The same for a rectangle in pixels.
    void blend(const Rectangle& box, Colour colour);

  private:
    std::uint8_t* pixel(std::int64_t x, std::int64_t y) {
        return &bytes_[(y * width_ + x) * kChannels];
    }

    std::int64_t width_ = 0;
    std::int64_t height_ = 0;
    std::vector<std::uint8_t> bytes_;
};

}  // namespace sweepkit
