#include "generate/every_layout.h"

#include <algorithm>

namespace sweepkit {
namespace {

/// The ways to choose `some` of `all`, or any number above `most` if there are more.
std::int64_t choices_up_to(std::int64_t most, std::int64_t all, std::int64_t some) {
    std::int64_t choices = some <= all ? 1 : 0;
    for (std::int64_t i = 0; i < std::min(some, all - some) && choices <= most; ++i)
        choices = choices * (all - i) / (i + 1);
    return choices;
}

}  // namespace

std::optional<std::int64_t> layout_count(const Recipe& recipe, std::int64_t most) {
    const std::int64_t layouts = choices_up_to(most, recipe.free_count, recipe.marks);
    return layouts <= most ? std::optional(layouts) : std::nullopt;
}

LayoutList::LayoutList(const Recipe& recipe)
    : unmarked(recipe.rows, recipe.cols), marks(recipe.marks) {
    for (std::int64_t row = 0; row < recipe.rows; ++row) {
        for (std::int64_t col = 0; col < recipe.cols; ++col) {
            if (recipe.kept_clear.contains({row, col})) continue;
            unmarked.set_mine({row, col}, recipe.marks_are_safe);
            if (marks > 0) free_cells.push_back({row, col});
        }
    }
}

/// The layouts before one whose last mark is `m` are those with all marks below `m`.
LayoutCursor::LayoutCursor(const LayoutList& list, std::int64_t number)
    : list_(&list), marks_(list.marks) {
    std::int64_t mark = std::ssize(list.free_cells);
    for (std::int64_t count = list.marks; count > 0; --count) {
        while (choices_up_to(number, mark, count) > number) --mark;
        number -= choices_up_to(number, mark, count);
        marks_[count - 1] = mark;
    }
}

}  // namespace sweepkit
