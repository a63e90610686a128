// A job holds a process and all that it starts, and ends them when its last handle closes.
#include "io/process_group.h"

#include <array>
#include <utility>

#include "io/child.h"
#include "io/windows/win32.h"
#include "support/format.h"

namespace sweepkit {

#if SWEEPKIT_RUN

struct ProcessGroup::State {
    std::unique_ptr<void, decltype(&CloseHandle)> job{nullptr, CloseHandle};
    int process = 0;
};

ProcessGroup::ProcessGroup() : state_(std::make_unique<State>()) {}

ProcessGroup::~ProcessGroup() = default;

unsigned ProcessGroup::start_flags() {
    return UV_PROCESS_WINDOWS_HIDE;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it is not so on other systems.
std::vector<std::string> ProcessGroup::variables() const {
    return {};
}

void ProcessGroup::add(int process) {
    state_->process = process;
    state_->job.reset(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(state_->job.get(), JobObjectExtendedLimitInformation, &limits,
                            sizeof limits);
    // This fails for a process that has ended already, which is no harm.
    HANDLE handle = OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, process);
    if (handle == nullptr) return;
    AssignProcessToJobObject(state_->job.get(), handle);
    CloseHandle(handle);
}

void ProcessGroup::end_all() {
    if (state_->process == 0) return;
    TerminateJobObject(state_->job.get(), 1);
    state_->job.reset();
    // libuv still has the process open, so its number is not another's.
    uv_kill(std::exchange(state_->process, 0), SIGKILL);
}

void set_ending(Run& run, std::int64_t status, int /*signal*/) {
    constexpr std::int64_t kExceptions = 0xC000;
    run.code = status;
    run.end = status >> 16 == kExceptions ? Run::End::kSignalled : Run::End::kExited;
}

Message why_not_started(const std::string& /*name*/, int /*status*/) {
    return message(Code::kNotAProgram);
}

#endif

Message cause_of_crash(std::int64_t code) {
    constexpr std::array<std::pair<DWORD, const char*>, 5> kNames{
        {{EXCEPTION_ACCESS_VIOLATION, "Access violation"},
         {EXCEPTION_STACK_OVERFLOW, "Stack overflow"},
         {EXCEPTION_INT_DIVIDE_BY_ZERO, "Division by zero"},
         {EXCEPTION_ILLEGAL_INSTRUCTION, "Illegal instruction"},
         {STATUS_DLL_NOT_FOUND, "A DLL is missing"}}};
    const char* name = "Unhandled exception";
    for (const auto& [known, words] : kNames) {
        if (std::cmp_equal(code, known)) name = words;
    }
    return message(Code::kProgramCrashed, str_format("{:#x}", code), name);
}

}  // namespace sweepkit
