#include "render/rasteriser.h"

#include "support/message.h"

#if SWEEPKIT_PNG
#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <span>
#include <tuple>
#include <unordered_map>

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include "render/system_font.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit {

// The build makes these from third_party/liberation.
std::span<const unsigned char> regular_font_file();
std::span<const unsigned char> bold_font_file();

namespace {

using Contour = std::vector<Point>;

stbtt_fontinfo open_font(const unsigned char* file, int face) {
    stbtt_fontinfo info{};
    const int offset = stbtt_GetFontOffsetForIndex(file, face);
    return offset >= 0 && stbtt_InitFont(&info, file, offset) != 0 ? info : stbtt_fontinfo{};
}

const stbtt_fontinfo& built_in_font(bool bold) {
    static const std::array fonts{open_font(regular_font_file().data(), 0),
                                  open_font(bold_font_file().data(), 0)};
    return fonts[bold ? 1 : 0];
}

/// Without one, it has no glyphs. It is never freed, as a thread may be drawing when the program
/// exits.
const stbtt_fontinfo& chinese_font() {
    static const auto* const file = new FontFile(read_chinese_font());
    static const stbtt_fontinfo font =
        file->bytes.empty()
            ? stbtt_fontinfo{}
            : open_font(reinterpret_cast<const unsigned char*>(file->bytes.data()), file->face);
    return font;
}

struct Glyph {
    const stbtt_fontinfo* font;
    int index;  ///< 0 is the box for a missing character.

    [[nodiscard]] float scale_for(double size) const {
        return stbtt_ScaleForMappingEmToPixels(font, static_cast<float>(size));
    }
    [[nodiscard]] double advance(double size) const {
        int units = 0;
        stbtt_GetGlyphHMetrics(font, index, &units, nullptr);
        return static_cast<double>(scale_for(size)) * units;
    }
};

std::vector<Glyph> glyphs_of(std::string_view text, bool bold) {
    std::vector<Glyph> glyphs;
    for (Char next; next = first_char(text), next.size > 0; text.remove_prefix(next.size)) {
        const auto find_in = [&](const stbtt_fontinfo& font) {
            return Glyph{&font, font.numGlyphs > 0
                                    ? stbtt_FindGlyphIndex(&font, static_cast<int>(next.code))
                                    : 0};
        };
        const Glyph own = find_in(built_in_font(bold));
        const Glyph found = own.index != 0 ? own : find_in(chinese_font());
        glyphs.push_back(found.index != 0 ? found : own);
    }
    return glyphs;
}

/// The pixels of a glyph, and where they are from the pen.
struct GlyphImage {
    Coverage cover;
    int left;
    int top;
};

GlyphImage draw_glyph(const Glyph& glyph, double size, float shift) {
    const float scale = glyph.scale_for(size);
    std::array<int, 4> box{};
    stbtt_GetGlyphBitmapBoxSubpixel(glyph.font, glyph.index, scale, scale, shift, 0, box.data(),
                                    &box[1], &box[2], &box[3]);
    Coverage cover(box[2] - box[0], box[3] - box[1]);
    stbtt_MakeGlyphBitmapSubpixel(glyph.font, cover.values.data(), cover.width, cover.height,
                                  cover.width, scale, scale, shift, 0, glyph.index);
    return {std::move(cover), box[0], box[1]};
}

/// Adds a part of a circle, from one angle to another, in sides too short to see.
void add_arc(Contour& contour, Point centre, double radius, double from, double to) {
    constexpr double kRadiansASide = 0.2;
    const int sides = static_cast<int>(std::abs(to - from) / kRadiansASide) + 1;
    const Point turn{std::cos((to - from) / sides), std::sin((to - from) / sides)};
    Point arm{radius * std::cos(from), radius * std::sin(from)};
    contour.reserve(contour.size() + sides + 1);
    for (int i = 0; i <= sides; ++i) {
        contour.push_back({centre.x + arm.x, centre.y + arm.y});
        arm = {arm.x * turn.x - arm.y * turn.y, arm.x * turn.y + arm.y * turn.x};
    }
}

/// The top and the bottom between which a shape lies.
struct Extent {
    using Ends = std::pair<double, double>;

