// The peak memory of long work, on the files that add_processes() has made.
#include <algorithm>

#include "programs.h"
#include "support/format.h"

namespace sweepkit::bench {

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
           row("100,000 expert boards from a pipe, `hints`",
               R"(head -n 1700000 "$0/million")" + hints, R"(cat "$0/million")" + hints) +
           row("ten million expert boards, `sample`", sample + "1e7", sample + "1e8") +
           row("1000 expert replays, `stats`", stats + "/0", stats, 9000);
}

}  // namespace sweepkit::bench
