#include "solve/boxes.h"

#include <algorithm>
#include <climits>

namespace sweepkit {

void Boxes::build(std::span<const Clue> clues) {
    for (const Box& box : boxes_) {
        for (const int index : box.cells) box_at_[index] = kNone;
    }
    boxes_.clear();
    // Until the boxes are made, box_at_ has groups, less one so that untouched cells are group 0.
    groups_.reserve(4 * clues.size());
    boxes_.reserve(2 * clues.size());
    waiting_.reserve(2 * clues.size());
    order_.reserve(2 * clues.size());
    groups_.assign(1, {});
    for (int clue = 0; clue < std::ssize(clues); ++clue) {
        for (const int index : clues[clue].cells) {
            const int group = box_at_[index] + 1;
            if (groups_[group].split_by != clue) {
                groups_[group] = {clue, static_cast<int>(groups_.size())};
                groups_.emplace_back();
            }
            box_at_[index] = groups_[group].split_into - 1;
        }
    }

    members_.assign(clues.size(), {});
    cell_count_ = 0;
    for (int clue = 0; clue < std::ssize(clues); ++clue) {
        for (const int index : clues[clue].cells) {
            int& number = groups_[box_at_[index] + 1].box;
            if (number == kNone) {
                number = static_cast<int>(boxes_.size());
                boxes_.emplace_back();
            }
            Box& box = boxes_[number];
            if (box.clues.empty() || box.clues[box.clues.size() - 1] != clue) {
                box.clues.push_back(clue);
                members_[clue].boxes.push_back(number);
            }
            if (box.clues.size() > 1) continue;
            box.cells.push_back(index);
            ++cell_count_;
        }
    }
    for (int number = 0; number < std::ssize(boxes_); ++number) {
        for (const int index : boxes_[number].cells) box_at_[index] = number;
    }
    stages_.assign(boxes_.size(), Stage::kUnseen);
    next_box_ = 0;
}

/// Lists the box's neighbours that have not reached the stage, and brings them to it.
void Boxes::add_neighbours(int box, Stage stage, std::vector<int>& list) {
    for (const int clue : boxes_[box].clues) {
        if (members_[clue].ordered > 0) continue;
        for (const int other : members_[clue].boxes) {
            if (stages_[other] >= stage) continue;
            stages_[other] = stage;
            list.push_back(other);
        }
    }
}

int Boxes::far_end_from(int box) {
    stages_[box] = Stage::kSeen;
    waiting_.assign(1, box);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (std::size_t next = 0; next < waiting_.size(); ++next)
        add_neighbours(waiting_[next], Stage::kSeen, waiting_);
    return waiting_.back();
}

std::span<const int> Boxes::next_region() {
    order_.clear();
    while (next_box_ < std::ssize(boxes_) && stages_[next_box_] != Stage::kUnseen) ++next_box_;
    if (next_box_ == std::ssize(boxes_)) return {};

    waiting_.assign(1, far_end_from(next_box_));
    while (!waiting_.empty()) {
        auto best = waiting_.begin();
        int least = INT_MAX;
        for (auto box = waiting_.begin(); box != waiting_.end() && least >= 0; ++box) {
            int growth = 0;
            for (const int clue : boxes_[*box].clues) {
                const Members& members = members_[clue];
                growth += static_cast<int>(members.ordered == 0) -
                          static_cast<int>(members.ordered == members.boxes.size() - 1);
            }
            if (growth < least) best = box;
            least = std::min(least, growth);
        }
        const int box = order_.emplace_back(*best);
        waiting_.erase(best);
        stages_[box] = Stage::kOrdered;
        add_neighbours(box, Stage::kWaiting, waiting_);
        for (const int clue : boxes_[box].clues) ++members_[clue].ordered;
    }
    return order_;
}

}  // namespace sweepkit
