#include "screenshot/mine_count.h"

#include <algorithm>

#include "screenshot/counter_text.h"
#include "screenshot/layouts.h"
#include "screenshot/seven_segment.h"
#include "support/lists.h"
#include "sweepkit/board/levels.h"

namespace sweepkit::screenshot {
namespace {

/// 0 if no level has this size, either way round.
std::int64_t mines_of_level(const Position& position) {
    for (const auto& [name, size] : levels()) {
        if (std::minmax({size.rows, size.cols}) == std::minmax({position.rows(), position.cols()}))
            return size.mines;
    }
    return 0;
}

/// What a counter of the mines that are left has been lowered by.
struct Flags {
    int count = 0;
    bool is_sure = true;  ///< Any cell that was not read may be one more, or one less.
};

std::optional<MineCount> count_in_writing(const Bitmap& picture, const Grid& grid, Flags flags,
                                          std::int64_t level) {
    std::vector<WrittenCount> written = written_mine_counts(picture, grid, flags.count);
    const int cells = grid[kAcross].count * grid[kDown].count;
    // Some counters do not go down with the flags, and a number beside an icon may be anything.
    std::erase_if(written, [&](WrittenCount count) {
        return (flags.count > 0 && count.mines - flags.count == level) ||
               20 * count.mines < cells || 3 * count.mines > cells;
    });
    const auto is_of_level = [&](WrittenCount count) { return count.mines == level; };
    if (lists::any_of(written, is_of_level)) std::erase_if(written, std::not_fn(is_of_level));
    if (written.empty() ||
        lists::any_of(written, [&](WrittenCount one) { return one.mines != written[0].mines; }))
        return std::nullopt;
    const auto [mines, form] = written[0];
    // A clock can pass for a mine, and a number beside a mine may be the total.
    const bool is_sure = form == CountForm::kFraction ||
                         (flags.is_sure && (form == CountForm::kBesideFlag || mines == level));
    return MineCount{mines, MineCountSource::kWriting, !is_sure};
}

}  // namespace

std::optional<MineCount> count_mines(const Bitmap& picture, const Grid& grid,
                                     const Reading& reading, const Position& position) {
    const auto letters = reading.letters.values();
    const Flags flags{static_cast<int>(lists::count(letters, 'F') + lists::count(letters, 'X')),
                      reading.has_sure_flags && position.doubts().cells.empty()};
    // A count that no layout has is a misreading, or that of another board.
    const auto fits = [&](std::optional<MineCount> count) {
        if (!count || count->mines <= 0) return false;
        Position counted = position;
        counted.set_mines(count->mines);
        return has_layout(counted);
    };
    const std::int64_t level = mines_of_level(position);
    if (const std::optional left = read_seven_segment(picture, grid)) {
        const MineCount count{*left + flags.count, MineCountSource::kCounter, !flags.is_sure};
        const auto slack = std::ssize(position.doubts().cells);
        const bool may_be_level = count.mines != level && std::abs(count.mines - level) <= slack;
        if (!may_be_level && fits(count)) return count;
    } else if (const auto count = count_in_writing(picture, grid, flags, level); fits(count)) {
        return count;
    }
    const MineCount usual{level, MineCountSource::kLevel, true};
    return fits(usual) ? std::optional(usual) : std::nullopt;
}

}  // namespace sweepkit::screenshot
