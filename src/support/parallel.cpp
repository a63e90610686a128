#include "support/parallel.h"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <future>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "support/message.h"

namespace sweepkit {
namespace {

std::vector<std::future<void>> start_other_parts(int parts, const std::function<void(int)>& work) {
    std::vector<std::future<void>> others;
    for (int part = 1; part < parts; ++part) {
        try {
            others.push_back(std::async(std::launch::async, std::cref(work), part));
        } catch (const std::system_error&) {
            others.push_back(std::async(std::launch::deferred, std::cref(work), part));
        }
    }
    return others;
}

/// The calling thread prepares items too while none is ready, so that no thread is one too many.
class OrderedRun {
  public:
    OrderedRun(std::int64_t items, int threads,
               const std::function<void(std::int64_t, int)>& prepare)
        : prepare_(prepare),
          items_(items),
          slots_(static_cast<std::size_t>(threads) * kItemsAhead) {}

    void help(int thread) {
        std::unique_lock lock(mutex_);
        while (claimed_ < items_) {
            if (!prepare_next(lock, thread)) has_room_.wait(lock);
        }
    }

    void lead(const std::function<bool(std::int64_t)>& deliver) {
        for (std::int64_t item = 0; item < items_; ++item) {
            std::unique_lock lock(mutex_);
            delivered_ = item;
            if (2 * (claimed_ - delivered_) <= std::ssize(slots_)) has_room_.notify_all();
            while (!slot_of(item).ready) {
                if (!prepare_next(lock, 0)) has_item_.wait(lock);
            }
            const Slot slot = std::exchange(slot_of(item), {});
            lock.unlock();
            if (slot.failure) std::rethrow_exception(slot.failure);
            if (!deliver(item)) return;
        }
    }

    void stop() {
        const std::scoped_lock lock(mutex_);
        claimed_ = items_;
        has_room_.notify_all();
    }

  private:
    struct Slot {
        bool ready = false;
        std::exception_ptr failure;
    };

    Slot& slot_of(std::int64_t item) { return slots_[item % std::ssize(slots_)]; }

    bool prepare_next(std::unique_lock<std::mutex>& lock, int thread) {
        if (claimed_ >= std::min(items_, delivered_ + std::ssize(slots_))) return false;
        const std::int64_t item = claimed_++;
        lock.unlock();
        Slot done{true, nullptr};
        try {
            prepare_(item, thread);
        } catch (...) {
            done.failure = std::current_exception();
        }
        lock.lock();
        slot_of(item) = done;
        has_item_.notify_one();
        return true;
    }

    const std::function<void(std::int64_t, int)>& prepare_;
    const std::int64_t items_;
    std::mutex mutex_;
    std::condition_variable has_room_;
    std::condition_variable has_item_;
    std::int64_t claimed_ = 0;
    std::int64_t delivered_ = 0;
    std::vector<Slot> slots_;
};

}  // namespace

int thread_count(int threads) {
    if (threads < 0) throw Error(message("negative-threads"));
    if (threads > 0) return threads;
    static const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    return cores;
}

int part_count(std::int64_t work, std::int64_t least, int threads) {
    if (work < 2 * least) return 1;
    return static_cast<int>(std::min<std::int64_t>(work / least, thread_count(threads)));
}

void run_parts(int parts, const std::function<void(int)>& work) {
    std::vector<std::future<void>> others = start_other_parts(parts, work);
    work(0);
    for (auto& other : others) other.get();
}

void run_parts(int parts, const std::function<void(int)>& work, std::atomic<bool>& stopping,
               const std::function<bool()>& go_on) {
    const auto stop_on_error = [&](const auto& step) {
        try {
            step();
        } catch (...) {
            stopping = true;
            throw;
        }
    };
    const std::function guarded = [&](int part) { stop_on_error([&] { work(part); }); };
    std::vector<std::future<void>> others = start_other_parts(parts, guarded);
    guarded(0);
    for (auto& other : others) {
        while (other.wait_for(std::chrono::milliseconds(20)) == std::future_status::timeout)
            stop_on_error([&] {
                if (!stopping && !go_on()) stopping = true;
            });
        other.get();
    }
}

void run_in_order(std::int64_t items, int threads,
                  const std::function<void(std::int64_t, int)>& prepare,
                  const std::function<bool(std::int64_t)>& deliver) {
    OrderedRun run(items, threads, prepare);
    run_parts(threads, [&](int thread) {
        if (thread > 0) {
            run.help(thread);
            return;
        }
        try {
            run.lead(deliver);
        } catch (...) {
            run.stop();
            throw;
        }
        run.stop();
    });
}

}  // namespace sweepkit
