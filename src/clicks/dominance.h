// Finds the states that a sweep can do without.
//
// One state beats another if it costs no more, whatever is chosen from here on. Its lead in cost
// must cover the most that it can lose in fixed costs, and in chains that the other could join.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "clicks/states.h"
#include "simd/kernels.h"
#include "support/budget.h"

namespace sweepkit {

class Dominance {
  public:
    /// The memory that it needs for each state.
    static constexpr std::size_t kBytesAState = 48;

    Dominance(const Frontier& frontier, Budget& budget) : frontier_(frontier), budget_(budget) {}

    /// Lists the states that are to be kept, the most promising first. Returns false if the time
    /// ran out.
    bool select(const States& states, const Step& step, std::vector<std::uint32_t>& kept);

  private:
    struct Entry {
        std::uint32_t state;
        // A state ranks by these two, from the least.
        std::uint32_t promise;
        std::uint32_t unreached;
        std::uint32_t group = 0;  ///< States with the same lanes far from the step share it.
    };

    void find_branches();
    template <class KeyOf>
    void sort_entries(KeyOf key_of);
    bool thin_by_neighbourhood(const Step& step);
    bool thin(std::span<const Entry> entries, std::size_t most_rivals);
    [[nodiscard]] bool is_beaten(const State& state);
    void add_rival(const State& state);
    [[nodiscard]] bool chains_suffice(const State& rival, const State& state, int slack) const;

    const Kernels& kernels_ = kernels();
    const Frontier& frontier_;
    Budget& budget_;
    const States* states_ = nullptr;
    int least_cost_ = 0;
    std::vector<Branch> branches_;  // The lanes in which the states differ.
    std::vector<Entry> entries_;
    std::vector<Entry> other_order_;
    std::vector<std::uint32_t> ends_;
    std::vector<std::uint8_t> is_kept_;  // By state.
    std::vector<const State*> rivals_;
    std::vector<RivalRow> rival_rows_;
    std::vector<RivalRow> scratch_ = std::vector<RivalRow>(1 + Frontier::kLanes);
    RivalMatch match_{};  // The match holds the state at hand.
};

}  // namespace sweepkit
