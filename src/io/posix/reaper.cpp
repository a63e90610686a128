// The host may have had other threads when it forked, so nothing here allocates or takes a lock.
#include "io/posix/reaper.h"

#if SWEEPKIT_RUN

#include <dirent.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstring>
#include <string_view>

namespace sweepkit {
namespace {

// The reaper's own descriptors follow the program's standard ones.
constexpr int kReportsFile = 3;
constexpr int kStopFile = 4;

void close_from(int first) {
#ifdef SYS_close_range
    if (::syscall(SYS_close_range, first, ~0U, 0) == 0) return;
#endif
    const long most = std::min(::sysconf(_SC_OPEN_MAX), 65'536L);
    for (int file = first; file < most; ++file) ::close(file);
}

/// Keeps only these descriptors, as 0 to 4, so that no file or socket of the host's is held open.
void keep_only(std::array<int, 5> files) {
    for (int& file : files) file = ::fcntl(file, F_DUPFD, kStopFile + 1);
    for (int place = 0; place <= kStopFile; ++place) ::dup2(files.at(place), place);
    close_from(kStopFile + 1);
    for (const int file : {kReportsFile, kStopFile}) ::fcntl(file, F_SETFD, FD_CLOEXEC);
}

void set_limit(decltype(RLIMIT_STACK) resource, rlim_t value) {
    rlimit limit{};
    ::getrlimit(resource, &limit);
    limit.rlim_cur = std::min(value, limit.rlim_max);
    ::setrlimit(resource, &limit);
}

void send(const ReaperReport& report) {
    [[maybe_unused]] const ssize_t written = ::write(kReportsFile, &report, sizeof report);
}

/// Returns an errno. Unlike execvp(), posix_spawnp() hands no script without `#!` to a shell.
int spawn(const ProcessStart& start, pid_t& process) {
    if (start.folder != nullptr && ::chdir(start.folder) != 0) return errno;
    // A crash is repeated many times while its input shrinks, and must leave no core files.
    set_limit(RLIMIT_CORE, 0);
    if (start.stack_bytes > 0) set_limit(RLIMIT_STACK, start.stack_bytes);
    sigset_t all;
    sigset_t none;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setsigdefault(&attributes, &all);
    ::posix_spawnattr_setsigmask(&attributes, &none);
    ::posix_spawnattr_setflags(
        &attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
    return ::posix_spawnp(&process, start.arguments[0], nullptr, &attributes, start.arguments,
                          start.environment);
}

/// Returns when the program has ended or is to be stopped. An ended program is not reaped yet, so
/// its number still names its group.
void wait_for(pid_t process) {
    sigset_t but_children;
    sigfillset(&but_children);
    sigdelset(&but_children, SIGCHLD);
    for (;;) {
        siginfo_t ended{};
        if (::waitid(P_PID, process, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid != 0)
            return;
        fd_set stop{};
        FD_SET(kStopFile, &stop);
        if (::pselect(kStopFile + 1, &stop, nullptr, nullptr, nullptr, &but_children) > 0) return;
    }
}

/// A program's peak counts that of the process that it replaced, which is the host's size here.
std::int64_t own_peak_of(const rusage& usage) {
#ifdef __APPLE__
    return usage.ru_maxrss;
#else
    constexpr std::int64_t kSlackKib = 1024;
    rusage own{};
    ::getrusage(RUSAGE_SELF, &own);
    return usage.ru_maxrss > own.ru_maxrss + kSlackKib ? usage.ru_maxrss * 1024 : 0;
#endif
}

#ifdef __linux__

/// Makes this process the parent of every orphan among its descendants.
void adopt_orphans() {
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    // Killing sweepkit by its name then leaves the reaper to clear up.
    ::prctl(PR_SET_NAME, "judge-reaper");
}

int number_in(std::string_view text) {
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

int parent_of(int proc, const char* process) {
    std::array<char, 128> line{};
    const int folder = ::openat(proc, process, O_RDONLY);
    if (folder < 0) return 0;
    const int file = ::openat(folder, "stat", O_RDONLY);
    const std::string_view stat(line.data(),
                                std::max<ssize_t>(::read(file, line.data(), line.size()), 0));
    ::close(file);
    ::close(folder);
    // The line begins "ID (NAME) STATE PARENT".
    const std::size_t name_end = stat.rfind(')');
    return name_end < stat.size() - std::min<std::size_t>(stat.size(), 4)
               ? number_in(stat.substr(name_end + 4))
               : 0;
}

void kill_children() {
    // These are the places of a directory entry's size and name, as the kernel gives it.
    constexpr std::size_t kSizeAt = 16;
    constexpr std::size_t kNameAt = 19;
    const int proc = ::open("/proc", O_RDONLY);
    if (proc < 0) return;
    std::array<char, 8192> entries{};
    for (long size = 0;
         size = ::syscall(SYS_getdents64, proc, entries.data(), entries.size()), size > 0;) {
        for (const char* entry = entries.data(); entry < entries.data() + size;) {
            const int process = number_in(entry + kNameAt);
            if (process > 0 && parent_of(proc, entry + kNameAt) == ::getpid())
                ::kill(process, SIGKILL);
            std::uint16_t entry_size = 0;
            std::memcpy(&entry_size, entry + kSizeAt, sizeof entry_size);
            entry += entry_size;
        }
    }
    ::close(proc);
}

#else

// Other systems give orphans to init, so only the program's process group can be ended.
void adopt_orphans() {}
void kill_children() {}

#endif

/// Each orphan that is killed may leave orphans of its own, so this looks until there is none.
void end_orphans() {
    constexpr int kMostPasses = 1000;
    constexpr timespec kPause{0, 1'000'000};
    for (int pass = 0; pass < kMostPasses; ++pass) {
        pid_t ended = 0;
        while (ended = ::waitpid(-1, nullptr, WNOHANG), ended > 0) {
        }
        if (ended < 0) return;
        kill_children();
        ::nanosleep(&kPause, nullptr);
    }
}

}  // namespace

void run_reaper(const ProcessStart& start, int reports, int stop) {
    keep_only({start.streams[0], start.streams[1], start.streams[2], reports, stop});
    ::setsid();
    adopt_orphans();
    // A handler, even one that does nothing, lets a child's end interrupt pselect().
    struct sigaction on_child{};
    on_child.sa_handler = [](int /*signal*/) {};
    ::sigaction(SIGCHLD, &on_child, nullptr);

    pid_t process = 0;
    const int failure = spawn(start, process);
    send({process, failure, 0, 0});
    if (failure != 0) ::_exit(0);
    wait_for(process);
    ::kill(-process, SIGKILL);
    ::kill(process, SIGKILL);  // The program may have left its group.
    int status = 0;
    rusage usage{};
    ::wait4(process, &status, 0, &usage);
    send({process, 0, status, own_peak_of(usage)});
    end_orphans();
    ::_exit(0);
}

}  // namespace sweepkit

#endif
