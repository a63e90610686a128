#include "api/judging.h"

namespace sweepkit::api {

Option problem_operand() {
    return {.name = "problem",
            .type = Type::kChoice,
            .help = "The judge's problem",
            .placeholder = "PROBLEM",
            .choices =
                [] {
                    std::vector<Choice> choices;
                    for (const Problem& problem : problems())
                        choices.push_back({problem.name, std::string(problem.summary), "Problems"});
                    return choices;
                },
            .operand = true};
}

Option test_seed_option() {
    return {.name = "seed",
            .type = Type::kSeed,
            .help = "The same seed gives the same inputs",
            .placeholder = "N",
            .by_default = Data::seed(0),
            .positional = true};
}

Option ignore_space_option() {
    return {"ignore_space", Type::kFlag, "Accept an answer that differs in white space alone"};
}

Option saving_option(std::string_view placeholder, std::string_view help) {
    Option option = output_option(help);
    option.type = Type::kPath;
    option.placeholder = placeholder;
    option.shell_only = false;
    return option;
}

VerdictRecord verdict_of(const Problem& problem, const Attempt& attempt, const Finding& finding) {
    if (!finding.is_wrong_value || problem.wants_hints()) return {finding};
    return {finding, bbbv_parts(attempt.boards[finding.board.value_or(0)])};
}

void give_verdict(Call& call, VerdictRecord record,
                  const std::function<std::string(const TerminalOptions&)>& report) {
    const Finding& finding = record.finding;
    if (finding.verdict != Verdict::kAccepted && finding.verdict != Verdict::kValidInput)
        call.front_end().mark_failure();
    if (call.display().as_text && call.data_format() == DataFormat::kTable) {
        call.write(report(call.display().terminal));
        if (finding.verdict == Verdict::kPresentation)
            call.front_end().note(message(Code::kSpaceAlone));
        return;
    }
    record.report = report({});
    call.give(data_of(record));
}

}  // namespace sweepkit::api
