// A row of cells as it was written, before its digits are given a meaning.
#pragma once

#include <cstdint>
#include <string>

#include "io/text_place.h"

namespace sweepkit {

class Row {
  public:
    /// Digits, mine symbols and safe symbols.
    [[nodiscard]] const std::string& cells() const { return cells_; }
    [[nodiscard]] std::int64_t size() const { return std::ssize(cells_); }

    /// Whether the cells are evenly spaced on one line.
    [[nodiscard]] bool is_even() const { return places_.is_even(); }

    void clear() {
        cells_.clear();
        places_.clear();
    }

    void add(char cell, TextPlace where) {
        places_.add(size(), where);
        cells_ += cell;
    }

    /// Makes this a row of zeros that stand `step` columns apart.
    void set_zeros(std::int64_t count, TextPlace where, std::int64_t step) {
        cells_.assign(count, '0');
        places_.clear();
        places_.add_stretch(0, where, step);
    }

    [[nodiscard]] TextPlace position(std::int64_t cell) const { return places_.at(cell); }

  private:
    std::string cells_;
    PlaceMap places_;
};

}  // namespace sweepkit
