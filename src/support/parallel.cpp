#include "support/parallel.h"

#include <algorithm>
#include <future>
#include <system_error>
#include <thread>
#include <vector>

#include "support/message.h"

namespace sweepkit {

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
    std::vector<std::future<void>> others;
    for (int part = 1; part < parts; ++part) {
        try {
            others.push_back(std::async(std::launch::async, std::cref(work), part));
        } catch (const std::system_error&) {
            others.push_back(std::async(std::launch::deferred, std::cref(work), part));
        }
    }
    work(0);
    for (auto& other : others) other.get();
}

}  // namespace sweepkit
