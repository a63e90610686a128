// Makes the numbered things of a run side by side, where each is found on its own.
#pragma once

#include <algorithm>
#include <atomic>
#include <limits>
#include <memory>
#include <vector>

#include "generate/run_tracker.h"
#include "support/budget.h"
#include "support/scheduler.h"

namespace sweepkit {

/// Any thread may count the layouts that it tries.
using Tries = std::atomic<std::int64_t>;

/// Calls `make(index, budget, tries)` for each index of the run, `a_job` at a time on one thread,
/// and hands the results to `take` in order. The budget throws Cancelled once the run is to end.
/// Throws as generate() does.
template <class Make, class Take>
void make_in_order(const RunOptions& options, RunTracker& tracker, std::int64_t a_job, Make make,
                   Take take) {
    using Made = std::vector<std::invoke_result_t<Make, std::int64_t, Budget&, Tries&>>;
    std::atomic<bool> ended = false;
    Tries tries = 0;
    std::int64_t found = 0;
    const auto report = [&] {
        if (!tracker.report(found, std::max(found, tries.load()))) ended = true;
    };
    const auto work = [&](std::int64_t first, Made& made, int thread) {
        const Limits limits{.time_limit = std::numeric_limits<double>::infinity(),
                            .progress = [&](const Progress& search) {
                                if (thread == 0 && search.done > 0) report();
                                return !ended && !tracker.deadline().has_passed();
                            }};
        Budget budget(limits);
        for (std::int64_t i = first; i < first + std::min(a_job, options.count - first); ++i)
            made.push_back(make(options.first + i, budget, tries));
    };
    Scheduler scheduler(thread_count(options.threads), report);
    try {
        for (std::int64_t first = 0; first < options.count;
             first += std::min(a_job, options.count - first)) {
            const auto made = std::make_shared<Made>();
            scheduler.submit([&work, first, made](int thread) { work(first, *made, thread); },
                             [&, made] {
                                 for (auto& one : *made) take(std::move(one));
                                 found += std::ssize(*made);
                                 if (found < options.count && (report(), ended)) throw Cancelled();
                             });
            scheduler.deliver_down_to(scheduler.enough_jobs());
        }
        scheduler.deliver_down_to(0);
    } catch (const Cancelled&) {
        report();
        if (!ended.exchange(true)) throw;
        tracker.fail();
    } catch (...) {
        ended = true;  // The scheduler waits for the jobs that have begun.
        throw;
    }
}

}  // namespace sweepkit
