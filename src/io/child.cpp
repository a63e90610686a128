#include "io/child.h"

#if SWEEPKIT_RUN

#include <csignal>

#include "support/deadline.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr std::uint64_t kTickMs = 20;

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
    std::vector<char*> pointers;
    pointers.reserve(texts.size() + 1);
    for (std::string& text : texts) pointers.push_back(text.data());
    pointers.push_back(nullptr);
    return pointers;
}

}  // namespace

void check_uv(int status) {
    if (status < 0) throw Error(message("cannot-prepare-run", uv_strerror(status)));
}

Child::Child() {
    check_uv(uv_loop_init(&loop_));
    uv_timer_init(&loop_, &timer_);
}

Child::~Child() {
    end_group();
    // Even a killed process may take long, as on a network drive that is gone.
    for (const Deadline patience(2); is_running() && !patience.has_passed();) wait();
    uv_walk(&loop_, [](uv_handle_t* handle, void*) { uv_close(handle, nullptr); }, nullptr);
    uv_run(&loop_, UV_RUN_DEFAULT);
    uv_loop_close(&loop_);
}

int Child::start(std::vector<std::string> words, std::vector<std::string> environment,
                 const std::array<int, 3>& files) {
    std::vector<char*> arguments = pointers_to(words);
    std::vector<char*> variables = pointers_to(environment);
    std::array<uv_stdio_container_t, 3> streams{};
    for (std::size_t i = 0; i < streams.size(); ++i) {
        streams[i].flags = files[i] < 0 ? UV_IGNORE : UV_INHERIT_FD;
        streams[i].data.fd = files[i];
    }
    uv_process_options_t options{};
    options.exit_cb = [](uv_process_t* process, std::int64_t status, int signal) {
        static_cast<Child*>(process->data)->ending_ = {status, signal};
    };
    options.file = arguments.front();
    options.args = arguments.data();
    options.env = variables.data();
    options.flags = UV_PROCESS_DETACHED;
    options.stdio_count = streams.size();
    options.stdio = streams.data();
    process_.data = this;
    const int status = uv_spawn(&loop_, &process_, &options);
    if (status == 0) group_ = process_.pid;
    started_ = status == 0;
    return status;
}

void Child::wake_for(int file) {
    uv_poll_t& poll = polls_.at(polls_used_++);
    check_uv(uv_poll_init(&loop_, &poll, file));
    check_uv(uv_poll_start(&poll, UV_READABLE, [](uv_poll_t*, int, int) {}));
}

void Child::wait() {
    uv_timer_start(&timer_, [](uv_timer_t*) {}, kTickMs, kTickMs);
    uv_run(&loop_, UV_RUN_ONCE);
}

void Child::end_group() {
    if (group_ > 0) uv_kill(-std::exchange(group_, 0), SIGKILL);
}

}  // namespace sweepkit

#endif
