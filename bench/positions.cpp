// Probabilities and no-guess boards, against the ms_toollib crate.
#include <algorithm>
#include <cmath>

#include <benchmark/benchmark.h>

#include "contest.h"
#include "peer.h"
#include "sweepkit/sweepkit.h"

namespace sweepkit::bench {
namespace {

constexpr int kCells = 480;
constexpr int kPositions = 1000;
constexpr int kMines = 99;
constexpr int kPeerCovered = 10;

/// A lucky player opens a cell that is sure to be safe, or else the safest that is, until a fifth
/// to four fifths of the safe cells are open.
Position mid_game_position(std::mt19937_64& random) {
    Game game(
        generate_board({level_size("expert"), random(), Start{{8, 15}, StartRule::kOpening}}));
    const std::uint64_t wanted = (kCells - kMines) * (20 + random() % 61) / 100;
    game.play({Action::kLeft, {8, 15}});
    for (std::size_t open = game.last_opened().size(); open < wanted;
         open += game.last_opened().size()) {
        const Solution solution = solve(Position(game));
        std::vector<Cell> best;
        double least = 1;
        for (int i = 0; i < kCells; ++i) {
            const Cell cell{i / 30, i % 30};
            const double chance = solution.probabilities[cell].value_or(2);
            if (game.board().is_mine(cell) || chance > least) continue;
            if (chance < least) best.clear();
            least = chance;
            best.push_back(cell);
        }
        game.play({Action::kLeft, best[random() % best.size()]});
    }
    return Position(game);
}

bool peer_agrees(const Position& position, const PeerBoard* twin, std::uint32_t setting) {
    std::array<double, kCells> theirs{};
    if (!peer_probabilities(twin, kMines, setting, theirs.data())) return false;
    const Solution solution = solve(position);
    const auto ours = solution.probabilities.values();
    return std::equal(
        ours.begin(), ours.end(), theirs.begin(),
        [](std::optional<double> a, double b) { return !a || std::abs(*a - b) <= 1e-6; });
}

void add_probabilities(Contests& contests) {
    struct Positions {
        std::vector<Position> ours;
        std::vector<std::shared_ptr<PeerBoard>> theirs;
    };
    const auto all = std::make_shared<Positions>();
    all->ours = mid_game_positions();
    for (const Position& position : all->ours)
        all->theirs.push_back(peer_board_of(position.cells(), kPeerCovered));

    std::vector<Run> settings;
    for (std::uint32_t setting = 0; setting < 4; ++setting) {
        for (int i = 0; i < kPositions; ++i)
            check(peer_agrees(all->ours[i], all->theirs[i].get(), setting), "probabilities");
        settings.emplace_back([all, setting] {
            std::array<double, kCells> chances{};
            for (const auto& position : all->theirs)
                peer_probabilities(position.get(), kMines, setting, chances.data());
        });
    }
    const Run ours = [all] {
        for (const Position& position : all->ours) benchmark::DoNotOptimize(solve(position));
    };
    contests.push_back({"probabilities of a mid-game expert position",
                        "ms_toollib `cal_probability_*`", 40, kPositions, ours, settings, 5});
}

void add_no_guess(Contests& contests) {
    constexpr int kBoards = 50;
    constexpr Cell kStart{8, 15};
    for (int i = 0; i < kBoards; ++i) {
        std::array<std::int32_t, kCells> hints{};
        check(peer_no_guess_expert(kStart.row, kStart.col, hints.data()),
              "the peer's no-guess board");
        Board board(16, 30);
        for (int cell = 0; cell < kCells; ++cell)
            board.set_mine({cell / 30, cell % 30}, hints[cell] < 0);
        check(board.mines() == kMines && hints[kStart.row * 30 + kStart.col] == 0 &&
                  is_no_guess(board, kStart),
              "no-guess boards");
    }
    const auto seed = std::make_shared<std::uint64_t>();
    const Run ours = [seed] {
        generate({.size = level_size("expert"), .seed = ++*seed, .no_guess = true},
                 {.count = kBoards, .threads = 1},
                 [](Board board) { benchmark::DoNotOptimize(board); });
    };
    const Run theirs = [=] {
        std::array<std::int32_t, kCells> hints{};
        for (int i = 0; i < kBoards; ++i)
            peer_no_guess_expert(kStart.row, kStart.col, hints.data());
    };
    contests.push_back({"a no-guess expert board, one thread",
                        "ms_toollib `laymine_solvable`",
                        20,
                        kBoards,
                        ours,
                        {theirs}});
}

}  // namespace

std::vector<Position> mid_game_positions() {
    std::mt19937_64 random(7);
    std::vector<Position> positions(kPositions);
    for (Position& position : positions) position = mid_game_position(random);
    return positions;
}

void add_positions(Contests& contests) {
    add_probabilities(contests);
    add_no_guess(contests);
}

}  // namespace sweepkit::bench
