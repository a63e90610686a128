#include "judge/judge.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>
#include <utility>

#include "judge/build.h"
#include "judge/causes.h"
#include "judge/lines.h"
#include "judge/shrink.h"
#include "judge/test_set.h"
#include "support/deadline.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

constexpr double kSecondsToShrink = 20;
constexpr std::size_t kSpareOutputBytes = 1 << 20;
constexpr std::size_t kSpareBytesKept = 1 << 10;
constexpr std::size_t kErrorBytesKept = 2048;
/// No honest program takes long on an input of so few cells.
constexpr std::int64_t kCellsOfQuickInput = 1000;

/// Plain Python needs about a quarter of this.
double seconds_for(const Boards& boards) {
    constexpr std::int64_t kSecondsForAnyInput = 3;
    constexpr std::int64_t kCellsASecond = 30'000;
    const std::int64_t seconds = kSecondsForAnyInput + (cells_of(boards) / kCellsASecond);
    return static_cast<double>(seconds);
}

std::string line_in(std::string_view source, std::optional<std::int64_t> number) {
    for (TextLines lines(source); const std::optional<TextLine> line = lines.next();) {
        if (line->number == number) return excerpt(trimmed(line->text));
    }
    return "";
}

class Judge {
  public:
    /// `build` is null for a program that came without its source.
    Judge(const Problem& problem, Program program, const Build* build, const JudgeOptions& options)
        : problem_(problem),
          program_(std::move(program)),
          build_(build),
          options_(options),
          cases_(test_set(problem, options.seed)) {}

    Judgement run() {
        std::optional<Trial> failed = find_failure();
        done_ = total_ = 0;
        std::optional<Diagnosis> diagnosis;
        if (failed) {
            const Attempt first = failed->attempt;
            result_.is_smallest = shrink_failure(*failed);
            diagnosis = explain_failure(*failed, first);
            const std::string& errors = failed->run.errors;
            result_.errors =
                errors.substr(errors.size() - std::min(errors.size(), kErrorBytesKept));
            result_.finding = std::move(failed->finding);
            result_.attempt = std::move(failed->attempt);
        } else {
            diagnosis = find_lucky_fault();
        }
        if (build_ != nullptr) result_.errors = build_->with_own_path(result_.errors);
        if (build_ != nullptr && diagnosis) {
            result_.diagnosis = message_for(*diagnosis, build_->path());
            result_.source_line = line_in(build_->source(), diagnosis->line);
        }
        return std::move(result_);
    }

  private:
    /// A fault of white space may hide a wrong answer, so it counts only if no input shows one.
    std::optional<Trial> find_failure() {
        const auto aimed = result_.aimed = std::ssize(cases_);
        total_ = aimed + std::min(options_.random_inputs, INT64_MAX - aimed);
        std::optional<Trial> failed;
        for (done_ = 0; done_ < total_; ++done_) {
            const TestCase test =
                done_ < aimed
                    ? cases_[done_]
                    : TestCase{{}, {}, random_input(problem_, options_.seed, done_ - aimed)};
            Trial trial = try_input(test.boards);
            const bool is_right = trial.has_right_values();
            if (is_right) {
                result_.most_seconds = std::max(result_.most_seconds, trial.run.seconds);
                result_.most_memory = std::max(result_.most_memory, trial.run.memory_bytes);
            }
            if (trial.finding.verdict == Verdict::kAccepted || (is_right && failed)) continue;
            failed = std::move(trial);
            result_.passed = done_;
            result_.case_name = test.name;
            if (!is_right) break;
        }
        if (!failed) result_.passed = total_;
        return failed;
    }

    [[nodiscard]] Run run_on(const Program& program, const Boards& boards,
                             const RunLimits& limits) const {
        return run_program(program, input_text(problem_, boards), limits, [this] {
            // Shrinking has no total.
            const Work work = total_ > 0 ? Work::kJudging : Work::kShrinking;
            return !options_.progress || options_.progress({work, done_, total_});
        });
    }

    /// Once the program has run on for ever, its later runs need not wait so long to show that.
    [[nodiscard]] double seconds_allowed(const Boards& boards) const {
        const double seconds = options_.time_limit.value_or(seconds_for(boards));
        if (total_ > 0 || result_.passed == 0 || cells_of(boards) > kCellsOfQuickInput)
            return seconds;
        return is_endless_
                   ? std::min(seconds, std::max(0.3, std::ceil(100 * result_.most_seconds) / 10))
                   : seconds;
    }

    Trial try_input(const Boards& boards) {
        Trial trial{.attempt = {boards, answer_text(problem_, boards), {}}};
        const std::size_t right_size = trial.attempt.expected.size();
        const RunLimits limits{seconds_allowed(boards), (4 * right_size) + kSpareOutputBytes,
                               options_.memory_limit,
                               std::min(options_.memory_limit, kMostStackBytes)};
        Run& run = trial.run;
        run = run_on(program_, boards, limits);
        is_endless_ = is_endless_ || run.end == Run::End::kOutOfTime;
        const bool has_ended = run.end == Run::End::kExited || run.end == Run::End::kSignalled;
        if (!has_ended)
            run.output.resize(std::min(run.output.size(), right_size + kSpareBytesKept));
        trial.attempt.got = read_whole_text(Input::bytes(std::move(run.output)), SIZE_MAX);
        trial.finding = finding_of(trial, limits);
        return trial;
    }

