// Each style is drawn once and then used by reference, so a cell costs one short element.
#include <algorithm>
#include <map>

#include "render/picture.h"
#include "render/sheet.h"
#include "support/format.h"
#include "support/message.h"
#include "sweepkit/render/show.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kMostCells = 1 << 20;

/// Ids follow from the style alone, so that several pictures can share a page.
class Cells {
  public:
    std::string use(const CellStyle& style, Point corner) {
        styles_.try_emplace(style.key(), style);
        return str_format(R"(<use href="#sk{}" x="{}" y="{}"/>)", style.key(), corner.x, corner.y);
    }

    [[nodiscard]] std::string definitions() const {
        std::string text;
        for (const auto& [key, style] : styles_) {
            text += str_format("<g id=\"sk{}\">{}</g>\n", key, svg_elements(draw_cell(style)));
        }
        return text;
    }

  private:
    std::map<std::uint32_t, CellStyle> styles_;
};

}  // namespace

std::string to_svg(const Board& board, const PictureOptions& options) {
    if (std::max(board.rows(), board.rows() * board.cols()) > kMostCells) {
        throw Error(message(Code::kTooLargeForSvg, board.rows(), board.cols()));
    }
    const auto at = [](std::int64_t cells) { return static_cast<double>(cells * kCellSize); };
    const Explanation explanation(board);
    const Sheet sheet = lay_out(board, at(board.cols()), options);
    const double bottom = sheet.heading_height + at(board.rows());

    Cells cells;
    std::string body;
    for (std::int64_t row = 0; row < board.rows(); ++row) {
        for (std::int64_t col = 0; col < board.cols(); ++col) {
            body += cells.use(explanation.style({row, col}),
                              {kMargin + at(col), sheet.heading_height + at(row)});
        }
        body += '\n';
    }
    std::string legend = svg_elements(sheet.legend);
    for (const auto& [corner, style] : sheet.swatches) legend += cells.use(style, corner);

    body += str_format("<g transform=\"translate(0 {})\">{}</g>\n", bottom, legend);
    return svg_of({sheet.width, bottom + sheet.legend_height, sum_text(board), sheet.heading},
                  "<defs>\n" + cells.definitions() + "</defs>\n" + body);
}

}  // namespace sweepkit
