#include "io/posix/descendants.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <random>

#include "support/digits.h"
#include "support/format.h"

namespace sweepkit {
namespace {

std::vector<int> processes() {
    std::vector<int> found;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry("/proc", failure), end; !failure && entry != end;
         entry.increment(failure)) {
        if (const auto id = parse_number(entry->path().filename().string()))
            found.push_back(static_cast<int>(*id));
    }
    std::sort(found.begin(), found.end());
    return found;
}

}  // namespace

Descendants::Descendants()
    : variable_(str_format("SWEEPKIT_RUN={}-{:08x}", ::getpid(), std::random_device()())),
      older_(processes()) {}

bool Descendants::has_variable(int process) const {
    const int file = ::open(str_format("/proc/{}/environ", process).c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) return false;
    std::string environment;
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0; count = ::read(file, buffer.data(), buffer.size()), count > 0;)
        environment.append(buffer.data(), count);
    ::close(file);
    return environment.find(variable_) != std::string::npos;
}

void Descendants::end_all() const {
    // One may start another before it ends, so look until there is none.
    constexpr int kMostPasses = 100;
    bool found = true;
    for (int pass = 0; found && pass < kMostPasses; ++pass) {
        found = false;
        for (const int process : processes()) {
            if (!std::binary_search(older_.begin(), older_.end(), process) && has_variable(process))
                found |= ::kill(process, SIGKILL) == 0;
        }
    }
}

}  // namespace sweepkit
