// Drawings as SVG.
#include "render/picture.h"
#include "support/format.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

/// Escaping also spells out what XML has no way to hold.
std::string escaped(std::string_view raw) {
    const std::string text = printable(raw);
    std::string xml;
    for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(first_char(rest).size)) {
        const Char next = first_char(rest);
        if (next.code == '<' || next.code == '>' || next.code == '&') {
            xml += str_format("&#{};", static_cast<int>(next.code));
        } else {
            xml +=
                next.code == 0xFFFE || next.code == 0xFFFF ? "\uFFFD" : rest.substr(0, next.size);
        }
    }
    return xml;
}

struct Element {
    std::string colour;

    std::string operator()(const Rectangle& shape) const {
        return str_format(
            R"(<rect x="{:g}" y="{:g}" width="{:g}" height="{:g}" fill="{}" shape-rendering="crispEdges"/>)",
            shape.corner.x, shape.corner.y, shape.width, shape.height, colour);
    }
    std::string operator()(const Polygon& shape) const {
        std::string points;
        for (const Point corner : shape.corners)
            points += str_format(" {:g},{:g}", corner.x, corner.y);
        return str_format(R"(<polygon points="{}" fill="{}"/>)", points.substr(1), colour);
    }
    std::string operator()(const Circle& shape) const {
        const std::string paint = shape.line_width == 0
                                      ? str_format(R"(fill="{}")", colour)
                                      : str_format(R"(fill="none" stroke="{}" stroke-width="{:g}")",
                                                   colour, shape.line_width);
        return str_format(R"(<circle cx="{:g}" cy="{:g}" r="{:g}" {}/>)", shape.centre.x,
                          shape.centre.y, shape.radius, paint);
    }
    std::string operator()(const Stroke& shape) const {
        return str_format(
            R"(<path d="M{:g} {:g}L{:g} {:g}" stroke="{}" stroke-width="{:g}" stroke-linecap="round"/>)",
            shape.from.x, shape.from.y, shape.to.x, shape.to.y, colour, shape.width);
    }
    std::string operator()(const Trail& shape) const {
        std::string points;
        for (const Point point : shape.points)
            points += str_format("{:.1f},{:.1f} ", point.x, point.y);
        return str_format(
            R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="{:g}" stroke-linejoin="round"/>)",
            points, colour, shape.width);
    }
    std::string operator()(const Label& shape) const {
        return str_format(R"(<text x="{:g}" y="{:g}" font-size="{:g}" fill="{}"{}{}>{}</text>)",
                          shape.start.x, shape.start.y, shape.size, colour,
                          shape.bold ? R"( font-weight="bold")" : "",
                          shape.centred ? R"( text-anchor="middle")" : "", escaped(shape.text));
    }
};

}  // namespace

std::string svg_elements(const Drawing& drawing) {
    std::string text;
    for (const Figure& figure : drawing) {
        text += std::visit(Element{str_format("#{:06x}", figure.colour)}, figure.shape);
    }
    return text;
}

std::string svg_of(const Picture& picture, const std::string& more) {
    std::string svg = str_format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" )"
        R"(viewBox="0 0 {0:.0f} {1:.0f}" font-family="Helvetica, Arial, sans-serif" role="img">)",
        picture.width, picture.height);
    svg += str_format("\n<title>{}</title>\n", escaped(picture.title));
    svg += str_format(R"(<rect width="100%" height="100%" fill="#{:06x}"/>)", kPaper);
    return svg.append(svg_elements(picture.drawing)).append("\n").append(more).append("</svg>\n");
}

}  // namespace sweepkit
