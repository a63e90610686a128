// The program against that of an earlier commit.
#include <filesystem>
#include <iostream>

#include "programs.h"
#include "support/format.h"

namespace sweepkit::bench {

void add_earlier_commit(Contests& contests, const std::string& folder) {
    const std::string earlier = SWEEPKIT_BENCH_FOLDER "/" SWEEPKIT_EARLIER_COMMIT "/build/sweepkit";
    if (!std::filesystem::exists(earlier)) {
        std::cerr << "Skipping the rows against " SWEEPKIT_EARLIER_COMMIT ", which is not built.\n";
        return;
    }
    std::mt19937_64 random(5);
    const auto add = [&](const char* work, double target, int boards, const Command& words,
                         const std::function<Board()>& next) {
        const std::string path = make_file(str_format("{}/earlier{}", folder, boards),
                                           boards > 1 ? "grid" : "matrix", boards, next);
        Command ours{SWEEPKIT_PROGRAM};
        ours.insert(ours.end(), words.begin(), words.end());
        Command theirs = ours;
        theirs.front() = earlier;
        check(output_of(ours, path, folder) == output_of(theirs, path, folder), work);
        contests.push_back({work,
                            "sweepkit " SWEEPKIT_EARLIER_COMMIT,
                            target,
                            static_cast<double>(boards),
                            running(ours, path),
                            {running(theirs, path)}});
    };
    const auto expert = [&] { return random_expert_board(random); };
    add("`stats` with its default fields, an expert grid", 4, 50'000, {"stats"}, expert);
    add("fewest clicks proved, an expert board, one thread", 2, 300,
        {"stats", "--fields", "clicks,proved", "--threads", "1"}, expert);
    add("`3bv` on a 1000x1000 matrix", 0, 1, {"3bv"},
        [&] { return random_board(1000, 1000, kExpertDensity, random); });
}

}  // namespace sweepkit::bench
