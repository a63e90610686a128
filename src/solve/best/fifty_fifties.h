// Cells that no hint will ever tell apart.
#pragma once

#include <span>
#include <vector>

#include "solve/best/solved_position.h"

namespace sweepkit {

/// Sets of cells with two halves, one of which is all mines and the other all safe, where every
/// other cell that may show a hint touches both halves equally. Each is by index, row by row.
std::vector<std::vector<int>> unavoidable_fifty_fifties(const SolvedPosition& position,
                                                        Budget& budget);

/// Whether each of these cells is in such a set, so that to open it early costs nothing.
bool are_in_fifty_fifties(std::span<const int> cells, const SolvedPosition& position,
                          Budget& budget);

/// An estimate of the chance of surviving the 50/50s, of two cells or a square of four, that there
/// are or that mines may yet wall in. If `shares` is given it gets, by index, the factor in that of
/// those that a safe click on the cell would rule out.
float chance_past_fifty_fifties(const SolvedPosition& position,
                                std::vector<float>* shares = nullptr);

}  // namespace sweepkit
