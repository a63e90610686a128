// What testset, check and judge share.
#pragma once

#include <functional>
#include <string>

#include "api/call.h"
#include "judge/checker.h"
#include "report/shape.h"
#include "sweepkit/measure/measure.h"

namespace sweepkit::api {

Option problem_operand();
Option test_seed_option();
Option ignore_space_option();
/// Unlike the usual `-o`, it does not take the place of what is printed.
Option saving_option(std::string_view placeholder, std::string_view help);

/// The result of `check` and of `judge`.
struct VerdictRecord {
    Finding finding{};
    std::optional<BbbvParts> parts{};  ///< The parts of the right 3BV, where the answer is wrong.
    bool is_of_program = false;
    std::optional<std::string> input{};
    std::optional<std::string> errors{};
    std::optional<std::string> diagnosis{};
    std::int64_t passed = 0;
    std::optional<double> time_s{};
    std::optional<std::int64_t> memory_bytes{};
    std::string report{};
};

template <class Shape>
void declare_shape(Shape& shape, const VerdictRecord& record) {
    const Finding& finding = record.finding;
    const auto of = [](const auto& whole, auto part) {
        return whole ? std::optional(std::invoke(part, *whole)) : std::nullopt;
    };
    std::vector<std::string> mistakes;
    mistakes.reserve(finding.mistakes.size());
    std::vector<std::string> causes;
    for (const Message& mistake : finding.mistakes) {
        mistakes.push_back(mistake.code);
        causes.push_back(text_of(mistake));
    }
    shape.name("Verdict",
               "The verdict of `check` or `judge`. A member that does not apply is null.");
    shape.add("verdict",
              OneOf{name_of(finding.verdict),
                    "accepted wrong-answer presentation time-limit memory-limit runtime-error "
                    "compile-error valid-input invalid-input"},
              "What was found.");
    shape.add("reason", of(finding.reason, [](const Message& why) { return text_of(why); }),
              "The cause in words.");
    shape.add("code", of(finding.reason, &Message::code), "The code of the cause.");
    shape.add("values", of(finding.reason, &Message::values),
              "The values that the words are made from, by name.");
    shape.add("board", of(finding.board, [](std::size_t board) { return board + 1; }),
              "The board of the first fault, from 1.");
    shape.add("row", of(finding.cell, &Cell::row), "The row of the first wrong cell, from 0.");
    shape.add("col", of(finding.cell, &Cell::col), "The column of that cell, from 0.");
    shape.add("line", finding.line,
              "The fault's line in the output, or in an invalid input, from 1.");
    shape.add("openings", of(record.parts, &BbbvParts::openings), "The openings of the right 3BV.");
    shape.add("lone_numbers", of(record.parts, &BbbvParts::lone_numbers),
              "The lone numbers of the right 3BV.");
    shape.add("mistakes", mistakes, "The codes of the known mistakes that explain the fault.");
    shape.add_if(record.is_of_program, "causes", causes, "From `judge`: those mistakes in words.");
    shape.add_if(
        record.is_of_program, "diagnosis", record.diagnosis,
        "From `judge` of a source file: `file:line` and its fault, even if it is accepted.");
    shape.add_if(record.is_of_program, "input", record.input,
                 "From `judge`: the smallest input that fails.");
    shape.add("expected", finding.expected,
              "The right cell, 3BV or line. From `judge` it is the whole answer.");
    shape.add("got", finding.got,
              "What the output has there. From `judge` it is the whole output.");
    shape.add_if(
        record.is_of_program, "stderr", record.errors,
        "From `judge`: the end of the failing run's standard error, or the compiler's words.");
    shape.add_if(record.is_of_program, "passed", record.passed,
                 "From `judge`: the inputs passed before the first failure.");
    shape.add_if(record.is_of_program, "time_s", record.time_s,
                 "From `judge`: the longest run of an accepted program.");
    shape.add_if(record.is_of_program, "memory_bytes", record.memory_bytes,
                 "From `judge`: the most memory that an accepted program used.");
    shape.add("report", record.report, "All that the command prints for a person.");
}

VerdictRecord verdict_of(const Problem& problem, const Attempt& attempt, const Finding& finding);

/// A person gets the report, and a program the record with the report in it.
void give_verdict(Call& call, VerdictRecord record,
                  const std::function<std::string(const TerminalOptions&)>& report);

}  // namespace sweepkit::api