    [[nodiscard]] Finding finding_of(const Trial& trial, const RunLimits& limits) const {
        const Run& run = trial.run;
        if (run.succeeded()) return check_attempt(problem_, trial.attempt, options_.ignore_space);
        // Java and Python notice the lack of memory themselves.
        const std::optional report = diagnose(run.errors, "");
        if (run.end == Run::End::kOutOfMemory || (report && report->fault == Code::kMemoryRunsOut))
            return {
                Verdict::kMemoryLimit,
                message(Code::kProgramTooLarge, static_cast<double>(limits.memory_bytes) / 0x1p20)};
        if (run.end == Run::End::kOutOfTime)
            return {Verdict::kTimeLimit, message(Code::kProgramTooSlow, limits.seconds)};
        if (run.end == Run::End::kTooMuchOutput)
            return {Verdict::kWrongAnswer,
                    message(Code::kProgramFloods, limits.output_bytes >> 20)};
        return {Verdict::kRuntimeError, run.end == Run::End::kSignalled
                                            ? cause_of_crash(run.code)
                                            : message(Code::kProgramFailed, run.code)};
    }

    bool shrink_failure(Trial& smallest) {
        const Deadline deadline(kSecondsToShrink);
        std::unordered_set<std::size_t> tried;
        const auto fails = [&](const Boards& boards) {
            if (!tried.insert(std::hash<std::string>()(input_text(problem_, boards))).second)
                return false;
            ++done_;
            Trial trial = try_input(boards);
            if (trial.finding.verdict != smallest.finding.verdict) return false;
            smallest = std::move(trial);
            return true;
        };
        Boards boards = smallest.attempt.boards;
        return shrink(problem_, boards, fails, [&] { return !deadline.has_passed(); });
    }

    /// Names the causes in the trial's finding, and returns the line at fault.
    std::optional<Diagnosis> explain_failure(Trial& smallest, const Attempt& first) {
        if (smallest.has_right_values()) return find_lucky_fault();
        std::optional diagnosis =
            diagnose(smallest.run.errors, build_ != nullptr ? build_->copy_name() : "");
        if (const std::optional<Program> sanitized = sanitized_program()) {
            if (std::optional found = diagnose_under(*sanitized, smallest.attempt.boards))
                diagnosis = std::move(found);
        }
        const std::optional opened =
            build_ != nullptr ? find_opened_file(build_->source()) : std::nullopt;
        const auto run = [this](const Boards& boards) {
            ++done_;
            return try_input(boards);
        };
        std::vector<Message>& causes = smallest.finding.mistakes;
        causes = causes_of({problem_, first, smallest, result_.is_smallest, diagnosis,
                            build_ == nullptr || opened.has_value(), options_.seed, run});
        const bool ignores_input = !causes.empty() && causes.front().code == "ignores-input";
        return ignores_input && opened ? opened : diagnosis;
    }

    /// A right answer may be luck, as when an index just past an array meets a zero.
    std::optional<Diagnosis> find_lucky_fault() {
        const std::optional<Program> sanitized = sanitized_program();
        if (!sanitized) return std::nullopt;
        for (const TestCase& test : cases_) {
            ++done_;
            std::optional diagnosis = diagnose_under(*sanitized, test.boards);
            // The sanitizers' own frames make a stack far deeper than the judge's would be.
            if (diagnosis && diagnosis->fault != Code::kRecursionTooDeep) return diagnosis;
        }
        return std::nullopt;
    }

    std::optional<Program> sanitized_program() {
        if (build_ == nullptr || !build_->needs_sanitizers()) return std::nullopt;
        std::optional<Program> program = build_->sanitized();
        result_.lacks_sanitizers = !program;
        return program;
    }

    /// The stack is enough for a flood of every cell, and so small that an endless one soon fills
    /// it.
    [[nodiscard]] std::optional<Diagnosis> diagnose_under(const Program& sanitized,
                                                          const Boards& boards) const {
        const std::int64_t cells = cells_of(boards);
        const RunLimits limits{
            .seconds = is_endless_ ? 1 : seconds_for(boards),
            .output_bytes = kSpareOutputBytes + (16 * static_cast<std::size_t>(cells + 1000)),
            .memory_bytes = std::int64_t{1} << 31,
            .stack_bytes = std::min(options_.memory_limit, (64 << 20) + (cells << 10))};
        return diagnose(run_on(sanitized, boards, limits).errors, build_->copy_name());
    }

    const Problem& problem_;
    Program program_;
    const Build* build_;
    const JudgeOptions& options_;
    std::vector<TestCase> cases_;
    Judgement result_;
    std::int64_t done_ = 0;
    std::int64_t total_ = 0;
    bool is_endless_ = false;
};

}  // namespace

Judgement judge_program(const Problem& problem, std::vector<std::string> words,
                        const JudgeOptions& options) {
    return Judge(problem, {std::move(words)}, nullptr, options).run();
}

Judgement judge_source(const Problem& problem, const std::string& path,
                       const JudgeOptions& options) {
    const Build build(path, options.memory_limit, [&] {
        return !options.progress || options.progress({Work::kJudging, 0, 0});
    });
    if (const std::optional<Program>& program = build.program())
        return Judge(problem, *program, &build, options).run();
    Judgement refused;
    refused.finding = {Verdict::kCompileError, message(Code::kNotCompiled, build.compiler())};
    refused.errors = build.compiler_words().substr(0, 4 * kErrorBytesKept);
    return refused;
}

}  // namespace sweepkit
