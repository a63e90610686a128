#include "generate/search.h"

#include <algorithm>
#include <atomic>
#include <utility>

#include "generate/batch_measurer.h"
#include "generate/feasibility.h"
#include "support/scheduler.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kMostBoardsARound = 1 << 13;
constexpr std::int64_t kSlowTriesBeforeProof = 256;

}  // namespace

Search::Search(const Request& request, const Recipe& recipe, const RunOptions& options,
               RunTracker& tracker)
    : request_(request),
      recipe_(recipe),
      tracker_(tracker),
      threads_(thread_count(options.threads)),
      slow_(has_slow_attempts(request)),
      draws_(slow_ ? 1 : draws_a_round(recipe)),
      next_board_(options.first),
      end_board_(options.first + options.count) {}

void Search::try_part(Part& part, std::int64_t begin, std::int64_t end, std::int64_t attempts,
                      Budget& budget) {
    auto slot = pending_.begin() + begin / attempts;
    std::int64_t attempt = begin % attempts;
    const auto next_draw = [&](std::int64_t /*i*/) {
        if (attempt == attempts) {
            attempt = 0;
            ++slot;
        }
        return Draw{(*slot)->found.draw.board, (*slot)->found.draw.attempt + attempt++};
    };
    if (!slow_) {
        BatchMeasurer(recipe_).for_each(
            begin, end, next_draw, [&](std::int64_t i, Draw draw, BbbvParts laid) {
                if (request_.bbbv.contains(laid.bbbv()))
                    part.hits.push_back({pending_[i / attempts], {draw, laid}});
            });
        part.tried = end - begin;
        return;
    }
    BatchMeasurer(recipe_).for_each(
        begin, end, next_draw, [&](std::int64_t i, Draw draw, BbbvParts laid) {
            Slot* const wanting = pending_[i / attempts];
            if (!part.hits.empty() && part.hits.back().slot == wanting) return;
            ++part.tried;
            if (std::optional<Board> board = part.filter.board_of(draw, laid.bbbv(), budget))
                part.hits.push_back({wanting, {draw, bbbv_parts(*board, 1), std::move(*board)}});
        });
}

/// Tries the next `attempts` of each of the first `boards` pending, unless the run ends meanwhile.
void Search::try_attempts(std::int64_t boards, std::int64_t attempts) {
    const std::int64_t draws = boards * attempts;
    const int parts = part_count(draws, draws_ / 32 + 1, threads_);
    while (std::ssize(parts_) < parts) parts_.push_back({Filter(request_, recipe_)});
    std::atomic<bool> ended = false;
    const auto work = [&](int part) {
        const Limits limits{.time_limit = std::numeric_limits<double>::infinity(),
                            .progress = [&](const Progress& search) {
                                if (tracker_.deadline().has_passed() ||
                                    (part == 0 && search.done > 0 && !tracker_.report_again()))
                                    ended = true;
                                return !ended;
                            }};
        Budget budget(limits);
        try {
            try_part(parts_[part], part_begin(draws, part, parts),
                     part_begin(draws, part + 1, parts), attempts, budget);
        } catch (const Cancelled&) {
            if (!ended) throw;
        }
    };
    parallel_for(parts, work, ended, [&] { return tracker_.report_again(); });

    for (std::int64_t i = 0; i < boards && !ended; ++i) pending_[i]->found.draw.attempt += attempts;
    for (Part& part : parts_) {
        tried_ += std::exchange(part.tried, 0);
        hits_ += std::ssize(part.hits);
        for (Hit& hit : std::exchange(part.hits, {})) {
            if (!ended && !hit.slot->done) *hit.slot = {std::move(hit.found), true};
        }
    }
}

/// Slow conditions take from microseconds to seconds. No result depends on the size of a round.
void Search::pace(std::int64_t draws, double seconds) {
    constexpr double kSecondsARound = 0.01;
    if (seconds > 2 * kSecondsARound) draws_ = (draws_ + 1) / 2;
    if (seconds < kSecondsARound && 2 * draws >= draws_ * threads_)
        draws_ = std::min(2 * draws_, draws_a_round(recipe_));
}

std::vector<Found> Search::round() {
    // The attempts past a board's first hit are wasted, so it gets a quarter of what a hit takes.
    const std::int64_t draws = draws_ * threads_;
    const std::int64_t attempts = std::clamp<std::int64_t>(tried_ / (hits_ + 1) / 4, 1, draws);
    const std::int64_t wanted = std::min(draws / attempts, kMostBoardsARound);
    while (std::ssize(pending_) < wanted && next_board_ < end_board_) {
        window_.push_back({{{static_cast<std::uint64_t>(next_board_++), 0}, {}}});
        pending_.push_back(&window_.back());
    }
    const std::int64_t boards = std::min<std::int64_t>(std::ssize(pending_), wanted);

    const double began = tracker_.deadline().elapsed_s();
    try_attempts(boards, attempts);
    if (slow_) pace(boards * attempts, tracker_.deadline().elapsed_s() - began);
    std::erase_if(pending_, [](const Slot* slot) { return slot->done; });
    const std::int64_t slow_tries = request_.method == Method::kWalk ? 1 : kSlowTriesBeforeProof;
    if (hits_ == 0 && tried_ >= (slow_ ? slow_tries : draws_) && !std::exchange(proof_tried_, true))
        check_every_layout(request_, recipe_);

    std::vector<Found> next;
    for (; !window_.empty() && window_.front().done; window_.pop_front()) {
        next.push_back(std::move(window_.front().found));
    }
    return next;
}

}  // namespace sweepkit
