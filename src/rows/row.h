// A row of cells as it was written, before its digits are given a meaning.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "io/text.h"

namespace sweepkit {

class Row {
  public:
    /// Digits, mine symbols and safe symbols.
    [[nodiscard]] const std::string& cells() const { return cells_; }
    [[nodiscard]] std::int64_t size() const { return std::ssize(cells_); }

    /// Whether the cells are evenly spaced on one line.
    [[nodiscard]] bool is_even() const { return stretches_.size() == 1; }

    void clear() {
        cells_.clear();
        stretches_.clear();
    }

    void add(char cell, TextPlace where) {
        if (!extends_last_stretch(where)) stretches_.push_back({size(), where, 0});
        cells_ += cell;
    }

    /// Makes this a row of zeros that stand `step` columns apart.
    void set_zeros(std::int64_t count, TextPlace where, std::int64_t step) {
        cells_.assign(count, '0');
        stretches_.assign(1, {0, where, step});
    }

    [[nodiscard]] TextPlace position(std::int64_t cell) const {
        const auto after =
            std::partition_point(stretches_.begin(), stretches_.end(),
                                 [&](const Stretch& stretch) { return stretch.first <= cell; });
        return std::prev(after)->position(cell);
    }

  private:
    /// Cells that are evenly spaced on a line. Most rows are one.
    struct Stretch {
        std::int64_t first;
        TextPlace where;
        std::int64_t step;

        [[nodiscard]] TextPlace position(std::int64_t cell) const {
            return {where.line, where.column + (cell - first) * step};
        }
    };

    bool extends_last_stretch(TextPlace where) {
        if (stretches_.empty() || stretches_.back().where.line != where.line) return false;
        Stretch& last = stretches_.back();
        if (last.first + 1 == size()) last.step = where.column - last.where.column;
        return last.position(size()).column == where.column;
    }

    std::string cells_;
    std::vector<Stretch> stretches_;
};

}  // namespace sweepkit
