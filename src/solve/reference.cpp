#include "solve/reference.h"

#include <algorithm>
#include <bit>
#include <vector>

#include "measure/neighbours.h"
#include "measure/reference.h"

namespace sweepkit::reference {

Layouts layouts_of(const Position& position, bool trust_flags) {
    Board board(position.rows(), position.cols());
    std::vector<Cell> covered;
    std::vector<Cell> open;
    for (std::int64_t i = 0; i < position.rows() * position.cols(); ++i) {
        const Cell cell{i / position.cols(), i % position.cols()};
        const std::int8_t value = position.cells()[cell];
        if (value == Position::kMine || (trust_flags && value == Position::kFlagged)) {
            board.set_mine(cell);
        } else if (value != Position::kSafe) {
            (value >= 0 ? open : covered).push_back(cell);
        }
    }
    const auto fits = [&](Cell hint) {
        int mines = 0;
        for_each_near(board, hint, [&](Cell near) { mines += board.is_mine(near) ? 1 : 0; });
        return mines == position.cells()[hint];
    };

    Layouts layouts{0, CellMap<std::int64_t>(board)};
    const std::int64_t mines = position.mines() - board.mines();
    if (mines < 0 || mines > std::ssize(covered)) return layouts;
    std::vector<char> choice(covered.size());
    std::fill_n(choice.begin(), mines, 1);
    do {
        for (std::size_t i = 0; i < covered.size(); ++i) board.set_mine(covered[i], choice[i] != 0);
        if (!std::all_of(open.begin(), open.end(), fits)) continue;
        ++layouts.count;
        for (std::int64_t i = 0; i < position.rows() * position.cols(); ++i) {
            const Cell cell{i / position.cols(), i % position.cols()};
            layouts.with_mine[cell] += board.is_mine(cell) ? 1 : 0;
        }
    } while (std::prev_permutation(choice.begin(), choice.end()));
    return layouts;
}

Fillings::Fillings(const Position& position, const std::vector<Cell>& safe) {
    Board board(position.rows(), position.cols());
    for (std::int64_t i = 0; i < position.rows() * position.cols(); ++i) {
        const Cell cell{i / position.cols(), i % position.cols()};
        const std::int8_t value = position.cells()[cell];
        if (value == Position::kMine) {
            board.set_mine(cell);
        } else if (value != Position::kSafe && std::count(safe.begin(), safe.end(), cell) == 0) {
            (value >= 0 ? hints_ : covered_).push_back(cell);
        }
    }
    mines_left_ = position.mines() - board.mines();
    hints_met_.resize(std::size_t{1} << covered_.size());
    for (std::size_t hint = 0; hint < hints_.size(); ++hint) {
        int needs = static_cast<std::uint8_t>(position.cells()[hints_[hint]]);
        std::size_t touched = 0;
        for_each_near(board, hints_[hint], [&](Cell near) {
            needs -= board.is_mine(near) ? 1 : 0;
            const auto found = std::find(covered_.begin(), covered_.end(), near);
            if (found != covered_.end()) touched |= std::size_t{1} << (found - covered_.begin());
        });
        for (std::size_t mines = 0; mines < hints_met_.size(); ++mines)
            hints_met_[mines] |= std::popcount(mines & touched) == needs ? 1U << hint : 0;
    }
}

Fillings::Decided Fillings::decided_by(std::uint32_t hints, bool with_count) const {
    std::size_t ever = 0;
    std::size_t always = SIZE_MAX;
    for (std::size_t mines = 0; mines < hints_met_.size(); ++mines) {
        if ((hints_met_[mines] & hints) != hints) continue;
        if (with_count && std::popcount(mines) != mines_left_) continue;
        ever |= mines;
        always &= mines;
    }
    Decided decided;
    for (std::size_t i = 0; i < covered_.size(); ++i) {
        if ((ever >> i & 1) == 0) decided.first.push_back(covered_[i]);
        if ((always >> i & 1) != 0) decided.second.push_back(covered_[i]);
    }
    return decided;
}

Fillings::Decided Fillings::decided_by(const std::vector<Cell>& hints, bool with_count) const {
    std::uint32_t set = 0;
    for (std::size_t i = 0; i < hints_.size(); ++i)
        set |= std::count(hints.begin(), hints.end(), hints_[i]) > 0 ? 1U << i : 0;
    return decided_by(set, with_count);
}

std::optional<int> Fillings::fewest_deciding(int most) const {
    if (decided_by(hints_, false) == Decided()) return std::nullopt;
    for (int size = 1; size <= most; ++size) {
        std::vector<char> choice(hints_.size());
        std::fill_n(choice.begin(), size, 1);
        do {
            std::uint32_t set = 0;
            for (std::size_t i = 0; i < choice.size(); ++i) set |= choice[i] != 0 ? 1U << i : 0;
            if (decided_by(set, false) != Decided()) return size;
        } while (std::prev_permutation(choice.begin(), choice.end()));
    }
    return std::nullopt;
}

Ending::Ending(const Position& position) {
    for (Cell cell; cell.row < position.rows(); ++cell.row) {
        for (cell.col = 0; cell.col < position.cols(); ++cell.col) {
            if (position.cells()[cell] < 0) covered_.push_back(cell);
        }
    }
    for (std::uint32_t mines = 0; mines < 1U << covered_.size(); ++mines) {
        if (std::popcount(mines) != position.mines()) continue;
        Board board(position.rows(), position.cols());
        for (std::size_t i = 0; i < covered_.size(); ++i)
            board.set_mine(covered_[i], (mines >> i & 1) != 0);
        const CellMap<std::int8_t> shown = reference::hints(board);
        const auto seen = position.cells().values();
        if (std::equal(seen.begin(), seen.end(), shown.values().begin(),
                       [](int value, int hint) { return value < 0 || value == hint; }))
            layouts_.push_back(mines);
    }
}

double Ending::chance_after(std::size_t i) {
    return wins_after(layouts_, 0, i) / static_cast<double>(layouts_.size());
}

std::size_t Ending::hint_count(std::size_t i) const {
    return by_hint(layouts_, i).size();
}

std::map<int, Ending::Sets> Ending::by_hint(const Sets& layouts, std::size_t i) const {
    std::map<int, Sets> parts;
    for (const std::uint32_t mines : layouts) {
        if ((mines >> i & 1) != 0) continue;
        int hint = 0;
        for (std::size_t other = 0; other < covered_.size(); ++other) {
            hint += static_cast<int>((mines >> other & 1) != 0 &&
                                     std::abs(covered_[other].row - covered_[i].row) <= 1 &&
                                     std::abs(covered_[other].col - covered_[i].col) <= 1);
        }
        parts[hint].push_back(mines);
    }
    return parts;
}

// NOLINTNEXTLINE(misc-no-recursion): each call opens one more of a few cells.
int Ending::wins_after(const Sets& layouts, std::uint32_t opened, std::size_t i) {
    opened |= 1U << i;
    int total = 0;
    for (const auto& [hint, part] : by_hint(layouts, i)) {
        const auto [entry, is_new] = wins_.try_emplace({opened, part}, 1);
        for (std::size_t next = 0; is_new && part.size() > 1 && next < covered_.size(); ++next) {
            if ((opened >> next & 1) == 0)
                entry->second = std::max(entry->second, wins_after(part, opened, next));
        }
        total += entry->second;
    }
    return total;
}

void add_product(const MatrixProduct& product, float* out) {
    const auto& [left, right, rows, depth, cols] = product;
    for (std::size_t place = 0; place < rows * cols; ++place) {
        for (std::size_t i = 0; i < depth; ++i)
            out[place] += left[place / cols * depth + i] * right[i * cols + place % cols];
    }
}

bool is_no_guess(const Board& board, Cell start,
                 const std::function<std::vector<Cell>(const Position&)>& safe_cells) {
    Game game(board);
    for (std::vector<Cell> safe{start}; !safe.empty(); safe = safe_cells(Position(game))) {
        for (const Cell cell : safe) game.play({Action::kLeft, cell});
        if (game.is_over()) break;
    }
    return game.status() == GameStatus::kWon;
}

}  // namespace sweepkit::reference
