// Puzzle `i` of a seed comes from the first of the layouts of its board `i` that gives one.
#include "sweepkit/generate/puzzle.h"

#include "board/bits.h"
#include "generate/drill.h"
#include "generate/in_order.h"
#include "generate/pencil_puzzle.h"
#include "generate/recipe.h"
#include "support/message.h"

namespace sweepkit {
namespace {

class PuzzleSearch {
  public:
    PuzzleSearch(const PuzzleRequest& request, const Recipe& recipe, Budget& budget)
        : request_(request), recipe_(recipe), budget_(budget) {
        if (request.pattern) deducer_.emplace(recipe.rows, recipe.cols, centre(request.size));
    }

    Puzzle find(std::int64_t index, Tries& tries) {
        // Either limit takes about a second where there is no such puzzle.
        const std::int64_t work = request_.pattern ? 20'000'000 : 400'000;
        const std::int64_t most = work / (recipe_.rows * recipe_.cols + 64) + 100;
        for (std::int64_t attempt = 0; attempt < most; ++attempt) {
            ++tries;
            check_budget(budget_, 0);
            RandomState random = first_state(request_.seed, {static_cast<std::uint64_t>(index),
                                                             static_cast<std::uint64_t>(attempt)});
            const Board board = lay_board(recipe_, random);
            std::optional<Puzzle> puzzle =
                request_.pattern ? drill(board) : pencil_puzzle(board, random);
            if (puzzle)
                return {std::move(puzzle->solution), puzzle->difficulty, request_.pattern,
                        request_.seed, index};
        }
        const auto [rows, cols, mines] = request_.size;
        throw Error(message(Code::kNoPuzzle, most, message(Code::kSize, rows, cols, mines)));
    }

  private:
    [[nodiscard]] Solution answer_to(const Position& position) const {
        return solve(position, {.limits = budget_.limits(),
                                .explain = Explain::kAll,
                                .language = request_.language,
                                .partial = true});
    }

    std::optional<Puzzle> drill(const Board& board) {
        const std::optional<Position> piece =
            drill_of(*request_.pattern, board, *deducer_, budget_);
        if (!piece) return std::nullopt;
        Puzzle puzzle{answer_to(*piece), row_of(*request_.pattern).least_grade};
        if (puzzle.solution.steps.front().hints.size() > GroupFinder::kLargestSmallGroup)
            puzzle.difficulty = Difficulty::kEvil;
        return puzzle;
    }

    std::optional<Puzzle> pencil_puzzle(const Board& board, RandomState& random) {
        const Difficulty rules = request_.difficulty.value_or(Difficulty::kMedium);
        const auto found = pencil_puzzle_of(board, rules, request_.gives_count, random, budget_);
        if (!found || (request_.difficulty && found->difficulty != rules)) return std::nullopt;
        return Puzzle{answer_to(found->position), found->difficulty};
    }

    const PuzzleRequest& request_;
    const Recipe& recipe_;
    Budget& budget_;
    std::optional<Deducer> deducer_;
};

}  // namespace

void make_puzzles(const PuzzleRequest& request, const RunOptions& options,
                  const std::function<void(Puzzle)>& take) {
    // A game begins as one that needs no guess does, with an opening at the centre.
    const Recipe recipe = recipe_of(
        {.size = request.size, .seed = request.seed, .no_guess = request.pattern.has_value()});
    check_cell_limit(recipe.rows, recipe.cols, kMaxPuzzleCells, Code::kPuzzles);
    RunTracker tracker(options, true);
    make_in_order(
        options, tracker, 1,
        [&](std::int64_t index, Budget& budget, Tries& tries) {
            return PuzzleSearch(request, recipe, budget).find(index, tries);
        },
        take);
}

}  // namespace sweepkit
