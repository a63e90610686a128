// What `-o` may replace, and what it must leave as it is.
#include "cli_fixture.h"
#include "replay_files.h"
#include "speller.h"

namespace sweepkit::test {
namespace {

std::string saved_game(std::uint64_t seed) {
    return avf_file(simulated_game(generate_board({{8, 8, 10}, seed}), 1, 100));
}

TEST_F(Cli, AnInputIsNeverTheOutputUnderAnyName) {
    expect_output("mkdir f; cp a.txt f/a.txt; ln -s a.txt soft; ln a.txt hard; ln -s f g", "");
    const std::string before = run("cat a.txt f/a.txt; ls -AR").out;
    for (const std::string call :
         {"stats a.txt -o a.txt", "3bv a.txt -o ./a.txt", "3bv a.txt -o soft", "3bv soft -o a.txt",
          "stats hard -o a.txt", "stats f -o f/a.txt", "stats g -o f/../f/a.txt",
          "3bv -o a.txt < a.txt", "3bv b.txt a.txt -o a.txt", "clicks a.txt -o a.txt"}) {
        expect_failure("sweepkit " + call, 2, "is one of the inputs");
        expect_output("cat a.txt f/a.txt; ls -AR", before);
    }
    // The table of the last run is in the folder, but is no input.
    for (int time = 0; time < 2; ++time) {
        EXPECT_EQ(run("sweepkit stats f -o f/table.csv").status, 0);
        EXPECT_THAT(run("cat f/table.csv").out, HasSubstr("f/a.txt"));
    }
}

TEST_F(Cli, AFileIsConvertedInPlaceOnlyIfNothingIsLost) {
    expect_output("sweepkit convert a.txt --to grid -o a.txt; cat a.txt", "*..\n..*\n");
    folder.add("titled.txt", "# My first win\n*..\n..*\n");
    folder.add("game", saved_game(1));
    folder.add("start", R"({"board":[[-1,1,0]],"start":[0,2]})");
    for (const std::string call : {"titled.txt --to grid -o titled.txt", "game --to grid -o game",
                                   "game --to rawvf -o game", "start --to grid -o start"}) {
        expect_failure("sweepkit convert " + call, 2, "is one of the inputs");
    }
}

TEST_F(Cli, AWildcardAfterTheOutputFlagCostsNoFile) {
    folder.add("1.avf", saved_game(1));
    folder.add("2.avf", saved_game(2));
    expect_output("mkdir f; cp a.txt b.txt f", "");
    const std::string before = run("cksum *.avf f/*").out;
    expect_failure("sweepkit stats -o *.avf", 2, "1.avf");
    expect_failure("sweepkit stats -o f/*.txt", 2, "f/a.txt looks like the first of the inputs");
    expect_failure("sweepkit 3bv -o f/*.txt", 2, "f/a.txt looks like the first of the inputs");
    expect_output("cksum *.avf f/*", before);
    for (int time = 0; time < 2; ++time) expect_output("sweepkit 3bv -o f/out.txt f/a.txt", "");
}

TEST_F(Cli, AnOutputIsOfTheFormThatItsExtensionSays) {
    for (const std::string call :
         {"stats a.txt -o x.avf", "stats a.txt -o x.zip", "3bv a.txt -o x.PNG",
          "show a.txt -o x.jpg", "convert a.txt --to grid -o x.xlsx"}) {
        expect_failure("sweepkit " + call, 2, "does not write .");
    }
    expect_output("ls", "a.txt\nb.txt\nbad.txt\n");
}

TEST_F(Cli, ARunThatEndsEarlyKeepsItsPartBesideTheFile) {
    const std::string endless = " --level expert --seed 1 --count 1e12 --time-limit 0.01 -o ";
    for (const auto& [command, extension] : {std::pair{"generate", ".txt"}, {"sample", ".csv"}}) {
        const std::string file = std::string(command) + extension;
        const std::string call = join({"sweepkit", command, endless, file}, " ");
        folder.add(file, "old");
        for (const std::string part : {".partial", ".partial-2"}) {
            const Result result = run(call);
            EXPECT_EQ(result.status, 1);
            EXPECT_THAT(result.err, HasSubstr(command + part + extension));
            EXPECT_GT(read_file(folder.path(command + part + extension)).size(), 100);
        }
        EXPECT_EQ(read_file(folder.path(file)), "old");
    }
    EXPECT_EQ(run("sweepkit generate" + endless + "new.txt").status, 1);
    expect_output("ls new*", "new.txt\n");
}

TEST_F(Cli, ATestSetReplacesOnlyAnEarlierOne) {
    expect_output("mkdir mine; echo my own > mine/01.in", "");
    expect_failure("sweepkit testset p2670 -o mine", 2, "not from an earlier test set");
    expect_output("cat mine/*", "my own\n");
    for (int time = 0; time < 2; ++time) EXPECT_EQ(run("sweepkit testset p2670 -o set").status, 0);
}

}  // namespace
}  // namespace sweepkit::test
