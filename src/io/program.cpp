// libuv starts the program, and watches its output, its end and the clock in one loop.
#include "io/program.h"

#include <cstring>

#include "support/message.h"

#if SWEEPKIT_RUN

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <mutex>
#include <span>
#include <system_error>
#include <utility>

#include "io/child.h"
#include "io/descendants.h"
#include "support/deadline.h"

namespace sweepkit {
namespace {

constexpr std::size_t kErrorsKept = 2048;

/// What running programs changes in this whole process, from the first of them to the last.
class ProcessSettings {
  public:
    ProcessSettings() {
        const std::scoped_lock lock(mutex);
        if (users++ > 0) return;
        // libuv aborts if a descriptor of its own takes the place of a closed standard one.
        for (int standard = 0; standard <= STDERR_FILENO; ++standard) {
            if (::fcntl(standard, F_GETFD) < 0) (void)::open("/dev/null", O_RDONLY);
        }
        // It also resets this handler when it is done, whoever had one.
        ::sigaction(SIGCHLD, nullptr, &on_child);
        // A crash is repeated many times while its input shrinks, and must leave no core files.
        ::getrlimit(RLIMIT_CORE, &core_size);
        const rlimit none{0, core_size.rlim_max};
        ::setrlimit(RLIMIT_CORE, &none);
    }
    ProcessSettings(const ProcessSettings&) = delete;
    ProcessSettings& operator=(const ProcessSettings&) = delete;
    ~ProcessSettings() {
        const std::scoped_lock lock(mutex);
        if (--users > 0) return;
        ::sigaction(SIGCHLD, &on_child, nullptr);
        ::setrlimit(RLIMIT_CORE, &core_size);
    }

  private:
    static inline std::mutex mutex;
    static inline int users = 0;
    static inline struct sigaction on_child{};
    static inline rlimit core_size{};
};

/// Ends the program's group should this process die first, even of a signal that it cannot catch.
class Watchdog {
  public:
    Watchdog() {
        // It reads groups until the pipe closes. Where there is no shell, there is no watchdog.
        (void)shell_.start({"/bin/sh", "-c",
                            "while read -r line; do group=$line; done; "
                            "[ \"${group:-0}\" = 0 ] || kill -s KILL -- \"-$group\""},
                           {}, {pipe_.ends[0], -1, -1});
    }

    /// 0 for none.
    void watch(int group) const {
        const std::string line = std::to_string(group) + '\n';
        [[maybe_unused]] const ssize_t written = ::write(pipe_.ends[1], line.data(), line.size());
    }

  private:
    Pipe pipe_{0, UV_NONBLOCK_PIPE};  // Both ends stay open, so a write neither waits nor signals.
    Child shell_;
};

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// A file without a name. Unlike a pipe, it does not mind a program that reads nothing.
File file_of(std::string_view content) {
    File file(std::tmpfile(), std::fclose);
    if (!file || std::fwrite(content.data(), 1, content.size(), file.get()) != content.size() ||
        std::fflush(file.get()) != 0 || ::lseek(::fileno(file.get()), 0, SEEK_SET) != 0) {
        check_uv(uv_translate_sys_error(errno));
    }
    ::fcntl(::fileno(file.get()), F_SETFD, FD_CLOEXEC);
    return file;
}

/// Appends what is waiting in a pipe, until the text is longer than `most`.
void read_waiting(const Pipe& pipe, std::string& text, std::size_t most) {
    std::array<char, 1 << 14> buffer{};
    while (text.size() <= most) {
        const ssize_t count = ::read(pipe.ends[0], buffer.data(), buffer.size());
        if (count <= 0) return;
        text.append(buffer.data(), count);
    }
}

std::vector<std::string> environment_with(const std::string& variable) {
    std::vector<std::string> all{variable};
    uv_env_item_t* items = nullptr;
    int count = 0;
    check_uv(uv_os_environ(&items, &count));
    for (const uv_env_item_t& item : std::span(items, count))
        all.push_back(std::string(item.name) + '=' + item.value);
    uv_os_free_environ(items, count);
    return all;
}

[[noreturn]] void refuse_program(const std::string& name, int status) {
    const bool is_here = ::access(name.c_str(), F_OK) == 0;
    Message reason = message("other", std::generic_category().message(-status));
    if (status == UV_EACCES) reason = message("not-a-program");
    if (status == UV_ENOENT && is_here)
        reason = name.find('/') == std::string::npos ? message("not-in-path", name)
                                                     : message("no-interpreter");
    if (status == UV_ENOENT && !is_here && name.find(' ') != std::string::npos)
        reason = message("words-in-one");
    throw Error(message("cannot-run", name, reason));
}

}  // namespace

class Program::State {
  public:
    explicit State(std::vector<std::string> words) : words_(std::move(words)) {}

