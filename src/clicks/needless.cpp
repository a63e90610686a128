// A candidate is needless if, whichever of its neighbours are chorded, leaving it out or moving its
// chord to another neighbour costs no more. What lies further off is assumed to be the worst.
#include <bit>
#include <span>
#include <utility>

#include "board/bits.h"
#include "clicks/chord_map.h"

namespace sweepkit {
namespace {

/// The 7x7 square round the candidate, a byte of bits a row.
using Square = Word;
constexpr int kSquareReach = 3;
constexpr Square kCornerBlock = 0x070707;
constexpr Square kMiddleBlock = kCornerBlock << (2 * 8 + 2);
constexpr std::array kBlockShifts{9, 10, 11, 17, 19, 25, 26, 27};

enum CellKind : std::uint8_t {
    kCandidateCell = 1,
    kMineCell = 2,
    kLoneCell = 4,
    kQuestionedMineCell = 8
};

/// The kinds of the cells, with a margin for the squares.
class Kinds {
  public:
    explicit Kinds(const ChordMap& map)
        : stride_(map.stride()),
          margin_(stride_ + sizeof(Word)),
          bytes_(map.entries.size() + 2 * margin_) {
        for (std::size_t index = 0; index < map.entries.size(); ++index) {
            const ChordMap::Entry& entry = map.entries[index];
            bytes_[margin_ + index] = (entry.candidate ? kCandidateCell : 0) |
                                      (entry.fixed_cost > 0 ? kMineCell : 0) |
                                      (entry.fixed_cost < 0 ? kLoneCell : 0) |
                                      (entry.fixed_cost > 1 ? kQuestionedMineCell : 0);
        }
    }

    void drop_candidate(int index) { bytes_[margin_ + index] &= ~kCandidateCell; }

    [[nodiscard]] Square round(int centre, CellKind kind) const {
        constexpr Word kSevenOnes = 0x01010101010101;
        const std::uint8_t* line = &bytes_[margin_ + centre - kSquareReach * (stride_ + 1)];
        Square square = 0;
        for (int row = 0; row <= 2 * kSquareReach; ++row, line += stride_)
            square |= low_bits_of(word_at(line) / kind & kSevenOnes) << 8 * row;
        return square;
    }

  private:
    std::size_t stride_;
    std::size_t margin_;
    std::vector<std::uint8_t> bytes_;
};

/// A set of the candidate's neighbours has a bit for each that is a candidate too.
class Surroundings {
  public:
    Surroundings(const ChordMap& map, const Kinds& kinds, int centre)
        : mines_(kinds.round(centre, kMineCell)), lone_(kinds.round(centre, kLoneCell)) {
        const Square candidates = kinds.round(centre, kCandidateCell);
        Square far = candidates & ~kMiddleBlock;
        far |= far << 1 | far >> 1;
        private_ = ~(far | far << 8 | far >> 8);

        std::array<const ChordMap::Entry*, 8> entries{};
        for (std::size_t i = 0; i < kBlockShifts.size(); ++i) {
            entries[count_] = &map.entries[centre + map.block[i]];
            blocks_[count_] = kCornerBlock << kBlockShifts[i];
            cells_[count_] = Square{1} << (kBlockShifts[i] + 9);
            count_ += static_cast<int>((candidates & cells_[count_]) != 0);
        }
        note_links(map.entries[centre], std::span(entries).first(count_));
    }

    /// Each set is worked out from the smaller ones before it.
    [[nodiscard]] bool is_needless() {
        sets_[0] = {~Square{0}, 0, 0};
        if (!is_needless_with(0)) return false;
        for (int last = 0; last < count_; ++last) {
            for (unsigned others = 0; others < 1U << last; ++others) {
                const unsigned chorded = others | 1U << last;
                Set& set = sets_[chorded];
                set.free = sets_[others].free & ~blocks_[last];
                set.linked = sets_[others].linked | links_[last];
                set.chains = chains_with(others, last);
                if (!is_needless_with(chorded)) return false;
            }
        }
        return true;
    }

  private:
    static constexpr int kFirstHub = 8;

