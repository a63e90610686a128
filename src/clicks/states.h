// The choices so far that a sweep keeps, each reduced to what bears on the choices to come.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "clicks/frontier.h"

namespace sweepkit {

/// A chain that can still grow.
struct Chain {
    Slots ends;   ///< Without the rims of its hubs.
    Slots reach;  ///< The ends, with the rims of its hubs.
};

struct State {
    /// The cost so far. It counts each chain, though that may yet merge, and no fixed cost that is
    /// still in a lane.
    int cost;
    int fixed_costs;  ///< The sum of those in its lanes.
    /// Twice its parent's number, and 1 more if it chose the node.
    std::uint32_t origin;
    std::uint32_t chain_count;
    std::size_t first_chain;
    Slots reach;  ///< The reach of all the state's chains.
};

struct States {
    /// A lane holds the sum of its unpaid fixed costs above this.
    static constexpr std::uint8_t kEmptyLane = 16;

    [[nodiscard]] const std::uint8_t* lanes_of(std::size_t state) const {
        return lanes.data() + state * stride;
    }
    [[nodiscard]] std::span<const Chain> chains_of(const State& state) const {
        return {chains.data() + state.first_chain, state.chain_count};
    }

    std::vector<State> list;
    std::vector<Chain> chains;  ///< With gaps, and with kMatchedChains to spare at the end.
    std::vector<std::uint8_t> lanes;
    std::size_t stride = 0;  ///< The stride is the same for a whole sweep, and a multiple of 16.
};

}  // namespace sweepkit
