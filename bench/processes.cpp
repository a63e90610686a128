// The program as a whole, from its start to its exit.
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <iterator>
#include <memory>
#include <stdexcept>

#include "contest.h"
#include "measure/reference.h"
#include "support/format.h"
#include "sweepkit/formats.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every unistd.h has it.

namespace sweepkit::bench {
namespace {

using Command = std::vector<std::string>;

/// Runs a program directly: a shell would take longer to start than sweepkit does to finish.
void spawn(Command command, const std::string& input = "/dev/null",
           const std::string& output = "/dev/null") {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output.c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0644);
    pid_t child = 0;
    int status = posix_spawnp(&child, arguments[0], &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (status == 0) waitpid(child, &status, 0);
    if (status != 0) throw std::runtime_error("failed: " + command[0] + " " + command.back());
}

std::string output_of(const Command& command, const std::string& input, const std::string& folder) {
    spawn(command, input, folder + "/output");
    std::ifstream file(folder + "/output");
    return {std::istreambuf_iterator<char>(file), {}};
}

template <class Fill>
std::string make_file(const std::string& path, std::string_view format, Fill fill) {
    std::ofstream file(path, std::ios::binary);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    BoardWriter writer([&](std::string_view bytes) { file << bytes; }, format);
    fill(writer);
    writer.finish();
    return path;
}

/// Writes a matrix, and checks the program's answer against the plain program's.
std::string make_matrix(const std::string& folder, const std::string& name, int side,
                        std::mt19937_64& random) {
    const std::string path = make_file(folder + "/" + name, "matrix", [&](BoardWriter& writer) {
        writer.write(random_board(side, side, kExpertDensity, random));
    });
    check(output_of({SWEEPKIT_PROGRAM, "3bv"}, path, folder) ==
              output_of({SWEEPKIT_PLAIN_PROGRAM}, path, folder),
          path);
    return path;
}

Contest judge_contest(const std::string& folder, std::mt19937_64& random) {
    constexpr int kFiles = 8;
    std::vector<std::string> paths(kFiles);
    for (int i = 0; i < kFiles; ++i)
        paths[i] = make_matrix(folder, str_format("judge{}", i), 1000, random);
    const auto in_turn = [&](const Command& command) -> Run {
        return [=, next = 0]() mutable { spawn(command, paths[next++ % kFiles]); };
    };
    return {"1000x1000 matrix file, whole process",
            "iostream + flood fill",
            20,
            1,
            in_turn({SWEEPKIT_PROGRAM, "3bv"}),
            {in_turn({SWEEPKIT_PLAIN_PROGRAM})}};
}

Contest against_wc(const std::string& work, double most, const std::string& path) {
    return {work, "`wc -l`", -most, 1, [=] { spawn({SWEEPKIT_PROGRAM, "3bv", path}); }, {[=] {
                spawn({"wc", "-l", path});
            }}};
}

std::string make_million(const std::string& folder, std::mt19937_64& random) {
    std::string answers;
    const std::string path = make_file(folder + "/million", "grid", [&](BoardWriter& writer) {
        for (int i = 0; i < 1'000'000; ++i) {
            const Board board = random_expert_board(random);
            writer.write(board);
            // The reference would take a while over them all.
            const BbbvParts parts = i % 16 == 0 ? reference::bbbv_parts(board) : bbbv_parts(board);
            answers += std::to_string(parts.bbbv()) + '\n';
        }
    });
    check(output_of({SWEEPKIT_PROGRAM, "3bv"}, path, folder) == answers, path);
    return path;
}

}  // namespace

void add_processes(Contests& contests, const std::string& folder) {
    std::mt19937_64 random(3);
    contests.push_back(judge_contest(folder, random));
    contests.push_back(against_wc("10,000x10,000 matrix file (200 MB), whole process", 4,
                                  make_matrix(folder, "large", 10'000, random)));
    contests.push_back(against_wc("a million expert boards in a grid file (497 MB), whole process",
                                  5, make_million(folder, random)));
    make_replay_folder(folder + "/replays");
    const auto stats = [&](const char* threads) -> Run {
        return [=] {
            spawn({SWEEPKIT_PROGRAM, "stats", folder + "/replays", "--fields",
                   "source,won,time_s,bbbv_per_s,path", "--threads", threads});
        };
    };
    contests.push_back({"a folder of 10,000 expert replays, `stats`, two threads",
                        "one thread",
                        0,
                        1,
                        stats("2"),
                        {stats("1")}});
    sync();  // Or the writing back of these files would slow whatever is timed first.
}

std::string measure_memory(const std::string& folder) {
    const auto peak = [&](const std::string& script) {
        return std::stod(
            output_of({"sh", "-c", script, folder, SWEEPKIT_PEAK_PROGRAM, SWEEPKIT_PROGRAM},
                      "/dev/null", folder));
    };
    const auto row = [&](const char* work, const std::string& once, const std::string& tenfold,
                         double more_files = 0) {
        const double small = peak(once);
        const double large = peak(tenfold);
        // A quarter of a MiB is the noise of address-space layout. Only the list of files
        // may grow, as it has to be sorted.
        const bool met = std::max(small, large) <= 32 && large <= small + 0.25 + more_files / 2048;
        return str_format("| {} | {:.1f} MiB | {:.1f} MiB | 32 MiB, and level | {} |\n", work,
                          small, large, met ? "met" : "MISSED");
    };
    const std::string ten = "for i in 0 1 2 3 4 5 6 7 8 9; do ";
    const std::string matrix = R"(cat "$0/large")";
    const std::string tall = "{ echo 100000 10000; " + ten + R"(tail -n +2 "$0/large"; done; })";
    const std::string bbbv = R"( | "$1" "$2" 3bv)";
    const std::string hints = R"( | "$1" "$2" hints)";
    const std::string sample = R"("$1" "$2" sample --level expert --count )";
    const std::string stats = R"("$1" "$2" stats --format csv "$0"/replays)";
    return "| Work | Peak memory | At ten times the rows or boards | Target | |\n"
           "|---|--:|--:|--:|---|\n" +
           row("10,000x10,000 matrix from a pipe, `3bv`", matrix + bbbv, tall + bbbv) +
           row("10,000x10,000 matrix from a pipe, `hints`", matrix + hints, tall + hints) +
           row("100,000 expert boards from a pipe, `3bv`", R"(head -n 1700000 "$0/million")" + bbbv,
               R"(cat "$0/million")" + bbbv) +
           row("ten million expert boards, `sample`", sample + "1e7", sample + "1e8") +
           row("1000 expert replays, `stats`", stats + "/0", stats, 9000);
}

}  // namespace sweepkit::bench
