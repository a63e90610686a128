// Two small neural networks: one gives a position's chance of being won, and the other ranks the
// cells that are worth trying in it. `make weights` fits them, from games against random boards.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "solve/best/layers.h"

namespace sweepkit {

template <std::size_t kCount>
using Floats = std::array<float, kCount>;

using CellFeatures = Floats<42>;
using BoardFeatures = Floats<27>;
/// The board's features, and then the cell's.
using GuessFeatures = Floats<BoardFeatures().size() + CellFeatures().size()>;

GuessFeatures joined(const BoardFeatures& board, const CellFeatures& cell);

struct Features {
    BoardFeatures board{};
    std::vector<CellFeatures> cells{};  ///< The safe ones first.
    std::size_t safe_cells = 0;
    std::vector<std::array<std::uint32_t, 2>> neighbours{};  ///< Each pair once, by their places.
    float past_fifty_fifties = 1;  ///< The network's chance is multiplied by this.
};

inline constexpr std::size_t kUnits = 32;
using Units = Floats<kUnits>;

/// A cell's units, and the sum of its neighbours'.
using Neighbourhood = std::array<Units, 2>;
inline constexpr float kNeighbourWeight = 0.25F;

/// The last units of the cells, and the board's features.
struct Pooled {
    struct Cells {
        Units sum;
        Units most;
    };
    std::array<Cells, 2> cells;  ///< The safe ones, and the unknown ones.
    BoardFeatures board;
};
inline constexpr Floats<2> kPoolWeights{0.5F, 0.0625F};

/// The layer that takes one of these.
template <class Inputs>
using LayerAfter = Layer<sizeof(Inputs) / sizeof(float), kUnits>;
using NeighbourLayer = LayerAfter<Neighbourhood>;

inline constexpr LayerAfter<CellFeatures> kCellLayer{0};
inline constexpr std::array kNeighbourLayers{
    NeighbourLayer{kCellLayer.end()}, NeighbourLayer{NeighbourLayer{kCellLayer.end()}.end()}};
inline constexpr LayerAfter<Pooled> kBoardLayer{kNeighbourLayers.back().end()};
inline constexpr LayerAfter<Units> kSecondBoardLayer{kBoardLayer.end()};
inline constexpr LayerAfter<GuessFeatures> kGuessLayer{kSecondBoardLayer.end()};
inline constexpr Layer<kUnits, 1> kChanceLayer{kGuessLayer.end()};
inline constexpr Layer<kUnits, 1> kRankLayer{kChanceLayer.end()};

struct alignas(64) Weights : Floats<kRankLayer.end()> {
    static Weights from_file(std::span<const unsigned char> file);
};

const Weights& fitted_weights();

/// This network gives a position's chance of being won. It keeps its layers between runs, to save
/// allocating them.
struct ChanceNetwork {
    float run(const Weights& weights, const Features& features);

    std::array<std::vector<Units>, kNeighbourLayers.size() + 1> cell_units;
    std::array<std::vector<Neighbourhood>, kNeighbourLayers.size()> neighbourhoods;
    Pooled pooled{};
    std::array<Units, 2> board_units{};
};

/// What a safe click on each cell is worth beside one on another, as a factor near 1.
struct RankingNetwork {
    void run(const Weights& weights, std::span<const GuessFeatures> guesses);

    std::vector<Units> units;
    std::vector<float> worths;
};

}  // namespace sweepkit
