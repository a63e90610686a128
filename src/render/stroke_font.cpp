#include "render/stroke_font.h"

#include <array>
#include <cmath>
#include <numbers>
#include <sstream>
#include <string_view>

#include "support/lists.h"

namespace sweepkit {
namespace {

// From the baseline up, in twentieths of the font size: small letters are 10 high and digits 14.
// A path has `p X Y` for a point, `a X Y RX RY FROM TO` for an arc in degrees, and `;` to lift
// the pen.
struct Glyph {
    char code;
    double width;
    const char* path;
};

constexpr double kUnitsPerEm = 20;
constexpr double kLetterGap = 3.6;

constexpr std::array kGlyphs{
    Glyph{' ', 2.5, ""},
    Glyph{'%', 13, "a 2.5 11 2.5 3 0 360 ; a 10.5 3 2.5 3 0 360 ; p 2.5 0 p 10.5 14"},
    Glyph{'+', 8, "p 0 6 p 8 6 ; p 4 2 p 4 10"},
    Glyph{',', 1, "p 1 .8 p 0 -2.2"},
    Glyph{'.', 0, "p 0 0 p 0 .6"},
    Glyph{':', 0, "p 0 0 p 0 .6 ; p 0 8.6 p 0 9.2"},
    Glyph{'=', 8, "p 0 3.8 p 8 3.8 ; p 0 8.2 p 8 8.2"},
    Glyph{'/', 5, "p 0 -1 p 5 14"},
    Glyph{';', 1, "p 1 .8 p 0 -2.2 ; p 1 8.6 p 1 9.2"},
    Glyph{'?', 7, "a 3.5 10.6 3.5 3.4 165 -70 p 3.5 6 p 3.5 4.4 ; p 3.5 0 p 3.5 .5"},
    Glyph{'\'', 0, "p 0 14 p 0 10.5"},
    Glyph{'-', 5, "p 0 5.5 p 5 5.5"},
    Glyph{'0', 8.5, "a 4.25 7 4.25 7 0 360"},
    Glyph{'1', 8.5, "p 1.2 11 p 5 14 p 5 0"},
    Glyph{'2', 8.5, "a 4.25 10 4 4 165 -35 p 0 0 p 8.5 0"},
    Glyph{'3', 8.5, "a 4 10.6 3.8 3.4 155 -95 a 4 3.6 4.3 3.6 95 -155"},
    Glyph{'4', 8.5, "p 6.5 0 p 6.5 14 p -.3 4 p 8.8 4"},
    Glyph{'5', 8.5, "p 7.8 14 p 1.4 14 a 4 4.5 4.4 4.5 137 -150"},
    Glyph{'6', 8.5, "a 4.25 4.4 4.25 4.4 0 360 ; a 5.4 6 5.4 8 68 180 p 0 4.4"},
    Glyph{'7', 8.5, "p 0 14 p 8.5 14 p 3 0"},
    Glyph{'8', 8.5, "a 4.25 10.7 3.6 3.3 0 360 ; a 4.25 3.7 4.25 3.7 0 360"},
    Glyph{'9', 8.5, "a 4.25 9.6 4.25 4.4 0 360 ; p 8.5 9.6 a 3.1 8 5.4 8 0 -112"},
    Glyph{'B', 9, "p 0 7.4 a 5 10.7 3.3 3.3 -90 90 p 0 14 p 0 0 a 5.3 3.7 3.7 3.7 -90 90"},
    Glyph{'D', 10, "a 3.6 7 6.4 7 -90 90 p 0 14 p 0 0 p 3.6 0"},
    Glyph{'S', 8.8, "a 4.4 10.6 4.1 3.4 25 260 a 4.4 3.6 4.4 3.6 80 -155"},
    Glyph{'V', 10, "p 0 14 p 5 0 p 10 14"},
    Glyph{'a', 8, "a 4 5 4 5 0 360 ; p 8 10 p 8 0"},
    Glyph{'b', 8, "a 4 5 4 5 0 360 ; p 0 14 p 0 0"},
    Glyph{'c', 7, "a 4.2 5 4.2 5 48 312"},
    Glyph{'d', 8, "a 4 5 4 5 0 360 ; p 8 14 p 8 0"},
    Glyph{'e', 7.8, "p 0 5.2 a 4 5 4 5 2 320"},
    Glyph{'f', 4.5, "a 4.5 11.5 3 2.5 80 180 p 1.5 0 ; p -.5 10 p 4.5 10"},
    Glyph{'g', 8, "a 4 5.2 4 4.8 0 360 ; p 8 10 a 4 -.5 4 3.5 0 -145"},
    Glyph{'h', 7.5, "p 0 14 p 0 0 ; a 3.75 6.25 3.75 3.75 180 0 p 7.5 0"},
    Glyph{'i', 0, "p 0 10 p 0 0 ; p 0 13.6 p 0 14"},
    Glyph{'j', 1, "p 1 10 a -1 -2 2 2 0 -90 ; p 1 13.6 p 1 14"},
    Glyph{'k', 6.5, "p 0 14 p 0 0 ; p 6.3 10 p 0 3.8 ; p 2.3 6 p 6.8 0"},
    Glyph{'l', 0, "p 0 14 p 0 0"},
    Glyph{'m', 12, "p 0 10 p 0 0 ; a 3 7 3 3 180 0 p 6 0 ; a 9 7 3 3 180 0 p 12 0"},
    Glyph{'n', 7.5, "p 0 10 p 0 0 ; a 3.75 6.25 3.75 3.75 180 0 p 7.5 0"},
    Glyph{'o', 8.4, "a 4.2 5 4.2 5 0 360"},
    Glyph{'p', 8, "a 4 5 4 5 0 360 ; p 0 10 p 0 -4"},
    Glyph{'q', 8, "a 4 5 4 5 0 360 ; p 8 10 p 8 -4"},
    Glyph{'r', 4, "p 0 10 p 0 0 ; a 4.3 5.7 4.3 4.3 180 88"},
    Glyph{'s', 6.6, "a 3.3 7.5 3.1 2.5 28 255 a 3.3 2.5 3.3 2.5 75 -152"},
    Glyph{'t', 4.2, "p 1.4 13 a 3.6 2.2 2.2 2.2 180 290 ; p -.6 10 p 4.4 10"},
    Glyph{'u', 7.5, "p 0 10 a 3.75 3.75 3.75 3.75 180 360 ; p 7.5 10 p 7.5 0"},
    Glyph{'v', 7.5, "p 0 10 p 3.75 0 p 7.5 10"},
    Glyph{'w', 11.6, "p 0 10 p 2.8 0 p 5.8 10 p 8.8 0 p 11.6 10"},
    Glyph{'x', 7, "p 0 10 p 7 0 ; p 0 0 p 7 10"},
    Glyph{'y', 7.5, "p 0 10 p 3.9 0 ; p 7.5 10 p 2.4 -4 p .8 -4"},
    Glyph{'z', 7, "p 0 10 p 7 10 p 0 0 p 7 0"},
};

const Glyph& glyph_of(char code) {
    const auto* const found = lists::find_by(kGlyphs, code, &Glyph::code);
    return found != kGlyphs.end() ? *found : kGlyphs.front();
}

std::vector<Stroke> trace(const Glyph& glyph, Point origin, double unit, double pen) {
    std::vector<Stroke> strokes;
    Point last;
    bool down = false;
    const auto go_to = [&](double x, double y) {
        const Point next{origin.x + x * unit, origin.y - y * unit};
        if (down) strokes.push_back({last, next, pen});
        last = next;
        down = true;
    };
    std::istringstream path(glyph.path);
    path.imbue(std::locale::classic());
    for (char step = 0; path >> step;) {
        Point at;
        if (step == ';') down = false;
        if (step == 'p' && path >> at.x >> at.y) go_to(at.x, at.y);
        Point radius;
        double from = 0;
        double to = 0;
        if (step != 'a' || !(path >> at.x >> at.y >> radius.x >> radius.y >> from >> to)) continue;
        const int pieces = static_cast<int>(std::abs(to - from)) / 15 + 1;
        for (int i = 0; i <= pieces; ++i) {
            const double angle = (from + (to - from) * i / pieces) * std::numbers::pi / 180;
            go_to(at.x + radius.x * std::cos(angle), at.y + radius.y * std::sin(angle));
        }
    }
    return strokes;
}

}  // namespace

std::vector<std::vector<Stroke>> stroke_label(const Label& label) {
    const double unit = label.size / kUnitsPerEm;
    const double pen = unit * (label.bold ? 2.5 : 1.7);
    const double gap = kLetterGap + (label.bold ? 0.5 : 0);
    double width = -gap;
    for (const char code : label.text) width += glyph_of(code).width + gap;

    // The pen reaches past its path, which is drawn a little smaller to make up for it.
    constexpr double kShrink = 0.92;
    Point origin{label.start.x + (label.centred ? -width * unit * kShrink / 2 : pen / 2),
                 label.start.y - pen / 4};
    std::vector<std::vector<Stroke>> glyphs;
    for (const char code : label.text) {
        glyphs.push_back(trace(glyph_of(code), origin, unit * kShrink, pen));
        origin.x += (glyph_of(code).width + gap) * unit * kShrink;
    }
    return glyphs;
}

}  // namespace sweepkit
