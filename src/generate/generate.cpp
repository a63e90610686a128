#include "sweepkit/generate/generate.h"

#include <algorithm>
#include <random>
#include <utility>

#include "generate/batch_measurer.h"
#include "generate/feasibility.h"
#include "generate/run_tracker.h"
#include "generate/search.h"
#include "support/message.h"
#include "support/scheduler.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kMostBoardsHeld = 1 << 12;

/// Lays the boards `draw_at(0)` to `draw_at(count - 1)` in parallel, and hands them over in order.
template <class DrawAt>
void deliver(const Recipe& recipe, std::int64_t count, int threads, DrawAt draw_at,
             const std::function<void(Board)>& take) {
    std::vector<Board> boards(count);
    const int parts = part_count(count, draws_a_round(recipe) / 128 + 1, threads);
    parallel_for(parts, [&](int part) {
        const std::int64_t end = part_begin(count, part + 1, parts);
        for (std::int64_t i = part_begin(count, part, parts); i < end; ++i) {
            boards[i] = lay_board(recipe, draw_at(i));
        }
    });
    for (Board& board : boards) take(std::move(board));
}

}  // namespace

std::uint64_t random_seed() {
    std::random_device entropy;
    return std::uint64_t{entropy() & 0xFFFF} << 32 | entropy();
}

Method method_named(std::string_view name) {
    if (name == "reject") return Method::kReject;
    if (name == "repair") return Method::kRepair;
    if (name == "walk") return Method::kWalk;
    refuse_name(Code::kMethod, name, {"reject", "repair", "walk"});
}

void set_start(Request& request, std::optional<Cell> cell, std::string_view rule) {
    if (!rule.empty() && rule != "safe" && rule != "opening")
        refuse_name(Code::kStartRule, rule, {"safe", "opening"});
    if (!cell && rule.empty()) return;
    const bool opening = rule.empty() ? request.no_guess : rule == "opening";
    request.start = Start{cell.value_or(centre(request.size)),
                          opening ? StartRule::kOpening : StartRule::kSafe};
}

std::optional<Start> start_of(const Request& request) noexcept {
    if (request.start || !request.no_guess) return request.start;
    return Start{centre(request.size), StartRule::kOpening};
}

void generate(const Request& request, const RunOptions& options,
              const std::function<void(Board)>& take_board) {
    const std::function<void(Board)> take = [&](Board board) {
        if (request.no_guess) board.set_start(start_of(request)->cell);
        take_board(std::move(board));
    };
    const Recipe recipe = recipe_of(request);
    check_bounds(request, recipe);
    RunTracker tracker(request, options);
    Search search(request, recipe, options, tracker);
    const std::int64_t batch =
        std::min(kMostBoardsHeld, (draws_a_round(recipe) / 4 + 1) * thread_count(options.threads));

    for (std::int64_t done = 0; done < options.count;) {
        std::int64_t count = std::min(batch, options.count - done);
        if (has_slow_attempts(request)) {
            std::vector<Found> found = search.round();
            count = std::ssize(found);
            for (Found& some : found) take(std::move(some.board));
        } else if (!is_filtered(request)) {
            const std::uint64_t first = options.first + done;
            deliver(
                recipe, count, options.threads, [&](std::int64_t i) { return Draw{first + i}; },
                take);
        } else {
            const std::vector<Found> found = search.round();
            count = std::ssize(found);
            deliver(
                recipe, count, options.threads, [&](std::int64_t i) { return found[i].draw; },
                take);
        }
        done += count;
        if (done < options.count && !tracker.report(done, std::max(done, search.tried())))
            tracker.fail();
    }
}

Board generate_board(const Request& request, std::int64_t index) {
    Board only;
    generate(request, {.first = index}, [&](Board board) { only = std::move(board); });
    return only;
}

}  // namespace sweepkit