    static Ends of_points(std::span<const Point> points, double margin) {
        Ends ends{HUGE_VAL, -HUGE_VAL};
        for (const Point point : points)
            ends = {std::min(ends.first, point.y - margin),
                    std::max(ends.second, point.y + margin)};
        return ends;
    }
    Ends operator()(const Rectangle& box) const {
        return {box.corner.y, box.corner.y + box.height};
    }
    Ends operator()(const Polygon& shape) const { return of_points(shape.corners, 0); }
    Ends operator()(const Circle& shape) const {
        return of_points({&shape.centre, 1}, shape.radius + shape.line_width);
    }
    Ends operator()(const Stroke& shape) const {
        return of_points(std::array{shape.from, shape.to}, shape.width);
    }
    Ends operator()(const Trail& shape) const { return of_points(shape.points, shape.width); }
    Ends operator()(const Label& shape) const {
        return of_points({&shape.start, 1}, 1.5 * shape.size);
    }
};

/// A board has the same few small shapes over and over, so the pen keeps their pixels.
class Pen {
  public:
    Pen(Image& image, Point origin, double scale) : image_(image), origin_(origin), scale_(scale) {}

    /// From now on, the image's first row is this one of the picture.
    void begin_band(std::int64_t top) { top_ = top; }

    void draw(const Figure& figure) {
        colour_ = figure.colour;
        std::visit(*this, figure.shape);
    }

    void operator()(const Rectangle& shape) {
        const auto [x, y] = in_pixels(shape.corner);
        image_.blend(
            {{x, y - static_cast<double>(top_)}, shape.width * scale_, shape.height * scale_},
            colour_);
    }

    void operator()(const Polygon& shape) { fill(shape.corners); }

    /// The inner edge of a ring runs the other way round, which makes it a hole.
    void operator()(const Circle& shape) {
        constexpr double kTurn = 2 * std::numbers::pi;
        Contour contour;
        add_arc(contour, shape.centre, shape.radius + shape.line_width / 2, 0, kTurn);
        if (shape.line_width > 0)
            add_arc(contour, shape.centre, shape.radius - shape.line_width / 2, kTurn, 0);
        fill(contour);
    }

    void operator()(const Stroke& shape) {
        constexpr double kHalfTurn = std::numbers::pi;
        const double side =
            std::atan2(shape.to.y - shape.from.y, shape.to.x - shape.from.x) + kHalfTurn / 2;
        Contour contour;
        add_arc(contour, shape.from, shape.width / 2, side, side + kHalfTurn);
        add_arc(contour, shape.to, shape.width / 2, side + kHalfTurn, side + 2 * kHalfTurn);
        fill(contour);
    }

