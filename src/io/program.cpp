// One loop watches the program's output, its end, its memory and the clock.
#include "io/program.h"

#include "support/message.h"

#if SWEEPKIT_RUN

#include <cctype>
#include <cerrno>
#include <span>
#include <system_error>
#include <utility>

#include "io/files.h"
#include "io/pipes.h"
#include "io/process_group.h"
#include "support/deadline.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

constexpr std::size_t kErrorsKept = 1 << 20;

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
    const std::size_t own = variables.size();
    for (const uv_env_item_t& item : std::span(items, count)) {
        const std::string name = std::string(item.name) + '=';
        const auto sets_it = [&](const std::string& some) { return some.starts_with(name); };
        if (!lists::any_of(std::span(variables).first(own), sets_it))
            variables.push_back(name + item.value);
    }
    uv_os_free_environ(items, count);
    return variables;
}

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
    std::vector<char*> pointers;
    pointers.reserve(texts.size() + 1);
    for (std::string& text : texts) pointers.push_back(text.data());
    pointers.push_back(nullptr);
    return pointers;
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

void start_program(const Program& program, const std::array<int, 3>& streams,
                   std::int64_t stack_bytes, ProcessGroup& group) {
    std::vector<std::string> words = program.words;
    std::vector<std::string> variables = environment_with(program.variables);
    const int status = group.start({pointers_to(words).data(), pointers_to(variables).data(),
                                    program.folder.empty() ? nullptr : program.folder.c_str(),
                                    streams, stack_bytes});
    if (status < 0) refuse_program(words.front(), status);
}

}  // namespace

Run run_program(const Program& program, std::string_view input, const RunLimits& limits,
                const GoOn& go_on) {
    ProcessGroup::prepare();
    const InputFile input_file(input);
    Run run;
    Pipe output;
    Pipe errors;
    PipeReader reader;
    ProcessGroup group(reader);
    start_program(program, {input_file.get(), output.ends[1], errors.ends[1]}, limits.stack_bytes,
                  group);
    const Deadline deadline(limits.seconds);
    const auto has_room = [&] { return run.output.size() <= limits.output_bytes; };
    reader.listen(output, [&](std::string_view part) {
        if (has_room()) run.output += part;
    });
    reader.listen(errors, [&](std::string_view part) {
        run.errors += part;
        if (run.errors.size() > 2 * kErrorsKept)
            run.errors.erase(0, run.errors.size() - kErrorsKept);
    });

    const auto wait = [&] {
        reader.wait();
        if (!go_on()) throw Cancelled();
    };
    const auto has_memory = [&] { return group.peak_memory() <= limits.memory_bytes; };
    while (group.is_running() && has_room() && has_memory() && !deadline.has_passed()) wait();
    run.seconds = deadline.elapsed_s();
    run.memory_bytes = group.peak_memory();
    run.end = Run::End::kOutOfTime;
    if (!group.is_running()) group.set_ending(run);
    if (run.memory_bytes > limits.memory_bytes) run.end = Run::End::kOutOfMemory;
    group.end_all();
    // The pipes may hold more. A descendant that got away could keep them open for ever.
    for (const Deadline patience(0.5); reader.is_listening() && !patience.has_passed();) wait();
    if (!has_room()) run.end = Run::End::kTooMuchOutput;
    return run;
}

}  // namespace sweepkit

#else

namespace sweepkit {

Run run_program(const Program& /*program*/, std::string_view /*input*/, const RunLimits& /*limits*/,
                const GoOn& /*go_on*/) {
    throw Error(message(Code::kBuiltWithout, "libuv"));
}

}  // namespace sweepkit

#endif
