// Each look is drawn once and then used by reference, so a cell costs one short element.
#include <algorithm>
#include <map>

#include "render/sheet.h"
#include "support/compose.h"
#include "sweepkit/error.h"
#include "sweepkit/show.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kMostCells = 1 << 20;

struct Element {
    std::string colour;

    std::string operator()(const Rectangle& shape) const {
        return compose(
            R"(<rect x="{:g}" y="{:g}" width="{:g}" height="{:g}" fill="{}" shape-rendering="crispEdges"/>)",
            shape.corner.x, shape.corner.y, shape.width, shape.height, colour);
    }
    std::string operator()(const Polygon& shape) const {
        std::string points;
        for (const Point corner : shape.corners)
            points += compose(" {:g},{:g}", corner.x, corner.y);
        return compose(R"(<polygon points="{}" fill="{}"/>)", points.substr(1), colour);
    }
    std::string operator()(const Circle& shape) const {
        const std::string paint = shape.line_width == 0
                                      ? compose(R"(fill="{}")", colour)
                                      : compose(R"(fill="none" stroke="{}" stroke-width="{:g}")",
                                                colour, shape.line_width);
        return compose(R"(<circle cx="{:g}" cy="{:g}" r="{:g}" {}/>)", shape.centre.x,
                       shape.centre.y, shape.radius, paint);
    }
    std::string operator()(const Stroke& shape) const {
        return compose(
            R"(<path d="M{:g} {:g}L{:g} {:g}" stroke="{}" stroke-width="{:g}" stroke-linecap="round"/>)",
            shape.from.x, shape.from.y, shape.to.x, shape.to.y, colour, shape.width);
    }
    std::string operator()(const Label& shape) const {
        return compose(R"(<text x="{:g}" y="{:g}" font-size="{:g}" fill="{}"{}{}>{}</text>)",
                       shape.start.x, shape.start.y, shape.size, colour,
                       shape.bold ? R"( font-weight="bold")" : "",
                       shape.centred ? R"( text-anchor="middle")" : "", shape.text);
    }
};

std::string elements(const Drawing& drawing) {
    std::string text;
    for (const Figure& figure : drawing) {
        text += std::visit(Element{compose("#{:06x}", figure.colour)}, figure.shape);
    }
    return text;
}

/// Ids follow from the look alone, so that several pictures can share a page.
class Cells {
  public:
    std::string use(const Look& look, Point corner) {
        looks_.try_emplace(look.key(), look);
        return compose(R"(<use href="#sk{}" x="{}" y="{}"/>)", look.key(), corner.x, corner.y);
    }

    [[nodiscard]] std::string definitions() const {
        std::string text;
        for (const auto& [key, look] : looks_) {
            text += compose("<g id=\"sk{}\">{}</g>\n", key, elements(draw_cell(look)));
        }
        return text;
    }

  private:
    std::map<std::uint32_t, Look> looks_;
};

}  // namespace

std::string to_svg(const Board& board) {
    if (std::max(board.rows(), board.rows() * board.cols()) > kMostCells) {
        throw Error(compose("a {}x{} board is past the limit of 2^20 cells for SVG; use PNG",
                            board.rows(), board.cols()));
    }
    const auto at = [](std::int64_t cells) { return static_cast<double>(cells * kCellSize); };
    const Explanation explanation(board);
    const Sheet sheet = lay_out(board, at(board.cols()));
    const double bottom = sheet.heading_height + at(board.rows());

    Cells cells;
    std::string body;
    for (std::int64_t row = 0; row < board.rows(); ++row) {
        for (std::int64_t col = 0; col < board.cols(); ++col) {
            body += cells.use(explanation.look({row, col}),
                              {kMargin + at(col), sheet.heading_height + at(row)});
        }
        body += '\n';
    }
    std::string legend = elements(sheet.legend);
    for (const auto& [corner, look] : sheet.swatches) legend += cells.use(look, corner);

    std::string svg = compose(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" )"
        R"(viewBox="0 0 {0:.0f} {1:.0f}" font-family="Helvetica, Arial, sans-serif" role="img">)",
        sheet.width, bottom + sheet.legend_height);
    svg +=
        compose("\n<title>{}</title>\n<defs>\n{}</defs>\n", sum_text(board), cells.definitions());
    svg += compose(R"(<rect width="100%" height="100%" fill="#{:06x}"/>)", kPaper);
    svg.append(elements(sheet.heading)).append("\n").append(body);
    return svg += compose("<g transform=\"translate(0 {})\">{}</g>\n</svg>\n", bottom, legend);
}

}  // namespace sweepkit
