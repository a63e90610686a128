#include "solve/best/features.h"

#include <bit>

#include "solve/best/fifty_fifties.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

constexpr std::uint32_t kOwnBit = 1 << 9;

float flag(bool holds) {
    return holds ? 1 : 0;
}

float log_scaled(double count, double most) {
    return static_cast<float>(rough_log2(1 + std::min(count, most)) / 8);
}

/// Small risks differ by little, and matter most.
float small_risk(float risk) {
    return 4 * std::min(risk, 0.35F);
}

}  // namespace

FeatureFinder::FeatureFinder(const SolverGrid& grid) : within_(grid.buffer_size()) {}

const Features& FeatureFinder::of(const SolvedPosition& position) {
    find_hints_within(position);
    features_.safe_cells.clear();
    features_.unknown_cells.clear();
    for (const int cell : position.safe()) {
        if (fresh_neighbours(position, cell) != 0)
            features_.safe_cells.push_back(of_cell(position, cell));
    }
    for (const int cell : position.border())
        features_.unknown_cells.push_back(of_cell(position, cell));
    for (const int cell : with_hint_within_) {
        if (position.is_unknown(cell) && !position.is_on_border(cell))
            features_.unknown_cells.push_back(of_cell(position, cell));
    }
    features_.past_fifty_fifties = chance_past_fifty_fifties(position);
    features_.board = of_board(position);
    return features_;
}

bool FeatureFinder::is_plain(const SolvedPosition& position, int cell) const {
    return !position.is_on_border(cell) && within_[cell].count == 0;
}

void FeatureFinder::find_hints_within(const SolvedPosition& position) {
    for (const int cell : with_hint_within_) within_[cell] = {};
    with_hint_within_.clear();
    const Knowledge& knowledge = position.knowledge();
    for (const int hint : knowledge.hints()) {
        const auto count = static_cast<std::uint32_t>(knowledge.unknown_near(hint));
        if (count == 0) continue;
        const std::uint64_t cells = knowledge.unknown_block(hint);
        const auto cols = static_cast<std::uint8_t>(cells | cells >> 8 | cells >> 16);
        const int top = std::countr_zero(cells) / 8;
        const int bottom = (63 - std::countl_zero(cells)) / 8;
        for (int row = bottom - 2; row <= top; ++row) {
            for (int col = 5 - std::countl_zero(cols); col <= std::countr_zero(cols); ++col) {
                const int cell = hint + row * position.grid().stride() + col;
                if (count <= within_[cell].count) continue;
                const std::uint64_t moved = cells << 18 >> (18 + 8 * row + col);
                if (within_[cell].count == 0) with_hint_within_.push_back(cell);
                within_[cell] = {static_cast<std::uint32_t>(moved), count};
            }
        }
    }
}

/// The unknown neighbours whose mines no hint counts already. With none, the cell tells nothing.
std::uint32_t FeatureFinder::fresh_neighbours(const SolvedPosition& position, int cell) const {
    return position.knowledge().unknown_block(cell) & ~kOwnBit & ~within_[cell].cells;
}

CellFeatures FeatureFinder::of_cell(const SolvedPosition& position, int cell) const {
    const std::uint32_t fresh = fresh_neighbours(position, cell);
    const int own_box = position.is_unknown(cell) ? position.box_of(cell) : Boxes::kNone;
    float neighbours = 0;
    float untouched = 0;
    float alike = 0;
    float fresh_count = 0;
    float no_mines = 1;
    float no_fresh_mines = 1;
    float all_fresh_mines = 1;
    float variance = 0;
    for (std::uint64_t cells = position.knowledge().unknown_block(cell) & ~kOwnBit; cells != 0;
         cells &= cells - 1) {
        const int bit = std::countr_zero(cells);
        const int near = cell + (bit / 8 - 1) * position.grid().stride() + bit % 8 - 1;
        const float risk = position.risk(near);
        const auto is_fresh = static_cast<float>(fresh >> bit & 1);
        neighbours += 1;
        untouched += flag(position.box_of(near) == Boxes::kNone);
        alike += flag(position.box_of(near) == own_box);
        fresh_count += is_fresh;
        no_mines *= 1 - risk;
        no_fresh_mines *= 1 - is_fresh * risk;
        all_fresh_mines *= 1 - is_fresh * (1 - risk);
        variance += is_fresh * risk * (1 - risk);
    }
    const float lives = flag(fresh != 0);
    const float risk = position.risk(cell);
    const float touched = flag(own_box != Boxes::kNone);
    const float clues =
        own_box == Boxes::kNone
            ? 0
            : static_cast<float>(position.regions().boxes().list()[own_box].clues.size());
    return {risk,
            small_risk(risk),
            flag(!position.is_unknown(cell)),
            lives,
            neighbours / 4,
            untouched / 4,
            touched * alike / 2,
            fresh_count / 4,
            2 * lives * no_mines,
            2 * lives * no_fresh_mines,
            2 * lives * all_fresh_mines,
            variance,
            touched,
            clues / 2,
            flag(within_[cell].count != 0),
            lives * no_fresh_mines * fresh_count};
}

BoardFeatures FeatureFinder::of_board(const SolvedPosition& position) const {
    const Knowledge& knowledge = position.knowledge();
    const int cells = knowledge.unknown_cells();
    const auto mines = static_cast<double>(knowledge.unknown_mines());
    const auto untouched = cells - lists::count_if(position.border(), [&](int cell) {
                               return position.box_of(cell) != Boxes::kNone;
                           });
    const auto density = static_cast<float>(mines / cells);
    const float elsewhere = untouched > 0 ? static_cast<float>(position.odds().elsewhere) : density;
    Floats<3> least{0.5F, 0.5F, 0.5F};
    for (const CellFeatures& cell : features_.unknown_cells) {
        float risk = cell[kLivesFeature] > 0 ? cell[kRiskFeature] : 1;
        for (float& some : least) {
            if (risk < some) std::swap(risk, some);
        }
    }
    const double bits = position.odds().layouts.log2();
    const auto safe = static_cast<double>(features_.safe_cells.size());
    return {static_cast<float>(std::min(cells, kMostCellsSeen)) / 256,
            log_scaled(cells, kMostCellsSeen),
            log_scaled(mines, kMostCellsSeen / 4.0),
            log_scaled(static_cast<double>(untouched), kMostCellsSeen),
            log_scaled(static_cast<double>(cells - untouched), kMostCellsSeen),
            log_scaled(bits, kMostCellsSeen),
            static_cast<float>(std::min(bits, 16.0) / 16),
            4 * (std::min(density, 0.6F) - 0.2F),
            4 * (std::min(elsewhere, 0.6F) - 0.2F),
            4 * least[0],
            4 * least[1],
            4 * least[2],
            flag(safe >= 1),
            flag(safe >= 2),
            4 * log_scaled(safe, 32),
            2 * (1 - features_.past_fifty_fifties)};
}

}  // namespace sweepkit
