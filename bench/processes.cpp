// The program as a whole, from its start to its exit.
#include <unistd.h>

#include "measure/reference.h"
#include "programs.h"
#include "support/format.h"

namespace sweepkit::bench {
namespace {

constexpr int kMillion = 1'000'000;

/// Writes a matrix, and checks the program's answer against the plain program's.
std::string make_matrix(const std::string& folder, const std::string& name, int rows, int cols,
                        std::mt19937_64& random) {
    const std::string path = make_file(folder + "/" + name, "matrix", 1, [&] {
        return random_board(rows, cols, kExpertDensity, random);
    });
    check(output_of({SWEEPKIT_PROGRAM, "3bv"}, path, folder) ==
              output_of({SWEEPKIT_PLAIN_3BV}, path, folder),
          path);
    return path;
}

Contest judge_contest(const std::string& folder, std::mt19937_64& random) {
    constexpr int kFiles = 8;
    std::vector<std::string> paths(kFiles);
    for (int i = 0; i < kFiles; ++i)
        paths[i] = make_matrix(folder, str_format("judge{}", i), 1000, 1000, random);
    const auto in_turn = [&](const Command& command) -> Run {
        return [=, next = 0]() mutable { spawn(command, paths[next++ % kFiles]); };
    };
    return {"1000x1000 matrix file, whole process", "iostream + flood fill",        30, 1,
            in_turn({SWEEPKIT_PROGRAM, "3bv"}),     {in_turn({SWEEPKIT_PLAIN_3BV})}};
}

/// What a million boards should give. The reference would take a while over them all, so the rest
/// are measured one by one.
struct Answers {
    void add(const Board& board) {
        const bool plainly = boards++ % 16 == 0;
        const BbbvParts parts = plainly ? reference::bbbv_parts(board) : bbbv_parts(board);
        bbbvs += std::to_string(parts.bbbv()) + '\n';
        records += str_format("{},{},{}\n", parts.bbbv(), parts.openings,
                              plainly ? reference::islands(board) : islands(board));
    }

    int boards = 0;
    std::string bbbvs;
    std::string records = "bbbv,openings,islands\n";
};

void add_beginner_boards(Contests& contests, const std::string& folder, std::mt19937_64& random) {
    Answers answers;
    const std::string path = make_file(folder + "/underscore", "underscore", kMillion, [&] {
        Board board = random_board(9, 9, 10.0 / 81, random);
        answers.add(board);
        return board;
    });
    const Command hints{SWEEPKIT_PROGRAM, "hints"};
    check(output_of({SWEEPKIT_PROGRAM, "3bv"}, path, folder) == answers.bbbvs, path);
    check(output_of(hints, path, folder) == output_of({SWEEPKIT_PLAIN_HINTS}, path, folder), path);

    const std::string what = "a million 9x9 `underscore` boards (162 MB)";
    contests.push_back(against_wc("hints", what, 4, path));
    contests.push_back({"`hints` on the same",
                        "iostream + a look at each neighbour",
                        25,
                        1,
                        running(hints, path),
                        {running({SWEEPKIT_PLAIN_HINTS}, path)}});
    contests.push_back(against_wc("3bv", what, 2.5, path));
}

void add_expert_grids(Contests& contests, const std::string& folder, std::mt19937_64& random) {
    Answers answers;
    std::string hints;
    BoardWriter one_by_one([&](std::string_view text) { hints += text; }, "grid", Content::kHints);
    const std::string path = make_file(folder + "/million", "grid", kMillion, [&] {
        Board board = random_expert_board(random);
        answers.add(board);
        one_by_one.write(board);
        return board;
    });
    one_by_one.finish();
    const Command stats{SWEEPKIT_PROGRAM,       "stats", "--format", "csv", "--fields",
                        "bbbv,openings,islands"};
    check(output_of({SWEEPKIT_PROGRAM, "3bv"}, path, folder) == answers.bbbvs, path);
    check(output_of({SWEEPKIT_PROGRAM, "hints"}, path, folder) == hints, path);
    check(output_of(stats, path, folder) == answers.records, path);

    const std::string what = "a million expert grids (497 MB)";
    contests.push_back(against_wc("3bv", what, 2, path));
    contests.push_back(against_wc("hints", what, 4, path));
    contests.push_back({"`stats --format csv --fields bbbv,openings,islands` on the same",
                        "`3bv`",
                        -4,
                        1,
                        running(stats, path),
                        {running({SWEEPKIT_PROGRAM, "3bv"}, path)}});
}

Contest folder_contest(const std::string& folder) {
    make_replay_folder(folder);
    const auto stats = [&](const char* threads) {
        return running({SWEEPKIT_PROGRAM, "stats", folder, "--fields",
                        "source,won,time_s,bbbv_per_s,path", "--threads", threads});
    };
    return {.work = "a folder of 10,000 expert replays, `stats`, two threads",
            .peer = "one thread",
            .target = 0.9,
            .ours = stats("2"),
            .theirs = {stats("1")},
            .repetitions = 31,
            .control = kControl};
}

}  // namespace

void add_processes(Contests& contests, const std::string& folder) {
    std::mt19937_64 random(3);
    contests.push_back(judge_contest(folder, random));
    contests.push_back(against_wc("3bv", "a 10,000x10,000 matrix (200 MB)", 4,
                                  make_matrix(folder, "large", 10'000, 10'000, random)));
    for (const int cols : {1, 3, 10, 40}) {
        contests.push_back(against_wc(
            "3bv", str_format("a 3,000,000x{} matrix", cols), 10,
            make_matrix(folder, str_format("narrow{}", cols), 3 * kMillion, cols, random)));
    }
    add_shapes(contests, folder);
    add_beginner_boards(contests, folder, random);
    add_expert_grids(contests, folder, random);
    contests.push_back(folder_contest(folder + "/replays"));
    sync();  // Or the writing back of these files would slow whatever is timed first.
}

}  // namespace sweepkit::bench
