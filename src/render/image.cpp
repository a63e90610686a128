#include "render/image.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "render/stroke_font.h"

namespace sweepkit {
namespace {

constexpr double kFar = std::numeric_limits<double>::max();

std::uint8_t channel(Colour colour, int index) {
    return static_cast<std::uint8_t>(colour >> (16 - 8 * index));
}

double length(double x, double y) {
    return std::sqrt(x * x + y * y);
}

struct Bounds {
    Point least{kFar, kFar};
    Point most{-kFar, -kFar};

    void include(Point point, double reach = 0) {
        least = {std::min(least.x, point.x - reach), std::min(least.y, point.y - reach)};
        most = {std::max(most.x, point.x + reach), std::max(most.y, point.y + reach)};
    }
};

double distance_to(const Stroke& stroke, Point point) {
    const Point along{stroke.to.x - stroke.from.x, stroke.to.y - stroke.from.y};
    const Point off{point.x - stroke.from.x, point.y - stroke.from.y};
    const double square = std::max(along.x * along.x + along.y * along.y, 1e-9);
    const double share = std::clamp((off.x * along.x + off.y * along.y) / square, 0.0, 1.0);
    return length(off.x - share * along.x, off.y - share * along.y) - stroke.width / 2;
}

}  // namespace

/// Paints each shape from its signed distance, which also gives the cover of a pixel on its edge.
class Image::Pen {
  public:
    Pen(Image& image, Point origin, double scale, Colour colour)
        : image_(image), origin_(origin), scale_(scale), colour_(colour) {}

    void operator()(const Rectangle& shape) const {
        const auto [x, y] = shape.corner;
        const double right = x + shape.width;
        const double bottom = y + shape.height;
        (*this)(Polygon{{{x, y}, {right, y}, {right, bottom}, {x, bottom}}});
    }

    void operator()(const Polygon& shape) const {
        Bounds bounds;
        for (const Point corner : shape.corners) bounds.include(corner);
        paint(bounds, [&](Point point) {
            double outside = -kFar;
            Point from = shape.corners.back();
            for (const Point to : shape.corners) {
                const Point along{to.x - from.x, to.y - from.y};
                const double cross = (point.x - from.x) * along.y - (point.y - from.y) * along.x;
                outside = std::max(outside, cross / length(along.x, along.y));
                from = to;
            }
            return outside;
        });
    }

    void operator()(const Circle& shape) const {
        Bounds bounds;
        bounds.include(shape.centre, shape.radius + shape.line_width);
        paint(bounds, [&](Point point) {
            const double outside =
                length(point.x - shape.centre.x, point.y - shape.centre.y) - shape.radius;
            return shape.line_width == 0 ? outside : std::abs(outside) - shape.line_width / 2;
        });
    }

    void operator()(const Stroke& shape) const { paint_strokes({shape}); }

    /// In short pieces, as each costs the area of its bounds.
    void operator()(const Trail& shape) const {
        for (std::size_t i = 1; i < shape.points.size(); ++i) {
            const Point from = shape.points[i - 1];
            const Point step{shape.points[i].x - from.x, shape.points[i].y - from.y};
            const int pieces =
                static_cast<int>(std::min(std::abs(step.x), std::abs(step.y))) / 8 + 1;
            const auto at = [&](int piece) {
                return Point{from.x + step.x * piece / pieces, from.y + step.y * piece / pieces};
            };
            for (int piece = 0; piece < pieces; ++piece)
                paint_strokes({{at(piece), at(piece + 1), shape.width}});
        }
    }

    void operator()(const Label& shape) const {
        for (const auto& glyph : stroke_label(shape)) paint_strokes(glyph);
    }

  private:
    void paint_strokes(const std::vector<Stroke>& strokes) const {
        if (strokes.empty()) return;
        Bounds bounds;
        for (const Stroke& stroke : strokes) {
            bounds.include(stroke.from, stroke.width / 2);
            bounds.include(stroke.to, stroke.width / 2);
        }
        paint(bounds, [&](Point point) {
            double outside = kFar;
            for (const Stroke& stroke : strokes)
                outside = std::min(outside, distance_to(stroke, point));
            return outside;
        });
    }

    template <class Distance>
    void paint(const Bounds& bounds, Distance outside) const {
        const auto pixel_at = [&](double start, double units, int step, std::int64_t most) {
            return std::clamp<std::int64_t>(std::lround(start + units * scale_) + step, 0, most);
        };
        const std::int64_t left = pixel_at(origin_.x, bounds.least.x, -1, image_.width_);
        const std::int64_t right = pixel_at(origin_.x, bounds.most.x, 1, image_.width_);
        const std::int64_t bottom = pixel_at(origin_.y, bounds.most.y, 1, image_.height_);
        for (std::int64_t y = pixel_at(origin_.y, bounds.least.y, -1, image_.height_); y < bottom;
             ++y) {
            for (std::int64_t x = left; x < right; ++x) {
                const Point centre{(static_cast<double>(x) + 0.5 - origin_.x) / scale_,
                                   (static_cast<double>(y) + 0.5 - origin_.y) / scale_};
                blend(image_.pixel(x, y), std::clamp(0.5 - outside(centre) * scale_, 0.0, 1.0));
            }
        }
    }

    void blend(std::uint8_t* pixel, double cover) const {
        for (int i = 0; i < kChannels && cover > 0; ++i) {
            pixel[i] = static_cast<std::uint8_t>(
                std::lround(pixel[i] + (channel(colour_, i) - pixel[i]) * cover));
        }
    }

    Image& image_;
    Point origin_;
    double scale_;
    Colour colour_;
};

void Image::fill(std::int64_t x, std::int64_t y, std::int64_t side, Colour colour) {
    for (std::int64_t row = y; row < y + side; ++row) {
        std::uint8_t* byte = pixel(x, row);
        for (std::int64_t col = 0; col < side; ++col) {
            for (int i = 0; i < kChannels; ++i) *byte++ = channel(colour, i);
        }
    }
}

void Image::paste(std::int64_t x, std::int64_t y, const Image& tile) {
    const std::int64_t row_bytes = tile.width_ * kChannels;
    for (std::int64_t row = 0; row < tile.height_; ++row) {
        std::copy_n(tile.bytes() + row * row_bytes, row_bytes, pixel(x, y + row));
    }
}

void Image::draw(const Drawing& drawing, Point origin, double scale) {
    for (const Figure& figure : drawing) {
        std::visit(Pen(*this, origin, scale, figure.colour), figure.shape);
    }
}

}  // namespace sweepkit
