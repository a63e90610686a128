// The pixels of a picture.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace sweepkit {

/// Twice an 8K screen.
inline constexpr std::int64_t kMaxPixels = std::int64_t{1} << 26;

/// A part of a picture, in pixels from its top left corner.
struct PixelBox {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    friend bool operator==(const PixelBox&, const PixelBox&) = default;
};

/// Red, green and blue, a byte each, row by row from the top.
class Bitmap {
  public:
    static constexpr int kChannels = 3;

    Bitmap() = default;
    /// Makes a black picture. Throws Error for a negative side, or more than kMaxPixels.
    Bitmap(std::int64_t width, std::int64_t height);
    /// From 1 byte a pixel (grey), 3, or 4 (with alpha, which is laid over white). Throws Error for
    /// any other number.
    Bitmap(std::int64_t width, std::int64_t height, std::span<const std::uint8_t> bytes);

    [[nodiscard]] int width() const noexcept { return width_; }
    [[nodiscard]] int height() const noexcept { return height_; }

    /// The pixel's first byte. As in std::vector, the place is not checked.
    [[nodiscard]] const std::uint8_t* at(std::int64_t x, std::int64_t y) const noexcept {
        return bytes_.data() + (y * width_ + x) * kChannels;
    }
    [[nodiscard]] std::uint8_t* at(std::int64_t x, std::int64_t y) noexcept {
        return bytes_.data() + (y * width_ + x) * kChannels;
    }

    friend bool operator==(const Bitmap&, const Bitmap&) = default;

  private:
    int width_ = 0;
    int height_ = 0;
    std::vector<std::uint8_t> bytes_;
};

}  // namespace sweepkit
