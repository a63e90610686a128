// Goes through all the layouts of a recipe, from any one on.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "generate/recipe.h"

namespace sweepkit {

/// How many layouts there are, unless that is above `most`.
std::optional<std::int64_t> layout_count(const Recipe& recipe, std::int64_t most);

/// What all the layouts share.
struct LayoutList {
    explicit LayoutList(const Recipe& recipe);

    Board unmarked;
    std::vector<Cell> free_cells;  ///< Empty if there is nothing to mark.
    std::int64_t marks;
};

/// The marks of one layout, as rising numbers of free cells. Layouts are in colexicographic order.
class LayoutCursor {
  public:
    /// At the layout of that number, from 0. The list must outlive the cursor.
    LayoutCursor(const LayoutList& list, std::int64_t number);

    template <class Visit>
    void for_each_mark(Visit visit) const {
        for (const std::int64_t mark : marks_) visit(list_->free_cells[mark]);
    }

    /// Goes to the next layout, of which there must be one, and tells `flip` each cell that
    /// changes.
    template <class Flip>
    void advance(Flip flip) {
        const auto move = [&](std::int64_t& mark, std::int64_t to) {
            flip(list_->free_cells[mark]);
            flip(list_->free_cells[mark = to]);
        };
        std::size_t i = 0;
        for (; i + 1 < marks_.size() && marks_[i] + 1 == marks_[i + 1]; ++i)
            move(marks_[i], static_cast<std::int64_t>(i));
        move(marks_[i], marks_[i] + 1);
    }

  private:
    const LayoutList* list_;
    std::vector<std::int64_t> marks_;
};

/// Hands over the layouts from number `begin` up to `end`, for as long as `take` returns true.
template <class Take>
void for_each_layout(const LayoutList& list, std::int64_t begin, std::int64_t end, Take take) {
    Board board = list.unmarked;
    const auto flip = [&](Cell cell) { board.set_mine(cell, !board.is_mine(cell)); };
    LayoutCursor cursor(list, begin);
    cursor.for_each_mark(flip);
    while (take(board) && ++begin < end) cursor.advance(flip);
}

}  // namespace sweepkit
