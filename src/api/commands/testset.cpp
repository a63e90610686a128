// sweepkit testset.
#include "api/judging.h"
#include "api/output_form.h"
#include "api/table.h"
#include "io/file_set.h"
#include "io/files.h"
#include "judge/test_set.h"
#include "support/format.h"
#include "support/unicode.h"

namespace sweepkit::api {
namespace {

void save_test_set(Call& call, const Data::List& pairs) {
    const std::string path = call.text("output");
    std::vector<NamedFile> files;
    for (const Data& pair : pairs) {
        const auto& number = pair["number"].get<std::string>();
        files.push_back({number + ".in", pair["input"].get<std::string>()});
        files.push_back({number + ".ans", pair["answer"].get<std::string>()});
    }
    // Judges refuse an archive that has anything but the pairs.
    if (extension_of(path) == "zip") {
        write_zip(path, files);
        return;
    }
    std::string list;
    for (const Data& pair : pairs) {
        list += str_format("{}  {:<18} {}\n", pair["number"].get<std::string>(),
                           pair["name"].get<std::string>(), pair["catches"].get<std::string>());
    }
    // Each set has its list, so tests without one are somebody's own.
    for (const NamedFile& file :
         os::status(os::join(path, "cases.txt")) ? std::span<NamedFile>() : files) {
        if (os::status(os::join(path, file.name)))
            throw WrongCall(message("foreign-tests", printable(os::join(path, file.name))));
    }
    files.push_back({"cases.txt", list});
    write_folder(path, files);
    const std::string next = str_format("{}/{:02}.in", path, pairs.size() + 1);
    if (os::status(next)) call.front_end().note(message("older-tests-remain", printable(next)));
}

void run_testset(Call& call) {
    const Problem& problem = find_problem(call.text("problem"));
    const bool as_text = call.display().as_text;
    if (!call.writes_file() && (as_text || call.is_given("output")))
        throw WrongCall(message("no-test-folder"));
    Data::List pairs;
    for (const TestCase& test : test_set(problem, *call.get<std::uint64_t>("seed"))) {
        pairs.emplace_back(Data::Object{{"number", str_format("{:02}", pairs.size() + 1)},
                                        {"name", test.name},
                                        {"catches", test.catches},
                                        {"input", input_text(problem, test.boards)},
                                        {"answer", answer_text(problem, test.boards)}});
    }
    if (call.writes_file()) save_test_set(call, pairs);
    for (const Data& pair : pairs) {
        const auto& members = pair.get<Data::Object>();
        call.give(as_text ? Data::Object(members.begin(), members.end() - 2) : members);
    }
}

}  // namespace

Command testset_command() {
    return {
        .name = "testset",
        .summary = "Make a problem's test inputs and answers, aimed at common faults",
        .takes = Takes::kNothing,
        .gives = Gives::kRecords,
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
