// A program runs under a reaper, which reaper.h describes.
#include "io/process_group.h"

#include <cstring>

#if SWEEPKIT_RUN

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <optional>
#include <utility>

#include "io/pipes.h"
#include "io/posix/reaper.h"
#include "support/format.h"

namespace sweepkit {
namespace {

/// Returns the peak of a process that is running, or 0 on a system without /proc.
std::int64_t peak_memory_of(std::int64_t process) {
    constexpr std::string_view kKey = "VmHWM:";
    std::array<char, 4096> status{};
    const int file = ::open(str_format("/proc/{}/status", process).c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) return 0;
    const bool was_read = ::read(file, status.data(), status.size() - 1) > 0;
    ::close(file);
    const char* const line = was_read ? std::strstr(status.data(), kKey.data()) : nullptr;
    return line != nullptr ? 1024 * std::strtoll(line + kKey.size(), nullptr, 10) : 0;
}

/// Forks with every signal blocked, so that none of the host's handlers ever runs in the reaper.
pid_t fork_reaper(const ProcessStart& start, int reports, int stop) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    ::pthread_sigmask(SIG_SETMASK, &all, &before);
    const pid_t reaper = ::fork();
    if (reaper == 0) run_reaper(start, reports, stop);
    const int failure = errno;
    ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
    if (reaper < 0) check_uv(-failure);
    return reaper;
}

}  // namespace

struct ProcessGroup::State {
    PipeReader& reader;
    Pipe reports{};
    std::array<uv_os_sock_t, 2> stop{-1, -1};
    pid_t reaper = 0;
    std::string heard{};
    std::int64_t peak = 0;

    /// Report 0 is of the program's start, and report 1 of its end.
    [[nodiscard]] std::optional<ReaperReport> report(std::size_t number) const {
        ReaperReport report{};
        if (heard.size() < (number + 1) * sizeof report) return std::nullopt;
        std::memcpy(&report, heard.data() + (number * sizeof report), sizeof report);
        return report;
    }

    /// Only a program that kills its own parent ends the reaper before its last report.
    [[nodiscard]] bool has_reaper() const { return reader.is_open(0); }
};

void ProcessGroup::prepare() {
    // libuv aborts if a descriptor of its own takes the place of a closed standard one.
    for (int standard = 0; standard <= STDERR_FILENO; ++standard) {
        if (::fcntl(standard, F_GETFD) < 0) (void)::open("/dev/null", O_RDONLY);
    }
}

ProcessGroup::ProcessGroup(PipeReader& reader) : state_(new State{reader}) {
    check_uv(uv_socketpair(SOCK_STREAM, 0, state_->stop.data(), 0, 0));
}

ProcessGroup::~ProcessGroup() {
    end_all();
    for (const int end : state_->stop) os::close(end);
}

int ProcessGroup::start(const ProcessStart& start) {
    State& state = *state_;
    state.reaper = fork_reaper(start, state.reports.ends[1], state.stop[1]);
    state.reader.listen(state.reports, [&state](std::string_view part) { state.heard += part; });
    while (!state.report(0) && state.has_reaper()) state.reader.wait();
    return -static_cast<int>(state.report(0).value_or(ReaperReport{}).failure);
}

bool ProcessGroup::is_running() const {
    return !state_->report(1) && state_->has_reaper();
}

std::int64_t ProcessGroup::peak_memory() {
    const std::optional ending = state_->report(1);
    const std::int64_t process = state_->report(0).value_or(ReaperReport{}).process;
    state_->peak = std::max(state_->peak, ending ? ending->peak_memory : peak_memory_of(process));
    return state_->peak;
}

void ProcessGroup::set_ending(Run& run) const {
    const std::optional ending = state_->report(1);
    const int status = ending ? static_cast<int>(ending->wait_status) : SIGKILL;
    run.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    run.end = WIFSIGNALED(status) ? Run::End::kSignalled : Run::End::kExited;
}

void ProcessGroup::end_all() {
    const pid_t reaper = std::exchange(state_->reaper, 0);
    if (reaper == 0) return;
    ::shutdown(state_->stop[0], SHUT_WR);
    // The wait fails, harmlessly, in a host that reaps all its children itself.
    int status = 0;
    while (::waitpid(reaper, &status, 0) < 0 && errno == EINTR) {
    }
    const std::optional started = state_->report(0);
    if (WIFSIGNALED(status) && started && started->process > 0)
        ::kill(-static_cast<pid_t>(started->process), SIGKILL);
}

Message why_not_started(const std::string& name, int status) {
    if (status == -ENOEXEC) return message(Code::kNoInterpreterLine);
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
