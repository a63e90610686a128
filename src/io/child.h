// A child process and its pipes, as libuv has them.
#pragma once

#if SWEEPKIT_RUN

#include <unistd.h>
#include <uv.h>

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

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
        for (const uv_file end : ends) ::close(end);
    }

    std::array<uv_file, 2> ends{-1, -1};
};

/// A process in a group of its own. Its destructor ends the group.
class Child {
  public:
    Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// `files` are its standard streams, with -1 for none. Returns libuv's status.
    int start(std::vector<std::string> words, std::vector<std::string> environment,
              const std::array<int, 3>& files);
    /// Makes wait() return when there is something to read from the file.
    void wake_for(int file);
    /// Until something happens, or for a tick.
    void wait();
    void end_group();

    [[nodiscard]] int group() const { return group_; }
    [[nodiscard]] bool is_running() const { return started_ && !ending_; }
    /// The exit status and the signal.
    [[nodiscard]] std::pair<int, int> ending() const { return ending_.value_or(std::pair(0, 0)); }

  private:
    uv_loop_t loop_{};
    uv_process_t process_{};
    uv_timer_t timer_{};
    std::array<uv_poll_t, 2> polls_{};
    std::size_t polls_used_ = 0;
    std::optional<std::pair<int, int>> ending_;
    int group_ = 0;
    bool started_ = false;
};

}  // namespace sweepkit

#endif
