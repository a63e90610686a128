// Writes a short game in every dialect to a folder, for the fuzzers to begin from.
#include <fstream>

#include "../tests/replay_files.h"
#include "sweepkit/generate.h"

int main(int argc, char** argv) try {
    using namespace sweepkit;
    if (argc != 2) return 2;
    Replay replay = test::simulated_game(generate_board({{8, 8, 10}, 1, {}, {4, 4}}), 1, 200);
    replay.player.raw = "Ann";
    auto files = test::in_every_dialect(replay);
    files.push_back({"rawvf", "rawvf", write_replay(replay, "rawvf")});
    for (std::size_t i = 0; i < files.size(); ++i) {
        std::ofstream(argv[1] + ("/replay-" + std::to_string(i)), std::ios::binary)
            << files[i].bytes;
    }
} catch (const std::exception&) {
    return 1;
}
