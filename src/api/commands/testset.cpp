// sweepkit testset.
#include "api/judging.h"
#include "io/file_names.h"
#include "io/file_set.h"
#include "io/files.h"
#include "judge/test_set.h"
#include "support/format.h"
#include "support/unicode.h"
#include "sweepkit/internal/api/command_list.h"

namespace sweepkit::api {
namespace {

struct TestPair {
    std::string number{};
    std::string name{};
    std::string catches{};
    std::string input{};
    std::string answer{};
    bool with_texts = true;
};

template <class Shape>
void declare_shape(Shape& shape, const TestPair& pair) {
    shape.name("TestPair",
               "One test of a set. The command line leaves out `input` and `answer`, which go to "
               "the files.");
    shape.add("number", pair.number, "The name of its two files, such as 01.");
    shape.add("name", pair.name, "A short name for the test.");
    shape.add("catches", pair.catches, "The fault that the test is aimed at.");
    if (!pair.with_texts) return;
    shape.add("input", pair.input, "The problem's input.");
    shape.add("answer", pair.answer, "The right output.");
}

void save_test_set(Call& call, const std::vector<TestPair>& pairs) {
    const std::string path = call.text("output");
    std::vector<NamedFile> files;
    for (const TestPair& pair : pairs) {
        files.push_back({pair.number + ".in", pair.input});
        files.push_back({pair.number + ".ans", pair.answer});
    }
    // Judges refuse an archive that has anything but the pairs.
    if (extension_of(path) == "zip") {
        write_zip(path, files);
        return;
    }
    std::string list;
    for (const TestPair& pair : pairs) {
        list += str_format("{}  {:<18} {}\n", pair.number, pair.name, pair.catches);
    }
    // Each set has its list, so tests without one are somebody's own.
    for (const NamedFile& file :
         os::status(os::join(path, "cases.txt")) ? std::span<NamedFile>() : files) {
        if (os::status(os::join(path, file.name)))
            throw WrongCall(message(Code::kForeignTests, printable(os::join(path, file.name))));
    }
    files.push_back({"cases.txt", list});
    write_folder(path, files);
    const std::string next = str_format("{}/{:02}.in", path, pairs.size() + 1);
    if (os::status(next)) call.front_end().note(message(Code::kOlderTestsRemain, printable(next)));
}

void run_testset(Call& call) {
    const Problem& problem = find_problem(call.text("problem"));
    const bool as_text = call.display().as_text;
    if (!call.writes_file() && (as_text || call.is_given("output")))
        throw WrongCall(message(Code::kNoTestFolder));
    std::vector<TestPair> pairs;
    for (const TestCase& test : test_set(problem, *call.get<std::uint64_t>("seed"))) {
        pairs.push_back({str_format("{:02}", pairs.size() + 1), std::string(test.name),
                         std::string(test.catches), input_text(problem, test.boards),
                         answer_text(problem, test.boards), !as_text});
    }
    if (call.writes_file()) save_test_set(call, pairs);
    for (const TestPair& pair : pairs) call.give(data_of(pair));
}

}  // namespace

Command testset_command() {
    return {
        .name = "testset",
        .summary = "Make a problem's test inputs and answers, aimed at common faults",
        .takes = Takes::kNothing,
        .gives = Gives::kRecords,
        .shapes = describe_shapes<TestPair>,
        .options = {problem_operand(), test_seed_option(),
                    saving_option("DIR", "Write NN.in and NN.ans into this folder, or a .zip"),
                    format_option(), idle_threads_option()},
        .examples =
            "sweepkit testset uva10189 -o tests --seed 7\n"
            "sweepkit testset p4961 -o set.zip",
        .run = run_testset,
    };
}

}  // namespace sweepkit::api
