#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <limits>
#include <mutex>
#include <numbers>
#include <vector>

#include "generate/every_layout.h"
#include "generate/feasibility.h"
#include "generate/filter.h"
#include "generate/layout_block.h"
#include "generate/request_text.h"
#include "generate/run_tracker.h"
#include "generate/tally.h"
#include "support/format.h"
#include "support/scheduler.h"

namespace sweepkit {
namespace {

bool is_counted_in_lanes(const Request& request, const Recipe& recipe) {
    return recipe.cols <= kPieceBits && LayoutBlock::fits(recipe) && !has_slow_conditions(request);
}

/// In units of roughly half a nanosecond.
std::int64_t work_a_layout(const Request& request, const Recipe& recipe) {
    if (has_slow_conditions(request)) return 64 * (recipe.rows * recipe.cols + 64);
    return (is_counted_in_lanes(request, recipe) ? 1 : 16) *
           (recipe.rows * words_for(recipe.cols) + 8);
}

/// "5.6e104"
std::string rough_layout_count(const Recipe& recipe) {
    const auto log10_factorial = [](std::int64_t n) {
        return std::lgamma(static_cast<double>(n + 1)) / std::numbers::ln10;
    };
    return power_of_ten_text(log10_factorial(recipe.free_count) - log10_factorial(recipe.marks) -
                             log10_factorial(recipe.free_count - recipe.marks));
}

/// Each lane takes a part of the layouts, and the longest parts come first.
void count_in_lanes(const Request& request, const Recipe& recipe, const LayoutList& list,
                    std::int64_t begin, std::int64_t end, SampleTally& tally) {
    LayoutBlock block(recipe);
    const auto flipper = [&](int lane) {
        return [&block, lane](Cell cell) { block.flip(lane, cell.row, cell.col); };
    };
    std::vector<LayoutCursor> cursors;
    const std::int64_t each = (end - begin) / kLaidBoards;
    const std::int64_t longer = (end - begin) % kLaidBoards;
    for (int lane = 0; lane < std::min<std::int64_t>(end - begin, kLaidBoards); ++lane) {
        for_each_mine(list.unmarked, flipper(lane));
        cursors.emplace_back(list, begin + lane * each + std::min<std::int64_t>(lane, longer))
            .for_each_mark(flipper(lane));
    }
    std::array<BbbvParts, kLaidBoards> parts;
    for (std::int64_t left = end - begin; left > 0; left -= kLaidBoards) {
        const auto lanes = static_cast<int>(std::min<std::int64_t>(left, kLaidBoards));
        block.measure(lanes, parts.data());
        for (int lane = 0; lane < lanes; ++lane) {
            if (request.bbbv.contains(parts[lane].bbbv())) tally.add(parts[lane]);
            if (left - lane > kLaidBoards) cursors[lane].advance(flipper(lane));
        }
    }
}

void count_one_by_one(const Request& request, const Recipe& recipe, const LayoutList& list,
                      std::int64_t begin, std::int64_t end, SampleTally& tally) {
    const Limits limits{.time_limit = std::numeric_limits<double>::infinity()};
    Budget budget(limits);
    Filter filter(request, recipe);
    for_each_layout(list, begin, end, [&](const Board& board) {
        const BbbvParts parts = bbbv_parts(board, 1);
        if (request.bbbv.contains(parts.bbbv()) && filter.meets_slow_conditions(board, budget))
            tally.add(parts);
        return true;
    });
}

/// Throws Error, with the number of layouts, if they are too many.
std::int64_t layouts_to_count(const Request& request) {
    check_bounds(request, recipe_of(request));
    const Request turned = turned_for_speed(request);
    const Recipe recipe = recipe_of(turned);
    const std::int64_t most = (std::int64_t{1} << 38) / work_a_layout(turned, recipe);
    const std::optional<std::int64_t> layouts = layout_count(recipe, most);
    if (layouts) return *layouts;
    throw Error(message(Code::kTooManyLayouts, size_text(request.size), rough_layout_count(recipe),
                        power_of_ten_text(std::log10(static_cast<double>(most)))));
}

}  // namespace

Sample exact_sample(const Request& request, const RunOptions& options) {
    if (request.method != Method::kReject) throw Error(message(Code::kExactWithMethod));
    const std::int64_t layouts = layouts_to_count(request);
    const Request turned = turned_for_speed(request);
    const Recipe recipe = recipe_of(turned);
    const LayoutList list(recipe);
    const RunOptions whole{0, layouts, options.threads, options.time_limit, options.progress};
    RunTracker tracker({request.size}, whole);

    Sample result{.request = request, .bbbv = Histogram::exact(), .openings = Histogram::exact()};
    const std::int64_t stretch = (1 << 24) / work_a_layout(turned, recipe) + 1;
    const auto count = is_counted_in_lanes(turned, recipe) ? count_in_lanes : count_one_by_one;
    std::atomic<std::int64_t> claimed = 0;
    std::atomic<bool> stopping = false;
    std::mutex result_mutex;
    const auto work = [&](int part) {
        SampleTally tally;
        while (!stopping) {
            const std::int64_t begin = claimed.fetch_add(stretch);
            if (begin >= layouts) break;
            const std::int64_t end = std::min(begin + stretch, layouts);
            count(turned, recipe, list, begin, end, tally);
            if (part == 0 && end < layouts && !tracker.report(end, end)) stopping = true;
        }
        const std::scoped_lock lock(result_mutex);
        tally.add_to(result);
    };
    parallel_for(part_count(layouts, stretch, options.threads), work, stopping,
                 [&] { return tracker.report_again(); });
    if (claimed < layouts) tracker.fail();  // The first layouts are no fair sample.
    return result;
}

}  // namespace sweepkit
