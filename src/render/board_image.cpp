#include "render/board_image.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

#include "measure/row_classifier.h"
#include "render/picture.h"
#include "render/rasteriser.h"
#include "render/sheet.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kBoardPixels = 3000;  // The longer side aims at this.
constexpr std::int64_t kLargestCell = 48;
constexpr std::int64_t kSmallestCellWithDigit = 12;

/// Either a cell is some pixels or a pixel is some cells.
struct Zoom {
    std::int64_t pixels = 1;
    std::int64_t cells = 1;

    explicit Zoom(const Board& board) {
        const std::int64_t side = std::max({board.rows(), board.cols(), std::int64_t{1}});
        pixels = std::clamp<std::int64_t>(kBoardPixels / side, 1, kLargestCell);
        if (side > kBoardPixels * 4 / 3) cells = (side + kBoardPixels - 1) / kBoardPixels;
    }

    [[nodiscard]] std::int64_t length(std::int64_t count) const {
        return (count + cells - 1) / cells * pixels;
    }
    [[nodiscard]] bool detailed() const { return pixels >= kSmallestCellWithDigit; }
};

struct Corner {
    std::int64_t x;
    std::int64_t y;
};

void draw_cells(Image& image, Corner corner, const Board& board, const Zoom& zoom) {
    const Explanation explanation(board);
    std::unordered_map<std::uint32_t, Image> tiles;
    for (std::int64_t row = 0; row < board.rows(); ++row) {
        for (std::int64_t col = 0; col < board.cols(); ++col) {
            const std::int64_t x = corner.x + col * zoom.pixels;
            const std::int64_t y = corner.y + row * zoom.pixels;
            if (!zoom.detailed()) {
                image.fill(x, y, zoom.pixels, flat_colour(explanation.plain_style({row, col})));
                continue;
            }
            const CellStyle style = explanation.style({row, col});
            const auto [tile, is_new] = tiles.try_emplace(style.key(), zoom.pixels, zoom.pixels);
            if (is_new) {
                rasterise(draw_cell(style), {}, static_cast<double>(zoom.pixels) / kCellSize,
                          tile->second);
            }
            image.paste(x, y, tile->second);
        }
    }
}

/// How many cells of each class a pixel stands for.
using Mixture = std::array<std::int64_t, 4>;

Colour mix(const Mixture& mixture) {
    Colour mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        std::int64_t sum = 0;
        std::int64_t cells = 0;
        for (std::size_t kind = 0; kind < mixture.size(); ++kind) {
            sum += mixture[kind] * (flat_colour({static_cast<CellClass>(kind)}) >> shift & 255);
            cells += mixture[kind];
        }
        mixed |= static_cast<Colour>(sum / std::max<std::int64_t>(cells, 1)) << shift;
    }
    return mixed;
}

/// Works from rows of bits, as a value for each cell might not fit in memory.
void draw_overview(Image& image, Corner corner, const Board& board, const Zoom& zoom) {
    std::vector<Mixture> line(zoom.length(board.cols()));
    classify_rows(board, [&](std::int64_t row, const RowClassifier& classes) {
        for (std::int64_t x = 0; x < std::ssize(line); ++x) {
            const std::int64_t end = std::min((x + 1) * zoom.cells, board.cols());
            for (std::int64_t col = x * zoom.cells; col < end; ++col) {
                ++line[x][static_cast<std::size_t>(classes.class_of(col))];
            }
        }
        if ((row + 1) % zoom.cells != 0 && row + 1 != board.rows()) return;
        for (std::int64_t x = 0; x < std::ssize(line); ++x) {
            image.fill(corner.x + x, corner.y + row / zoom.cells, 1, mix(line[x]));
            line[x] = {};
        }
    });
}

}  // namespace

Image board_image(const Board& board, const PictureOptions& options) {
    const Zoom zoom(board);
    const auto board_width = static_cast<double>(zoom.length(board.cols()));
    const std::int64_t board_height = zoom.length(board.rows());
    // The words grow with the picture, to be legible when it is shrunk to fit a screen.
    const double scale =
        std::max(static_cast<double>(kLargestCell) / kCellSize, board_width / 1100);
    const auto pixels = [&](double units) { return std::lround(units * scale); };

    const Sheet sheet = lay_out(board, board_width / scale, options);
    const Corner corner{pixels(kMargin), pixels(sheet.heading_height)};
    const std::int64_t bottom = corner.y + board_height;
    Image image(pixels(sheet.width), bottom + pixels(sheet.legend_height));
    rasterise(sheet.heading, {}, scale, image);
    if (zoom.cells > 1) {
        draw_overview(image, corner, board, zoom);
    } else {
        draw_cells(image, corner, board, zoom);
    }

    const auto top = static_cast<double>(bottom);
    rasterise(sheet.legend, {0, top}, scale, image);
    for (const auto& [at, style] : sheet.swatches) {
        const Drawing flat{{Rectangle{{}, kCellSize, kCellSize}, flat_colour(style)}};
        rasterise(zoom.detailed() ? draw_cell(style) : flat, {at.x * scale, top + at.y * scale},
                  scale, image);
    }
    return image;
}

std::string to_png(const Board& board, const PictureOptions& options) {
    // To refuse first keeps the drawing out of a build that could not use it.
    if constexpr (SWEEPKIT_PNG == 0) throw Error(message(Code::kNoPng));
    return png_of(board_image(board, options));
}

}  // namespace sweepkit
