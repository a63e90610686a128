// Records, their order, and the three ways of writing them.
#include "helpers.h"
#include "measure/reference.h"

namespace sweepkit::test {
namespace {

std::string written(const std::vector<Input>& inputs, std::string_view format,
                    const std::vector<std::string>& fields = {}) {
    return write_stats(records_of(inputs, {fields}), format, {fields});
}

std::vector<Input> boards_named(const std::vector<std::string>& names) {
    std::vector<Input> inputs;
    inputs.reserve(names.size());
    for (const std::string& name : names)
        inputs.push_back(Input::bytes("..*.\n....\n*...\n", name));
    return inputs;
}

TEST(Stats, ThreeFormats) {
    const auto inputs = boards_named({"a.txt", "扫雷雷雷.txt"});
    EXPECT_EQ(written(inputs, "table"),
              "source        format  rows  cols  mines  bbbv  openings  islands  bbbv_percentile  "
              "zini  human_zini  zini_8way\n"
              "a.txt         grid       3     4      2     3         2        1                -   "
              "  3           3          3\n"
              "扫雷雷雷.txt  grid       3     4      2     3         2        1                -   "
              "  3           3          3\n");
    EXPECT_EQ(written(inputs, "csv", {"bbbv", "source", "lone_numbers"}),
              "bbbv,source,lone_numbers\n3,a.txt,1\n3,扫雷雷雷.txt,1\n");
    EXPECT_EQ(
        written({inputs[0]}, "jsonl"),
        R"({"source":"a.txt","format":"grid","rows":3,"cols":4,"mines":2,"bbbv":3,"openings":2,"islands":1,"bbbv_percentile":null,"zini":3,"human_zini":3,"zini_8way":3})"
        "\n");
    EXPECT_EQ(written({}, "csv", {"rows", "cols"}), "rows,cols\n");
}

TEST(Stats, NamesStayText) {
    const auto inputs =
        boards_named({"=1+1", "-2", "@x", " +1", "a,\"b\"\nc", "x;=1", "\x1b[2J\xFF"});
    EXPECT_EQ(written(inputs, "csv", {"source"}),
              "source\n'=1+1\n'-2\n'@x\n' +1\n\"a,\"\"b\"\"\nc\"\n\"x;=1\"\n\\x1b[2J\\xff\n");
    EXPECT_THAT(written(inputs, "table", {"source"}),
                testing::EndsWith("a,\"b\"\\x0ac\nx;=1\n\\x1b[2J\\xff\n"));
    EXPECT_EQ(written({inputs[0], inputs[6]}, "jsonl", {"source"}),
              "{\"source\":\"=1+1\"}\n{\"source\":\"\\u001b[2J\\ufffd\"}\n");
}

TEST(Stats, UnknownNamesAreRefused) {
    EXPECT_THAT(error_of([] { written({}, "csv", {"3bv"}); }), HasSubstr("unknown field '3bv'"));
    EXPECT_THAT(error_of([] { written({}, "csv", {"rows", "rows"}); }), HasSubstr("twice"));
    EXPECT_THAT(error_of([] { written({}, "xml"); }), HasSubstr("unknown format 'xml'"));
}

TEST(Stats, RecordsAndFaultsComeInInputOrder) {
    Random random(1);
    std::vector<Input> inputs;
    std::vector<std::string> expected;
    for (int i = 0; i < 400; ++i) {
        const std::string name = std::to_string(i);
        std::string text;
        const int boards = i % 100 == 50 ? 1200 : random.between(1, 3);
        for (int number = 1; number <= boards; ++number) {
            const Board board = random.board(8, 12);
            text += grid_text(board) + '\n';
            expected.push_back(name + ' ' + std::to_string(number) + ' ' +
                               std::to_string(reference::bbbv_parts(board).bbbv()));
        }
        if (i % 50 == 0) {
            text += "..!\n";
            expected.push_back(name + " failed");
        }
        inputs.push_back(Input::bytes(text, name));
    }
    for (const int threads : {1, 2, 5}) {
        std::vector<std::string> heard;
        const StatsOptions options{
            .fields = {"source", "board_number", "bbbv"},
            .threads = threads,
            .on_error =
                [&](const Error& error) { heard.push_back(error.place().source + " failed"); },
        };
        for_each_record(inputs, options, [&](const Data& record) {
            heard.push_back(record["source"].get<std::string>() + ' ' +
                            json_text(record["board_number"]) + ' ' + json_text(record["bbbv"]));
        });
        EXPECT_EQ(heard, expected);
    }
}

// Files with few records make the jobs grow, until one has more than it may hold.
TEST(Stats, FilesThatOverfillAJobKeepTheirOrder) {
    std::vector<Input> inputs;
    std::vector<Data> expected;
    for (int i = 0; i < 50; ++i) {
        const int boards = i < 40 ? 1 : 1500;
        std::string text = i < 40 ? grid_text(Board(200, 200)) : "";
        for (int board = 0; i >= 40 && board < boards; ++board) text += ".........*.........\n\n";
        inputs.push_back(Input::bytes(text, std::to_string(i)));
        expected.insert(expected.end(), boards, std::to_string(i));
    }
    std::vector<Data> sources;
    for_each_record(inputs, {.fields = {"source"}, .threads = 2},
                    [&](const Data& record) { sources.push_back(record["source"]); });
    EXPECT_TRUE(sources == expected);
}

TEST(Stats, TheCallersOwnErrorsAndCancellingEndTheWork) {
    std::string text;
    for (int i = 0; i < 60'000; ++i) text += "*..\n\n";
    const std::vector inputs{input_of(text), input_of(text)};
    const auto no_fault = [](const Error& error) { ADD_FAILURE() << error.what(); };
    EXPECT_EQ(error_of([&] {
                  for_each_record(inputs, {.on_error = no_fault},
                                  [](const Data&) { throw Error("mine"); });
              }),
              "mine");

    const auto up_to_half = [&](const Progress& so_far) {
        EXPECT_EQ(so_far.total, 2 * std::ssize(text));
        return so_far.done < so_far.total / 2;
    };
    EXPECT_THROW(
        for_each_record(inputs, {.progress = up_to_half, .on_error = no_fault}, [](const Data&) {}),
        Cancelled);
    EXPECT_THAT(error_of([] { written({input_of("!")}, "csv"); }), StartsWith("in:1:1"));
}

TEST(Stats, TheProgressOfSearchesIsOfThoseThatHaveEnded) {
    Random random(9);
    std::string text;
    for (int i = 0; i < 40; ++i) text += grid_text(random.board(9, 9, 150)) + '\n';
    const std::vector inputs{input_of(text)};
    for (const int threads : {1, 3}) {
        std::int64_t records = 0;
        std::int64_t last = 0;
        StatsOptions options{.fields = {"clicks"}, .threads = threads};
        options.progress = [&](const Progress& so_far) {
            EXPECT_GE(so_far.done, std::exchange(last, so_far.done));
            EXPECT_LE(40 * so_far.done, (records + 1) * so_far.total);
            return true;
        };
        for_each_record(inputs, options, [&](const Data&) { ++records; });
        EXPECT_GE(40 * last, 39 * std::ssize(text));
    }
}

TEST(FindInputs, SearchesFoldersInSortedOrder) {
    const TempFolder folder;
    for (const char* name : {"b", "a/z", "a/y/x", "c", ".hidden", ".git/config"})
        folder.add(name, "*");
    std::filesystem::create_directory_symlink(folder.path(), folder.path("loop"));
    std::vector<std::string> names;
    for (const Input& input : find_inputs(folder.path())) names.push_back(input.name());
    EXPECT_THAT(names, testing::ElementsAre(folder.path("a/y/x"), folder.path("a/z"),
                                            folder.path("b"), folder.path("c")));

    const TempFolder empty;
    EXPECT_THAT(error_of([&] { (void)read_boards(find_inputs(empty.path()).at(0)); }),
                HasSubstr("no files"));
}

}  // namespace
}  // namespace sweepkit::test
