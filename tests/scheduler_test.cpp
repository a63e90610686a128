// The order of deliveries, exceptions, and work that the calling thread must not take.
#include "support/scheduler.h"

#include <numeric>

#include "helpers.h"

namespace sweepkit::test {
namespace {

TEST(Scheduler, DeliversInOrderWhateverTheThreads) {
    std::vector<int> due(500);
    std::iota(due.begin(), due.end(), 0);
    for (const int threads : {1, 2, 7}) {
        std::vector<int> made(due.size());
        std::vector<int> delivered;
        Scheduler scheduler(threads);
        for (const int job : due) {
            scheduler.submit([&, job](int thread) { made[job] = thread < threads ? job : -1; },
                             [&, job] { delivered.push_back(made[job]); });
            scheduler.deliver_down_to(scheduler.enough_jobs());
            EXPECT_LE(job + 1 - delivered.size(), scheduler.enough_jobs());
        }
        scheduler.deliver_down_to(0);
        EXPECT_EQ(delivered, due);
    }
}

TEST(Scheduler, AnExceptionTakesThePlaceOfItsDelivery) {
    int delivered = 0;
    Scheduler scheduler(3);
    for (int job = 0; job < 9; ++job) {
        scheduler.submit(
            [job](int /*thread*/) {
                if (job >= 4) throw Error(std::to_string(job));
            },
            [&] { ++delivered; });
    }
    EXPECT_EQ(error_of([&] { scheduler.deliver_down_to(0); }), "4");
    EXPECT_EQ(delivered, 4);
}

TEST(Scheduler, TheCallerIsFreeToAskWhetherToGoOn) {
    std::atomic<bool> stopping = false;
    const auto wait_unless_first = [&](int part) {
        while (part > 0 && !stopping) std::this_thread::yield();
    };
    int questions = 0;
    parallel_for(3, wait_unless_first, stopping, [&] { return ++questions < 2; });
    EXPECT_EQ(questions, 2);
}

}  // namespace
}  // namespace sweepkit::test
