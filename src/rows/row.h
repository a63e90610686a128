// A row of cells as it was written, before its digits are given a meaning.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>

#include "io/text_place.h"

namespace sweepkit {

class Row {
  public:
    /// Digits, mine symbols and safe symbols.
    [[nodiscard]] const std::string& cells() const { return cells_; }
    [[nodiscard]] std::int64_t size() const { return std::ssize(cells_); }

    /// Whether the cells are evenly spaced on one line, but for wide ones.
    [[nodiscard]] bool is_even() const { return places_.is_even(); }

    void clear() {
        cells_.clear();
        places_.clear();
        wide_cell_ = 0;
    }

    void add(char cell, TextPlace where) {
        places_.add(size(), where);
        cells_ += cell;
    }

    /// Makes this a row of zeros that stand `step` columns apart, and returns them to be changed.
    /// Any cell that becomes `wide_cell` takes a column more.
    std::span<char> set_zeros(std::int64_t count, TextPlace where, std::int64_t step,
                              char wide_cell = 0) {
        cells_.assign(count, '0');
        places_.clear();
        places_.add_stretch(0, where, step);
        wide_cell_ = wide_cell;
        return cells_;
    }

    [[nodiscard]] TextPlace position(std::int64_t cell) const {
        TextPlace place = places_.at(cell);
        if (wide_cell_ != 0)
            place.column += std::count(cells_.begin(), cells_.begin() + cell, wide_cell_);
        return place;
    }

  private:
    std::string cells_;
    PlaceMap places_;
    char wide_cell_ = 0;
};

}  // namespace sweepkit
