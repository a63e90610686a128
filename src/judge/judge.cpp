#include "judge/judge.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "io/program.h"
#include "judge/lines.h"
#include "judge/shrink.h"
#include "judge/test_set.h"
#include "support/deadline.h"

namespace sweepkit {
namespace {

constexpr double kSecondsToShrink = 20;
constexpr std::size_t kSpareOutputBytes = 1 << 20;
constexpr std::size_t kSpareBytesKept = 1 << 10;
constexpr std::int64_t kInputsToNameMistake = 8;

/// Plain Python needs about a quarter of this.
double seconds_for(const Boards& boards) {
    constexpr std::int64_t kSecondsForAnyInput = 3;
    constexpr std::int64_t kCellsASecond = 30'000;
    const std::int64_t seconds = kSecondsForAnyInput + (cells_of(boards) / kCellsASecond);
    return static_cast<double>(seconds);
}

struct Trial {
    Attempt attempt;
    Finding finding;
    Run run;
};

class Judge {
  public:
    Judge(const Problem& problem, std::vector<std::string> program, const JudgeOptions& options)
        : problem_(problem), program_(std::move(program)), options_(options) {}

    Judgement run() {
        const std::vector<TestCase> cases = test_set(problem_, options_.seed);
        Judgement result;
        result.aimed = static_cast<std::int64_t>(cases.size());
        total_ = result.aimed + std::min(options_.random_inputs, INT64_MAX - result.aimed);
        for (; result.passed < total_; done_ = ++result.passed) {
            const TestCase test = result.passed < result.aimed
                                      ? cases[result.passed]
                                      : TestCase{{}, {}, random(result.passed - result.aimed)};
            Trial trial = try_input(test.boards);
            if (trial.finding.verdict == Verdict::kAccepted) {
                result.slowest = std::max(result.slowest, trial.run.seconds);
                continue;
            }
            result.case_name = test.name;
            done_ = total_ = 0;
            const Attempt first = trial.attempt;
            result.is_smallest = shrink_failure(trial);
            result.finding = std::move(trial.finding);
            result.attempt = std::move(trial.attempt);
            result.errors = std::move(trial.run.errors);
            result.finding.mistakes = name_mistakes(result, first);
            break;
        }
        return result;
    }

  private:
    [[nodiscard]] Boards random(std::int64_t index) const {
        return random_input(problem_, options_.seed, index);
    }

    /// Shrinking has no total.
    [[nodiscard]] bool go_on() const {
        const Work work = total_ > 0 ? Work::kJudging : Work::kShrinking;
        return !options_.progress || options_.progress({work, done_, total_});
    }

    Trial try_input(const Boards& boards) {
        Trial trial{
            .attempt = {boards, answer_text(problem_, boards), {}}, .finding = {}, .run = {}};
        const std::size_t right_size = trial.attempt.expected.size();
        const RunLimits limits{options_.time_limit.value_or(seconds_for(boards)),
                               (4 * right_size) + kSpareOutputBytes};
        Run& run = trial.run;
        run = program_.run(input_text(problem_, boards), limits, [&] { return go_on(); });
        const bool has_ended = run.end == Run::End::kExited || run.end == Run::End::kSignalled;
        if (!has_ended)
            run.output.resize(std::min(run.output.size(), right_size + kSpareBytesKept));
        trial.attempt.got = read_whole_text(Input::bytes(std::move(run.output)), SIZE_MAX);
        trial.finding = finding_of(trial, limits);
        return trial;
    }

    [[nodiscard]] Finding finding_of(const Trial& trial, const RunLimits& limits) const {
        const Run& run = trial.run;
        switch (run.end) {
            case Run::End::kOutOfTime:
                return {Verdict::kTimeLimit, message(Code::kProgramTooSlow, limits.seconds)};
            case Run::End::kTooMuchOutput:
                return {Verdict::kWrongAnswer,
                        message(Code::kProgramFloods, limits.output_bytes >> 20)};
            case Run::End::kSignalled: return {Verdict::kRuntimeError, cause_of_crash(run.code)};
            case Run::End::kExited: break;
        }
        if (run.code != 0) return {Verdict::kRuntimeError, message(Code::kProgramFailed, run.code)};
        return check_attempt(problem_, trial.attempt, options_.ignore_space);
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

    /// Many mistakes give the same answer on a tiny board, so other boards must tell them apart.
    std::vector<const Mistake*> name_mistakes(const Judgement& result, const Attempt& first) {
        std::vector<const Mistake*> mistakes =
            mistakes_giving(problem_, result.attempt, result.finding);
        rule_out(mistakes, problem_, first);
        for (std::int64_t index = 0; index < kInputsToNameMistake && !mistakes.empty(); ++index) {
            ++done_;
            const Trial trial = try_input(random(index));
            if (trial.run.end != Run::End::kExited || trial.run.code != 0) break;
            rule_out(mistakes, problem_, trial.attempt);
        }
        return mistakes;
    }

    const Problem& problem_;
    Program program_;
    const JudgeOptions& options_;
    std::int64_t done_ = 0;
    std::int64_t total_ = 0;
};

}  // namespace

Judgement judge_program(const Problem& problem, std::vector<std::string> program,
                        const JudgeOptions& options) {
    return Judge(problem, std::move(program), options).run();
}

}  // namespace sweepkit
