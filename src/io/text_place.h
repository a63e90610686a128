// Lines and columns, and a compact map to them from the items of a sequence.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace sweepkit {

struct TextPlace {
    std::int64_t line = 1;
    std::int64_t column = 1;
};

/// Where the cells of a row, or the bytes of some text, were written.
class PlaceMap {
  public:
    /// Whether the items are evenly spaced on one line.
    [[nodiscard]] bool is_even() const { return stretches_.size() == 1; }

    void clear() { stretches_.clear(); }

    /// Items come in order.
    void add(std::int64_t item, TextPlace where) {
        if (!stretches_.empty() && stretches_.back().where.line == where.line) {
            Stretch& last = stretches_.back();
            if (last.first + 1 == item) last.step = where.column - last.where.column;
            if (last.at(item).column == where.column) return;
        }
        add_stretch(item, where, 1);
    }

    /// From `first` on, the items stand `step` columns apart.
    void add_stretch(std::int64_t first, TextPlace where, std::int64_t step) {
        stretches_.push_back({first, where, step});
    }

    [[nodiscard]] TextPlace at(std::int64_t item) const { return stretch_of(item)->at(item); }

    /// Finds the place in constant time, for items in order. `cursor` begins at 0.
    [[nodiscard]] TextPlace at(std::int64_t item, std::size_t& cursor) const {
        while (cursor + 1 < stretches_.size() && stretches_[cursor + 1].first <= item) ++cursor;
        return stretches_[cursor].at(item);
    }

    void forget_before(std::int64_t item) {
        stretches_.erase(stretches_.begin(), stretch_of(item));
    }

  private:
    struct Stretch {
        std::int64_t first;
        TextPlace where;
        std::int64_t step;

        [[nodiscard]] TextPlace at(std::int64_t item) const {
            return {where.line, where.column + (item - first) * step};
        }
    };

    [[nodiscard]] std::vector<Stretch>::const_iterator stretch_of(std::int64_t item) const {
        return std::prev(std::partition_point(stretches_.begin(), stretches_.end(),
                                              [&](const Stretch& s) { return s.first <= item; }));
    }

    std::vector<Stretch> stretches_;
};

}  // namespace sweepkit
