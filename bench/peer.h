// The ms_toollib crate, through the door in peers/ms_toollib.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "sweepkit/board.h"

extern "C" {
struct PeerBoard;
PeerBoard* peer_board_new(const std::int32_t* hints, std::size_t rows, std::size_t cols);
void peer_board_free(PeerBoard* board);
std::size_t peer_bbbv(const PeerBoard* board);
std::size_t peer_zini(const PeerBoard* board);
bool peer_probabilities(const PeerBoard* position, std::size_t mines, std::uint32_t setting,
                        double* chances);
bool peer_no_guess_expert(std::size_t row, std::size_t col, std::int32_t* hints);
}

namespace sweepkit::bench {

/// Cells below 0 become `covered`.
inline std::shared_ptr<PeerBoard> peer_board_of(const CellMap<std::int8_t>& cells, int covered) {
    std::vector<std::int32_t> values;
    for (const std::int8_t cell : cells.values()) values.push_back(cell < 0 ? covered : cell);
    return {peer_board_new(values.data(), cells.rows(), cells.cols()), peer_board_free};
}

}  // namespace sweepkit::bench
