// Drawings as the bytes of SVG and PNG files.
#pragma once

#include <span>
#include <string>

#include "render/drawing.h"

namespace sweepkit {

enum class PictureKind : std::uint8_t { kSvg, kPng };

class Image;

struct Picture {
    double width;
    double height;
    std::string title;
    Drawing drawing;
};

std::string svg_elements(const Drawing& drawing);

/// `more` is SVG that goes over the drawing.
std::string svg_of(const Picture& picture, const std::string& more = {});

/// A page each, at a point to a unit. Their text must be ASCII, and only digits may be centred.
std::string pdf_of(std::span<const Picture> pages);

/// Draws at `scale` pixels to a unit, or at fewer if the image would be huge.
Image image_of(const Picture& picture, double scale);

/// The encoders throw Error in a build without libpng.
std::string png_of(const Image& image);
std::string png_of(const Picture& picture);

}  // namespace sweepkit
