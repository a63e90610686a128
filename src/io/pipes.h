// The pipes from a running program, and libuv's loop that reads them.
#pragma once

#if SWEEPKIT_RUN

#include <uv.h>

#include <array>
#include <cstddef>
#include <exception>
#include <string>

#include "io/files.h"
#include "sweepkit/support/callbacks.h"

namespace sweepkit {

/// Throws Error for a status of libuv's that is a failure.
void check_uv(int status);

/// A true pipe. libuv's own are sockets, which a program cannot open as /dev/stdout.
struct Pipe {
    Pipe() { check_uv(uv_pipe(ends.data(), UV_NONBLOCK_PIPE, 0)); }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        for (const uv_file end : ends) os::close(end);
    }

    std::array<uv_file, 2> ends{-1, -1};
};

class PipeReader {
  public:
    PipeReader();
    PipeReader(const PipeReader&) = delete;
    PipeReader& operator=(const PipeReader&) = delete;
    ~PipeReader();

    /// Takes over a pipe that another process writes to. wait() then hands what comes to `take`.
    void listen(Pipe& pipe, Write take);
    /// Waits until something happens, or for a tick. Throws what `take` does.
    void wait();
    /// Returns whether any pipe has not come to its end.
    [[nodiscard]] bool is_listening() const;
    /// Returns whether a pipe has not come to its end. The pipes count in the order of listen().
    [[nodiscard]] bool is_open(std::size_t pipe) const {
        return listeners_.at(pipe).take != nullptr;
    }
    [[nodiscard]] uv_loop_t* loop() { return &loop_; }

  private:
    struct Listener {
        uv_pipe_t pipe{};
        std::string buffer;
        Write take;  // Empty at the pipe's end.
        std::exception_ptr fault;
    };

    static void on_read(uv_stream_t* stream, ssize_t count, const uv_buf_t* buffer);

    uv_loop_t loop_{};
    uv_timer_t timer_{};
    std::array<Listener, 3> listeners_{};
    std::size_t listeners_used_ = 0;
};

}  // namespace sweepkit

#endif
