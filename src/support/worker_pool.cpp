#include "support/worker_pool.h"

#include <system_error>
#include <utility>

namespace sweepkit {

WorkerPool::~WorkerPool() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void WorkerPool::submit(std::function<void()> job) {
    try {
        if (std::ssize(threads_) < most_threads_) threads_.emplace_back([this] { work(); });
    } catch (const std::system_error&) {
        most_threads_ = static_cast<int>(threads_.size());
    }
    if (threads_.empty()) {
        job();
        return;
    }
    {
        const std::scoped_lock lock(mutex_);
        jobs_.push_back(std::move(job));
    }
    changed_.notify_one();
}

void WorkerPool::work() {
    while (true) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return stopping_ || !jobs_.empty(); });
        if (stopping_) return;
        const std::function<void()> job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        job();
    }
}

}  // namespace sweepkit
