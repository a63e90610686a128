// Generating and measuring random boards: against the ms_toollib crate, and against ourselves.

#include <future>

#include <benchmark/benchmark.h>

#include "contest.h"
#include "measure/reference.h"
#include "support/format.h"
#include "sweepkit/sample.h"

extern "C" std::size_t peer_sample_expert(std::size_t count);

namespace sweepkit::bench {
namespace {

constexpr BoardSize kExpert{16, 30, 99};
constexpr std::int64_t kBoards = 320'000;

/// The peer's sampler keeps the corner safe.
Request request_for(const BoardSize& size) {
    return {.size = size, .start = Start{}};
}

/// Each run has new boards, with as many cells in all as `boards` expert ones.
Run sampling(const BoardSize& size, int threads, std::int64_t boards = kBoards) {
    Histogram plain;
    generate(request_for(size), {.count = 2000},
             [&](const Board& board) { plain.add(reference::bbbv_parts(board).bbbv()); });
    check(sample(request_for(size), {.count = 2000, .threads = threads}).bbbv == plain, "sampling");

    const std::int64_t count = boards * kExpert.rows * kExpert.cols / (size.rows * size.cols);
    return [=, request = request_for(size)]() mutable {
        ++request.seed;
        benchmark::DoNotOptimize(sample(request, {.count = count, .threads = threads}));
    };
}

}  // namespace

void add_sampling(Contests& contests) {
    // Only its count is checked: its quick 3BV differs from its own cal_bbbv on most boards.
    const Run peer = [] { check(peer_sample_expert(kBoards) == kBoards, "the peer's sample"); };
    contests.push_back({"sampling expert boards, all cores",
                        "ms_toollib `sample_bbbvs_exp`",
                        170,
                        kBoards,
                        sampling(kExpert, 0),
                        {peer}});
    // At best 2, so the noise of a shared machine has to be well under a tenth.
    contests.push_back({"sampling expert boards, two threads",
                        "one thread",
                        1.8,
                        5 * kBoards,
                        sampling(kExpert, 2, 5 * kBoards),
                        {sampling(kExpert, 1, 5 * kBoards)},
                        61});
    const Run side_by_side = [first = sampling(kExpert, 1, 5 * kBoards / 2),
                              second = sampling(kExpert, 1, 5 * kBoards / 2)] {
        auto other = std::async(std::launch::async, std::cref(second));
        first();
        other.get();
    };
    contests.push_back({kControl,
                        "one thread",
                        0,
                        5 * kBoards,
                        side_by_side,
                        {sampling(kExpert, 1, 5 * kBoards)},
                        61});
    for (const BoardSize size : {BoardSize{24, 30, 149}, BoardSize{100, 100, 2063}}) {
        contests.push_back({str_format("sampling {}x{}/{}, per 480 cells, one thread", size.rows,
                                       size.cols, size.mines),
                            "expert",
                            -3,
                            kBoards,
                            sampling(size, 1),
                            {sampling(kExpert, 1)}});
    }
}

}  // namespace sweepkit::bench
