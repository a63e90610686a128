// Cells that the same clues touch are alike, and are decided together as a box.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solve/clue.h"

namespace sweepkit {

class Boxes {
  public:
    static constexpr int kNone = -1;

    struct Box {
        InplaceVector<int, 8> cells;
        InplaceVector<int, 8> clues;
    };

    explicit Boxes(int buffer_size) : box_at_(buffer_size, kNone) {}

    void build(std::span<const Clue> clues);

    [[nodiscard]] const std::vector<Box>& list() const { return boxes_; }
    [[nodiscard]] int cell_count() const { return cell_count_; }
    /// The number of a cell's box, or kNone.
    [[nodiscard]] int at(int index) const { return box_at_[index]; }

    /// The boxes of another region, in an order that keeps few clues unfinished at a time. None, at
    /// the end. It lasts until the next call.
    std::span<const int> next_region();

  private:
    enum class Stage : std::uint8_t { kUnseen, kSeen, kWaiting, kOrdered };

    /// A box while clues are still splitting it.
    struct Group {
        int split_by = kNone;  ///< The last clue to touch it.
        int split_into = kNone;
        int box = kNone;
    };
    struct Members {
        InplaceVector<int, 8> boxes;
        int ordered = 0;
    };

    int far_end_from(int box);
    void add_neighbours(int box, Stage stage, std::vector<int>& list);

    std::vector<int> box_at_;  // By index.
    std::vector<Box> boxes_;
    std::vector<Group> groups_;
    std::vector<Members> members_;  // By clue.
    std::vector<Stage> stages_;     // By box.
    std::vector<int> waiting_;
    std::vector<int> order_;
    int cell_count_ = 0;
    int next_box_ = 0;
};

}  // namespace sweepkit
