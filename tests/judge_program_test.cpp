// The judge kit from a shell, with programs that are right, wrong and ill-mannered.
#include <nlohmann/json.hpp>

#include "cli_fixture.h"
#include "judge/problem_input.h"

namespace sweepkit::test {
namespace {

class Judging : public Cli {
  protected:
    [[nodiscard]] nlohmann::json judged(const std::string& arguments) const {
        const Result result = run("sweepkit judge --format json " + arguments);
        nlohmann::json record = nlohmann::json::parse(result.out);
        EXPECT_EQ(result.status, record["verdict"] == "accepted" ? 0 : 1) << arguments;
        return record;
    }

    static std::string solution(std::string_view problem, std::string_view fault = "") {
        return std::string(problem) + " -- '" SWEEPKIT_SOLUTION "' " + std::string(problem) + ' ' +
               std::string(fault);
    }

    /// Prints the processes of the file `pids` that still run after a moment.
    static constexpr const char* kSurvivors = R"(
        test -s pids || echo none started
        for pid in $(cat pids); do
            for try in 1 2 3 4 5 6 7 8 9 10; do
                grep -qs '^State:.[RSD]' /proc/$pid/status || continue 2
                sleep 0.2
            done
            echo $pid; kill $pid
        done)";
};

TEST_F(Judging, ARightProgramPassesEveryProblem) {
    for (const Problem& problem : problems()) {
        const nlohmann::json record = judged("--count 20 " + solution(problem.name));
        EXPECT_EQ(record["verdict"], "accepted") << record["report"];
        EXPECT_GE(record["passed"], 32);
        EXPECT_TRUE(record["input"].is_null());
    }
}

TEST_F(Judging, EachWrongProgramEndsOnASmallBoardWithItsMistake) {
    struct Wrong {
        const char* problem;
        const char* fault;
        const char* verdict;
        std::int64_t most_cells;
        const char* mistake = nullptr;
    };
    for (const Wrong& wrong : {
             Wrong{"p4961", "side-joins", "wrong-answer", 16, "joins-by-sides"},
             Wrong{"kickstart", "side-joins", "wrong-answer", 16, "joins-by-sides"},
             Wrong{"p4961", "side-flood", "wrong-answer", 9, "floods-by-sides"},
             Wrong{"p2670", "side-hints", "wrong-answer", 4, "hints-by-sides"},
             Wrong{"swea", "eight", "wrong-answer", 9, "loses-eights"},
             Wrong{"abc075b", "eight", "wrong-answer", 9, "loses-eights"},
             Wrong{"underscore", "eight", "wrong-answer", 81, "loses-eights"},
             Wrong{"p4961", "shared", "wrong-answer", 9, "shared-number-twice"},
             Wrong{"lanqiao549", "wraps", "wrong-answer", 2, "wraps-at-edges"},
             Wrong{"p4961", "swapped", "wrong-answer", 6, "swaps-rows-and-columns"},
             Wrong{"uva10189", "old-mines", "wrong-answer", 9, "keeps-old-mines"},
             Wrong{"kickstart", "running-total", "wrong-answer", 2, "running-total"},
             Wrong{"swea", "all-mines", "wrong-answer", 1},
             Wrong{"underscore", "no-boards", "wrong-answer", 0},
             Wrong{"uva10189", "empty-line", "presentation", 1},
             Wrong{"uva10189", "end-space", "presentation", 1},
             Wrong{"p2670", "one-cell", "runtime-error", 1},
             Wrong{"p2670", "largest", "runtime-error", 100},
         }) {
        SCOPED_TRACE(std::string(wrong.problem) + ' ' + wrong.fault);
        const nlohmann::json record = judged(solution(wrong.problem, wrong.fault));
        ASSERT_EQ(record["verdict"], wrong.verdict);
        const Problem& problem = find_problem(wrong.problem);
        const Boards boards = read_problem_input(problem, record["input"].get<std::string>(), "");
        EXPECT_LE(cells_of(boards), wrong.most_cells) << record["input"];
        EXPECT_EQ(record["expected"], answer_text(problem, boards));
        EXPECT_NE(record["got"], record["expected"]);
        if (wrong.mistake != nullptr) {
            EXPECT_EQ(record["mistakes"], nlohmann::json::array({wrong.mistake}));
        }
    }
}

/// These need a large input, and a count past 16 bits would take long to shrink.
TEST_F(Judging, TheTestSetCatchesFaultsOfSize) {
    const auto caught_by = [&](const std::string& problem, const std::string& fault) {
        return run("p=" + problem + "; sweepkit testset $p -o $p >/dev/null\n" +
                   "while read -r number name rest; do\n  '" SWEEPKIT_SOLUTION "' $p " + fault +
                   " <$p/$number.in | cmp -s - $p/$number.ans || echo $name\ndone <$p/cases.txt")
            .out;
    };
    EXPECT_EQ(caught_by("kickstart", "16-bits"), "past-16-bits\n");
    EXPECT_EQ(caught_by("uva10189", "16-bits"), "past-16-bits\n");
    EXPECT_EQ(caught_by("swea", "short-queue"), "deepest-flood\n");
    EXPECT_THAT(judged(solution("swea", "short-queue"))["report"].get<std::string>(),
                HasSubstr("101x101, with 0 mines.\nIt takes a large opening"));
}

TEST_F(Judging, IllManneredProgramsGetVerdicts) {
    EXPECT_EQ(judged("p4961 --time-limit 0.2 -- sleep 600")["verdict"], "time-limit");
    EXPECT_EQ(judged("p4961 --time-limit 0.2 -- sh -c 'exec <&- >&- 2>&-; sleep 600'")["verdict"],
              "time-limit");
    EXPECT_EQ(judged("p4961 --time-limit 0.2 -- sh -c 'yes >&2'")["verdict"], "time-limit");
    const nlohmann::json flood = judged("p4961 -- yes");
    EXPECT_EQ(flood["verdict"], "wrong-answer");
    EXPECT_LT(flood["got"].get<std::string>().size(), 2000U);
    EXPECT_EQ(judged("p4961 -- true")["got"], "");
    const nlohmann::json crash = judged("p4961 -- sh -c 'echo 1; echo oops >&2; kill -SEGV $$'");
    EXPECT_EQ(crash["verdict"], "runtime-error");
    EXPECT_EQ(crash["stderr"], "oops\n");
    EXPECT_EQ(judged("p4961 -- sh -c 'echo 1; exit 3'")["reason"],
              "the program exited with status 3");
    EXPECT_THAT(run("sweepkit judge p4961 -- printf '\\033[2J\\377'").out,
                testing::AllOf(HasSubstr("\\x1b[2J\\xff"), testing::Not(HasSubstr("\x1b"))));
}

TEST_F(Judging, NothingThatAProgramStartsIsLeft) {
    folder.add("parent",
               R"(sleep 600 & echo $! >>pids; env -i setsid sleep 600 & echo $! >>pids; "$@")");
    const std::string judge = "rm -f pids; sweepkit judge p4961 ";
    expect_output(judge + "-- sh parent echo 7 >/dev/null" + kSurvivors, "");
    expect_output(judge + "--time-limit 0.5 -- sh parent wait >/dev/null" + kSurvivors, "");
    // A program's parent is the reaper, whose own is sweepkit.
    folder.add("killer", R"sh(env -i setsid sleep 600 & echo $! $$ >>pids; sleep 0.2
                              kill -$1 $(cut -d' ' -f4 /proc/$PPID/stat); wait)sh");
    folder.add("rebel", "sleep 600 & echo $! $$ >>pids; sleep 0.2; kill -KILL $PPID; wait");
    expect_output(judge + "-- sh rebel >/dev/null" + kSurvivors, "");
    expect_output(judge + "-- sh killer INT; echo $?" + kSurvivors, "130\n");
    expect_output("exec 2>/dev/null; " + judge + "-- sh killer KILL" + kSurvivors, "");
}

TEST_F(Judging, TheProgramsWordsReachItAsTheyAre) {
    EXPECT_EQ(judged("p4961 -- printf '%s|' '$HOME; x' '[a,b]' --seed -- ''")["got"],
              "$HOME; x|[a,b]|--seed|--||");
    expect_failure("sweepkit judge p4961 -- ./missing", 1, "cannot run './missing': No such file");
    expect_failure("sweepkit judge p4961 -- ./a.txt", 1, "it is not executable");
    expect_failure("sweepkit judge p4961 -- a.txt", 1, "write './a.txt'");
    expect_failure("echo 'touch ran' >s; chmod +x s; sweepkit judge p4961 -- ./s || ls ran", 2,
                   "nor a script that begins with '#!'");
    expect_failure("sweepkit judge p4961 -- 'python3 a.py'", 1, "no shell splits it");
    expect_failure("sweepkit judge p4961", 2, "judge needs PROGRAM");
    expect_failure("sweepkit judge -- true", 2, "judge needs PROBLEM: one of p4961, ");
    expect_failure("sweepkit judge p1 -- true", 2, "unknown problem 'p1'");
}

TEST_F(Judging, OnlyAFailingInputIsSaved) {
    expect_output(
        "sweepkit judge -o x.json " + solution("p2670", "eight") + " | head -1; cat x.json",
        "wrong-answer: board 1: row 1, column 1 is '0', expected '8' (line 2 of the output)\n"
        "3 3\n***\n*?*\n***\n");
    expect_output("sweepkit judge -o a.txt --count 1 --ignore-space " +
                      solution("uva10189", "end-space") + " >/dev/null && sweepkit 3bv a.txt",
                  "4\n");
    expect_failure("sweepkit judge p4961 -o no/x -- touch ran || ls ran", 2,
                   "cannot write to no/x");
}

TEST_F(Judging, TestsetWritesPairsAndTheirList) {
    expect_output(
        "sweepkit testset p2670 -o new/set --seed 3 --format csv | head -2\n"
        "cat new/set/01.in new/set/01.ans; ls new/set | wc -l; wc -l <new/set/cases.txt",
        "number,name,catches\n01,one-cell,loops and borders that need a second cell\n"
        "1 1\n?\n0\n39\n19\n");
    EXPECT_THAT(run("sweepkit testset underscore -o new/set").err,
                HasSubstr("new/set/14.in and any after it are not of this set"));
    expect_failure("sweepkit testset p2670", 2, "give a folder or a .zip");
    expect_failure("sweepkit testset p2670 -o a.txt", 1, "cannot write to a.txt");
}

TEST_F(Judging, CheckGivesVerdictsAndValidates) {
    expect_output("echo 4 | sweepkit check p4961 a.txt -", "accepted\n");
    expect_output("sweepkit check lanqiao549 a.txt", "valid-input\n");
    const Result wrong =
        run("echo '9 2 1\n1 3 9' | sweepkit check lanqiao549 a.txt - --format json");
    EXPECT_EQ(wrong.status, 1);
    EXPECT_THAT(wrong.out, testing::AllOf(StartsWith(R"({"verdict":"wrong-answer",)"),
                                          HasSubstr(R"("board":1,"row":1,"col":1,)"),
                                          HasSubstr(R"("expected":"2","got":"3")")));
    EXPECT_THAT(run("echo 0 | sweepkit check p4961 a.txt -").out,
                testing::AllOf(HasSubstr("3BV 4 = 0 openings + 4 lone numbers"),
                               HasSubstr("only the openings are counted")));
    const Result invalid = run("sweepkit check p4961 bad.txt a.txt");
    EXPECT_EQ(invalid.status, 1);
    EXPECT_EQ(invalid.out, "invalid-input\n");
    EXPECT_EQ(invalid.err, "bad.txt:3:3: unexpected '!', expected '0' or '1'\n");
    expect_failure("sweepkit check p4961 a.txt missing", 1, "missing: cannot open");
    expect_failure("sweepkit check p4961 - -", 2, "only one of INPUT and OUTPUT");
    expect_failure("sweepkit check p4961", 2, "its INPUT");
}

}  // namespace
}  // namespace sweepkit::test
