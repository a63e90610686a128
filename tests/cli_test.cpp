// The program, run from a shell.
#include "cli_fixture.h"

namespace sweepkit::test {
namespace {

TEST_F(Cli, AnswersFromFilesPipesFoldersAndLinks) {
    expect_output("sweepkit 3bv a.txt", "4\n");
    expect_output("sweepkit 3bv <a.txt", "4\n");
    expect_output("cat a.txt | sweepkit 3bv b.txt - --threads 2", "1\n1\n4\n");
    expect_output("cat a.txt | sweepkit hints", "9 2 1\n1 2 9\n");
    expect_output("sweepkit hints a.txt b.txt", "9 2 1\n1 2 9\n\n000\n\n*10\n");
    expect_output("sweepkit hints a.txt --to grid", "*21\n12*\n");
    expect_output("sweepkit 3bv --to kickstart b.txt", "Case #1: 1\nCase #2: 1\n");
    expect_output("sweepkit 3bv --to swea a.txt", "#1 4\n");
    expect_output("sweepkit 3bv \"$(sweepkit convert a.txt --to link)\"", "4\n");
    expect_output("sweepkit convert a.txt --to mbf | sweepkit convert --to grid", "*..\n..*\n");
    expect_output("echo 0 | sweepkit hints", "");
    expect_output("echo 0 | sweepkit 3bv --from matrix", "1\n");
    expect_output("rm bad.txt; sweepkit stats --fields source,bbbv . --format csv",
                  "source,bbbv\n./a.txt,4\n./b.txt,1\n./b.txt,1\n");
}

TEST_F(Cli, Clicks) {
    folder.add("c.txt", "...\n.*.\n...\n");
    expect_output("sweepkit clicks c.txt --fields source,bbbv,clicks,proved,plan",
                  "source  bbbv  clicks  proved\n"
                  "c.txt      8       5    true\n"
                  "    1. left  1,0        2. flag  1,1        3. chord 1,0        4. chord 0,1\n"
                  "    5. left  2,2\n");
    expect_output("sweepkit clicks b.txt --format csv --fields clicks,plan",
                  "clicks,plan\n"
                  R"(1,"[{""action"":""left"",""row"":0,""col"":0}]")"
                  "\n"
                  R"(1,"[{""action"":""left"",""row"":0,""col"":2}]")"
                  "\n");
    expect_output("sweepkit clicks c.txt --to link | grep '&c=' | sweepkit 3bv", "8\n");
    expect_output("sweepkit clicks c.txt -o p.svg; grep -c '5 clicks, the fewest possible<' p.svg",
                  "2\n");
    expect_output(
        "sweepkit generate --rows 80 --cols 80 --mines 1400 --seed 1 |"
        "sweepkit clicks --time-limit 0.05 --format csv --fields proved",
        "proved\nfalse\n");
    expect_output(
        "sweepkit generate --level beginner --seed 1 --efficiency 150 --count 2 |"
        "sweepkit stats --format csv --fields efficiency",
        "efficiency\n150\n150\n");
    expect_failure("sweepkit generate --rows 257 --cols 256 --mines 1 --seed 1 | sweepkit clicks",
                   1, "<stdin>: a 257x256 board is past the limit of 65536 cells");
    expect_failure("sweepkit clicks c.txt --time-limit 0", 2, "seconds above 0");
    expect_failure("sweepkit clicks c.txt --memory-limit lots", 2, "MiB above 0");
}

TEST_F(Cli, APositionIsShownGradedAndFitted) {
    folder.add("p.txt", "?2???\n????1\n3????\n??13?\n0????\n");
    expect_output("cat p.txt | sweepkit show | tail -1", "5x5; 19 covered cells\n");
    expect_output("sweepkit convert p.txt --to svg | grep -c '<title>5x5</title>'", "1\n");
    expect_output("sweepkit stats p.txt --fields rows,bbbv,difficulty --format csv | cut -d, -f1,2",
                  "rows,bbbv\n5,\n");
    expect_output("sweepkit solve \"$(sweepkit convert p.txt --to puzzlink)\" | tail -2",
                  "5x5; by the hints alone; just one layout fits\n13 safe cells, 6 sure mines\n");
    expect_output("sweepkit generate --fits - --mines 6 --seed 1 <p.txt",
                  ".....\n**...\n.*..*\n....*\n....*\n");
    expect_failure("sweepkit generate --fits p.txt --mines 7", 1, "impossible with 7 mines");
    expect_failure("sweepkit generate --fits p.txt --level expert", 2, "either --fits or --level");
    expect_failure("sweepkit generate --fits p.txt --mines 6 -o p.txt", 2, "p.txt");
    // A board with a slip is still told as that.
    expect_failure("printf '*2.\\n11.\\n' | sweepkit show", 1, "<stdin>:1:2");
    expect_failure("sweepkit show bad.txt", 1, "bad.txt:3:3");
}

TEST_F(Cli, Puzzles) {
    expect_output(
        "sweepkit puzzle --seed 1 --difficulty hard | sweepkit stats --fields difficulty --format "
        "csv",
        "difficulty\nhard\n");
    expect_output(
        "sweepkit solve \"$(sweepkit puzzle --seed 1 --difficulty evil --to link)\" --format json "
        "| grep -c '\"unique\":true'",
        "1\n");
    expect_output(
        "sweepkit puzzle --seed 1 --pattern count | sweepkit solve --next --format csv | grep -c "
        "'^count'",
        "1\n");
    expect_output(
        "sweepkit puzzle --seed 1 --count 5 -o sheet.pdf && grep -c '/Type /Page ' sheet.pdf",
        "3\n");
    expect_output("sweepkit puzzle --seed 1 -o sheet.svg && grep -c '>Solutions<' sheet.svg",
                  "1\n");
    expect_failure("sweepkit puzzle --pattern hole --to link", 2, "cannot hold");
    expect_output("sweepkit solve 5x4:0,2,ma7253 | tail -1",
                  "From its first click, this game needs no guess.\n");
    expect_output("sweepkit solve 3x2:0,0,u20 | tail -1",
                  "From its first click, this game needs a guess.\n");
}

TEST_F(Cli, Solve) {
    expect_output(
        "echo 'F1?' | sweepkit solve --mines 1 --format json",
        R"({"rows":1,"cols":3,"mines":1,"probabilities":[[0.5,null,0.5]],"safe":[],"sure_mines":[],"unique":false})"
        "\n");
    expect_output("echo 'F1?' | sweepkit solve --mines 1 --trust-flags | grep '^s'",
                  "safe:       0,2\nsure mines: 0,0\n");
    expect_output("echo '?1?' | sweepkit solve --mines 1 -o m.svg; grep -o '>50%<' m.svg",
                  ">50%<\n>50%<\n");
    expect_failure("echo '?3?' | sweepkit solve --mines 1", 1,
                   "<stdin>: the position is impossible: the hint 3 at 0,1");
    expect_failure("sweepkit solve a.txt b.txt", 2, "one position");
}

TEST_F(Cli, NoGuessBoardsReportTheirStart) {
    const Result result = run("sweepkit generate --level expert --no-guess --seed 1");
    EXPECT_EQ(result.err, "start 8,15\n");
    EXPECT_EQ(boards_in(result.out),
              Boards{generate_board({.size = {16, 30, 99}, .seed = 1, .no_guess = true})});
    expect_failure("sweepkit generate --rows 2 --cols 3 --mines 1 --start 0,0 --no-guess", 1,
                   "there is no board of 2x3, 1 mine, an opening at 0,0, no guess");
    expect_failure("sweepkit generate --level expert --method repair", 2, "needs --no-guess");
}

TEST_F(Cli, ABadInputIsReportedAndTheRestAreDone) {
    for (const char* command : {"3bv", "hints", "stats --format csv", "convert --to uva"}) {
        const std::string start = std::string("sweepkit ") + command;
        const Result result = run(start + " a.txt bad.txt missing b.txt");
        EXPECT_EQ(result.status, 1);
        EXPECT_EQ(result.out, run(start + " a.txt b.txt").out);
        EXPECT_EQ(result.err,
                  "bad.txt:3:3: unexpected '!', expected 0 or 1; --mine-symbol, --safe-symbol and "
                  "--covered-symbol name other symbols\nmissing: cannot open: No such "
                  "file or directory\n");
    }
    expect_failure("sweepkit hints <bad.txt", 1, "<stdin>:3:3: ");
    expect_failure("sweepkit convert bad.txt --to kickstart", 1, "bad.txt");
    expect_failure("sweepkit 3bv", 1, "<stdin>:1:1: the input is empty");
    expect_failure("sweepkit 3bv /dev/zero", 1, "/dev/zero:1:1: binary data");
}

TEST_F(Cli, AWrongCallExitsWith2) {
    expect_failure("sweepkit", 2, "Usage");
    expect_failure("sweepkit 4bv", 2, "4bv");
    expect_failure("sweepkit 3bv --fast", 2, "--fast");
    expect_failure("sweepkit 3bv --from gif", 2, "unknown format 'gif'");
    expect_failure("sweepkit 3bv --to json", 2, "--to");
    expect_failure("sweepkit 3bv --threads -1", 2, "--threads");
    expect_failure("sweepkit hints --to link", 2, "no place for hints");
    expect_failure("sweepkit convert a.txt", 2, "--to");
    expect_failure("sweepkit stats --fields speed", 2, "unknown field 'speed'");
    expect_failure("sweepkit show a.txt -o a.gif", 2, ".svg");
    expect_failure("SWEEPKIT_TARGET=z80 sweepkit 3bv a.txt", 2, "SWEEPKIT_TARGET is 'z80'");
}

TEST_F(Cli, HelpAndVersion) {
    EXPECT_THAT(run("sweepkit --help").out, HasSubstr("Examples:"));
    const std::string help = run("sweepkit convert --help").out;
    for (const FormatInfo& format : formats())
        EXPECT_THAT(help, HasSubstr(std::string(format.name)));
    for (const std::string_view target : simd_targets()) {
        EXPECT_THAT(run("SWEEPKIT_TARGET=" + std::string(target) + " sweepkit --version").out,
                    HasSubstr("SIMD target: " + std::string(target) + ' '));
    }
}

TEST_F(Cli, AClosedPipeEndsQuietly) {
    expect_output(
        "{ yes '0 0 0' 2>/dev/null | sweepkit hints; echo $? >status; } | head -n 1; cat status",
        "0 0 0\n0\n");
}

TEST_F(Cli, AFullDiskIsAnError) {
    if (!std::filesystem::exists("/dev/full")) GTEST_SKIP();
    for (const char* command :
         {"3bv a.txt", "hints a.txt", "stats a.txt", "show a.txt", "--help"}) {
        expect_failure(std::string("sweepkit ") + command + " >/dev/full", 1,
                       "No space left on device");
    }
}

TEST_F(Cli, AnOutputFileIsReplacedOnlyWhenWhole) {
    folder.add("out", "old");
    folder.add("large.txt", matrix_text(Board(300, 300)));
    const std::string listing = run("ls -A").out;
    expect_failure("sweepkit hints bad.txt -o out", 1, "bad.txt:3:3");
    expect_failure("sweepkit convert b.txt --to mbf -o out", 1, "holds one board");
    expect_failure("ulimit -f 8; sweepkit hints large.txt -o out", 1, "cannot write to out");
    expect_failure("sweepkit hints a.txt -o nowhere/out", 1, "cannot write to nowhere/out");
    expect_failure("sweepkit hints a.txt bad.txt -o bad.txt", 2, "bad.txt is one of the inputs");
    expect_output("cat out; sed -n 3p bad.txt; ls -A", "old0 ! 1\n" + listing);

    expect_failure("sweepkit 3bv a.txt bad.txt -o out", 1, "bad.txt:3:3");
    expect_output("cat out", "4\n");
    expect_output(
        "chmod 600 a.txt; ln -s a.txt link; sweepkit convert link --to grid -o link; cat a.txt; ls "
        "-l a.txt | cut -c1-10",
        "*..\n..*\n-rw-------\n");
}

TEST_F(Cli, ASignalLeavesNoDraft) {
    const Result result = run(R"(mkfifo in; mkdir to; sweepkit hints in -o to/out & exec 3>in
                                 ls -A to | wc -l; kill $!; wait $!; ls -A to | wc -l)");
    EXPECT_EQ(replaced(result.out, " ", ""), "1\n0\n");
}

TEST_F(Cli, MemoryFollowsTheColumnsAlone) {
    if (SWEEPKIT_SANITIZED) GTEST_SKIP() << "sanitizers reserve terabytes of address space";
    folder.add("row", rows_text(Random(1).board(1, 1000, 100), {.line_end = ""}));
    // 800 MB of text, and 50 MB even as bits.
    const std::string feed =
        "yes \"$(cat row)\" 2>/dev/null | head -n 400000 | (ulimit -v 32768; sweepkit ";
    expect_output(feed + "3bv) | wc -l | tr -d ' '", "1\n");
    expect_output(feed + "hints) | wc -l | tr -d ' '", "400000\n");
    expect_failure("ulimit -v 32768; echo 1000000000 1000000000 | sweepkit 3bv", 1,
                   "past the limit");
    expect_failure("ulimit -v 32768; echo 1000000000 16000000 | sweepkit hints", 1,
                   "a row is missing");
}

TEST_F(Cli, Generate) {
    const std::string expert = "sweepkit generate --level expert --to link ";
    const Result first = run(expert + "--count 3 --3bv 150..155 --start 2,3 --start-rule opening");
    ASSERT_THAT(first.err, testing::MatchesRegex("seed [0-9]+\n"));
    const std::string again = expert + "--3bv 150..155 --start '2, 3' --start-rule opening --" +
                              replaced(first.err, "\n", " ");
    expect_output(again + "; " + again + "--first 1 --count 2 --threads 1", first.out);
    expect_output(expert + "--seed 010 --3bv 170 --count 2e0 | sweepkit 3bv", "170\n170\n");
    expect_output(expert + "--seed 010", write_board(generate_board({{16, 30, 99}, 10}), "link"));
    expect_output("sweepkit generate --rows 3 --cols 3 --mines 8 --start 1,1 --seed 0",
                  "***\n*.*\n***\n");
    EXPECT_EQ(run(expert + "--seed 1 --start-rule safe").err, "start 8,15\n");
    expect_output(expert + "--seed 1 --count 1e18 | head -n 2 | wc -l | tr -d ' '", "2\n");
}

TEST_F(Cli, GenerateFailsOpenly) {
    const std::string expert = "sweepkit generate --level expert ";
    for (const char* wrong :
         {"--rows 3", "--seed -1", "--seed 18446744073709551616", "--seed ''", "--count 1.5",
          "--count 1e19", "--3bv 9..8", "--3bv ..", "--3bv 1-2", "--start 3", "--start 3,",
          "--start-rule easy", "--time-limit 0", "--time-limit 5m", "--to gif"}) {
        expect_failure(expert + wrong, 2, "sweepkit: ");
    }
    expect_failure("sweepkit generate --rows 3 --cols 3", 2, "--mines");
    expect_failure("sweepkit sample --level hard", 2, "unknown level 'hard'");
    expect_failure("sweepkit sample --level expert --format xml", 2, "unknown format");
    expect_failure("sweepkit generate --level classic-beginner --3bv 100..", 1, "54 safe cells");

    folder.add("out", "old");
    expect_failure(expert + "--3bv 2 --time-limit 0.05 -o out", 1,
                   "time limit of 0.05 s with 0 of");
    expect_output("cat out", "old");
    // The first round always ends, and finds these, however slow the machine is.
    const std::string common = expert + "--3bv 100.. --seed 1 --to link ";
    expect_failure(common + "--count 1e12 --time-limit 0.001 -o out", 1, "--time-limit");
    expect_output("cat out", "old");
    expect_output("head -n 3 out.partial", run(common + "--count 3").out);
}

TEST_F(Cli, Sample) {
    const std::string command = "sweepkit sample --level beginner --seed 3 ";
    const Sample due = sample({{9, 9, 10}, 3}, {.first = 5, .count = 1000});
    expect_output(command + "--first 5 --count 1e3 -o plot.svg", write_sample(due, "table"));
    expect_output("cat plot.svg", to_svg(due));
    expect_output(command + "--first 5 --count 1000 --format json -o out; cat out",
                  write_sample(due, "json"));

    const Result late = run(command + "--count 1e15 --time-limit 0.05");
    EXPECT_EQ(late.status, 1);
    EXPECT_THAT(late.out, HasSubstr("partial"));
}

TEST_F(Cli, CtrlCPrintsTheSampleSoFar) {
    // The job starts deaf to SIGINT, which is sent until the program listens.
    const Result result =
        run(R"(trap "" INT; sweepkit sample --level expert --count 1e15 --format json & job=$!
                                 (while kill -INT $job; do sleep 0.1; done) 2>/dev/null & wait $job)");
    EXPECT_EQ(result.status, 130);
    EXPECT_THAT(result.out, HasSubstr(R"("partial":true)"));
    EXPECT_THAT(result.err, HasSubstr("interrupted"));
}

TEST_F(Cli, CtrlCKeepsTheOutputFile) {
    for (const std::string name : {"s.csv", "s.svg"}) {
        folder.add(name, "old");
        const Result result = run(
            R"(trap "" INT; sweepkit sample --level expert --count 1e15 -o )" + name + R"( & job=$!
                                     (while kill -INT $job; do sleep 0.1; done) 2>/dev/null & wait $job)");
        EXPECT_EQ(result.status, 130);
        EXPECT_THAT(result.out, HasSubstr("partial"));
        EXPECT_EQ(read_file(folder.path(name)), "old");
    }
}

TEST_F(Cli, TheExtensionPicksTheForm) {
    const auto expect_same = [&](const std::string& command, const std::string& name,
                                 const std::string& flags) {
        expect_output("sweepkit " + command + " -o " + name + "; cat " + name,
                      run("sweepkit " + command + ' ' + flags).out);
    };
    const std::string beginner = " --level beginner --seed 1";
    folder.add("p.txt", "?1?\n");
    expect_same("stats a.txt", "s.csv", "--format csv");
    expect_same("stats b.txt", "t.JSON", "--format json");
    expect_same("clicks a.txt", "s.jsonl", "--format jsonl");
    expect_same("solve p.txt --mines 1", "s.json", "--format jsonl");
    expect_same("sample --count 9" + beginner, "s.csv", "--format csv");
    expect_same("generate" + beginner, "g.mbf", "--to mbf");
    expect_same("generate" + beginner, "g.png", "| sweepkit show --to png");
    expect_same("hints a.txt", "h.json", "--to jsonl");
    expect_same("convert a.txt", "c.mine", "--to mine");
    expect_same("convert a.txt", "c.svg", "--to grid | sweepkit show --to svg");
    expect_same("stats a.txt", "s.txt", "");
    expect_same("generate" + beginner, "g.out", "");
    expect_same("stats a.txt --format table", "s.csv", "");
    expect_same("generate --to link" + beginner, "g.png", "");
    expect_output("sweepkit solve p.txt --mines 1 -o s.csv; cat s.csv",
                  "row,col,probability\n0,0,0.5\n0,2,0.5\n");
    expect_output("sweepkit stats b.txt --fields cols,mines --format json",
                  "[\n{\"cols\":3,\"mines\":0},\n{\"cols\":3,\"mines\":1}\n]\n");
    expect_failure("sweepkit hints a.txt -o h.mbf", 2, "hints does not write .mbf files");
    expect_failure("sweepkit convert a.txt -o c.txt", 2, "--to");
    expect_failure("sweepkit convert b.txt -o c.png", 1, "several boards");
    expect_failure("sweepkit generate --count 2 -o g.svg" + beginner, 2, "--count must be 1");
}

TEST_F(Cli, NoOptionIsIgnoredInSilence) {
    expect_failure("sweepkit clicks a.txt -o p.svg --fields nonsense", 2,
                   "unknown field 'nonsense'");
    expect_failure("sweepkit clicks a.txt -o p.svg --format xml", 2, "unknown format 'xml'");
    expect_failure("sweepkit 3bv 'b=75&m=08080q0' --from gif", 2, "unknown format 'gif'");
    for (const auto& [call, flag] : std::vector<std::pair<std::string, std::string>>{
             {"clicks a.txt -o p.svg --fields bbbv", "--fields"},
             {"clicks a.txt -o p.svg --format csv", "--format"},
             {"clicks a.txt -o c.txt -H", "--with-source"},
             {"stats a.txt -o s.txt --time-limit 1", "--time-limit"},
             {"show a.txt -o h.txt --threads 2", "--threads"},
             {"generate --level expert -o g.txt --method reject", "--method"},
             {"3bv 'b=75&m=08080q0' -o n.txt --from grid", "--from"}}) {
        expect_failure("sweepkit " + call, 0,
                       "sweepkit: warning: " + flag + " has no effect here\n");
    }
    expect_output("sweepkit stats a.txt --fields clicks --time-limit 9 --threads 1",
                  "clicks\n     4\n");
}

TEST_F(Cli, NumbersAreDecimal) {
    const std::string boards = "sweepkit generate --level beginner --seed 1 ";
    expect_output(boards + "--count 12 | sweepkit show --board 010",
                  run(boards + "--first 9 | sweepkit show").out);
    expect_output("sweepkit 3bv a.txt --threads 08", "4\n");
    expect_failure("sweepkit 3bv a.txt --threads 0x2", 2, "--threads is '0x2'");
    expect_failure("sweepkit clicks a.txt --time-limit 0x2", 2, "--time-limit is '0x2'");
}

TEST_F(Cli, HelpFindsTheCommand) {
    expect_failure("sweepkit slove", 2, "did you mean 'solve'?");
    expect_failure("sweepkit help gen", 2, "did you mean 'generate'?");
    expect_failure("sweepkit xyzzy", 2, "expected one of: 3bv, hints");
    expect_output("sweepkit help solve", run("sweepkit solve --help").out);
    expect_output("sweepkit help", run("sweepkit --help").out);
    EXPECT_THAT(run("sweepkit help solve").out, HasSubstr("--trust-flags"));
}

TEST_F(Cli, ABoardThatCannotBeWrittenCostsNoOther) {
    folder.add("three.txt", "*.\n..\n\n*..\n\n.\n");
    const std::string refusal =
        "three.txt: cannot be written as kickstart: the board is 1x3, and its boards are square "
        "(board 2)\n";
    expect_failure("sweepkit convert three.txt --to kickstart -o out", 1, refusal);
    expect_output("cat out", "2\n2\n*.\n..\n1\n.\n");
    expect_failure("sweepkit convert b.txt --to kickstart -o out", 1, "(board 2)");
    expect_failure("sweepkit convert three.txt --to kickstart -o three.txt", 2,
                   "one of the inputs");
    expect_output("cat out three.txt", "2\n2\n*.\n..\n1\n.\n*.\n..\n\n*..\n\n.\n");
    folder.add("wide.txt", std::string(101, '.') + "\n\n*.\n");
    for (const std::string command : {"convert", "clicks"}) {
        const Result result = run("sweepkit " + command + " wide.txt --to link");
        EXPECT_THAT(result.err, testing::EndsWith("(board 1)\n"));
        EXPECT_EQ(boards_in(result.out), Boards{board_of("*.")});
    }
}

TEST_F(Cli, AFailedInputKeepsItsNumbers) {
    folder.add("counted.txt", "3\n1\n.\n1\n!\n1\n.\n");
    EXPECT_EQ(run("sweepkit 3bv --to kickstart a.txt bad.txt missing a.txt").out,
              "Case #1: 4\nCase #4: 4\n");
    EXPECT_EQ(run("sweepkit 3bv --to swea counted.txt a.txt").out, "#1 1\n#4 4\n");
    EXPECT_EQ(run("sweepkit hints --to uva bad.txt counted.txt a.txt").out,
              "Field #2:\n0\n\nField #5:\n*21\n12*\n");
}

TEST_F(Cli, ASourcesNameStaysText) {
    folder.add("\x1b.txt", "*.\n");
    expect_output("sweepkit 3bv --with-source \x1b.txt", "\\x1b.txt: 1\n");
}

TEST_F(Cli, LinesCanNameTheirSource) {
    expect_output("sweepkit 3bv --with-source a.txt b.txt", "a.txt: 4\nb.txt: 1\nb.txt: 1\n");
    expect_output("sweepkit clicks -H a.txt --to link",
                  "a.txt: " + run("sweepkit clicks a.txt --to link").out);
    expect_failure("sweepkit 3bv -H --no-source a.txt", 2, "not both");
}

TEST_F(Cli, Replays) {
    folder.add("game",
               "Player: =1+1\nWidth: 3\nHeight: 1\nBoard:\n00*\n0 lc (1 1)\n0.25 lr (1 1)\n");
    expect_output("sweepkit 3bv game; sweepkit hints game", "1\n01*\n");
    expect_output(
        "sweepkit convert game --to evf | sweepkit convert --to rawvf | sweepkit stats --format "
        "csv --fields player,won,time_s,left",
        "player,won,time_s,left\n'=1+1,true,0.25,1\n");
    expect_output("sweepkit stats game --events --format jsonl --fields action,col",
                  "{\"action\":\"left\",\"col\":0}\n");
    EXPECT_THAT(run("sweepkit stats game --events").out, StartsWith("source  time_s  action"));
    EXPECT_THAT(run("sweepkit stats a.txt game").out,
                testing::ContainsRegex("a.txt .* -\ngame .* true"));
    EXPECT_THAT(run("sweepkit show game").out, HasSubstr("won in 0.250 s"));
    expect_output("sweepkit show game -o a.svg && grep -c polyline a.svg", "1\n");
    expect_failure("sweepkit convert a.txt --to rawvf", 1, "a.txt: cannot be written as rawvf");
    expect_failure("sweepkit convert game --to avf", 2, "rawvf, evf or evfs");
}

TEST_F(Cli, Show) {
    EXPECT_THAT(run("sweepkit show a.txt").out,
                testing::AllOf(StartsWith(" * (2)(1)\n"), testing::Not(HasSubstr("\x1b"))));
    expect_output("sweepkit show a.txt -o a.SVG && head -c 4 a.SVG", "<svg");
    expect_output("sweepkit show a.txt -o a.png && head -c 4 a.png", "\x89PNG");
    EXPECT_THAT(run("sweepkit show b.txt").err, HasSubstr("board 1 of 2"));
    EXPECT_THAT(run("sweepkit show b.txt --board 2").out, StartsWith(" *  1  a \n"));
    expect_failure("sweepkit show b.txt --board 3", 1, "no board 3");
    folder.add("large.txt", matrix_text(Board(300, 300)));
    EXPECT_THAT(run("sweepkit show large.txt").out,
                testing::EndsWith("Add -o board.png for a picture.\n"));
}

TEST_F(Cli, AFolderMayHoldMoreThanBoards) {
    expect_output("mkdir f && cp a.txt f/a.txt && cp a.txt f/z.txt", "");
    folder.add(
        "f/README.md",
        "# Boards\n\n```\n*..\n...\n```\n\nThese are the boards of our spring contest, which "
        "took place in the town hall.\nEach has a file of its own, like the one above.\n");
    folder.add(
        "f/logo.gif",
        std::string("GIF89a\1\0\1\0\x80\0\0\0\0\0\xFF\xFF\xFF,\0\0\0\0\1\0\1\0\0\2\2D\1\0;", 35));
    folder.add("f/notes.txt", "see me\n1. one\nBob,9\n");
    folder.add("f/package.json", R"({"name": "boards", "version": "1.0.0"})");
    for (const auto& [command, out] :
         {std::pair{"3bv --to swea", "#1 4\n#2 4\n"},
          {"stats --format csv --fields bbbv", "bbbv\n4\n4\n"},
          {"hints --to uva", "Field #1:\n*21\n12*\n\nField #2:\n*21\n12*\n"}}) {
        const Result result = run(std::string("sweepkit ") + command + " f");
        EXPECT_EQ(result.out, out);
        EXPECT_EQ(result.err, replaced("f/README.md@f/logo.gif@f/notes.txt@f/package.json@", "@",
                                       ": passed over, as it is no board or replay\n"));
        EXPECT_EQ(result.status, 0);
    }
    expect_failure("sweepkit 3bv f/logo.gif", 1, "f/logo.gif:");
    for (const std::string& damaged :
         {std::string("My board\n*.\n.Z\n"), std::string("\5\3\0\2\0\0", 6),
          std::string("[[0, 1], [0"), std::string("*.Z\n"), std::string()}) {
        folder.add("f/damaged", damaged);
        EXPECT_EQ(run("sweepkit 3bv f").status, 1) << damaged;
    }
}

TEST_F(Cli, OptionsSettleWhatTheContentLeavesOpen) {
    expect_failure("echo Q.. | sweepkit 3bv", 1,
                   "--mine-symbol, --safe-symbol and --covered-symbol");
    expect_output("echo Q.. | sweepkit hints --mine-symbol Q", "*10\n");
    expect_failure("printf '3 3 1\\n1 2' | sweepkit 3bv", 1, "--origin 0 or --origin 1");
    expect_output("printf '1 3 1\\n1 2' | sweepkit hints --origin 1", "1*1\n");
    expect_output("echo '#1F' | sweepkit convert --to position", "?1F\n");
    expect_failure("sweepkit stats a.txt --name-encoding nonsense", 2, "cannot convert nonsense");
}

TEST_F(Cli, SolveWithoutACountSaysWhatOddsNeed) {
    folder.add("nine.txt", rows_text(Board(9, 9), {"#", "", ""}));
    const Result any = run("echo '01##' | sweepkit solve");
    EXPECT_THAT(any.out, HasSubstr("1 **  ?\n"));
    EXPECT_THAT(any.err, HasSubstr("Odds need the number of mines: give --mines N"));
    EXPECT_EQ(any.status, 0);
    EXPECT_THAT(run("sweepkit solve nine.txt").err,
                HasSubstr("beginner, a level of this size, is 10: give --mines 10"));
}

}  // namespace
}  // namespace sweepkit::test
