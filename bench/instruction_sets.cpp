// AVX-512 against AVX2, which shows whether the wider set earns its place as the default.
#include "programs.h"
#include "sweepkit/version.h"

namespace sweepkit::bench {

void add_instruction_sets(Contests& contests, const std::string& folder) {
    if (simd_target() != "avx512") return;
    std::mt19937_64 random(6);
    const std::string few =
        make_file(folder + "/few", "grid", 20'000, [&] { return random_expert_board(random); });
    const auto add = [&](const std::string& work, const Command& words) {
        const auto on = [&](const std::string& target) {
            Command command{"env", "SWEEPKIT_TARGET=" + target, SWEEPKIT_PROGRAM};
            command.insert(command.end(), words.begin(), words.end());
            return command;
        };
        check(output_of(on("avx512"), "/dev/null", folder) ==
                  output_of(on("avx2"), "/dev/null", folder),
              work);
        contests.push_back(
            {work + ", avx512", "avx2", 0, 1, running(on("avx512")), {running(on("avx2"))}});
    };
    add("`3bv` on the 10,000x10,000 matrix", {"3bv", folder + "/large"});
    add("`hints` on the million 9x9 boards", {"hints", folder + "/underscore"});
    add("`stats` on 20,000 expert grids", {"stats", few});
    add("`sample` of two million expert boards",
        {"sample", "--level", "expert", "--count", "2e6", "--seed", "1", "--format", "csv"});
}

}  // namespace sweepkit::bench
