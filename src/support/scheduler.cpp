#include "support/scheduler.h"

#include <algorithm>
#include <cassert>
#include <chrono>
#include <system_error>
#include <utility>

#include "support/message.h"

namespace sweepkit {

int thread_count(int threads) {
    if (threads < 0) throw Error(message(Code::kNegativeThreads));
    if (threads > 0) return threads;
    static const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    return cores;
}

int part_count(std::int64_t work, std::int64_t least, int threads) {
    if (work < 2 * least) return 1;
    return static_cast<int>(std::min<std::int64_t>(work / least, thread_count(threads)));
}

Scheduler::Scheduler(int threads, std::function<void()> while_waiting)
    : threads_(threads), while_waiting_(std::move(while_waiting)) {
    assert(threads > 0);
}

Scheduler::~Scheduler() {
    {
        const std::scoped_lock lock(mutex_);
        is_stopping_ = true;
    }
    has_job_.notify_all();
    for (std::thread& worker : workers_) worker.join();
}

void Scheduler::submit(Job job, std::function<void()> deliver, Start start) {
    std::unique_lock lock(mutex_);
    entries_.push_back({std::move(job), std::move(deliver)});
    const int thread = static_cast<int>(workers_.size()) + 1;
    if (thread == threads_ || (start == Start::kOnceTwoWait && entries_.size() - begun_ == 1)) {
        lock.unlock();
        has_job_.notify_one();
        return;
    }
    // A new thread is handed its first job, so that the calling thread cannot take that first.
    try {
        workers_.emplace_back(&Scheduler::serve, this, std::ref(entries_[begun_]), thread);
        ++begun_;
    } catch (const std::system_error&) {
        threads_ = thread;
    }
}

void Scheduler::deliver_down_to(std::size_t jobs) {
    constexpr std::chrono::milliseconds kLongestSilence(20);
    std::unique_lock lock(mutex_);
    while (entries_.size() > jobs) {
        if (entries_.front().is_done) {
            const Entry entry = std::move(entries_.front());
            entries_.pop_front();
            --begun_;
            lock.unlock();
            if (entry.failure) std::rethrow_exception(entry.failure);
            if (entry.deliver) entry.deliver();
            lock.lock();
        } else if (begun_ < entries_.size()) {
            run(entries_[begun_++], 0, lock);
        } else if (has_result_.wait_for(lock, kLongestSilence) == std::cv_status::timeout &&
                   while_waiting_) {
            lock.unlock();
            while_waiting_();
            lock.lock();
        }
    }
}

void Scheduler::run(Entry& entry, int thread, std::unique_lock<std::mutex>& lock) {
    lock.unlock();
    try {
        std::exchange(entry.job, {})(thread);
    } catch (...) {
        entry.failure = std::current_exception();
    }
    lock.lock();
    entry.is_done = true;
    if (&entry == &entries_.front()) has_result_.notify_one();
}

void Scheduler::serve(Entry& first, int thread) {
    std::unique_lock lock(mutex_);
    for (Entry* entry = &first;; entry = &entries_[begun_++]) {
        run(*entry, thread, lock);
        has_job_.wait(lock, [this] { return is_stopping_ || begun_ < entries_.size(); });
        if (is_stopping_) return;
    }
}

namespace {

void run_side_by_side(int parts, const std::function<void(int)>& work,
                      std::function<void()> while_waiting) {
    if (parts <= 1) {
        work(0);
        return;
    }
    Scheduler scheduler(parts, std::move(while_waiting));
    for (int part = 1; part < parts; ++part)
        scheduler.submit([&work, part](int /*thread*/) { work(part); });
    work(0);
    scheduler.deliver_down_to(0);
}

}  // namespace

void parallel_for(int parts, const std::function<void(int)>& work) {
    run_side_by_side(parts, work, {});
}

void parallel_for(int parts, const std::function<void(int)>& work, std::atomic<bool>& stopping,
                  const std::function<bool()>& go_on) {
    const auto stopping_on_error = [&](const auto& step) {
        try {
            step();
        } catch (...) {
            stopping = true;
            throw;
        }
    };
    const auto ask = [&] {
        if (!stopping && !go_on()) stopping = true;
    };
    run_side_by_side(
        parts, [&](int part) { stopping_on_error([&] { work(part); }); },
        [&] { stopping_on_error(ask); });
}

}  // namespace sweepkit
