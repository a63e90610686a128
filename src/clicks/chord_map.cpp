#include "clicks/chord_map.h"

#include "measure/neighbours.h"
#include "support/lists.h"
#include "sweepkit/measure/measure.h"

namespace sweepkit {

ChordMap::ChordMap(const Board& board)
    : ChordMap(static_cast<int>(board.rows()), static_cast<int>(board.cols())) {
    const CellMap<CellClass> classes = cell_classes(board);
    const CellMap<std::uint32_t> openings = opening_labels(board);
    for (int row = 0; row < rows(); ++row) {
        for (int col = 0; col < cols(); ++col) {
            Entry& entry = entries[index_of({row, col})];
            const CellClass kind = classes[{row, col}];
            entry.candidate = kind == CellClass::kRim || kind == CellClass::kLone;
            if (kind == CellClass::kMine) entry.fixed_cost = 1;
            if (kind == CellClass::kLone) entry.fixed_cost = -1;
            hub_count = std::max(hub_count, static_cast<int>(openings[{row, col}]));
            if (kind != CellClass::kRim) continue;
            for_each_near(openings, {row, col}, [&](Cell near) {
                const int hub = static_cast<int>(openings[near]) - 1;
                if (hub >= 0 && lists::count(entry.hubs, hub) == 0) entry.hubs.push_back(hub);
            });
        }
    }
}

}  // namespace sweepkit
