// Parsing and analysing expert replays, against the ms_toollib crate, and a folder of them.
#include <filesystem>
#include <fstream>

#include <benchmark/benchmark.h>

#include "../tests/replay_files.h"
#include "programs.h"
#include "support/format.h"

extern "C" bool peer_analyse(const char* format, const char* bytes, std::size_t size,
                             std::size_t* figures);

namespace sweepkit::bench {
namespace {

constexpr int kGames = 20;

using Counts = std::array<std::size_t, 5>;

Counts theirs(const std::string& format, const std::string& file) {
    Counts counts{};
    check(peer_analyse(format.c_str(), file.data(), file.size(), counts.data()),
          "the peer reads " + format);
    return counts;
}

Counts ours(const Input& input) {
    const Score score = analyse(read_replay(input)).figures.value().score;
    const auto count = [](std::int64_t value) { return static_cast<std::size_t>(value); };
    return {count(score.solved_bbbv), count(score.left), count(score.right), count(score.chord),
            count(score.ce)};
}

std::vector<std::string> expert_files(const std::string& format) {
    std::mt19937_64 random(4);
    std::vector<std::string> files;
    for (int i = 0; i < kGames; ++i) {
        Replay game = test::simulated_game(random_expert_board(random), i);
        game.player.raw = "Simulated player";
        if (format == "avf") files.push_back(test::avf_file(game));
        if (format == "rmv") files.push_back(test::rmv_file(game, 1));
        if (format == "evf") files.push_back(write_replay(game, "evf"));
        if (format == "mvf") files.push_back(test::mvf_file(game, test::Clone::k097));
    }
    return files;
}

/// The public expert games of a format. Of MVF, the peer reads one version alone.
std::vector<std::string> real_files(const std::string& format) {
    std::vector<std::string> files;
    std::error_code absent;
    for (const auto& entry :
         std::filesystem::directory_iterator(SWEEPKIT_TEST_DATA "/replays", absent)) {
        if (entry.path().extension() != "." + format) continue;
        std::string file = read_file(entry.path());
        const Replay game = read_replay(Input::bytes(file));
        const BoardSize size{game.board.rows(), game.board.cols(), game.board.mines()};
        if (size == level_size("expert") && (format != "mvf" || game.dialect == "mvf-0.97"))
            files.push_back(std::move(file));
    }
    return files;
}

Contest replay_contest(const std::string& work, double target, const std::string& format,
                       const std::vector<std::string>& files) {
    std::vector<Input> inputs;
    for (const std::string& file : files) {
        check(ours(inputs.emplace_back(Input::bytes(file))) == theirs(format, file), work);
    }
    return {work,
            "ms_toollib `parse` + `analyse`",
            target,
            static_cast<double>(files.size()),
            [=] {
                for (const Input& input : inputs) benchmark::DoNotOptimize(ours(input));
            },
            {[=] {
                for (const std::string& file : files)
                    benchmark::DoNotOptimize(theirs(format, file));
            }}};
}

}  // namespace

void add_replays(Contests& contests) {
    for (const std::string format : {"avf", "rmv", "evf", "mvf"}) {
        contests.push_back(replay_contest("a simulated expert replay, " + format, 20, format,
                                          expert_files(format)));
        if (const std::vector<std::string> files = real_files(format); !files.empty()) {
            contests.push_back(
                replay_contest(str_format("a real expert replay, {} (of {})", format, files.size()),
                               45, format, files));
        }
    }
}

void make_replay_folder(const std::string& folder) {
    const std::vector<std::string> files = expert_files("avf");
    for (int i = 0; i < 10'000; ++i) {
        const std::string part = str_format("{}/{}", folder, i / 1000);
        std::filesystem::create_directories(part);
        std::ofstream(str_format("{}/{}.avf", part, i), std::ios::binary) << files[i % kGames];
    }
}

}  // namespace sweepkit::bench
