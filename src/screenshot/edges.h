// The edges of a picture that run along its axes, from which the size of a cell follows.
#pragma once

#include <array>
#include <vector>

#include "sweepkit/io/bitmap.h"

namespace sweepkit::screenshot {

/// An index of the pairs that hold something across, and the same thing down.
inline constexpr int kAcross = 0;
inline constexpr int kDown = 1;
template <class T>
using ByAxis = std::array<T, 2>;

/// A picture is cut into strips of this many pixels, so that clutter spoils only some.
inline constexpr int kStrip = 32;

struct Edge {
    float place;  ///< Along its strip.
    float strength;
};

/// The edges that each strip crosses, in their order.
using Strips = std::vector<std::vector<Edge>>;

ByAxis<Strips> find_edges(const Bitmap& picture);

constexpr bool contains(const PixelBox& box, double x, double y) {
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

enum class Part : std::uint8_t { kInside, kOutside };

void erase_edges(ByAxis<Strips>& edges, const PixelBox& box, Part part);

}  // namespace sweepkit::screenshot
