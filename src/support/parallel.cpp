#include "support/parallel.h"

#include <algorithm>
#include <chrono>
#include <future>
#include <system_error>
#include <thread>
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

}  // namespace sweepkit
