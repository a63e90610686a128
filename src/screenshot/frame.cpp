#include "screenshot/frame.h"

#include <algorithm>

#include "screenshot/features.h"

namespace sweepkit::screenshot {
namespace {

// The network sees four squares along an edge, each of so many cells and pixels a side.
constexpr int kCells = 3;
constexpr int kFrameViewSide = 16 * kCells;
constexpr std::array kPlaces{0.0, 1.0, 1.0 / 3, 2.0 / 3};

/// Two squares above two, each with the outside at its top and its nearer corner on its left.
View view_of_edge(const Bitmap& picture, const Grid& grid, int edge) {
    const int axis = axis_of(edge);
    View view{Bitmap(2 * kFrameViewSide, 2 * kFrameViewSide),
              std::vector<std::uint8_t>(4 * kFrameViewSide * kFrameViewSide)};
    for (int i = 0; i < std::ssize(kPlaces); ++i) {
        ByAxis<double> start{};
        start[axis] = grid[axis].line((is_last(edge) ? grid[axis].count : 0) - kCells / 2.0);
        start[1 - axis] = grid[1 - axis].line(kPlaces[i] * grid[1 - axis].count - kCells / 2.0);
        const PixelBox box{start[kAcross], start[kDown], kCells * grid[kAcross].cell,
                           kCells * grid[kDown].cell};
        const View square = view_of(picture, box, kFrameViewSide, kFrameViewSide);
        for (int y = 0; y < kFrameViewSide; ++y) {
            for (int x = 0; x < kFrameViewSide; ++x) {
                ByAxis<int> from{};
                from[axis] = is_last(edge) ? kFrameViewSide - 1 - y : y;
                from[1 - axis] = kPlaces[i] > 0.5 ? kFrameViewSide - 1 - x : x;
                const ByAxis<int> to{i % 2 * kFrameViewSide + x, i / 2 * kFrameViewSide + y};
                std::copy_n(square.pixels.at(from[kAcross], from[kDown]), Bitmap::kChannels,
                            view.pixels.at(to[kAcross], to[kDown]));
                view.is_off_picture[to[kDown] * 2 * kFrameViewSide + to[kAcross]] =
                    square.is_off_picture[from[kDown] * kFrameViewSide + from[kAcross]];
            }
        }
    }
    return view;
}

/// In cells, from the edge to that of the picture.
double room_beyond(const Bitmap& picture, const Grid& grid, int edge) {
    const GridAxis& lines = grid[axis_of(edge)];
    const int length = axis_of(edge) == kAcross ? picture.width() : picture.height();
    return (is_last(edge) ? length - lines.end() : lines.start) / lines.cell;
}

}  // namespace

ByEdge frames_of(const Bitmap& picture, const Grid& grid) {
    // A thinner strip could be the line or the gap between two cells.
    constexpr double kThinnestFrame = 0.08;
    // In log odds. A frame is told from a window by its corners and by what lies round it, so it
    // takes more where less of that is seen. With both corners hidden, nothing will do.
    constexpr std::array kSureByHiddenCorners{6.0F, 7.5F, 1e9F};
    constexpr float kMoreForAStrip = 2;
    std::array<float, 4> odds{};
    for (int edge = 0; edge < 4; ++edge) {
        const double room = room_beyond(picture, grid, edge);
        if (room < kThinnestFrame) continue;
        const Tensor scores =
            Network::of_frames().run(features_of(view_of_edge(picture, grid, edge)));
        odds.at(edge) = scores.values[0] - (room < 0.5 ? kMoreForAStrip : 0);
    }
    const auto is_hidden = [&](int edge) { return odds.at(edge % 4) < 4 ? 1 : 0; };
    ByEdge frames{};
    for (int edge = 0; edge < 4; ++edge)
        frames.at(edge) =
            odds.at(edge) >= kSureByHiddenCorners.at(is_hidden(edge + 1) + is_hidden(edge + 3));
    return frames;
}

}  // namespace sweepkit::screenshot
