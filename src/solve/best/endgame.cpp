// A position is the set of the layouts that still fit. Opening a cell parts it by the hint shown,
// and loses the layouts with a mine there. The recursion opens another cell at each level, so its
// depth is bounded by LayoutTable::kMostCells.
#include "solve/best/endgame.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

#include "support/lists.h"

namespace sweepkit {
namespace {

using CodeBlock = std::uint8_t __attribute__((vector_size(LayoutTable::kBlock)));

constexpr int kMinePart = 9;
constexpr auto kPartOfCode = [] {
    std::array<std::uint8_t, 256> parts{};
    parts[LayoutTable::kMine] = kMinePart;
    for (int hint = 0; hint <= 8; ++hint) parts[LayoutTable::code_of(hint)] = hint;
    return parts;
}();

/// SplitMix64.
constexpr std::uint64_t key_of(std::uint64_t layout) {
    std::uint64_t key = (layout + 1) * 0x9E3779B97F4A7C15;
    key = (key ^ key >> 30) * 0xBF58476D1CE4E5B9;
    key = (key ^ key >> 27) * 0x94D049BB133111EB;
    return key ^ key >> 31;
}

}  // namespace

void Endgame::begin(const LayoutTable& table, std::int64_t work, Budget& budget) {
    table_ = &table;
    budget_ = &budget;
    work_left_ = work;
    // Spans point into it, so it must not grow during the search.
    stack_.resize(std::max<std::size_t>(stack_.size(), table.count * (table.cells.size() + 2)));
    std::iota(stack_.begin(), stack_.begin() + table.count, 0);
    stack_top_ = table.count;
    choices_.clear();
    while (keys_.size() < table.count) keys_.push_back(key_of(keys_.size()));
    memo_mask_ = std::bit_ceil(std::min<std::size_t>(64 * std::size_t{table.count}, 1 << 17)) - 1;
    if (memos_.size() <= memo_mask_) memos_.resize(memo_mask_ + 1);
    ++search_;
}

std::optional<Endgame::Line> Endgame::best() {
    const Survey cells = survey(all());
    int won = 1;
    if (cells.safe_column >= 0) {
        won = open(all(), cells.safe_column, 0);
        best_column_ = cells.safe_column;
    } else if (choices_.size() > cells.first) {
        won = guess(all(), cells.first, 0);
    }
    choices_.resize(cells.first);
    if (won == 1) {
        // No click helps, so it takes the safest.
        int most = 0;
        for (int column = 0; column < std::ssize(table_->cells); ++column) {
            const auto safe = static_cast<int>(lists::count_if(all(), [&](std::uint32_t layout) {
                return table_->codes[layout * table_->width + column] != LayoutTable::kMine;
            }));
            if (safe > most) best_column_ = column;
            most = std::max(most, safe);
        }
    }
    if (work_left_ < 0) return std::nullopt;
    return Line{table_->cells[best_column_], won};
}

std::optional<int> Endgame::wins_after(int cell) {
    const auto column = std::find(table_->cells.begin(), table_->cells.end(), cell);
    const int won = open(all(), static_cast<int>(column - table_->cells.begin()), 0);
    return work_left_ < 0 ? std::nullopt : std::optional(won);
}

/// Lists the cells worth a guess, unless one that is safe tells anything.
Endgame::Survey Endgame::survey(Layouts layouts) {
    constexpr int kBlock = LayoutTable::kBlock;
    const std::size_t width = table_->width;
    Survey found{choices_.size()};
    for (std::size_t first = 0; first < width; first += kBlock) {
        const std::uint8_t* const codes = &table_->codes[first];
        CodeBlock shown{};
        std::array<int, kBlock> mines{};
        for (std::size_t begin = 0; begin < layouts.size(); begin += UINT8_MAX) {
            CodeBlock some_mines{};
            for (const std::uint32_t layout :
                 layouts.subspan(begin, std::min<std::size_t>(UINT8_MAX, layouts.size() - begin))) {
                CodeBlock block;
                std::memcpy(&block, codes + layout * width, sizeof block);
                shown |= block;
                some_mines -= __builtin_convertvector(block == LayoutTable::kMine, CodeBlock);
            }
            for (int i = 0; i < kBlock; ++i) mines[i] += some_mines[i];
        }
        const CodeBlock varied = shown & (shown - 1);
        for (int i = 0; i < kBlock; ++i) {
            if (varied[i] == 0) continue;
            const int column = static_cast<int>(first) + i;
            if (mines[i] > 0) {
                choices_.push_back({static_cast<int>(layouts.size()) - mines[i], column});
            } else if (shown[i] != LayoutTable::code_of(8) || lists::any_of(layouts, [&](auto at) {
                           return codes[at * width + i] != shown[i];
                       })) {
                found.safe_column = column;
                return found;
            }
        }
    }
    return found;
}

// NOLINTBEGIN(misc-no-recursion)
int Endgame::wins(Layouts layouts, int floor) {
    const auto count = static_cast<int>(layouts.size());
    if (count == 1 || count <= floor) return count;
    constexpr int kWorkOfPosition = 16;
    work_left_ -= count + kWorkOfPosition;
    if (work_left_ < 0) return 0;
    check_budget(*budget_, 0);

    std::uint64_t key = 0;
    for (const std::uint32_t layout : layouts) key += keys_[layout];
    Memo& memo = memos_[key & memo_mask_];
    if (memo.key == key && memo.search == search_ && (memo.is_exact != 0 || memo.wins <= floor))
        return memo.wins;

    const Survey cells = survey(layouts);
    const int won = cells.safe_column >= 0 ? open(layouts, cells.safe_column, floor)
                                           : guess(layouts, cells.first, floor);
    choices_.resize(cells.first);
    memo = {key, search_, won, won > floor ? 1U : 0U};
    return won;
}

/// With no click that tells anything, one layout can be won.
int Endgame::guess(Layouts layouts, std::size_t first_choice, int floor) {
    int most = 1;
    int best_column = 0;
    for (std::size_t next = first_choice; next < choices_.size() && work_left_ >= 0; ++next) {
        const auto rest = choices_.begin() + static_cast<std::ptrdiff_t>(next);
        std::iter_swap(rest, std::max_element(rest, choices_.end(),
                                              [](Choice a, Choice b) { return a.safe < b.safe; }));
        const Choice choice = *rest;
        const int to_beat = std::max(most, floor);
        if (choice.safe <= to_beat) {
            most = std::max(most, choice.safe);
            break;
        }
        const int won = open(layouts, choice.column, to_beat);
        if (won > most) best_column = choice.column;
        most = std::max(most, won);
    }
    best_column_ = best_column;
    return most;
}

int Endgame::open(Layouts layouts, int column, int floor) {
    const std::uint8_t* const codes = &table_->codes[column];
    const std::size_t width = table_->width;
    work_left_ -= std::ssize(layouts);
    std::array<int, kMinePart + 1> sizes{};
    for (const std::uint32_t layout : layouts) ++sizes[kPartOfCode[codes[layout * width]]];
    std::array<std::uint32_t*, kMinePart + 1> ends{};
    ends[0] = &stack_[stack_top_];
    for (int part = 0; part < kMinePart; ++part) ends[part + 1] = ends[part] + sizes[part];
    for (const std::uint32_t layout : layouts) *ends[kPartOfCode[codes[layout * width]]]++ = layout;
    stack_top_ += layouts.size();

    // Asking first whether each part is won whole is quick, and gives a tighter bound.
    std::array<int, kMinePart> bounds{};
    int bound = static_cast<int>(layouts.size()) - sizes[kMinePart];
    const auto part_of = [&](int part) { return Layouts(ends[part] - sizes[part], ends[part]); };
    for (int part = 0; part < kMinePart && bound > floor; ++part) {
        if (sizes[part] == 0) continue;
        bounds[part] = wins(part_of(part), sizes[part] - 1);
        bound -= sizes[part] - bounds[part];
    }
    for (int part = 0; part < kMinePart && bound > floor; ++part) {
        if (bounds[part] == sizes[part] || bounds[part] == 1) continue;
        const int others = bound - bounds[part];
        bound = others + std::min(bounds[part], wins(part_of(part), floor - others));
    }
    stack_top_ -= layouts.size();
    return bound;
}
// NOLINTEND(misc-no-recursion)

}  // namespace sweepkit
