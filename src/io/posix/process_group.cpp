#include "io/process_group.h"

#include <cstring>

#if SWEEPKIT_RUN

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <mutex>

#include "io/child.h"
#include "io/posix/descendants.h"

namespace sweepkit {
namespace {

/// What running programs changes in this whole process, from the first of them to the last.
class ProcessSettings {
  public:
    ProcessSettings() {
        const std::scoped_lock lock(mutex);
        if (users++ > 0) return;
        // libuv aborts if a descriptor of its own takes the place of a closed standard one.
        for (int standard = 0; standard <= STDERR_FILENO; ++standard) {
            if (::fcntl(standard, F_GETFD) < 0) (void)::open("/dev/null", O_RDONLY);
        }
        // The group also resets this handler when it is done, whoever had one.
        ::sigaction(SIGCHLD, nullptr, &on_child);
        // A crash is repeated many times while its input shrinks, and must leave no core files.
        ::getrlimit(RLIMIT_CORE, &core_size);
        const rlimit none{0, core_size.rlim_max};
        ::setrlimit(RLIMIT_CORE, &none);
    }
    ProcessSettings(const ProcessSettings&) = delete;
    ProcessSettings& operator=(const ProcessSettings&) = delete;
    ~ProcessSettings() {
        const std::scoped_lock lock(mutex);
        if (--users > 0) return;
        ::sigaction(SIGCHLD, &on_child, nullptr);
        ::setrlimit(RLIMIT_CORE, &core_size);
    }

  private:
    static inline std::mutex mutex;
    static inline int users = 0;
    static inline struct sigaction on_child{};
    static inline rlimit core_size{};
};

/// Ends the program's group should this process die first, even of a signal that it cannot catch.
class Watchdog {
  public:
    Watchdog() {
        // The shell reads groups until the pipe closes. Where there is no shell, there is no
        // watchdog.
        (void)shell_.start({"/bin/sh", "-c",
                            "while read -r line; do group=$line; done; "
                            "[ \"${group:-0}\" = 0 ] || kill -s KILL -- \"-$group\""},
                           {}, {pipe_.ends[0], -1, -1}, ProcessGroup::start_flags());
    }

    Watchdog(const Watchdog&) = delete;
    Watchdog& operator=(const Watchdog&) = delete;
    ~Watchdog() {
        if (shell_.is_running()) ::kill(shell_.id(), SIGKILL);
    }

    /// 0 for none.
    void watch(int group) const {
        const std::string line = std::to_string(group) + '\n';
        [[maybe_unused]] const ssize_t written = ::write(pipe_.ends[1], line.data(), line.size());
    }

  private:
    Pipe pipe_{0, UV_NONBLOCK_PIPE};  // Both ends stay open, so a write neither waits nor signals.
    Child shell_;
};

}  // namespace

struct ProcessGroup::State {
    ProcessSettings settings;
    Watchdog watchdog;
    Descendants descendants;
    int group = 0;
};

ProcessGroup::ProcessGroup() : state_(std::make_unique<State>()) {}

ProcessGroup::~ProcessGroup() = default;

/// The program then leads a group of its own.
unsigned ProcessGroup::start_flags() {
    return UV_PROCESS_DETACHED;
}

std::vector<std::string> ProcessGroup::variables() const {
    return {state_->descendants.variable()};
}

void ProcessGroup::add(int process) {
    state_->group = process;
    state_->watchdog.watch(process);
}

void ProcessGroup::end_all() {
    if (state_->group == 0) return;
    ::kill(-std::exchange(state_->group, 0), SIGKILL);
    state_->watchdog.watch(0);
    state_->descendants.end_all();
}

void set_ending(Run& run, std::int64_t status, int signal) {
    run.code = signal != 0 ? signal : status;
    run.end = signal != 0 ? Run::End::kSignalled : Run::End::kExited;
}

Message why_not_started(const std::string& name, int status) {
    if (status != UV_ENOENT) return {};
    return name.find('/') == std::string::npos ? message(Code::kNotInPath, name)
                                               : message(Code::kNoInterpreter);
}

}  // namespace sweepkit

#endif

namespace sweepkit {

Message cause_of_crash(std::int64_t code) {
    return message(Code::kProgramSignalled, code, ::strsignal(static_cast<int>(code)));
}

}  // namespace sweepkit