    struct Set {
        Square free;      ///< What none of them pays for.
        unsigned linked;  ///< The neighbours that they link to, and from kFirstHub on the hubs.
        int chains;       ///< Among themselves.
    };

    void note_links(const ChordMap::Entry& centre,
                    std::span<const ChordMap::Entry* const> entries) {
        hubs_ = ((1U << centre.hubs.size()) - 1) << kFirstHub;
        for (int a = 0; a < count_; ++a) {
            for (int b = 0; b < count_; ++b)
                links_[a] |= static_cast<unsigned>((blocks_[a] & cells_[b]) != 0) << b;
            for (const int hub : entries[a]->hubs) {
                for (int b = 0; b < count_; ++b)
                    links_[a] |= static_cast<unsigned>(has_hub(*entries[b], hub)) << b;
                for (int own = 0; own < centre.hubs.size(); ++own)
                    links_[a] |= static_cast<unsigned>(centre.hubs[own] == hub)
                                 << (kFirstHub + own);
            }
        }
    }

    static bool has_hub(const ChordMap::Entry& entry, int hub) {
        unsigned places = 0;
        for (int i = 0; i < ChordMap::kMostHubs; ++i)
            places |= static_cast<unsigned>(entry.hubs.places()[i] == hub) << i;
        return (places & ((1U << entry.hubs.size()) - 1)) != 0;
    }

    /// The chains of a set and one more neighbour. The set's own subsets are known.
    [[nodiscard]] int chains_with(unsigned set, int neighbour) const {
        const auto grown = [&](unsigned chain) { return sets_[chain].linked & set; };
        unsigned chain = grown(grown(links_[neighbour] & set));
        while (grown(chain) != chain) chain = grown(chain);
        return 1 + sets_[set & ~chain].chains;
    }

    [[nodiscard]] bool is_needless_with(unsigned chorded) const {
        const Set& set = sets_[chorded];
        const auto extra_cost = [&](Square block, unsigned linked, int chains) {
            const Square left = kMiddleBlock & ~block & set.free;
            const Square reached = block & ~kMiddleBlock & set.free;
            // The hubs that no chord reaches are chains of their own. Their bits lie off the
            // blocks.
            return count_bits((left & lone_) | (reached & mines_) |
                              (hubs_ & ~linked) >> kFirstHub) -
                   count_bits(((left & mines_) | (reached & lone_)) & private_) + chains - 1;
        };
        if (extra_cost(0, set.linked, set.chains) <= 1) return true;
        for (unsigned rest = ~chorded & ((1U << count_) - 1); rest != 0; rest &= rest - 1) {
            const int other = std::countr_zero(rest);
            if (extra_cost(blocks_[other], set.linked | links_[other],
                           chains_with(chorded, other)) <= 0)
                return true;
        }
        return false;
    }

    Square mines_;
    Square lone_;
    Square private_;  // No candidate further off reaches these.
    int count_ = 0;
    std::array<Square, 8> blocks_{};
    std::array<Square, 8> cells_{};
    std::array<unsigned, 8> links_{};
    unsigned hubs_ = 0;
    std::array<Set, 256> sets_;  // Each is set before it is read.
};

}  // namespace

void drop_needless_candidates(ChordMap& map) {
    Kinds kinds(map);
    std::vector<std::uint8_t> may_be_queued(map.entries.size());
    std::vector<int> queue;
    for (int index = 0; index < std::ssize(map.entries); ++index) {
        if (map.entries[index].candidate) queue.push_back(index);
    }
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int index = queue[next];
        // The test takes each flag to cost one click.
        if (kinds.round(index, kQuestionedMineCell) != 0) continue;
        if (!Surroundings(map, kinds, index).is_needless()) {
            may_be_queued[index] = 1;
            continue;
        }
        map.entries[index].candidate = false;
        kinds.drop_candidate(index);
        for (const int step : map.block) {
            for (const int further : map.block) {
                if (std::exchange(may_be_queued[index + step + further], 0) != 0)
                    queue.push_back(index + step + further);
            }
        }
    }
}

}  // namespace sweepkit
