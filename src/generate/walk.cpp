// The method `walk`: a Markov chain that moves one mine at a time, more readily towards the request
// than away from it.
//
// Seeds are promised for good, so these steps must never change. An attempt lays a board as
// simd/recipe.h says, and goes on with the same random words. If the request has no condition, or
// only one layout, the attempt is that board. Otherwise the `n` cells that the start leaves free
// make two lists in reading order, of mines and of safe cells.
//
// Goals. Each goal has a "distance" for any layout, and a "slope" that begins at 0. The "cost" of a
// layout is the sum of slope x distance.
//
// - 3BV, always: how far the 3BV is outside the range
// - efficiency, with `--efficiency`: how far the 3BV is below `lo * z / 10000`, rounded up, or else
//   above `hi * z / 10000`, rounded down; the greater, if both. `z` is the 8-way ZiNi. `lo` and
//   `hi` are the ends in hundredths of a percent, rounded outwards, and at most 10^6.
// - no guess, with `--no-guess`: the safe cells that are still covered when deduction from the
//   start is stuck; with `--difficulty`, by the rules of that grade and the easier ones
//
// A step takes three words. The first, `w`, picks number `w * length / 2^32` of the list of mines,
// and the second one of the safe cells. Let `r` be the rise in cost if the mine moved there, or 0
// if it would fall. The move is made if the third word is less than `T[r mod 256] / 2^(r / 256)`,
// where `T[0] = 2^32` and `T[i] = T[i - 1] * 4283353945 / 2^32`. The two cells then change places
// in the lists.
//
// A round is `8 * n` steps with one goal, and `n` steps with more. After it, each goal whose
// distance was 0 after fewer than a quarter of the steps has its slope raised by `16 + slope / 32`.
//
// A stage adds the next goal, in the order of the list above, and sets a counter to 8. After each
// round the counter gains 2 if a slope rose, and otherwise loses 1. If it is then 0 or less, the
// walk "looks": a layout that meets the whole request is the board. A stage ends after 64 looks.
//
// The attempt fails when the last stage ends, or after a round that leaves a slope above 8192.
//
// The chain gives the same weight to every layout that meets the request. The walk does not take
// the first board that it hits, but walks on for about twice as long as the way there took, and
// then looks only at fixed times. That makes it near uniform.
//
// The 3BV is updated from two windows of 8x8 cells, each a word. Where a move may join or split
// openings, the windows give only bounds, and the whole board is measured unless those already turn
// the move down.
#include "generate/walk.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "generate/mine_mover.h"
#include "sweepkit/clicks/clicks.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kSteepestSlope = 32 * kCostOfAHalving;

std::int64_t distance_to(const Range& wanted, const Range& values) {
    return std::max<std::int64_t>({wanted.least - values.most, values.least - wanted.most, 0});
}

/// A layout's cost is the sum of slope x distance over the goals. That is 0 for all the layouts
/// that meet them, so the chain favours none of those.
struct Goal {
    enum Kind : std::uint8_t { kBbbv, kEfficiency, kNoGuess };

    Kind kind;
    std::int64_t slope = 0;
    std::int64_t distance = 0;
    std::int64_t proposed_distance = 0;
    std::int64_t steps_met = 0;  ///< In this round.
};

class Walker {
  public:
    Walker(const Board& board, const Request& request, const Recipe& recipe, RandomState& random,
           Deducer* deducer, Budget& budget)
        : request_(request),
          free_cells_(recipe.free_count),
          random_(random),
          deducer_(deducer),
          budget_(budget),
          mover_(board, recipe) {}

    void add_goal(Goal::Kind kind) {
        goals_.push_back(
            {.kind = kind, .distance = distance_of(kind, mover_.bbbv(), mover_.board())});
    }

