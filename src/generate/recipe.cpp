#include "generate/recipe.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "board/bits.h"
#include "generate/request_text.h"
#include "support/message.h"

namespace sweepkit {
namespace {

void check_size(const BoardSize& size) {
    if (size.rows < 1 || size.cols < 1) {
        throw Error(message(Code::kEmptySide, size.rows, size.cols));
    }
    check_board_size(size.rows, size.cols);
    if (size.mines < 0 || size.mines > size.rows * size.cols) {
        throw Error(
            message(Code::kTooManyMines, size.rows, size.cols, size.rows * size.cols, size.mines));
    }
}

Block block_kept_clear(const BoardSize& size, const Start& start) {
    const auto [row, col] = start.cell;
    if (row < 0 || row >= size.rows || col < 0 || col >= size.cols) {
        throw Error(message(Code::kStartOffBoard, row, col, size.rows, size.cols));
    }
    const std::int64_t reach = start.rule == StartRule::kOpening ? 1 : 0;
    const Cell corner{std::max<std::int64_t>(row - reach, 0),
                      std::max<std::int64_t>(col - reach, 0)};
    const Block block{corner, std::min(row + reach + 1, size.rows) - corner.row,
                      std::min(col + reach + 1, size.cols) - corner.col};
    const std::int64_t room = size.rows * size.cols - block.rows * block.cols;
    if (size.mines > room) {
        throw Error(message(Code::kNoRoomForStart, start_message(start), block.rows * block.cols,
                            size.rows, size.cols, room, size.mines));
    }
    return block;
}

/// Rounded down. Floating point stays out of all that a seed depends on.
std::int64_t square_root(std::int64_t value) {
    std::int64_t root = 0;
    for (std::int64_t bit = 1 << 16; bit > 0; bit /= 2) {
        if ((root + bit) * (root + bit) <= value) root += bit;
    }
    return root;
}

/// Chance is aimed a standard deviation low, as a mark is quicker to add than to find and remove.
/// A finer chance costs random words, and a coarser one costs picks.
void choose_odds(Recipe& recipe) {
    constexpr std::int64_t kWordsAPick = 12;
    const std::int64_t aim = recipe.marks - square_root(recipe.marks);
    std::int64_t least_cost = kWordsAPick * recipe.marks;
    for (int depth = 1; depth <= 16 && aim > 0; ++depth) {
        const std::int64_t odds = (aim << depth) / recipe.free_count;
        const std::int64_t picks = recipe.marks - (odds * recipe.free_count >> depth);
        const std::int64_t cost =
            depth * recipe.rows * pieces_for(recipe.cols) + kWordsAPick * picks;
        if (cost >= least_cost) continue;
        least_cost = cost;
        recipe.odds = static_cast<std::uint32_t>(odds);
        recipe.depth = depth;
    }
}

/// Each bit of the odds, from the lowest, halves the chance of a mark or of none.
Piece marks_by_chance(const Recipe& recipe, RandomState& state) {
    Piece marks = 0;
    for (int bit = 0; bit < recipe.depth; ++bit) {
        const Piece random = next_random(state);
        marks = (recipe.odds >> bit & 1) != 0 ? marks | random : marks & random;
    }
    return marks;
}

}  // namespace

Recipe recipe_of(const Request& request) {
    const auto [rows, cols, mines] = request.size;
    check_size(request.size);
    Recipe recipe{rows, cols, request.seed};
    if (const auto start = start_of(request))
        recipe.kept_clear = block_kept_clear(request.size, *start);
    recipe.free_count = rows * cols - recipe.kept_clear.rows * recipe.kept_clear.cols;
    recipe.marks = std::min(mines, recipe.free_count - mines);
    recipe.marks_are_safe = recipe.marks < mines;
    recipe.reject_below = static_cast<std::uint32_t>((std::int64_t{1} << 32) % (rows * cols));
    choose_odds(recipe);
    return recipe;
}

Board lay_board(const Recipe& recipe, Draw draw) {
    RandomState state = first_state(recipe.seed, draw);
    return lay_board(recipe, state);
}

Board lay_board(const Recipe& recipe, RandomState& random) {
    RandomState state = random;  // A copy can stay in registers.
    const std::int64_t words = words_for(recipe.cols);
    std::vector<Word> bits(recipe.rows * words);
    std::int64_t marked = 0;
    for (std::int64_t row = 0; row < recipe.rows; ++row) {
        for (std::int64_t piece = 0; piece < pieces_for(recipe.cols); ++piece) {
            const Piece free = recipe.free_cells(row, piece);
            const Piece marks = marks_by_chance(recipe, state) & free;
            marked += count_bits(marks);
            const Word mines = recipe.marks_are_safe ? free ^ marks : marks;
            bits[row * words + piece / 2] |= mines << (piece % 2 * kPieceBits);
        }
    }

    const bool adding_marks = marked < recipe.marks;
    const bool adding_mines = adding_marks != recipe.marks_are_safe;
    for (std::int64_t due = std::abs(recipe.marks - marked); due > 0;) {
        const Cell cell = recipe.pick(state);
        if (recipe.kept_clear.contains(cell)) continue;
        // No processor can predict whether the cell changes, so nothing branches on it.
        Word* const row = &bits[cell.row * words];
        const Word changes = static_cast<Word>(bit_at(row, cell.col) != adding_mines);
        row[cell.col / kWordBits] ^= changes << (cell.col % kWordBits);
        due -= static_cast<std::int64_t>(changes);
    }
    random = state;
    return Board::of_bits(recipe.rows, recipe.cols, std::move(bits));
}

}  // namespace sweepkit
