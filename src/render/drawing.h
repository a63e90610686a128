// Shapes, which SVG writes out and PNG turns into pixels.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace sweepkit {

using Colour = std::uint32_t;  // 0xRRGGBB

inline constexpr Colour kPaper = 0xFFFFFF;
inline constexpr Colour kInk = 0x1F2328;
inline constexpr Colour kFaintInk = 0x59636E;
inline constexpr Colour kGridLine = 0xE4E7EA;
inline constexpr int kMargin = 16;

struct Point {
    double x = 0;
    double y = 0;
};

struct Rectangle {
    Point corner;
    double width;
    double height;
};

/// Convex, with its corners clockwise.
struct Polygon {
    std::vector<Point> corners;
};

struct Circle {
    Point centre;
    double radius;
    double line_width = 0;  ///< 0 to fill it.
};

/// With round ends.
struct Stroke {
    Point from;
    Point to;
    double width;
};

/// Thin, and through its points in turn.
struct Trail {
    std::vector<Point> points;
    double width;
};

/// In a PNG, what the font lacks is left blank.
struct Label {
    Point start;  ///< On the baseline; its middle, if centred.
    std::string text;
    double size;
    bool bold = false;
    bool centred = false;
};

struct Figure {
    std::variant<Rectangle, Polygon, Circle, Stroke, Trail, Label> shape;
    Colour colour;
};

using Drawing = std::vector<Figure>;

}  // namespace sweepkit
