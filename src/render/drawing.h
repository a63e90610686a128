// Shapes, which SVG writes out and PNG turns into pixels.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "render/palette.h"

namespace sweepkit {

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

/// In a PNG, a character that the font lacks is drawn as a box.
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