    Run run(std::string_view input, const RunLimits& limits, const std::function<bool()>& go_on) {
        const File input_file = file_of(input);
        // The ends that are written to stay open here too, or a closed one would wake the loop for
        // ever.
        const Pipe output(UV_NONBLOCK_PIPE, 0);
        const Pipe errors(UV_NONBLOCK_PIPE, 0);
        Child child;
        child.wake_for(output.ends[0]);
        child.wake_for(errors.ends[0]);
        const Deadline deadline(limits.seconds);
        const int status =
            child.start(words_, environment_with(descendants_.variable()),
                        {::fileno(input_file.get()), output.ends[1], errors.ends[1]});
        if (status < 0) refuse_program(words_.front(), status);
        const Cleanup cleanup(*this, child);

        Run run;
        while (child.is_running() && run.output.size() <= limits.output_bytes &&
               !deadline.has_passed()) {
            child.wait();
            read_waiting(output, run.output, limits.output_bytes);
            read_waiting(errors, run.errors, 1 << 17);
            run.errors.erase(0, run.errors.size() - std::min(run.errors.size(), kErrorsKept));
            if (!go_on()) throw Cancelled();
        }
        run.seconds = deadline.elapsed_s();
        const auto [exit_status, signal] = child.ending();
        run.code = signal != 0 ? signal : exit_status;
        if (signal != 0) run.end = Run::End::kSignalled;
        if (child.is_running()) run.end = Run::End::kOutOfTime;
        if (run.output.size() > limits.output_bytes) run.end = Run::End::kTooMuchOutput;
        return run;
    }

  private:
    /// Ends all that a run has started, however the run ends.
    class Cleanup {
      public:
        Cleanup(const State& state, Child& child) : state_(state), child_(child) {
            state_.watchdog_.watch(child_.group());
        }
        Cleanup(const Cleanup&) = delete;
        Cleanup& operator=(const Cleanup&) = delete;
        ~Cleanup() {
            child_.end_group();
            state_.watchdog_.watch(0);
            state_.descendants_.end_all();
        }

      private:
        const State& state_;
        Child& child_;
    };

    std::vector<std::string> words_;
    ProcessSettings settings_;
    Watchdog watchdog_;
    Descendants descendants_;
};

}  // namespace sweepkit

#else

namespace sweepkit {

class Program::State {
  public:
    explicit State(const std::vector<std::string>& /*words*/) {
        throw Error(message("built-without", "libuv"));
    }
    static Run run(std::string_view, const RunLimits&, const std::function<bool()>&) { return {}; }
};

}  // namespace sweepkit

#endif

namespace sweepkit {

Program::Program(std::vector<std::string> words)
    : state_(std::make_unique<State>(std::move(words))) {}

Program::~Program() = default;

Run Program::run(std::string_view input, const RunLimits& limits,
                 const std::function<bool()>& go_on) {
    return state_->run(input, limits, go_on);
}

std::string signal_name(int signal) {
    return ::strsignal(signal);
}

}  // namespace sweepkit
