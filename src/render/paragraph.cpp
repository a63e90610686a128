#include "render/paragraph.h"

#include "support/unicode.h"

namespace sweepkit {
namespace {

/// In bytes. `room` is in multiples of the font's size.
std::size_t first_line_of(std::string_view text, double room) {
    constexpr double kLatinWidth = 0.47;
    std::size_t last_break = 0;
    for (std::size_t at = 0; at < text.size();) {
        const Char next = first_char(text.substr(at));
        const bool is_ideograph = next.code >= 0x4E00 && next.code <= 0x9FFF;
        if (next.code == ' ' || is_ideograph) last_break = at;
        room -= next.size < 3 ? kLatinWidth : 1;
        if (room < 0 && last_break > 0) return last_break;
        at += next.size;
    }
    return text.size();
}

}  // namespace

double draw_paragraph(Drawing& drawing, Point corner, double width, const std::string& text,
                      double size, bool bold) {
    double height = 0;
    for (std::string_view rest = trimmed(text); !rest.empty(); height += 1.35 * size) {
        const std::size_t end = first_line_of(rest, width / size / (bold ? 1.08 : 1));
        drawing.push_back({Label{{corner.x, corner.y + height + size},
                                 std::string(rest.substr(0, end)),
                                 size,
                                 bold},
                           kInk});
        rest = trimmed(rest.substr(end));
    }
    return height;
}

}  // namespace sweepkit