    /// A long diagonal goes in pieces, as each costs the area of its bounds.
    void operator()(const Trail& shape) {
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

    void operator()(const Label& shape) {
        constexpr int kShiftsInAPixel = 8;
        const double size = shape.size * scale_;
        const std::vector<Glyph> glyphs = glyphs_of(shape.text, shape.bold);
        Point pen = in_pixels(shape.start);
        for (const Glyph& glyph : glyphs) pen.x -= shape.centred ? glyph.advance(size) / 2 : 0;
        for (const Glyph& glyph : glyphs) {
            const double left = std::floor(pen.x);
            const auto shift = static_cast<int>((pen.x - left) * kShiftsInAPixel);
            const std::tuple key(glyph.font, glyph.index, size, shift);
            if (!glyphs_.contains(key))
                glyphs_.emplace(
                    key, draw_glyph(glyph, size, static_cast<float>(shift) / kShiftsInAPixel));
            const GlyphImage& drawn = glyphs_.at(key);
            image_.blend(std::lround(left) + drawn.left, std::lround(pen.y) + drawn.top - top_,
                         drawn.cover, colour_);
            pen.x += glyph.advance(size);
        }
    }

  private:
    [[nodiscard]] Point in_pixels(Point point) const {
        return {origin_.x + point.x * scale_, origin_.y + point.y * scale_};
    }

    void fill(Contour contour) {
        for (Point& point : contour) point = in_pixels(point);
        Point least = contour.front();
        Point most = least;
        for (const auto [x, y] : contour) {
            least = {std::min(least.x, x), std::min(least.y, y)};
            most = {std::max(most.x, x), std::max(most.y, y)};
        }
        least = {std::floor(least.x), std::floor(least.y)};
        most = {std::ceil(most.x), std::ceil(most.y)};
        const auto width = static_cast<int>(most.x - least.x);
        const auto height = static_cast<int>(most.y - least.y);
        if (width == 0 || height == 0) return;

        // A vertex has 16 bits, so a smaller shape gets finer ones.
        const double unit = std::max(std::max(width, height) / 32000.0, 1.0 / 64);
        std::u16string outline{static_cast<char16_t>(width), static_cast<char16_t>(height)};
        for (const auto [x, y] : contour) {
            outline += static_cast<char16_t>(std::lrint((x - least.x) / unit));
            outline += static_cast<char16_t>(std::lrint((y - least.y) / unit));
        }
        constexpr int kMostPixelsKept = 64 * 64;
        constexpr std::size_t kMostShapesKept = 1024;
        if (shapes_.size() == kMostShapesKept) shapes_.clear();
        const auto [kept, is_new] = shapes_.try_emplace(outline, width, height);
        if (is_new) cover_outline(std::u16string_view(outline).substr(2), unit, kept->second);
        image_.blend(std::lround(least.x), std::lround(least.y) - top_, kept->second, colour_);
        if (std::int64_t{width} * height > kMostPixelsKept) shapes_.erase(kept);
    }

    /// The outline has the x and the y of each corner in turn.
    static void cover_outline(std::u16string_view outline, double unit, Coverage& cover) {
        std::vector<stbtt_vertex> vertices(outline.size() / 2 + 1);
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            vertices[i].type = i == 0 ? STBTT_vmove : STBTT_vline;
            vertices[i].x = static_cast<std::int16_t>(outline[2 * i % outline.size()]);
            vertices[i].y = static_cast<std::int16_t>(outline[2 * i % outline.size() + 1]);
        }
        stbtt__bitmap bitmap{cover.width, cover.height, cover.width, cover.values.data()};
        stbtt_Rasterize(&bitmap, 1, vertices.data(), static_cast<int>(vertices.size()),
                        static_cast<float>(unit), static_cast<float>(unit), 0, 0, 0, 0, 0, nullptr);
    }

    Image& image_;
    Point origin_;
    double scale_;
    std::int64_t top_ = 0;
    Colour colour_ = 0;
    std::map<std::tuple<const stbtt_fontinfo*, int, double, int>, GlyphImage> glyphs_;
    std::unordered_map<std::u16string, Coverage> shapes_;  // By their sizes and outlines.
};

}  // namespace

void rasterise(const Drawing& drawing, Point origin, double scale, Image& image) {
    Pen pen(image, origin, scale);
    for (const Figure& figure : drawing) pen.draw(figure);
}

void rasterise_in_bands(const Drawing& drawing, double scale, std::int64_t width,
                        std::int64_t height, const std::function<void(const Image&)>& take) {
    constexpr std::int64_t kBandRows = 128;
    std::vector<std::vector<const Figure*>> bands((height + kBandRows - 1) / kBandRows);
    for (const Figure& figure : drawing) {
        const auto [top, bottom] = std::visit(Extent(), figure.shape);
        const auto band_at = [&](double y) {
            return static_cast<std::size_t>(
                std::clamp(y * scale / kBandRows, 0.0, static_cast<double>(bands.size())));
        };
        for (std::size_t band = band_at(top); band < std::min(band_at(bottom) + 1, bands.size());
             ++band)
            bands[band].push_back(&figure);
    }
    Image image(0, 0);
    Pen pen(image, {}, scale);
    for (std::int64_t top = 0; const std::vector<const Figure*>& figures : bands) {
        image.clear(width, std::min(height - top, kBandRows));
        pen.begin_band(std::exchange(top, top + kBandRows));
        for (const Figure* const figure : figures) pen.draw(*figure);
        take(image);
    }
}

bool font_has(std::string_view text) {
    return lists::all_of(glyphs_of(text, false),
                         [](const Glyph& glyph) { return glyph.index != 0; });
}

}  // namespace sweepkit
#else
namespace sweepkit {

void rasterise(const Drawing& /*drawing*/, Point /*origin*/, double /*scale*/, Image& /*image*/) {
    throw Error(message(Code::kNoPng));
}

void rasterise_in_bands(const Drawing& /*drawing*/, double /*scale*/, std::int64_t /*width*/,
                        std::int64_t /*height*/,
                        const std::function<void(const Image&)>& /*take*/) {
    throw Error(message(Code::kNoPng));
}

bool font_has(std::string_view /*text*/) {
    return false;
}

}  // namespace sweepkit
#endif
