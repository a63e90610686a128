// A position is read from a picture in six steps.
//
// 1. The picture's edges are summed along rows and columns, in patches. Their periods give the
//    likely sizes of a cell, to a fraction of a pixel.
// 2. At each size, a small convolutional network sees the picture at 8 pixels a cell. It says for
//    each cell whether it is on a board, whether it is covered, whether a window lies over it, and
//    how far it is off centre. That fixes the grid's phase, and the board is the rectangle with the
//    most votes.
// 3. A second network looks at each edge of that rectangle, and at its corners, for a frame.
// 4. Cells that look alike are grouped, and a third network names each group by its shape and
//    colour.
// 5. The rules choose among the likely names: a hint cannot exceed its covered neighbours, a zero
//    touches no covered cell unless zeros are printed, and some layout must fit. A group whose
//    second name fits nearly as well is doubtful, and so are covered cells that could as well be an
//    opening.
// 6. The rest of the picture is searched for another board.
#include "sweepkit/screenshot/screenshot.h"

#include <algorithm>
#include <cmath>

#include "screenshot/frame.h"
#include "screenshot/layouts.h"
#include "screenshot/mine_count.h"
#include "screenshot/resample.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace screenshot {
namespace {

/// Whole pixels that are in the picture.
PixelBox clipped(const PixelBox& crop, const Bitmap& picture) {
    const double left = std::round(std::max(crop.x, 0.0));
    const double top = std::round(std::max(crop.y, 0.0));
    const double right = std::round(std::min<double>(crop.x + crop.width, picture.width()));
    const double bottom = std::round(std::min<double>(crop.y + crop.height, picture.height()));
    const bool has_pixels = right > left && bottom > top;  // A NaN fails this test too.
    if (!has_pixels) throw Error(message(Code::kCropOffPicture, picture.width(), picture.height()));
    return {left, top, right - left, bottom - top};
}

int count_given(std::optional<std::int64_t> count) {
    if (count && (*count < 1 || *count > kLongestSide))
        throw Error(message(Code::kScreenshotSide, kLongestSide, *count));
    return static_cast<int>(count.value_or(0));
}

/// A grid of cells that has been read, and may be a game.
struct Game {
    FoundBoard board;
    Reading reading;

    [[nodiscard]] std::int64_t cells() const { return std::ssize(reading.letters.values()); }
    [[nodiscard]] std::int64_t count(std::string_view letters) const {
        std::int64_t found = 0;
        for_each_cell(reading.letters, [&](Cell cell) {
            found += static_cast<int>(letters.find(reading.letter_at(cell)) != std::string::npos);
        });
        return found;
    }
    [[nodiscard]] std::int64_t hints() const { return count("12345678"); }
    [[nodiscard]] std::int64_t unread() const { return count("~"); }

