// sweepkit check.
#include "api/judging.h"
#include "judge/explain.h"
#include "judge/lines.h"
#include "judge/problem_input.h"
#include "support/format.h"
#include "support/unicode.h"
#include "sweepkit/internal/api/command_list.h"

namespace sweepkit::api {
namespace {

std::vector<Input> files_to_check(const Call& call) {
    const auto* const files =
        call.inputs().size() == 1 ? std::get_if<std::vector<Input>>(call.inputs().data()) : nullptr;
    if (files == nullptr || files->size() > 2) throw WrongCall(message(Code::kWrongInput, "check"));
    return *files;
}

Finding check_output(const Problem& problem, const Input& output, bool ignore_space,
                     Attempt& attempt) {
    attempt.expected = answer_text(problem, attempt.boards);
    attempt.got = read_whole_text(output, kMostJudgedBytes + (2 * attempt.expected.size()));
    Finding finding = check_attempt(problem, attempt, ignore_space);
    const std::vector<const Mistake*> mistakes = mistakes_giving(problem, attempt, finding);
    // The mistakes that explain the other boards too are the likelier.
    std::vector<const Mistake*> likelier = mistakes;
    rule_out(likelier, problem, attempt);
    finding.mistakes = phrases_of(likelier.empty() ? mistakes : likelier);
    return finding;
}

/// On a command line the reason goes where other messages about input go, and is not repeated.
Finding invalid_input(Call& call, const Error& error) {
    const Place& place = error.place();
    Finding finding{.verdict = Verdict::kInvalidInput, .line = place.line};
    if (call.display().as_text) call.report(error);
    if (!call.display().as_text || call.data_format() != DataFormat::kTable) {
        const std::string where =
            str_format("{}:{}:{}", printable(place.source), place.line, place.column);
        finding.reason = message(Code::kAboutFile, where, error.message());
    }
    return finding;
}

void run_check(Call& call) {
    const Problem& problem = find_problem(call.text("problem"));
    const std::vector<Input> files = files_to_check(call);
    const bool ignore_space = files.size() > 1 && call.flag("ignore_space");
    const std::string text = read_whole_text(files.front(), kMostJudgedBytes);
    Attempt attempt;
    Finding finding{Verdict::kValidInput};
    try {
        attempt.boards = read_problem_input(problem, text, files.front().name());
    } catch (const Error& error) {
        finding = invalid_input(call, error);
    }
    if (finding.verdict == Verdict::kValidInput && files.size() > 1)
        finding = check_output(problem, files.back(), ignore_space, attempt);

    give_verdict(call, verdict_of(problem, attempt, finding), [&](const TerminalOptions& options) {
        return explain(problem, attempt, finding, options);
    });
}

}  // namespace

Command check_command() {
    return {
        .name = "check",
        .summary = "Judge an output, or with none, whether the input keeps the problem's rules",
        .takes = Takes::kAnswer,
        .gives = Gives::kRecord,
        .shapes = describe_shapes<VerdictRecord>,
        .options = {problem_operand(), ignore_space_option(), format_option(), output_option(),
                    idle_threads_option()},
        .examples =
            "sweepkit check uva10189 tests/09.in my.out\n"
            "./solution < 01.in | sweepkit check p4961 01.in -\n"
            "sweepkit check kickstart new-test.in",
        .run = run_check,
    };
}

}  // namespace sweepkit::api
