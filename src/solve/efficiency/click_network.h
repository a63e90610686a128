// A small neural network that estimates how many clicks a move will turn out to have wasted. It
// sees the 7x7 cells round the move. `make efficiency-weights` fits it.
#pragma once

#include <span>
#include <vector>

#include "solve/best/network.h"

namespace sweepkit {

/// What a player can tell of one cell. All is 0 off the board.
struct CellOutlook {
    float open = 0;
    float flag = 0;
    float mine = 0;  ///< The chance of a mine that still lacks its flag.
    float safe = 0;  ///< It is provably safe, and covered.
    float unknown = 0;
    float zero = 0;     ///< The chance of a covered zero, roughly.
    float lone = 0;     ///< The chance of a covered lone number, roughly.
    float premium = 0;  ///< What a chord here may save.
};

/// What a move does, as a whole.
struct MoveOutlook {
    float is_chord = 0;
    float flags = 0;  ///< Those that its chord still needs.
    float cells = 0;  ///< Those that it opens, of which the next three are parts.
    float zeros = 0;
    float lone = 0;
    float telling = 0;  ///< They touch an unknown cell.
    float tells_nothing = 0;
    float rival = 0;  ///< The best premium of another chord that would open one of them.
};

struct MoveFeatures {
    static constexpr int kReach = 3;
    static constexpr std::size_t kSide = 2 * kReach + 1;

    std::array<CellOutlook, kSide * kSide> cells;
    MoveOutlook move;
};

class ClickNetwork {
  public:
    static constexpr std::size_t kWide = 96;
    static constexpr Layer<sizeof(MoveFeatures) / sizeof(float), kWide> kFirstLayer{0};
    static constexpr Layer<kWide, kUnits> kSecondLayer{kFirstLayer.end()};
    static constexpr Layer<kUnits, 1> kWasteLayer{kSecondLayer.end()};
    /// The waste is judged in hindsight, which sets no value on what a move tells. The cost does,
    /// as it is learnt from games that are played out. It is the first of these less the second.
    static constexpr Layer<kUnits, 1> kCostLayer{kWasteLayer.end()};
    static constexpr Layer<sizeof(MoveOutlook) / sizeof(float), 1> kBonusLayer{kCostLayer.end()};
    static constexpr std::size_t kWeights = kBonusLayer.end();

    struct Estimate {
        float waste;
        float cost;  ///< The lower, the better the move.
    };

    /// The weights must outlive it.
    explicit ClickNetwork(std::span<const float> weights) : weights_(weights) {}

    /// The result lasts until the next call.
    std::span<const Estimate> run(std::span<const MoveFeatures> moves);

  private:
    std::span<const float> weights_;
    std::vector<float> wide_;
    std::vector<float> units_;
    std::vector<Estimate> estimates_;
};

std::span<const float> fitted_click_weights();

}  // namespace sweepkit
