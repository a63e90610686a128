// A child process and its pipes, as libuv has them.
#pragma once

#if SWEEPKIT_RUN

#include <uv.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "io/files.h"
#include "sweepkit/support/callbacks.h"

namespace sweepkit {

/// Throws Error for a status of libuv's that is a failure.
void check_uv(int status);

/// A true pipe. libuv's own are sockets, which a program cannot open as /dev/stdout.
struct Pipe {
    Pipe(int read_flags, int write_flags) {
        check_uv(uv_pipe(ends.data(), read_flags, write_flags));
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        for (const uv_file end : ends) os::close(end);
    }

    std::array<uv_file, 2> ends{-1, -1};
};

/// A child's destructor waits for the process, which must have been told to end.
class Child {
  public:
    Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// `streams` are its standard ones, with -1 for none. Returns libuv's status.
    int start(std::vector<std::string> words, std::vector<std::string> environment,
              const std::array<int, 3>& streams, unsigned flags);
    /// Takes over a pipe that the process writes to. wait() then hands what comes to `take`.
    void listen(Pipe& pipe, Write take);
    /// Until something happens, or for a tick. Throws what `take` does.
    void wait();

    [[nodiscard]] int id() const { return process_.pid; }
    [[nodiscard]] bool is_running() const { return started_ && !ending_; }
    /// Whether a pipe has not come to its end.
    [[nodiscard]] bool is_listening() const { return listeners_[0].take || listeners_[1].take; }
    /// The exit status and the signal.
    using Ending = std::pair<std::int64_t, int>;
    [[nodiscard]] Ending ending() const { return ending_.value_or(Ending()); }

  private:
    struct Listener {
        uv_pipe_t pipe{};
        std::string buffer;
        Write take;  // Empty at the pipe's end.
        std::exception_ptr fault;
    };

    void turn();
    static void on_read(uv_stream_t* stream, ssize_t count, const uv_buf_t* buffer);

    uv_loop_t loop_{};
    uv_process_t process_{};
    uv_timer_t timer_{};
    std::array<Listener, 2> listeners_{};
    std::size_t listeners_used_ = 0;
    std::optional<Ending> ending_;
    bool started_ = false;
};

}  // namespace sweepkit

#endif
