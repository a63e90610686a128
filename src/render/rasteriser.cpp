#include "render/rasteriser.h"

#include "support/message.h"

#if SWEEPKIT_PNG
#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include "support/unicode.h"

namespace sweepkit {

// The build makes these from third_party/liberation.
std::span<const unsigned char> regular_font_file();
std::span<const unsigned char> bold_font_file();

namespace {

using Contour = std::vector<Point>;

const stbtt_fontinfo& font(bool bold) {
    const auto open = [](std::span<const unsigned char> file) {
        stbtt_fontinfo info{};
        stbtt_InitFont(&info, file.data(), 0);
        return info;
    };
    static const std::array fonts{open(regular_font_file()), open(bold_font_file())};
    return fonts[bold ? 1 : 0];
}

std::vector<int> glyphs_of(std::string_view text, bool bold) {
    std::vector<int> glyphs;
    for (Char next; next = first_char(text), next.size > 0; text.remove_prefix(next.size))
        glyphs.push_back(stbtt_FindGlyphIndex(&font(bold), static_cast<int>(next.code)));
    return glyphs;
}

/// Adds a part of a circle, from one angle to another, in sides too short to see.
void add_arc(Contour& contour, Point centre, double radius, double from, double to) {
    constexpr double kRadiansASide = 0.2;
    const int sides = static_cast<int>(std::abs(to - from) / kRadiansASide) + 1;
    for (int i = 0; i <= sides; ++i) {
        const double angle = from + (to - from) * i / sides;
        contour.push_back(
            {centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)});
    }
}

class Pen {
  public:
    Pen(Image& image, Point origin, double scale, Colour colour)
        : image_(image), origin_(origin), scale_(scale), colour_(colour) {}

    void operator()(const Rectangle& shape) const {
        const auto [x, y] = shape.corner;
        const double right = x + shape.width;
        const double bottom = y + shape.height;
        fill({{x, y}, {right, y}, {right, bottom}, {x, bottom}});
    }

    void operator()(const Polygon& shape) const { fill(shape.corners); }

    /// The inner edge of a ring runs the other way round, which makes it a hole.
    void operator()(const Circle& shape) const {
        constexpr double kTurn = 2 * std::numbers::pi;
        Contour contour;
        add_arc(contour, shape.centre, shape.radius + shape.line_width / 2, 0, kTurn);
        if (shape.line_width > 0)
            add_arc(contour, shape.centre, shape.radius - shape.line_width / 2, kTurn, 0);
        fill(contour);
    }

    void operator()(const Stroke& shape) const {
        constexpr double kHalfTurn = std::numbers::pi;
        const double side =
            std::atan2(shape.to.y - shape.from.y, shape.to.x - shape.from.x) + kHalfTurn / 2;
        Contour contour;
        add_arc(contour, shape.from, shape.width / 2, side, side + kHalfTurn);
        add_arc(contour, shape.to, shape.width / 2, side + kHalfTurn, side + 2 * kHalfTurn);
        fill(contour);
    }

    /// A long diagonal goes in pieces, as each costs the area of its bounds.
    void operator()(const Trail& shape) const {
        for (std::size_t i = 1; i < shape.points.size(); ++i) {
            const Point from = shape.points[i - 1];
            const Point step{shape.points[i].x - from.x, shape.points[i].y - from.y};
            const int pieces =
                static_cast<int>(std::min(std::abs(step.x), std::abs(step.y))) / 32 + 1;
            const auto at = [&](int piece) {
                return Point{from.x + step.x * piece / pieces, from.y + step.y * piece / pieces};
            };
            for (int piece = 0; piece < pieces; ++piece)
                (*this)(Stroke{at(piece), at(piece + 1), shape.width});
        }
    }

    void operator()(const Label& shape) const {
        const stbtt_fontinfo* const face = &font(shape.bold);
        const float scale =
            stbtt_ScaleForMappingEmToPixels(face, static_cast<float>(shape.size * scale_));
        const auto advance = [&](int glyph) {
            int units = 0;
            stbtt_GetGlyphHMetrics(face, glyph, &units, nullptr);
            return static_cast<double>(scale) * units;
        };
        const std::vector<int> glyphs = glyphs_of(shape.text, shape.bold);
        Point pen = in_pixels(shape.start);
        for (const int glyph : glyphs) pen.x -= shape.centred ? advance(glyph) / 2 : 0;
        for (const int glyph : glyphs) {
            const double left = std::floor(pen.x);
            const auto shift = static_cast<float>(pen.x - left);
            std::array<int, 4> box{};
            stbtt_GetGlyphBitmapBoxSubpixel(face, glyph, scale, scale, shift, 0, box.data(),
                                            &box[1], &box[2], &box[3]);
            Coverage cover(box[2] - box[0], box[3] - box[1]);
            stbtt_MakeGlyphBitmapSubpixel(face, cover.values.data(), cover.width, cover.height,
                                          cover.width, scale, scale, shift, 0, glyph);
            image_.blend(std::lround(left) + box[0], std::lround(pen.y) + box[1], cover, colour_);
            pen.x += advance(glyph);
        }
    }

  private:
    [[nodiscard]] Point in_pixels(Point point) const {
        return {origin_.x + point.x * scale_, origin_.y + point.y * scale_};
    }

    void fill(Contour contour) const {
        for (Point& point : contour) point = in_pixels(point);
        Point least = contour.front();
        Point most = least;
        for (const auto [x, y] : contour) {
            least = {std::floor(std::min(least.x, x)), std::floor(std::min(least.y, y))};
            most = {std::ceil(std::max(most.x, x)), std::ceil(std::max(most.y, y))};
        }
        Coverage cover(static_cast<int>(most.x - least.x), static_cast<int>(most.y - least.y));
        if (cover.values.empty()) return;

        // A vertex has 16 bits, so a smaller shape gets finer ones.
        const double unit = std::max(cover.width, cover.height) / 32000.0;
        std::vector<stbtt_vertex> vertices(contour.size() + 1);
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            const auto [x, y] = contour[i % contour.size()];
            vertices[i].type = i == 0 ? STBTT_vmove : STBTT_vline;
            vertices[i].x = static_cast<std::int16_t>(std::lround((x - least.x) / unit));
            vertices[i].y = static_cast<std::int16_t>(std::lround((y - least.y) / unit));
        }
        stbtt__bitmap bitmap{cover.width, cover.height, cover.width, cover.values.data()};
        stbtt_Rasterize(&bitmap, 1, vertices.data(), static_cast<int>(vertices.size()),
                        static_cast<float>(unit), static_cast<float>(unit), 0, 0, 0, 0, 0, nullptr);
        image_.blend(std::lround(least.x), std::lround(least.y), cover, colour_);
    }

    Image& image_;
    Point origin_;
    double scale_;
    Colour colour_;
};

}  // namespace

void rasterise(const Drawing& drawing, Point origin, double scale, Image& image) {
    for (const Figure& figure : drawing)
        std::visit(Pen(image, origin, scale, figure.colour), figure.shape);
}

bool font_has(std::string_view text) {
    const std::vector<int> glyphs = glyphs_of(text, false);
    return std::find(glyphs.begin(), glyphs.end(), 0) == glyphs.end();
}

}  // namespace sweepkit
#else
namespace sweepkit {

void rasterise(const Drawing& /*drawing*/, Point /*origin*/, double /*scale*/, Image& /*image*/) {
    throw Error(message(Code::kNoPng));
}

bool font_has(std::string_view /*text*/) {
    return false;
}

}  // namespace sweepkit
#endif
