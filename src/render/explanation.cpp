#include "render/explanation.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "generate/request_text.h"
#include "measure/neighbours.h"
#include "support/format.h"
#include "support/lists.h"

namespace sweepkit {

std::uint32_t CellStyle::key() const {
    auto key = static_cast<std::uint32_t>(kind);
    key = key * 9 + static_cast<std::uint32_t>(std::max<int>(hint, 0));
    key = (key * kTints + tints[0]) * kTints + tints[1];
    return (key * 16 + borders) * 2 + static_cast<std::uint32_t>(marked);
}

Explanation::Explanation(const Board& board)
    : board_(board),
      hints_(hints(board)),
      classes_(cell_classes(board)),
      labels_(opening_labels(board)) {
    choose_tints_and_marks();
}

Explanation::Openers Explanation::openers(Cell cell) const {
    if (!board_.contains(cell)) return {};
    if (classes_[cell] != CellClass::kRim) return {labels_[cell], labels_[cell]};
    // Less 1, the 0 of a cell that is no zero wraps round and is never the least.
    std::uint32_t least = UINT32_MAX;
    std::uint32_t most = 0;
    for_each_near(board_, cell, [&](Cell near) {
        least = std::min(least, labels_[near] - 1);
        most = std::max(most, labels_[near]);
    });
    return {least + 1, most};
}

void Explanation::choose_tints_and_marks() {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> neighbours;  // The later opening first.
    marks_.resize(1);
    for (std::int64_t row = 0; row < board_.rows(); ++row) {
        for (std::int64_t col = 0; col < board_.cols(); ++col) {
            const auto [first, second] = openers({row, col});
            if (first != second) neighbours.emplace_back(second, first);
            if (labels_[{row, col}] == marks_.size()) marks_.push_back({row, col});
        }
    }
    std::sort(neighbours.begin(), neighbours.end());

    // Tints go round in turn, passing over those of openings that share a rim.
    tints_.resize(marks_.size());
    auto neighbour = neighbours.begin();
    int tint = kTints - 1;
    for (std::uint32_t opening = 1; opening < tints_.size(); ++opening) {
        std::array<bool, kTints> taken{};
        for (; neighbour != neighbours.end() && neighbour->first == opening; ++neighbour) {
            taken[tints_[neighbour->second]] = true;
        }
        for (int tries = 0; tries < kTints; ++tries) {
            tint = (tint + 1) % kTints;
            if (!taken[tint]) break;
        }
        tints_[opening] = static_cast<std::uint8_t>(tint);
    }
}

CellStyle Explanation::plain_style(Cell cell) const {
    const auto [first, second] = openers(cell);
    return {classes_[cell], hints_[cell], {tints_[first], tints_[second]}};
}

CellStyle Explanation::style(Cell cell) const {
    CellStyle found = plain_style(cell);
    found.marked = found.kind == CellClass::kZero && marks_[labels_[cell]] == cell;
    const Openers own = openers(cell);
    if (own[0] == 0) return found;
    const auto border = [&](Side side, Cell other) {
        const Openers others = openers(other);
        if (lists::count(others, own[0]) + lists::count(others, own[1]) == 0) found.borders |= side;
    };
    border(kNorth, {cell.row - 1, cell.col});
    border(kEast, {cell.row, cell.col + 1});
    border(kSouth, {cell.row + 1, cell.col});
    border(kWest, {cell.row, cell.col - 1});
    return found;
}

std::string sum_text(const Board& board) {
    const BbbvParts parts = bbbv_parts(board);
    return str_format("3BV {} = {} + {}", parts.bbbv(), count_of(parts.openings, "opening"),
                      count_of(parts.lone_numbers, "lone number"));
}

std::string caption(const Board& board, const PictureOptions& options) {
    const BoardSize size{board.rows(), board.cols(), board.mines()};
    const std::int64_t value = bbbv(board);
    std::string text = size_text(size);
    if (const std::optional<double> percent = bbbv_percentile(size, value, options.percentile)) {
        // Enough digits to tell a rare board from a very rare one.
        const double tail = std::min(*percent, 100 - *percent);
        const int digits =
            tail > 0 ? std::max(1 - static_cast<int>(std::floor(std::log10(tail))), 1) : 0;
        text += digits > 9 ? str_format(", 3BV percentile {:.1e}", *percent)
                           : str_format(", 3BV percentile {:.{}f}", *percent, digits);
    }
    if (const std::optional<double> one_in = rarity(size, value, options.rarity))
        text += ", rarity 1 in " + rough_text(*one_in);
    return text;
}

}  // namespace sweepkit
