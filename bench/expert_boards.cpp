// Expert boards, one at a time and in batches, against the ms_toollib crate.
#include <memory>
#include <utility>

#include <benchmark/benchmark.h>

#include "contest.h"
#include "peer.h"
#include "sweepkit/clicks.h"
#include "sweepkit/measure.h"

namespace sweepkit::bench {

void add_expert_boards(Contests& contests) {
    // Far more than a branch predictor can learn.
    constexpr int kBoards = 20'000;
    struct Boards {
        std::vector<Board> ours;
        std::vector<std::shared_ptr<PeerBoard>> theirs;
    };
    const auto boards = std::make_shared<Boards>();
    std::mt19937_64 random(2);
    for (int i = 0; i < kBoards; ++i) boards->ours.push_back(random_expert_board(random));
    const std::vector<std::int64_t> batch = bbbv_batch(boards->ours);
    for (const Board& board : boards->ours) {
        const auto& twin = boards->theirs.emplace_back(peer_board_of(hints(board), -1));
        const auto answer = static_cast<std::int64_t>(peer_bbbv(twin.get()));
        check(answer == bbbv(board) && answer == batch[boards->theirs.size() - 1], "expert boards");
    }

    const Run peer = [boards] {
        for (const auto& board : boards->theirs) benchmark::DoNotOptimize(peer_bbbv(board.get()));
    };
    const Run singly = [boards] {
        for (const Board& board : boards->ours) benchmark::DoNotOptimize(bbbv(board));
    };
    const Run together = [boards] { benchmark::DoNotOptimize(bbbv_batch(boards->ours)); };
    const std::string name = "ms_toollib `cal_bbbv`";
    contests.push_back({"an expert board a call", name, 50, kBoards, singly, {peer}});
    contests.push_back(
        {"expert boards in batches, one thread", name, 700, kBoards, together, {peer}});

    constexpr int kZiniBoards = 1000;
    for (int i = 0; i < kZiniBoards; ++i) {
        check(std::cmp_equal(peer_zini(boards->theirs[i].get()), zini(boards->ours[i])), "ZiNi");
    }
    const Run our_zini = [boards] {
        for (int i = 0; i < kZiniBoards; ++i) benchmark::DoNotOptimize(zini(boards->ours[i]));
    };
    const Run their_zini = [boards] {
        for (int i = 0; i < kZiniBoards; ++i)
            benchmark::DoNotOptimize(peer_zini(boards->theirs[i].get()));
    };
    contests.push_back({"ZiNi of an expert board",
                        "ms_toollib `cal_zini`",
                        10,
                        kZiniBoards,
                        our_zini,
                        {their_zini}});
}

}  // namespace sweepkit::bench
