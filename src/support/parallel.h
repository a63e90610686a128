// Cutting one job into parts that run side by side.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

namespace sweepkit {

/// `threads`, or one a core if that is 0. Throws Error if it is negative.
int thread_count(int threads);

/// How many parts to cut `work` into so that each is at least `least` and has a thread.
int part_count(std::int64_t work, std::int64_t least, int threads);

/// Where a part begins when `total` is cut evenly.
constexpr std::int64_t part_begin(std::int64_t total, int part, int parts) {
    return total / parts * part + total % parts * part / parts;
}

/// Runs `work(0)` to `work(parts - 1)` side by side and rethrows the first part's exception. Part 0
/// runs on the calling thread, as does any part for which the system has no thread.
void run_parts(int parts, const std::function<void(int)>& work);

/// The same for long parts that heed `stopping`. That is set when one throws, or when `go_on`
/// returns false. The calling thread asks it while it waits for the other parts.
void run_parts(int parts, const std::function<void(int)>& work, std::atomic<bool>& stopping,
               const std::function<bool()>& go_on);

/// How many items run_in_order() has under way at the most, for each thread.
inline constexpr int kItemsAhead = 4;

/// Prepares the items from 0 up to `items` on any of the threads, and delivers each in its turn on
/// the calling one, until that returns false. An exception takes the place of its item's delivery.
void run_in_order(std::int64_t items, int threads,
                  const std::function<void(std::int64_t item, int thread)>& prepare,
                  const std::function<bool(std::int64_t item)>& deliver);

}  // namespace sweepkit
