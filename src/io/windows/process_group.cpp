// A job holds a process and all that it starts, and ends them when its last handle closes.
#include "io/process_group.h"

#include <array>
#include <utility>

#include "io/pipes.h"
#include "io/windows/win32.h"
#include "support/deadline.h"
#include "support/format.h"

namespace sweepkit {

#if SWEEPKIT_RUN

struct ProcessGroup::State {
    uv_loop_t* loop;
    uv_process_t process{};
    std::unique_ptr<void, decltype(&CloseHandle)> job{nullptr, CloseHandle};
    bool is_open = false;  ///< libuv has the process's handle, even if it did not start.
    bool is_running = false;
    std::int64_t status = 0;
};

void ProcessGroup::prepare() {}

ProcessGroup::ProcessGroup(PipeReader& reader) : state_(new State{reader.loop()}) {}

ProcessGroup::~ProcessGroup() {
    end_all();
    // Even a killed process may take long, as on a network drive that is gone.
    for (const Deadline patience(2); state_->is_running && !patience.has_passed();)
        uv_run(state_->loop, UV_RUN_NOWAIT);
    if (state_->is_open) {
        uv_close(reinterpret_cast<uv_handle_t*>(&state_->process),
                 [](uv_handle_t* handle) { static_cast<State*>(handle->data)->is_open = false; });
    }
    while (state_->is_open) uv_run(state_->loop, UV_RUN_NOWAIT);
}

int ProcessGroup::start(const ProcessStart& start) {
    std::array<uv_stdio_container_t, 3> streams{};
    for (std::size_t i = 0; i < streams.size(); ++i) {
        streams[i].flags = UV_INHERIT_FD;
        streams[i].data.fd = start.streams[i];
    }
    uv_process_options_t options{};
    options.exit_cb = [](uv_process_t* process, std::int64_t status, int /*signal*/) {
        State& state = *static_cast<State*>(process->data);
        state.is_running = false;
        state.status = status;
    };
    options.file = start.arguments[0];
    options.args = start.arguments;
    options.env = start.environment;
    options.cwd = start.folder;
    options.flags = UV_PROCESS_WINDOWS_HIDE;
    options.stdio_count = streams.size();
    options.stdio = streams.data();
    State& state = *state_;
    state.process.data = &state;
    const int status = uv_spawn(state.loop, &state.process, &options);
    state.is_open = true;
    state.is_running = status == 0;
    if (status != 0) return status;

    state.job.reset(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(state.job.get(), JobObjectExtendedLimitInformation, &limits,
                            sizeof limits);
    // This fails for a process that has ended already, which is no harm.
    AssignProcessToJobObject(state.job.get(), state.process.process_handle);
    return 0;
}

bool ProcessGroup::is_running() const {
    return state_->is_running;
}

std::int64_t ProcessGroup::peak_memory() {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION used{};
    QueryInformationJobObject(state_->job.get(), JobObjectExtendedLimitInformation, &used,
                              sizeof used, nullptr);
    return static_cast<std::int64_t>(used.PeakProcessMemoryUsed);
}

void ProcessGroup::set_ending(Run& run) const {
    constexpr std::int64_t kExceptions = 0xC000;
    run.code = state_->status;
    run.end = run.code >> 16 == kExceptions ? Run::End::kSignalled : Run::End::kExited;
}

void ProcessGroup::end_all() {
    if (state_->job) TerminateJobObject(state_->job.get(), 1);
    state_->job.reset();
    if (state_->is_running) uv_process_kill(&state_->process, SIGKILL);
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
