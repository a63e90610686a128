#include "sweepkit/screenshot/screenshot.h"

#include <algorithm>
#include <cmath>

#include "screenshot/borderless.h"
#include "screenshot/counter_text.h"
#include "screenshot/lamps.h"
#include "screenshot/layouts.h"
#include "screenshot/resample.h"
#include "support/lists.h"
#include "support/message.h"
#include "sweepkit/board/levels.h"

namespace sweepkit {
namespace screenshot {
namespace {

/// Whole pixels that are in the picture.
PixelBox clipped(const PixelBox& crop, const Bitmap& picture) {
    const double left = std::round(std::max(crop.x, 0.0));
    const double top = std::round(std::max(crop.y, 0.0));
    const double right = std::round(std::min<double>(crop.x + crop.width, picture.width()));
    const double bottom = std::round(std::min<double>(crop.y + crop.height, picture.height()));
    const bool has_pixels = right > left && bottom > top;  // And every figure is a number.
    if (!has_pixels) throw Error(message("crop-off-picture", picture.width(), picture.height()));
    return {left, top, right - left, bottom - top};
}

int count_given(std::optional<std::int64_t> count) {
    if (count && (*count < 1 || *count > kLongestSide))
        throw Error(message("screenshot-side", kLongestSide, *count));
    return static_cast<int>(count.value_or(0));
}

/// A calendar has other writing in every cell, while a game's question marks all look alike.
bool is_a_table(const std::vector<SymbolGroup>& groups, const Grid& grid) {
    const auto writings = lists::count_if(
        groups, [](const SymbolGroup& group) { return group.chance_of('Q') > 0.5F; });
    return 3 * writings > grid[kAcross].count * grid[kDown].count;
}

/// A sudoku is a grid of digits too, but breaks the rules all over.
bool is_a_game(const Reading& reading, bool size_is_given) {
    const auto letters = reading.letters.values();
    const auto hints =
        lists::count_if(letters, [](char letter) { return is_hint(letter) && letter != '0'; });
    const auto marks =
        lists::count_if(letters, [](char letter) { return letter != '0' && letter != '?'; });
    const auto doubts = lists::count(reading.doubtful.values(), 1);
    if (size_is_given) return 2 * doubts < std::ssize(letters);
    const std::int64_t least_side = hints >= 3 ? 3 : 5;
    if (std::min(reading.letters.rows(), reading.letters.cols()) < least_side) return false;
    std::int64_t doubtful_marks = 0;
    for_each_cell(reading.letters, [&](Cell cell) {
        const char letter = reading.letters[cell];
        doubtful_marks +=
            static_cast<int>(reading.doubtful[cell] != 0 && letter != '0' && letter != '?');
    });
    return 2 * doubts <= std::ssize(letters) && 2 * doubtful_marks <= marks;
}

Screenshot screenshot_of(const Reading& reading, const FoundBoard& board) {
    Screenshot shot{.position = position_of(reading),
                    .board = box_of(board.grid),
                    .is_cut = board.is_cut,
                    .has_sure_size = board.has_sure_size};
    for_each_cell(shot.position, [&](Cell cell) {
        const bool is_doubtful = reading.doubtful[cell] != 0;
        if (is_doubtful) shot.doubtful.push_back(cell);
        if (cell.col == 0) shot.rows.emplace_back();
        shot.rows.back() += is_doubtful ? '?' : reading.letters[cell];
        if (board.is_cut && shot.position.cells()[cell] > 0 && neighbours_unseen(board, cell) > 0)
            shot.position.set(cell, Position::kCovered);
    });
    return shot;
}

/// A count that no layout has is a misreading, or that of another board.
bool try_mine_count(Screenshot& shot, std::int64_t mines, MineCountSource source) {
    if (mines <= 0) return false;
    Position position = shot.position;
    position.set_mines(mines);
    if (!has_layout(position)) return false;
    shot.position = std::move(position);
    shot.mines_from = source;
    return true;
}

/// 0 if no level has this size, either way round.
std::int64_t mines_of_level(const Position& position) {
    for (const auto& [name, size] : levels()) {
        if (std::minmax({size.rows, size.cols}) == std::minmax({position.rows(), position.cols()}))
            return size.mines;
    }
    return 0;
}

void count_mines(Screenshot& shot, const Bitmap& picture, const Reading& reading,
                 const Grid& grid) {
    if (shot.is_cut) return;
    const auto letters = reading.letters.values();
    const auto is_flag = [](char letter) { return letter == 'F' || letter == 'X'; };
    const auto flags = static_cast<int>(lists::count_if(letters, is_flag));
    const auto doubtful_flags =
        lists::count_if(shot.doubtful, [&](Cell cell) { return is_flag(reading.letters[cell]); });
    const std::int64_t level = mines_of_level(shot.position);
    if (const std::optional left = read_lamps(picture, grid)) {
        const std::int64_t most = *left + flags;
        if (doubtful_flags > 0) {
            // The counter then gives only a range.
            if (level <= most && level >= most - doubtful_flags)
                try_mine_count(shot, level, MineCountSource::kLevel);
            return;
        }
        if (try_mine_count(shot, most, MineCountSource::kCounter)) return;
    }

    std::vector<int> written;
    if (doubtful_flags == 0) written = written_mine_counts(picture, grid, flags);
    // Some counters do not go down with the flags, and a number beside an icon may be anything.
    std::erase_if(written, [&](int mines) {
        return (flags > 0 && mines - flags == level) || 20 * mines < std::ssize(letters) ||
               3 * mines > std::ssize(letters);
    });
    if (lists::count(written, level) > 0) written = {static_cast<int>(level)};
    if (written.size() == 1 && try_mine_count(shot, written[0], MineCountSource::kWriting)) return;
    try_mine_count(shot, level, MineCountSource::kLevel);
}

Screenshot read(const Bitmap& picture, const ScreenshotOptions& options) {
    const ByAxis<int> counts{count_given(options.cols), count_given(options.rows)};
    const PixelBox area = options.crop ? clipped(*options.crop, picture) : PixelBox();
    Bitmap part;
    if (options.crop)
        part = part_of(picture, static_cast<int>(area.x), static_cast<int>(area.y),
                       static_cast<int>(area.width), static_cast<int>(area.height));

    std::optional<Screenshot> shot;
    find_boards(options.crop ? part : picture, counts, [&](FoundBoard board) {
        extend_over_cover(options.crop ? part : picture, counts, board);
        Grid& grid = board.grid;
        grid[kAcross].start += area.x;
        grid[kDown].start += area.y;
        const Bitmap squares = resample(picture, box_of(grid), kSymbolSide * grid[kAcross].count,
                                        kSymbolSide * grid[kDown].count);
        const std::vector<SymbolGroup> groups = read_symbols(squares);
        if (is_a_table(groups, grid)) return false;
        const Reading reading = fit_to_layouts(choose_letters(board, groups), board);
        if (!is_a_game(reading, options.rows && options.cols)) return false;
        shot = screenshot_of(reading, board);
        count_mines(*shot, picture, reading, grid);
        return true;
    });
    if (!shot) throw Error(message("no-board-in-picture"));
    return std::move(*shot);
}

}  // namespace
}  // namespace screenshot

Screenshot read_screenshot(const Bitmap& picture, const ScreenshotOptions& options) {
    return screenshot::read(picture, options);
}

}  // namespace sweepkit
