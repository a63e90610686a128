// A candidate is needless if, whichever of its neighbours are chorded, leaving it out or moving its
// chord to another neighbour costs no more. What lies further off is assumed to be the worst.
#include <algorithm>
#include <bit>

#include "board/bits.h"
#include "clicks/chord_map.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

/// A bit for each cell of the 5x5 square round the candidate.
using Square = std::uint32_t;
constexpr int kSide = 5;
constexpr Square kCornerBlock = 0b00111'00111'00111;
constexpr Square kMiddleBlock = kCornerBlock << (kSide + 1);
constexpr std::array kBlockShifts{0, 1, 2, 5, 7, 10, 11, 12};

class Surroundings {
  public:
    /// `rivals` has, for each cell, how many candidates its 3x3 block has.
    Surroundings(const ChordMap& map, const std::vector<std::uint8_t>& rivals, int centre) {
        for (std::size_t i = 0; i < kBlockShifts.size(); ++i) {
            if (!map.entries[centre + map.block[i]].candidate) continue;
            entries_.push_back(&map.entries[centre + map.block[i]]);
            blocks_.push_back(kCornerBlock << kBlockShifts[i]);
        }
        note_fixed_costs(map, rivals, centre);
        note_links(map.entries[centre]);
    }

    [[nodiscard]] bool is_needless() const {
        for (unsigned chorded = 0; chorded < 1U << blocks_.size(); ++chorded) {
            if (!is_needless_with(chorded)) return false;
        }
        return true;
    }

  private:
    void note_fixed_costs(const ChordMap& map, const std::vector<std::uint8_t>& rivals,
                          int centre) {
        for (int bit = 0; bit < kSide * kSide; ++bit) {
            const int index = centre + (bit / kSide - 2) * map.stride() + bit % kSide - 2;
            if (map.entries[index].fixed_cost == 0) continue;
            (map.entries[index].fixed_cost > 0 ? mines_ : lone_) |= Square{1} << bit;
            unsigned here = kMiddleBlock >> bit & 1;
            for (const Square block : blocks_) here += block >> bit & 1;
            if (here == rivals[index]) private_ |= Square{1} << bit;
        }
    }

    /// The neighbours are numbered first, and then the candidate's hubs.
    void note_links(const ChordMap::Entry& centre) {
        const int count = blocks_.size();
        for (int a = 0; a < count; ++a) {
            const Square own = Square{1} << (std::countr_zero(blocks_[a]) + kSide + 1);
            for (int b = 0; b < count; ++b) {
                const bool linked =
                    (blocks_[b] & own) != 0 || lists::any_of(entries_[a]->hubs, [&](int hub) {
                        return lists::count(entries_[b]->hubs, hub) > 0;
                    });
                links_[a] |= static_cast<unsigned>(linked) << b;
            }
        }
        for (int hub = 0; hub < centre.hubs.size(); ++hub) {
            hubs_ |= 1U << (count + hub);
            for (int a = 0; a < count; ++a) {
                if (lists::count(entries_[a]->hubs, centre.hubs[hub]) == 0) continue;
                links_[a] |= 1U << (count + hub);
                links_[count + hub] |= 1U << a;
            }
        }
    }

    [[nodiscard]] int chains(unsigned members) const {
        int count = 0;
        for (; members != 0; ++count) {
            for (unsigned next = members & -members; next != 0;) {
                const int member = std::countr_zero(next);
                members &= ~(1U << member);
                next = (next | links_[member]) & members;
            }
        }
        return count;
    }

    [[nodiscard]] bool is_needless_with(unsigned chorded) const {
        Square free = ~Square{0};
        for (unsigned rest = chorded; rest != 0; rest &= rest - 1)
            free &= ~blocks_[std::countr_zero(rest)];
        const auto extra_cost = [&](Square block, unsigned members) {
            const Square left = kMiddleBlock & ~block & free;
            const Square reached = block & ~kMiddleBlock & free;
            return count_few_bits((left & lone_) | (reached & mines_)) -
                   count_few_bits(((left & mines_) | (reached & lone_)) & private_) +
                   chains(members | hubs_) - 1;
        };
        if (extra_cost(0, chorded) <= 1) return true;
        for (int other = 0; other < blocks_.size(); ++other) {
            if ((chorded >> other & 1) == 0 &&
                extra_cost(blocks_[other], chorded | 1U << other) <= 0) {
                return true;
            }
        }
        return false;
    }

    InplaceVector<const ChordMap::Entry*, 8> entries_;
    InplaceVector<Square, 8> blocks_;
    std::array<unsigned, 16> links_{};
    unsigned hubs_ = 0;
    Square mines_ = 0;
    Square lone_ = 0;
    Square private_ = 0;  // No candidate further off reaches these.
};

}  // namespace

void drop_needless_candidates(ChordMap& map) {
    std::vector<std::uint8_t> rivals(map.entries.size());
    std::vector<std::uint8_t> queued(map.entries.size());
    std::vector<int> queue;
    const auto enqueue = [&](int index) {
        if (!map.entries[index].candidate || queued[index] != 0) return;
        queued[index] = 1;
        queue.push_back(index);
    };
    for (int index = 0; index < std::ssize(map.entries); ++index) enqueue(index);
    for (const int index : queue) {
        for (const int step : map.block) ++rivals[index + step];
    }
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int index = queue[next];
        queued[index] = 0;
        if (!Surroundings(map, rivals, index).is_needless()) continue;
        map.entries[index].candidate = false;
        for (const int step : map.block) {
            --rivals[index + step];
            for (const int further : map.block) enqueue(index + step + further);
        }
    }
}

}  // namespace sweepkit
