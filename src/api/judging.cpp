#include "api/judging.h"

#include "sweepkit/measure/measure.h"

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

Data::Object record_of(const Problem& problem, const Attempt& attempt, const Finding& finding) {
    const auto count = [&](bool is_known, std::int64_t value) {
        return is_known ? Data(value) : Data();
    };
    const Cell cell = finding.cell.value_or(Cell{});
    const std::size_t board = finding.board.value_or(0);
    const bool is_sum = finding.is_wrong_value && !problem.wants_hints();
    const BbbvParts parts = is_sum ? bbbv_parts(attempt.boards[board]) : BbbvParts();
    Data::List mistakes;
    for (const Mistake* mistake : finding.mistakes)
        mistakes.emplace_back(message(phrase_of(*mistake)).code);
    return {{"verdict", name_of(finding.verdict)},
            {"reason", finding.reason ? Data(text_of(*finding.reason)) : Data()},
            {"code", finding.reason ? Data(finding.reason->code) : Data()},
            {"values", finding.reason ? finding.reason->values : Data()},
            {"board", finding.board ? Data(board + 1) : Data()},
            {"row", count(finding.cell.has_value(), cell.row)},
            {"col", count(finding.cell.has_value(), cell.col)},
            {"line", finding.line},
            {"openings", count(is_sum, parts.openings)},
            {"lone_numbers", count(is_sum, parts.lone_numbers)},
            {"mistakes", std::move(mistakes)}};
}

void give_verdict(Call& call, const Finding& finding, Data::Object record,
                  const std::function<std::string(const TerminalOptions&)>& report) {
    if (finding.verdict != Verdict::kAccepted && finding.verdict != Verdict::kValidInput)
        call.front_end().mark_failure();
    if (call.display().as_text && call.data_format() == DataFormat::kTable) {
        call.write(report(call.display().terminal));
        if (finding.verdict == Verdict::kPresentation)
            call.front_end().note(message("space-alone"));
        return;
    }
    record.emplace_back("report", report({}));
    call.give(std::move(record));
}

}  // namespace sweepkit::api
