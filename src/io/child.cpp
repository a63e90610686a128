#include "io/child.h"

#if SWEEPKIT_RUN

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
    if (status < 0) throw Error(message(Code::kCannotPrepareRun, uv_strerror(status)));
}

Child::Child() {
    check_uv(uv_loop_init(&loop_));
    uv_timer_init(&loop_, &timer_);
}

Child::~Child() {
    for (Listener& listener : listeners_) listener.take = nullptr;
    // Even a killed process may take long, as on a network drive that is gone.
    for (const Deadline patience(2); is_running() && !patience.has_passed();) turn();
    uv_walk(&loop_, [](uv_handle_t* handle, void*) { uv_close(handle, nullptr); }, nullptr);
    uv_run(&loop_, UV_RUN_DEFAULT);
    uv_loop_close(&loop_);
}

int Child::start(std::vector<std::string> words, std::vector<std::string> environment,
                 const std::array<int, 3>& streams, unsigned flags) {
    std::vector<char*> arguments = pointers_to(words);
    std::vector<char*> variables = pointers_to(environment);
    std::array<uv_stdio_container_t, 3> inherited{};
    for (std::size_t i = 0; i < streams.size(); ++i) {
        inherited[i].flags = streams[i] < 0 ? UV_IGNORE : UV_INHERIT_FD;
        inherited[i].data.fd = streams[i];
    }
    uv_process_options_t options{};
    options.exit_cb = [](uv_process_t* process, std::int64_t status, int signal) {
        static_cast<Child*>(process->data)->ending_ = {status, signal};
    };
    options.file = arguments.front();
    options.args = arguments.data();
    options.env = variables.data();
    options.flags = flags;
    options.stdio_count = inherited.size();
    options.stdio = inherited.data();
    process_.data = this;
    const int status = uv_spawn(&loop_, &process_, &options);
    started_ = status == 0;
    return status;
}

void Child::listen(Pipe& pipe, Write take) {
    os::close(std::exchange(pipe.ends[1], -1));  // The pipe ends only once this end is closed.
    Listener& listener = listeners_.at(listeners_used_++);
    listener.buffer.resize(std::size_t{1} << 16);
    listener.take = std::move(take);
    check_uv(uv_pipe_init(&loop_, &listener.pipe, 0));
    check_uv(uv_pipe_open(&listener.pipe, pipe.ends[0]));
    pipe.ends[0] = -1;
    listener.pipe.data = &listener;
    const auto lend_buffer = [](uv_handle_t* handle, std::size_t, uv_buf_t* buffer) {
        std::string& own = static_cast<Listener*>(handle->data)->buffer;
        *buffer = uv_buf_init(own.data(), own.size());
    };
    check_uv(uv_read_start(reinterpret_cast<uv_stream_t*>(&listener.pipe), lend_buffer, on_read));
}

void Child::on_read(uv_stream_t* stream, ssize_t count, const uv_buf_t* buffer) {
    Listener& listener = *static_cast<Listener*>(stream->data);
    if (count < 0) listener.take = nullptr;
    if (!listener.take) {
        uv_read_stop(stream);
        return;
    }
    try {
        listener.take({buffer->base, static_cast<std::size_t>(count)});
    } catch (...) {  // No exception may pass through libuv.
        listener.fault = std::current_exception();
    }
}

void Child::turn() {
    uv_timer_start(&timer_, [](uv_timer_t*) {}, kTickMs, kTickMs);
    uv_run(&loop_, UV_RUN_ONCE);
}

void Child::wait() {
    turn();
    for (const Listener& listener : listeners_) {
        if (listener.fault) std::rethrow_exception(listener.fault);
    }
}

}  // namespace sweepkit

#endif
