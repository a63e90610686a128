// Threads that run jobs as they come.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace sweepkit {

class WorkerPool {
  public:
    /// Threads start as they are needed. With none, or none to be had, submit() runs the job.
    explicit WorkerPool(int most_threads) : most_threads_(most_threads) {}
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;
    /// Waits for the jobs that have begun and drops the rest.
    ~WorkerPool();

    /// The job must not throw.
    void submit(std::function<void()> job);

  private:
    void work();

    int most_threads_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::function<void()>> jobs_;
    bool stopping_ = false;
    std::vector<std::thread> threads_;
};

}  // namespace sweepkit
