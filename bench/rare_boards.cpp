// Markov chains: the time to a rare board, and the steps a second.
#include <algorithm>
#include <array>
#include <cmath>

#include "contest.h"
#include "generate/flat_chain.h"
#include "generate/mine_mover.h"
#include "measure/reference.h"
#include "support/format.h"
#include "sweepkit/sweepkit.h"

namespace sweepkit::bench {
namespace {

constexpr std::int64_t kRareBbbv = 90;
constexpr std::int64_t kRareBoards = 4;
constexpr std::int64_t kSteps = 1 << 21;

/// Each run has new boards.
Run rare_boards(Method method) {
    return [request = Request{.size = level_size("expert"),
                              .bbbv = {kRareBbbv, kRareBbbv},
                              .method = method}]() mutable {
        ++request.seed;
        generate(request, {.count = kRareBoards, .threads = 1}, [](const Board& board) {
            check(reference::bbbv_parts(board).bbbv() == kRareBbbv, "a rare board");
        });
    };
}

/// A slope at which a walk stays round that 3BV.
std::int64_t rare_cost(std::int64_t value) {
    return 2 * kCostOfAHalving * std::abs(value - kRareBbbv);
}

/// This and the next make the same moves, and return the board that they end at.
Board walk_by_updates(const Recipe& recipe, RandomState random) {
    MineMover mover(lay_board(recipe, random), recipe);
    for (std::int64_t i = 0; i < kSteps; ++i) {
        const Range bounds = mover.propose(random);
        const std::uint32_t word = next_random(random);
        const std::int64_t cost = rare_cost(mover.bbbv());
        if (accepts(word, rare_cost(std::clamp(kRareBbbv, bounds.least, bounds.most)) - cost) &&
            accepts(word, rare_cost(mover.proposed_bbbv()) - cost)) {
            mover.accept();
        }
    }
    return mover.board();
}

Board walk_by_measuring(const Recipe& recipe, RandomState random) {
    Board board = lay_board(recipe, random);
    FreeCells cells(board, recipe);
    std::int64_t cost = rare_cost(bbbv(board, 1));
    for (std::int64_t i = 0; i < kSteps; ++i) {
        const FreeCells::Swap swap = cells.pick(random);
        const auto set_moved = [&](bool moved) {
            board.set_mine({swap.mine->row, swap.mine->col}, !moved);
            board.set_mine({swap.safe->row, swap.safe->col}, moved);
        };
        set_moved(true);
        const std::int64_t proposed = rare_cost(bbbv(board, 1));
        if (accepts(next_random(random), proposed - cost)) {
            cost = proposed;
            swap.make();
        } else {
            set_moved(false);
        }
    }
    return board;
}

}  // namespace

void add_rare_boards(Contests& contests) {
    contests.push_back({"an expert board of 3BV 90 by `--method walk`, one thread",
                        "`--method reject`",
                        0,
                        kRareBoards,
                        rare_boards(Method::kWalk),
                        {rare_boards(Method::kReject)}});
}

std::string measure_chains() {
    const Recipe recipe = recipe_of({level_size("expert")});
    const Recipe turned = recipe_of(turned_for_speed({level_size("expert")}));
    std::array<std::vector<double>, 3> seconds;
    for (std::uint64_t run = 0; run < 7; ++run) {
        const RandomState random = first_state(run, {});
        Board updated;
        Board measured;
        seconds[0].push_back(seconds_of([&] { updated = walk_by_updates(recipe, random); }));
        seconds[1].push_back(seconds_of([&] { measured = walk_by_measuring(recipe, random); }));
        check(updated == measured, "a walk");
        FlatChain chain(turned, run, kSteps / FlatChain::kStepsARound);
        seconds[2].push_back(seconds_of([&] {
            while (chain.run_round()) {
            }
        }));
    }
    const std::array names{"a walk, with the 3BV updated from what changed",
                           "the same moves, with the whole board measured after each",
                           "the tails, with 16 layouts side by side"};
    std::string table = "| Expert's chains, on one thread | Steps a second |\n|---|--:|\n";
    for (std::size_t i = 0; i < names.size(); ++i) {
        std::sort(seconds[i].begin(), seconds[i].end());
        table += str_format("| {} | {:.3g} million |\n", names[i], kSteps / seconds[i][3] / 1e6);
    }
    return table;
}

}  // namespace sweepkit::bench