    /// Steepens the slopes round by round, and then walks on until the way there is forgotten. Only
    /// after that does it look at boards. It gives up on a goal that stays out of reach.
    std::optional<Board> run_stage(const std::function<bool(const Board&)>& meets) {
        constexpr int kLooks = 64;
        int rounds_due = 8;
        for (int looks = 0; looks < kLooks && !stuck_;) {
            rounds_due += run_round() ? 2 : -1;
            if (rounds_due > 0) continue;
            ++looks;
            if (Board board = mover_.board(); meets(board)) return board;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool is_stuck() const { return stuck_; }

  private:
    /// Returns whether a slope had to rise.
    bool run_round() {
        // The goals after the first take hundreds of times as long to measure.
        const std::int64_t steps = goals_.size() == 1 ? 8 * free_cells_ : free_cells_;
        for (std::int64_t i = 0; i < steps; ++i) {
            if (goals_.size() > 1 || i % 1024 == 0) budget_.has_time();
            step();
            for (Goal& goal : goals_) goal.steps_met += goal.distance == 0 ? 1 : 0;
        }
        bool rose = false;
        for (Goal& goal : goals_) {
            if (4 * std::exchange(goal.steps_met, 0) >= steps) continue;
            goal.slope += 16 + goal.slope / 32;
            stuck_ = stuck_ || goal.slope > kSteepestSlope;
            rose = true;
        }
        return rose;
    }

    /// No goal's cost is negative, so a move is turned down as soon as a part of its cost is
    /// enough.
    void step() {
        const Range bounds = mover_.propose(random_);
        const std::uint32_t word = next_random(random_);
        std::int64_t rise = 0;
        for (const Goal& goal : goals_) rise -= goal.slope * goal.distance;
        if (!accepts(word, rise + goals_[0].slope * distance_to(request_.bbbv, bounds))) return;

        Board board;
        for (Goal& goal : goals_) {
            if (&goal == goals_.data() + 1) board = mover_.proposed_board();
            goal.proposed_distance = distance_of(goal.kind, mover_.proposed_bbbv(), board);
            rise += goal.slope * goal.proposed_distance;
            if (!accepts(word, rise)) return;
        }
        mover_.accept();
        for (Goal& goal : goals_) goal.distance = goal.proposed_distance;
    }

    /// The first goal needs no board.
    std::int64_t distance_of(Goal::Kind kind, std::int64_t bbbv, const Board& board) {
        if (kind == Goal::kNoGuess) return safe_cells_left(board);
        return distance_to(kind == Goal::kBbbv ? request_.bbbv : efficient_bbbv(zini_8way(board)),
                           {bbbv, bbbv});
    }

    /// The 3BV that gives the wanted efficiency, once that is widened to hundredths of a percent.
    [[nodiscard]] Range efficient_bbbv(std::int64_t clicks) const {
        const auto hundredths = [](double percent) { return 100 * std::clamp(percent, 0.0, 1e4); };
        const auto least = std::llround(std::floor(hundredths(request_.efficiency.least)));
        const auto most = std::llround(std::ceil(hundredths(request_.efficiency.most)));
        return {(least * clicks + 9'999) / 10'000, most * clicks / 10'000};
    }

    std::int64_t safe_cells_left(const Board& board) {
        deducer_->lay(board);
        deducer_->begin();
        deducer_->deduce(request_.difficulty.value_or(Difficulty::kEvil), budget_);
        return deducer_->knowledge().unknown_cells() - deducer_->knowledge().unknown_mines();
    }

    const Request& request_;
    std::int64_t free_cells_;
    RandomState& random_;
    Deducer* deducer_;
    Budget& budget_;
    MineMover mover_;
    std::vector<Goal> goals_;
    bool stuck_ = false;
};

}  // namespace

std::optional<Board> walk(const Board& board, const Request& request, const Recipe& recipe,
                          RandomState& random, Deducer* deducer, Budget& budget,
                          const std::function<bool(const Board&)>& meets) {
    if (recipe.marks == 0) return meets(board) ? std::optional(board) : std::nullopt;
    std::vector kinds{Goal::kBbbv};
    if (request.efficiency != Percentages{}) kinds.push_back(Goal::kEfficiency);
    if (request.no_guess) kinds.push_back(Goal::kNoGuess);

    Walker walker(board, request, recipe, random, deducer, budget);
    for (const Goal::Kind kind : kinds) {
        walker.add_goal(kind);
        if (std::optional<Board> found = walker.run_stage(meets); found || walker.is_stuck())
            return found;
    }
    return std::nullopt;
}

}  // namespace sweepkit
