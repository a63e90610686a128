#include "sweepkit/generate/sample.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include "generate/batch_measurer.h"
#include "generate/feasibility.h"
#include "generate/run_tracker.h"
#include "generate/search.h"
#include "generate/tally.h"
#include "support/scheduler.h"

namespace sweepkit {
namespace {

/// Threads claim stretches of boards in order and finish what they claim, so that whenever the run
/// ends, its boards have no gap.
void sample_all(const Recipe& recipe, const RunOptions& options, RunTracker& tracker,
                Sample& result) {
    const std::int64_t stretch = draws_a_round(recipe) / 32 + 1;
    std::atomic<std::uint64_t> claimed = 0;
    std::atomic<bool> stopping = false;
    std::mutex result_mutex;

    const auto work = [&](int part) {
        BatchMeasurer measurer(recipe);
        SampleTally tally;
        while (!stopping) {
            const std::uint64_t claim = claimed.fetch_add(stretch);
            if (std::cmp_greater_equal(claim, options.count)) break;
            const auto begin = static_cast<std::int64_t>(claim);
            const std::int64_t end = begin + std::min(stretch, options.count - begin);
            measurer.for_each(
                options.first + begin, options.first + end,
                [](std::uint64_t board) { return Draw{board}; },
                [&](std::int64_t /*board*/, Draw /*draw*/, BbbvParts parts) { tally.add(parts); });
            if (part == 0 && end < options.count && !tracker.report(end, end)) stopping = true;
        }
        const std::scoped_lock lock(result_mutex);
        tally.add_to(result);
    };
    parallel_for(part_count(options.count, stretch, options.threads), work, stopping,
                 [&] { return tracker.report_again(); });
}

void sample_range(const Recipe& recipe, const RunOptions& options, RunTracker& tracker,
                  Sample& result) {
    Search search(result.request, recipe, options, tracker);
    while (result.bbbv.count() < options.count) {
        for (const Found& found : search.round()) {
            result.bbbv.add(found.parts.bbbv());
            result.openings.add(found.parts.openings);
        }
        if (!tracker.report(result.bbbv.count(), search.tried())) return;
    }
}

}  // namespace

Sample sample(const Request& request, const RunOptions& options) {
    const Recipe recipe = recipe_of(request);
    check_bounds(request, recipe);
    RunTracker tracker(request, options);
    Sample result{request, options.first};
    (is_filtered(request) ? sample_range : sample_all)(recipe, options, tracker, result);
    result.partial = result.bbbv.count() < options.count;
    return result;
}

}  // namespace sweepkit
