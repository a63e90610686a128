// A position as it stands, with nothing worked out.
#include "render/heat_map.h"
#include "render/image.h"
#include "render/step_pictures.h"
#include "support/format.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

std::string size_and_count(const Position& position) {
    return str_format("{}x{}{}", position.rows(), position.cols(),
                      position.mine_count() ? " with " + count_of(position.mines(), "mine") : "");
}

std::string covered_cells(const Position& position) {
    return count_of(lists::count(position.cells().values(), Position::kCovered), "covered cell");
}

Picture picture_of(const Position& position) {
    TiledSheet sheet(size_and_count(position), covered_cells(position), position.rows(),
                     position.cols());
    draw_heat_cells(sheet, cells_of_steps({position}));
    int place = 0;
    for (const auto& [value, words] :
         {std::pair(Position::kCovered, "covered"), std::pair(Position::kFlagged, "player's flag"),
          std::pair(Position::kMine, "known mine"), std::pair(Position::kSafe, "safe, no hint")}) {
        if (lists::count(position.cells().values(), value) == 0) continue;
        draw_heat_cell(sheet.picture.drawing, sheet.legend_entry(place++, words), value,
                       value == Position::kMine ? std::optional(1.0) : std::nullopt);
    }
    return std::move(sheet.picture);
}

}  // namespace

std::string to_terminal(const Position& position, const TerminalOptions& options) {
    const Solution shown = cells_of_steps({position});
    std::string text;
    if (fits_terminal(shown, options) && position.cols() > 0)
        text = terminal_cells(shown, options) +
               "\n? covered   F a flag   ** a known mine   S safe   1 a hint\n\n";
    return text + str_format("{}; {}\n", size_and_count(position), covered_cells(position));
}

std::string to_svg(const Position& position) {
    return svg_of(picture_of(position));
}

std::string to_png(const Position& position) {
    return png_of(picture_of(position));
}

Bitmap to_bitmap(const Position& position) {
    const Image image = image_of(picture_of(position), 1);
    return {image.width(), image.height(), image.bytes()};
}

}  // namespace sweepkit
