// libuv starts the program, and watches its output, its end and the clock in one loop.
#include "io/program.h"

#include "support/message.h"

#if SWEEPKIT_RUN

#include <cctype>
#include <cerrno>
#include <span>
#include <system_error>
#include <utility>

#include "io/child.h"
#include "io/files.h"
#include "io/process_group.h"
#include "support/deadline.h"

namespace sweepkit {
namespace {

constexpr std::size_t kErrorsKept = 2048;

/// Unlike a pipe, a file does not mind a program that reads nothing.
class InputFile {
  public:
    explicit InputFile(std::string_view content) : file_(os::create_temporary()) {
        if (file_ >= 0 && os::write(file_, content) && os::seek(file_, 0)) return;
        const std::string reason = std::generic_category().message(errno);
        os::close(file_);
        throw Error(message(Code::kCannotPrepareRun, reason));
    }
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;
    ~InputFile() { os::close(file_); }

    [[nodiscard]] int get() const { return file_; }

  private:
    int file_;
};

std::vector<std::string> environment_with(std::vector<std::string> variables) {
    uv_env_item_t* items = nullptr;
    int count = 0;
    check_uv(uv_os_environ(&items, &count));
    for (const uv_env_item_t& item : std::span(items, count))
        variables.push_back(std::string(item.name) + '=' + item.value);
    uv_os_free_environ(items, count);
    return variables;
}

[[noreturn]] void refuse_program(const std::string& name, int status) {
    const bool is_here = os::status(name).has_value();
    Message reason = is_here ? why_not_started(name, status) : Message();
    if (status == UV_EACCES) reason = message(Code::kNotAProgram);
    if (status == UV_ENOENT && !is_here && name.find(' ') != std::string::npos)
        reason = message(Code::kWordsInOne);
    if (reason.code.empty()) {
        std::string words = uv_strerror(status);
        words[0] = static_cast<char>(std::toupper(words[0]));
        reason = message(Code::kOther, words);
    }
    throw Error(message(Code::kCannotRun, name, reason));
}

}  // namespace

class Program::State {
  public:
    explicit State(std::vector<std::string> words) : words_(std::move(words)) {}

    Run run(std::string_view input, const RunLimits& limits, const std::function<bool()>& go_on) {
        const InputFile input_file(input);
        Run run;
        Pipe output(UV_NONBLOCK_PIPE, 0);
        Pipe errors(UV_NONBLOCK_PIPE, 0);
        Child child;
        const Deadline deadline(limits.seconds);
        const int status = child.start(words_, environment_with(group_.variables()),
                                       {input_file.get(), output.ends[1], errors.ends[1]},
                                       ProcessGroup::start_flags());
        if (status < 0) refuse_program(words_.front(), status);
        const KillOnExit kill_on_exit(group_, child);
        const auto has_room = [&] { return run.output.size() <= limits.output_bytes; };
        child.listen(output, [&](std::string_view part) {
            if (has_room()) run.output += part;
        });
        child.listen(errors, [&](std::string_view part) {
            run.errors += part;
            run.errors.erase(0, run.errors.size() - std::min(run.errors.size(), kErrorsKept));
        });

        const auto wait = [&] {
            child.wait();
            if (!go_on()) throw Cancelled();
        };
        while (child.is_running() && has_room() && !deadline.has_passed()) wait();
        run.seconds = deadline.elapsed_s();
        set_ending(run, child.ending().first, child.ending().second);
        if (child.is_running()) run.end = Run::End::kOutOfTime;
        group_.end_all();
        // The pipes may hold more. A descendant that got away could keep them open for ever.
        for (const Deadline patience(0.5); child.is_listening() && !patience.has_passed();) wait();
        if (!has_room()) run.end = Run::End::kTooMuchOutput;
        return run;
    }

  private:
    /// Ends all that a run has started, however the run ends.
    class KillOnExit {
      public:
        KillOnExit(ProcessGroup& group, const Child& child) : group_(group) {
            group.add(child.id());
        }
        KillOnExit(const KillOnExit&) = delete;
        KillOnExit& operator=(const KillOnExit&) = delete;
        ~KillOnExit() { group_.end_all(); }

      private:
        ProcessGroup& group_;
    };

    std::vector<std::string> words_;
    ProcessGroup group_;
};

}  // namespace sweepkit

#else

namespace sweepkit {

class Program::State {
  public:
    explicit State(const std::vector<std::string>& /*words*/) {
        throw Error(message(Code::kBuiltWithout, "libuv"));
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

}  // namespace sweepkit
