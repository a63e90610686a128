// The one way in which work is spread over threads.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace sweepkit {

/// `threads`, or one a core if that is 0. Throws Error if it is negative.
int thread_count(int threads);

/// How many parts to cut `work` into so that each is at least `least` and has a thread.
int part_count(std::int64_t work, std::int64_t least, int threads);

/// Where a part begins when `total` is cut evenly.
constexpr std::int64_t part_begin(std::int64_t total, int part, int parts) {
    return total / parts * part + total % parts * part / parts;
}

/// Runs jobs on several threads, and delivers them on the calling thread in the order in which they
/// were submitted. So no result depends on the threads.
class Scheduler {
  public:
    /// A job is told the number of its thread. The calling thread has 0.
    using Job = std::function<void(int thread)>;

    /// The calling thread is one of the `threads`, as it runs jobs while it has none to deliver.
    /// The others start as they are needed, if the system has them. While the calling thread can
    /// only wait, it calls `while_waiting` many times a second.
    explicit Scheduler(int threads, std::function<void()> while_waiting = {});
    Scheduler(const Scheduler&) = delete;
    Scheduler& operator=(const Scheduler&) = delete;
    /// Waits for the jobs that have begun, and drops the rest.
    ~Scheduler();

    /// When another thread is started. Starting one takes longer than many a lone job does.
    enum class Start : std::uint8_t { kAtOnce, kOnceTwoWait };

    /// What the job throws is thrown in the place of its delivery.
    void submit(Job job, std::function<void()> deliver = {}, Start start = Start::kAtOnce);

    /// Delivers jobs until no more than `jobs` are under way. A delivery must not submit.
    void deliver_down_to(std::size_t jobs);

    /// So many jobs under way keep every thread busy, and their results take little memory.
    [[nodiscard]] std::size_t enough_jobs() const { return 4 * static_cast<std::size_t>(threads_); }

  private:
    struct Entry {
        Job job;
        std::function<void()> deliver;
        bool is_done = false;
        std::exception_ptr failure{};
    };

    void run(Entry& entry, int thread, std::unique_lock<std::mutex>& lock);
    void serve(Entry& first, int thread);

    int threads_;
    std::function<void()> while_waiting_;
    std::mutex mutex_;  // For the members below.
    std::condition_variable has_job_;
    std::condition_variable has_result_;
    std::deque<Entry> entries_;
    std::size_t begun_ = 0;  // The first so many entries have a thread.
    bool is_stopping_ = false;
    std::vector<std::thread> workers_;
};

/// Runs `work(0)` to `work(parts - 1)` on a Scheduler, with a thread each. Part 0 has the calling
/// thread. The exception of the first part that has one is rethrown once all have ended.
void parallel_for(int parts, const std::function<void(int part)>& work);

/// This is for long parts that heed `stopping`. That is set when a part throws, or when `go_on`
/// returns false. The calling thread asks `go_on` while it waits for the other parts.
void parallel_for(int parts, const std::function<void(int part)>& work, std::atomic<bool>& stopping,
                  const std::function<bool()>& go_on);

}  // namespace sweepkit
