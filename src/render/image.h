// Pixels, and drawings turned into them.
#pragma once

#include <cstdint>
#include <vector>

#include "render/drawing.h"

namespace sweepkit {

class Image {
  public:
    static constexpr int kChannels = 3;

    /// A white one.
    Image(std::int64_t width, std::int64_t height)
        : width_(width), height_(height), bytes_(width * height * kChannels, 0xFF) {}

    [[nodiscard]] std::int64_t width() const { return width_; }
    [[nodiscard]] std::int64_t height() const { return height_; }
    /// Red, green and blue, row by row.
    [[nodiscard]] const std::uint8_t* bytes() const { return bytes_.data(); }

    // These two must stay inside the image.
    void fill(std::int64_t x, std::int64_t y, std::int64_t side, Colour colour);
    void paste(std::int64_t x, std::int64_t y, const Image& tile);

    /// Draws with smooth edges, `scale` pixels to a unit, from the pixel position `origin`.
    void draw(const Drawing& drawing, Point origin, double scale);

  private:
    class Pen;

    std::uint8_t* pixel(std::int64_t x, std::int64_t y) {
        return &bytes_[(y * width_ + x) * kChannels];
    }

    std::int64_t width_;
    std::int64_t height_;
    std::vector<std::uint8_t> bytes_;
};

}  // namespace sweepkit
