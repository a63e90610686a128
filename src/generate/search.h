// Finds, for each board of a request, the first attempt that meets it.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "generate/filter.h"
#include "generate/recipe.h"
#include "generate/run_tracker.h"
#include "sweepkit/measure/measure.h"

namespace sweepkit {

struct Found {
    Draw draw;
    BbbvParts parts;
    Board board{};  ///< Only for a request with slow attempts.
};

/// A round tries some attempts of each of several boards: many boards where the range is common,
/// and many attempts where it is rare. So all threads have work either way, and little is wasted.
class Search {
  public:
    /// The arguments must outlive the search.
    Search(const Request& request, const Recipe& recipe, const RunOptions& options,
           RunTracker& tracker);

    /// Works for some milliseconds, and returns the boards that are next in order, if any. Throws
    /// Error if it finds that there are none at all.
    std::vector<Found> round();

    [[nodiscard]] std::int64_t tried() const { return tried_; }

  private:
    struct Slot {
        Found found;  ///< Until it is done, its draw is the next to try.
        bool done = false;
    };
    struct Hit {
        Slot* slot;
        Found found;
    };

    struct Part {
        Filter filter;
        std::vector<Hit> hits{};  ///< In order.
        std::int64_t tried = 0;
    };

    void try_attempts(std::int64_t boards, std::int64_t attempts);
    void try_part(Part& part, std::int64_t begin, std::int64_t end, std::int64_t attempts,
                  Budget& budget);
    void pace(std::int64_t draws, double seconds);

    const Request& request_;
    const Recipe& recipe_;
    RunTracker& tracker_;
    int threads_;
    bool slow_;
    std::int64_t draws_;  // The layouts that a thread tries in a round.
    std::deque<Part> parts_;
    std::int64_t next_board_;
    std::int64_t end_board_;
    std::deque<Slot> window_;     // From the first board that has not been returned.
    std::vector<Slot*> pending_;  // In order.
    std::int64_t tried_ = 0;
    std::int64_t hits_ = 0;
    bool proof_tried_ = false;
};

}  // namespace sweepkit
