// Every way to satisfy a list of clues, as a graph that is far smaller than their number.
//
// A box is the cells that the same clues touch, and a region the boxes that clues tie together.
// A region's boxes are decided in turn. A node is what the clues that are begun but not finished
// still need, and an edge puts some mines in one box. Each path through a region satisfies it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solve/boxes.h"
#include "support/budget.h"

namespace sweepkit {

[[noreturn]] void fail_on_budget(const Budget& budget, std::uint64_t bytes);

/// Throws TooHard if the time is up, or if `bytes` are too many.
inline void check_budget(Budget& budget, std::uint64_t bytes) {
    if (!budget.has_memory(bytes) || !budget.has_time_often()) fail_on_budget(budget, bytes);
}

class Regions {
  public:
    struct Node {
        int least;  ///< The fewest mines on a path to the node.
        int most;
        bool leads_on = false;  ///< To the end of its region.
    };
    struct Edge {
        std::uint32_t from;
        std::uint32_t to;
        int box;
        int mines;
    };
    /// Edges are in the order of their boxes, and the last node ends every path.
    struct Region {
        std::uint32_t first_node;
        std::uint32_t last_node;
        std::size_t first_edge;
        std::size_t end_edge;
    };

    explicit Regions(int buffer_size) : boxes_(buffer_size) {}

    /// Returns false if the clues contradict each other. Throws TooHard.
    bool build(std::span<const Clue> clues, Budget& budget);

    [[nodiscard]] const Boxes& boxes() const { return boxes_; }
    [[nodiscard]] const std::vector<Region>& list() const { return regions_; }
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
    /// Only those that lie on a whole path.
    [[nodiscard]] std::span<const Edge> edges(const Region& region) const {
        return {edges_.data() + region.first_edge, region.end_edge - region.first_edge};
    }
    /// Returns the fewest mines that all the boxes can hold.
    [[nodiscard]] int least() const { return least_; }
    [[nodiscard]] int most() const { return most_; }
    [[nodiscard]] std::uint64_t bytes() const;

  private:
    /// Four bits for each clue that is begun: the mines that it still needs.
    __extension__ using Needs = unsigned __int128;

    struct ClueState {
        int shift = -1;  ///< The place of the clue's bits.
        int room = 0;    ///< The clue's cells that are still undecided.
    };

    bool build_region(std::span<const int> order, std::span<const Clue> clues, Budget& budget);
    void decide(int box, std::span<const Clue> clues, Budget& budget);
    std::uint32_t node_for(Needs needs, std::uint32_t first_of_layer);
    void drop_dead_ends(Region& region);

    Boxes boxes_;
    std::vector<Region> regions_;
    std::vector<Node> nodes_;
    std::vector<Edge> edges_;
    std::vector<Needs> before_;  // The needs of the last layer of nodes.
    std::vector<Needs> after_;
    std::vector<std::uint32_t> table_;    // Hashes the newest layer. Older nodes mark empty places.
    std::vector<ClueState> clue_states_;  // By clue.
    std::uint32_t shifts_in_use_ = 0;
    int least_ = 0;
    int most_ = 0;
};

}  // namespace sweepkit
