// sweepkit judge.
#include "api/judging.h"
#include "io/files.h"
#include "judge/build.h"
#include "judge/explain.h"
#include "support/unicode.h"
#include "sweepkit/internal/api/command_list.h"
#include "sweepkit/io/output_file.h"

namespace sweepkit::api {
namespace {

/// A script that is named by a path and names its own interpreter is run as it is. A word with a
/// space that names no file is a whole command, which gets its own error.
bool is_to_be_built(const std::string& word) {
    const auto has = [&](char letter) { return word.find(letter) != std::string::npos; };
    if (!is_source_file(word) || (has(' ') && !os::status(word))) return false;
    return !has('/') || !is_script(word);
}

/// A lone source file is built, and the words after `--` are run as they are.
Judgement judge_words(const Problem& problem, std::vector<std::string> words,
                      const JudgeOptions& options) {
    if (words.size() == 1 && is_to_be_built(words.front()))
        return judge_source(problem, words.front(), options);
    if (words.size() > 1 && words.front() == "--") words.erase(words.begin());
    return judge_program(problem, std::move(words), options);
}

void run_judge(Call& call) {
    const Problem& problem = find_problem(call.text("problem"));
    const std::string path = call.text("output");
    if (call.is_given("output") && !call.writes_file())
        throw WrongCall(message(Code::kNoFileToSave));
    // A file that cannot be written is refused before the work.
    if (!path.empty()) (void)OutputFile(path);
    for (const std::string& word : call.names("program")) {
        if (os::are_same(word, path))
            throw WrongCall(message(Code::kOutputIsInput, printable(path)));
    }
    const Judgement judgement =
        judge_words(problem, call.names("program"),
                    {.seed = *call.get<std::uint64_t>("seed"),
                     .random_inputs = *call.get<std::int64_t>("count"),
                     .time_limit = call.get<double>("time_limit"),
                     .memory_limit = *call.get<std::int64_t>("memory_limit"),
                     .ignore_space = call.flag("ignore_space"),
                     .progress = call.progress()});

    const Attempt& attempt = judgement.attempt;
    const Verdict verdict = judgement.finding.verdict;
    const bool has_failed = verdict != Verdict::kAccepted && verdict != Verdict::kCompileError;
    const std::string input = input_text(problem, attempt.boards);
    const auto text = [&](std::string_view content) {
        return has_failed ? std::optional(printable(content, "\n\t")) : std::nullopt;
    };
    VerdictRecord record = verdict_of(problem, attempt, judgement.finding);
    record.is_of_program = true;
    record.input = text(input);
    record.finding.expected = text(attempt.expected);
    record.finding.got = text(attempt.got);
    if (verdict == Verdict::kAccepted) {
        record.time_s = judgement.most_seconds;
        record.memory_bytes = judgement.most_memory;
    } else {
        record.errors = printable(judgement.errors, "\n\t");
    }
    if (judgement.diagnosis) record.diagnosis = text_of(*judgement.diagnosis);
    record.passed = judgement.passed;
    if (has_failed && !path.empty()) {
        OutputFile file(path);
        file.write(input);
        file.commit();
    }
    give_verdict(call, std::move(record), [&](const TerminalOptions& options) {
        return explain(problem, judgement, options);
    });
}

}  // namespace

Command judge_command() {
    return {
        .name = "judge",
        .summary = "Run a source file or a program on a problem, and find why it fails",
        .takes = Takes::kNothing,
        .gives = Gives::kRecord,
        .shapes = describe_shapes<VerdictRecord>,
        .options = {problem_operand(),
                    {.name = "program",
                     .type = Type::kWords,
                     .help = "A source file in C, C++, Python, Java, Rust or Go, or a program and "
                             "its arguments",
                     .placeholder = "PROGRAM",
                     .operand = true},
                    test_seed_option(),
                    {.name = "count",
                     .type = Type::kWhole,
                     .help = "The random inputs to try after the test set",
                     .placeholder = "N",
                     .by_default = JudgeOptions().random_inputs},
                    {.name = "time_limit",
                     .type = Type::kTimeLimit,
                     .help =
                         "The time for each run, in place of 3 s and 1 s for every 30,000 cells",
                     .placeholder = "SECONDS"},
                    {.name = "memory_limit",
                     .type = Type::kMemoryLimit,
                     .help = "The memory for each run, all of which its stack may take",
                     .placeholder = "MIB",
                     .by_default = JudgeOptions().memory_limit},
                    ignore_space_option(),
                    saving_option("FILE", "Save the smallest input that fails"),
                    format_option(),
                    idle_threads_option()},
        .examples =
            "sweepkit judge p4961 solution.cpp\n"
            "sweepkit judge p4961 --memory-limit 125 -- ./solution\n"
            "sweepkit judge uva10189 -o failing.in -- python3 solution.py",
        .run = run_judge,
        .details =
            "The program runs with your own rights and in no sandbox, so judge only what you "
            "trust.",
    };
}

}  // namespace sweepkit::api
