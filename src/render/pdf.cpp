// Drawings as PDF 1.4. Every reader has Helvetica, so no font is embedded.
#include <vector>

#include "render/picture.h"
#include "replay/facts.h"
#include "support/format.h"

namespace sweepkit {
namespace {

std::string pdf_path(const std::vector<Point>& points) {
    std::string path;
    for (const Point point : points)
        path += str_format("{:.2f} {:.2f} {} ", point.x, point.y, path.empty() ? 'm' : 'l');
    return path;
}

struct PdfOperators {
    std::string operator()(const Rectangle& shape) const {
        return str_format("{:.2f} {:.2f} {:.2f} {:.2f} re f", shape.corner.x, shape.corner.y,
                          shape.width, shape.height);
    }
    std::string operator()(const Polygon& shape) const { return pdf_path(shape.corners) + 'f'; }
    /// Four Bézier curves come within 0.03% of a circle.
    std::string operator()(const Circle& shape) const {
        constexpr double kPull = 0.5523;
        const auto [x, y] = shape.centre;
        Point from{shape.radius, 0};
        std::string path = pdf_path({{x + from.x, y}});
        for (int quarter = 0; quarter < 4; ++quarter) {
            const Point to{-from.y, from.x};
            path += str_format("{:.2f} {:.2f} {:.2f} {:.2f} {:.2f} {:.2f} c ",
                               x + from.x + kPull * to.x, y + from.y + kPull * to.y,
                               x + to.x + kPull * from.x, y + to.y + kPull * from.y, x + to.x,
                               y + to.y);
            from = to;
        }
        return shape.line_width == 0 ? path + 'f'
                                     : str_format("{:.2f} w {}s", shape.line_width, path);
    }
    std::string operator()(const Stroke& shape) const {
        return (*this)(Trail{{shape.from, shape.to}, shape.width});
    }
    std::string operator()(const Trail& shape) const {
        return str_format("{:.2f} w {}S", shape.width, pdf_path(shape.points));
    }
    /// The text is in hex, which needs no escapes.
    std::string operator()(const Label& shape) const {
        constexpr double kDigitWidth = 0.556;
        const double width =
            shape.centred ? kDigitWidth * shape.size * static_cast<double>(shape.text.size()) : 0;
        return str_format("BT /{} {:.2f} Tf 1 0 0 -1 {:.2f} {:.2f} Tm <{}> Tj ET",
                          shape.bold ? "Bold" : "Plain", shape.size, shape.start.x - width / 2,
                          shape.start.y, hex_text(shape.text));
    }
};

/// PDF counts upwards from the bottom, so the page is turned over first.
std::string pdf_content(const Picture& page) {
    std::string content = str_format("1 0 0 -1 0 {:g} cm 1 J 1 j\n", page.height);
    for (const Figure& figure : page.drawing) {
        const auto share = [&](int shift) { return (figure.colour >> shift & 255) / 255.0; };
        content +=
            str_format("{0:.3f} {1:.3f} {2:.3f} rg {0:.3f} {1:.3f} {2:.3f} RG {3}\n", share(16),
                       share(8), share(0), std::visit(PdfOperators(), figure.shape));
    }
    return content;
}

}  // namespace

std::string pdf_of(std::span<const Picture> pages) {
    // Objects are numbered from 1. The second lists the pages, and is filled in after them.
    std::vector<std::string> objects{"<< /Type /Catalog /Pages 2 0 R >>", "",
                                     "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
                                     "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica-Bold >>"};
    std::string references;
    for (const Picture& page : pages) {
        const std::string content = pdf_content(page);
        objects.push_back(
            str_format("<< /Length {} >>\nstream\n{}\nendstream", content.size(), content));
        objects.push_back(
            str_format("<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {:g} {:g}] /Contents {} 0 R "
                       "/Resources << /Font << /Plain 3 0 R /Bold 4 0 R >> >> >>",
                       page.width, page.height, objects.size()));
        references += str_format("{} 0 R ", objects.size());
    }
    objects[1] = str_format("<< /Type /Pages /Kids [{}] /Count {} >>", references, pages.size());

    std::string file = "%PDF-1.4\n";
    std::string places = str_format("xref\n0 {}\n0000000000 65535 f \n", objects.size() + 1);
    for (std::size_t i = 0; i < objects.size(); ++i) {
        places += str_format("{:010} 00000 n \n", file.size());
        file += str_format("{} 0 obj\n{}\nendobj\n", i + 1, objects[i]);
    }
    return file + str_format("{}trailer\n<< /Size {} /Root 1 0 R >>\nstartxref\n{}\n%%EOF\n",
                             places, objects.size() + 1, file.size());
}

}  // namespace sweepkit
