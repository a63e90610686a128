// The line between the decided candidates and the rest, as a sweep moves it.
//
// Each undecided candidate or hub that the decided ones bear on has a slot. The mines and lone
// numbers on the line lie in lanes: those with the same undecided candidates round them share one.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "clicks/chord_map.h"

namespace sweepkit {

using Slots = std::uint64_t;

/// What deciding one candidate or hub does to the lanes.
struct Step {
    struct Shift {
        int from;
        int to;
    };
    struct Arrival {
        int fixed_cost;
        int lane;
    };

    bool is_hub = false;  ///< A hub is always chosen.
    Slots own = 0;
    Slots links = 0;  ///< What a chain reaches through it.
    /// A chord pays these lanes. Without one, their fixed costs move on.
    InplaceVector<Shift, 9> shifts{};
    /// The fixed costs that it is the first to reach.
    InplaceVector<Arrival, 9> arrivals{};
};

class Frontier {
  public:
    static constexpr int kLanes = 112;
    /// Takes the fixed costs that no undecided candidate reaches.
    static constexpr int kNoLane = 0;
    /// Any sum of so many fixed costs fits in seven bits.
    static constexpr int kMostFixedCosts = 120;

    explicit Frontier(const ChordMap& map);

    /// A node is a cell, or else a hub, numbered after the cells. Returns nothing if the frontier
    /// has grown too wide.
    std::optional<Step> decide(int node);

    [[nodiscard]] Slots hubs() const { return hubs_; }
    /// The slots that join a chain with this one if both are chosen.
    [[nodiscard]] Slots linked_to(int slot) const { return linked_[slot]; }
    /// The rims of the hubs among the slots.
    [[nodiscard]] Slots rims(Slots slots) const {
        Slots all = 0;
        for (slots &= hubs_; slots != 0; slots &= slots - 1)
            all |= linked_[std::countr_zero(slots)];
        return all;
    }
    /// The slots whose chords pay a lane. None, if the lane is not in use.
    [[nodiscard]] Slots payers(int lane) const { return payers_[lane]; }
    /// No lane from this one on has been used.
    [[nodiscard]] int lane_count() const { return lane_count_; }

  private:
    static constexpr int kWaiting = -1;
    static constexpr int kDecided = -2;

    Slots slot_of(int node);
    void link(int slot, Slots others);
    void release(int node, Slots own);
    Slots undecided_round(int index);
    int lane_of(Slots payers, int fixed_costs);

    const ChordMap& map_;
    int first_hub_;
    std::vector<std::int8_t> slots_;  // By node.
    std::vector<bool> arrived_;       // By cell.
    std::vector<Slots> rims_;         // By hub.
    std::array<Slots, 64> linked_{};
    std::array<Slots, kLanes> payers_{};
    std::array<int, kLanes> fixed_costs_{};  // How many lie in each lane.
    Slots used_ = 0;
    Slots hubs_ = 0;
    int lane_count_ = 1;
    bool too_wide_ = false;
};

}  // namespace sweepkit
