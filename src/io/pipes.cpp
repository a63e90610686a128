#include "io/pipes.h"

#if SWEEPKIT_RUN

#include <utility>

#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

/// A program's memory is looked at so often.
constexpr std::uint64_t kTickMs = 5;

}  // namespace

void check_uv(int status) {
    if (status < 0) throw Error(message(Code::kCannotPrepareRun, uv_strerror(status)));
}

PipeReader::PipeReader() {
    check_uv(uv_loop_init(&loop_));
    uv_timer_init(&loop_, &timer_);
}

PipeReader::~PipeReader() {
    for (Listener& listener : listeners_) listener.take = nullptr;
    uv_walk(&loop_, [](uv_handle_t* handle, void*) { uv_close(handle, nullptr); }, nullptr);
    uv_run(&loop_, UV_RUN_DEFAULT);
    uv_loop_close(&loop_);
}

void PipeReader::listen(Pipe& pipe, Write take) {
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

void PipeReader::on_read(uv_stream_t* stream, ssize_t count, const uv_buf_t* buffer) {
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

bool PipeReader::is_listening() const {
    return lists::any_of(listeners_, [](const Listener& some) { return some.take != nullptr; });
}

void PipeReader::wait() {
    uv_timer_start(&timer_, [](uv_timer_t*) {}, kTickMs, kTickMs);
    uv_run(&loop_, UV_RUN_ONCE);
    for (const Listener& listener : listeners_) {
        if (listener.fault) std::rethrow_exception(listener.fault);
    }
}

}  // namespace sweepkit

#endif