    [[nodiscard]] bool is_large_enough() const {
        return std::min(reading.letters.rows(), reading.letters.cols()) >= (hints() >= 3 ? 3 : 5);
    }
    [[nodiscard]] bool overlaps(const Game& other) const {
        const auto has_middle_of = [](const Grid& grid, const Grid& inner) {
            const PixelBox box = box_of(inner);
            return contains(box_of(grid), box.x + box.width / 2, box.y + box.height / 2);
        };
        return has_middle_of(board.grid, other.board.grid) ||
               has_middle_of(other.board.grid, board.grid);
    }
    /// The cells that the network is sure are covered ones of a board. Bare page has none.
    [[nodiscard]] std::int64_t plain_tiles() const {
        return lists::count_if(board.scores.values(), [](const CellScores& cell) {
            return std::min({cell.on_board, cell.covered, cell.in_view}) > 3;
        });
    }
    /// Few other grids have many covered tiles, or many hints that agree.
    [[nodiscard]] bool looks_like_a_game() const {
        return cells() >= 64 && (5 * plain_tiles() >= cells() || hints() >= 20);
    }
    /// A sudoku or a calendar is a grid of digits too, but breaks the rules all over.
    [[nodiscard]] bool is_legible() const {
        std::int64_t unread_marks = 0;
        for_each_cell(reading.letters, [&](Cell cell) {
            const char letter = reading.letters[cell];
            unread_marks += static_cast<int>(reading.trust[cell] == Trust::kNone && letter != '0' &&
                                             letter != '?');
        });
        if (2 * lists::count(reading.trust.values(), Trust::kSure) < cells()) return false;
        if (hints() == 0 && count("*") == 0)
            return 2 * plain_tiles() >= cells() && 20 * unread() <= cells() + 40;
        return 2 * unread() <= cells() && unread_marks <= hints() + count("*") + 2;
    }
};

/// The frame is looked for in the whole picture, as a crop may leave it out.
Game read_game(const Bitmap& picture, FoundBoard board, ByAxis<int> counts) {
    const Grid& grid = board.grid;
    const ByEdge has_frame = frames_of(picture, grid);
    for (int edge = 0; edge < std::ssize(has_frame); ++edge)
        board.is_cut.at(edge) |= counts[axis_of(edge)] == 0 && !has_frame.at(edge);
    const Bitmap squares = resample(picture, box_of(grid), kSymbolSide * grid[kAcross].count,
                                    kSymbolSide * grid[kDown].count);
    Reading reading = fit_to_layouts(choose_letters(board, read_symbols(squares)), board);
    return {std::move(board), std::move(reading)};
}

[[noreturn]] void refuse_several(std::vector<Game>& games, const Bitmap& picture) {
    lists::sort_by(games, [](const Game& game) { return game.board.grid[kAcross].start; });
    Data::List crops;
    for (const Game& game : games) {
        const auto& [across, down] = game.board.grid;
        constexpr double kMargin = 0.5;
        const PixelBox crop = clipped(
            {across.line(-kMargin), down.line(-kMargin), across.cell * (across.count + 2 * kMargin),
             down.cell * (down.count + 2 * kMargin)},
            picture);
        const auto whole = [](double pixels) { return static_cast<std::int64_t>(pixels); };
        crops.push_back(
            message_value(message(Code::kBoardInCrop, down.count, across.count, whole(crop.width),
                                  whole(crop.height), whole(crop.x), whole(crop.y))));
    }
    throw Error(message(Code::kSeveralBoardsInPicture, games.size(), crops));
}

/// Chooses for the user only where the others are hardly boards that anyone would ask about.
Game only_game(std::vector<Game> games, const Bitmap& picture, const PixelBox& crop) {
    const auto keep_if_any = [&](auto test) {
        if (lists::any_of(games, test)) std::erase_if(games, std::not_fn(test));
    };
    keep_if_any([&](const Game& game) {
        const PixelBox box = box_of(game.board.grid);
        return crop.width > 0 && 2 * box.width * box.height > crop.width * crop.height;
    });
    keep_if_any([](const Game& game) { return game.hints() > 0 || !game.is_legible(); });
    if (games.size() > 1) refuse_several(games, picture);
    return std::move(games.front());
}

Game find_game(const Bitmap& picture, const ReadOptions& options) {
    const ByAxis<int> counts{count_given(options.cols), count_given(options.rows)};
    const PixelBox crop = options.crop ? clipped(*options.crop, picture) : PixelBox();
    const Bitmap part = part_of(picture, static_cast<int>(crop.x), static_cast<int>(crop.y),
                                static_cast<int>(crop.width), static_cast<int>(crop.height));
    std::vector<Game> games;
    std::vector<Game> illegible;
    find_boards(options.crop ? part : picture, counts, [&](FoundBoard board) {
        board.grid[kAcross].start += crop.x;
        board.grid[kDown].start += crop.y;
        Game game = read_game(picture, std::move(board), counts);
        if (!game.is_large_enough() && !(options.rows && options.cols)) return false;
        const bool is_legible = game.is_legible();
        if (is_legible || game.looks_like_a_game())
            (is_legible ? games : illegible).push_back(std::move(game));
        return is_legible;
    });
    // The same place may have been tried with several sizes of cell.
    for (Game& game : illegible) {
        if (!lists::any_of(games, [&](const Game& other) { return game.overlaps(other); }))
            games.push_back(std::move(game));
    }
    if (games.empty()) throw Error(message(Code::kNoBoardInPicture));
    Game game = only_game(std::move(games), picture, crop);
    if (!game.is_legible()) {
        const CellMap<char>& letters = game.reading.letters;
        throw Error(message(Code::kPictureInDoubt, letters.rows(), letters.cols(), game.unread()));
    }
    return game;
}

Screenshot screenshot_of(const Game& game, const Bitmap& picture) {
    const FoundBoard& board = game.board;
    const Reading& reading = game.reading;
    Screenshot shot{.position = position_of(reading, board),
                    .board = box_of(board.grid),
                    .is_cut = board.is_cut != ByEdge(),
                    .has_sure_size = board.is_unsure == ByEdge()};
    shot.rows.resize(reading.letters.rows());
    for_each_cell(reading.letters, [&](Cell cell) {
        const char letter = reading.letter_at(cell);
        if (letter == kUnread) shot.doubtful.push_back(cell);
        shot.rows[cell.row] += letter == kUnread ? '?' : letter;
    });
    if (shot.is_cut) return shot;
    if (const std::optional count = count_mines(picture, board.grid, reading, shot.position)) {
        Doubts doubts = shot.position.doubts();
        doubts.count = count->is_assumed;
        shot.position.set_mines(count->mines);
        shot.position.set_doubts(std::move(doubts));
        shot.mines_from = count->source;
    }
    return shot;
}

}  // namespace
}  // namespace screenshot

Screenshot read_screenshot(const Bitmap& picture, const ReadOptions& options) {
    return screenshot::screenshot_of(screenshot::find_game(picture, options), picture);
}

}  // namespace sweepkit
