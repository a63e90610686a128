#include "generate/search.h"

#include <algorithm>
#include <utility>

#include "generate/measurer.h"
#include "generate/possible.h"
#include "support/parallel.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kMostBoardsARound = 1 << 13;

}  // namespace

Search::Search(const Request& request, const Recipe& recipe, const RunOptions& options)
    : request_(request),
      recipe_(recipe),
      threads_(thread_count(options.threads)),
      next_board_(options.first),
      end_board_(options.first + options.count) {}

/// Tries the next `attempts` of each of the first `boards` pending. The hits come in that order.
std::vector<std::vector<Search::Hit>> Search::try_attempts(std::int64_t boards,
                                                           std::int64_t attempts) {
    const std::int64_t draws = boards * attempts;
    const int parts = part_count(draws, draws_a_round(recipe_) / 32 + 1, threads_);
    std::vector<std::vector<Hit>> hits(parts);
    run_parts(parts, [&](int part) {
        const std::int64_t begin = part_begin(draws, part, parts);
        auto slot = pending_.begin() + begin / attempts;
        std::int64_t attempt = begin % attempts;
        const auto next_draw = [&](std::int64_t /*i*/) {
            if (attempt == attempts) {
                attempt = 0;
                ++slot;
            }
            return Draw{(*slot)->found.draw.board, (*slot)->found.draw.attempt + attempt++};
        };
        Measurer(recipe_).for_each(
            begin, part_begin(draws, part + 1, parts), next_draw,
            [&](std::int64_t i, Draw draw, BbbvParts found) {
                if (!request_.bbbv.contains(found.bbbv())) return;
                hits[part].push_back({pending_[i / attempts], {draw, found}});
            });
    });
    tried_ += draws;
    return hits;
}

std::vector<Found> Search::round() {
    // The attempts past a board's first hit are wasted, so it gets a quarter of what a hit takes.
    const std::int64_t draws = draws_a_round(recipe_) * threads_;
    const std::int64_t attempts = std::clamp<std::int64_t>(tried_ / (hits_ + 1) / 4, 1, draws);
    const std::int64_t wanted = std::min(draws / attempts, kMostBoardsARound);
    while (std::ssize(pending_) < wanted && next_board_ < end_board_) {
        window_.push_back({{{static_cast<std::uint64_t>(next_board_++), 0}, {}}});
        pending_.push_back(&window_.back());
    }
    const std::int64_t boards = std::min<std::int64_t>(std::ssize(pending_), wanted);

    const auto hits = try_attempts(boards, attempts);
    for (std::int64_t i = 0; i < boards; ++i) pending_[i]->found.draw.attempt += attempts;
    for (const std::vector<Hit>& some : hits) {
        hits_ += std::ssize(some);
        for (const Hit& hit : some) {
            if (!hit.slot->done) *hit.slot = {hit.found, true};
        }
    }
    std::erase_if(pending_, [](const Slot* slot) { return slot->done; });
    if (hits_ == 0 && tried_ >= draws_a_round(recipe_) && !std::exchange(proof_tried_, true)) {
        check_every_layout(request_, recipe_);
    }

    std::vector<Found> next;
    for (; !window_.empty() && window_.front().done; window_.pop_front()) {
        next.push_back(window_.front().found);
    }
    return next;
}

}  // namespace sweepkit
