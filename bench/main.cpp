// Times every contest with Google Benchmark and prints the ratios as a Markdown table.
#include <algorithm>
#include <chrono>
#include <filesystem>
#include <iostream>
#include <map>
#include <stdexcept>
#include <thread>

#include <benchmark/benchmark.h>

#include "contest.h"
#include "support/format.h"
#include "support/lists.h"
#include "sweepkit/version.h"

namespace sweepkit::bench {
namespace {

/// Keeps each benchmark's median, in seconds.
class Medians final : public benchmark::BenchmarkReporter {
  public:
    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.aggregate_name != "median") continue;
            seconds_[run.run_name.function_name] = run.GetAdjustedRealTime();
        }
    }

    /// 0 if it was filtered out.
    [[nodiscard]] double of(const std::string& name) const {
        const auto found = seconds_.find(name);
        return found != seconds_.end() ? found->second : 0;
    }

  private:
    std::map<std::string, double> seconds_;
};

std::string name_of(const Contest& contest, std::size_t side) {
    return str_format("{}/{}", contest.work, side);
}

void register_run(const std::string& name, const Run& run, int repetitions) {
    benchmark::RegisterBenchmark(name.c_str(),
                                 [&run](benchmark::State& state) {
                                     while (state.KeepRunning()) run();
                                 })
        ->UseRealTime()
        ->Unit(benchmark::kSecond)
        ->MinTime(0.06)
        ->Repetitions(repetitions);
}

/// Returns sweepkit's time, and the peer's at its best.
std::pair<double, double> seconds_in(const Contest& contest, const Medians& medians) {
    double theirs = medians.of(name_of(contest, 1));
    for (std::size_t side = 2; side <= contest.theirs.size(); ++side) {
        theirs = std::min(theirs, medians.of(name_of(contest, side)));
    }
    return {medians.of(name_of(contest, 0)), theirs};
}

double target_of(const Contest& contest, const Contests& all, const Medians& medians) {
    if (contest.control.empty()) return contest.target;
    const auto control = lists::find_by(all, contest.control, &Contest::work);
    if (control == all.end()) return 0;
    const auto [ours, theirs] = seconds_in(*control, medians);
    return ours > 0 ? contest.target * theirs / ours : 0;
}

std::string table_row(const Contest& contest, double target, const Medians& medians) {
    const auto [ours, theirs] = seconds_in(contest, medians);
    if (ours == 0 || theirs == 0) return {};
    const bool faster = target >= 0;
    const double ratio = faster ? theirs / ours : ours / theirs;
    const bool met = faster ? ratio >= target : ratio <= -target;
    const std::string verdict =
        str_format("{}{:.3g}x{} | {}", faster ? "" : "at most ", std::abs(target),
                   faster ? " faster" : " its time", met ? "met" : "MISSED");
    return str_format("| {} | {} | {} | {} | {:.3g}x {} | {} |\n", contest.work, contest.peer,
                      time_text(ours / contest.boards), time_text(theirs / contest.boards),
                      std::max(ours, theirs) / std::min(ours, theirs),
                      ours <= theirs ? "faster" : "slower", target != 0 ? verdict : "|");
}

/// A folder for the input files, which are too large to leave behind.
struct Scratch {
    std::string path = SWEEPKIT_BENCH_FOLDER "/inputs";

    Scratch() { std::filesystem::create_directories(path); }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }
};

void time_contests(const Contests& contests) {
    for (const Contest& contest : contests) {
        register_run(name_of(contest, 0), contest.ours, contest.repetitions);
        for (std::size_t side = 0; side < contest.theirs.size(); ++side) {
            register_run(name_of(contest, side + 1), contest.theirs[side], contest.repetitions);
        }
    }
    std::cerr << "Timing, for a few minutes...\n";
    Medians medians;
    benchmark::RunSpecifiedBenchmarks(&medians);

    std::cout << str_format("\nsweepkit {}, {}, {} cores, compiler {}\n\n", version(),
                            simd_target(), std::thread::hardware_concurrency(), __VERSION__)
              << "| Work | Against | sweepkit | The other | Ratio | Target | "
                 "|\n|---|---|--:|--:|--:|--:|---|\n";
    for (const Contest& contest : contests)
        std::cout << table_row(contest, target_of(contest, contests, medians), medians);
}

/// The one argument that is not Google Benchmark's names a table. Without it, all are printed.
int run(std::vector<char*> arguments) {
    // Both sides of a contest then meet the same changes in the machine's load.
    std::string interleave = "--benchmark_enable_random_interleaving=true";
    arguments.insert(arguments.begin() + 1, interleave.data());
    auto count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    const auto wanted = [&](std::string_view table) { return count == 1 || arguments[1] == table; };

    std::cerr << "Making inputs and checking answers...\n";
    const Scratch scratch;
    Contests contests;
    if (wanted("processes")) {
        add_processes(contests, scratch.path);
        add_instruction_sets(contests, scratch.path);
    } else if (wanted("memory")) {
        Contests untimed;
        add_processes(untimed, scratch.path);
    }
    if (wanted("boards")) add_large_boards(contests);
    if (wanted("boards")) add_expert_boards(contests);
    if (wanted("sampling")) add_sampling(contests);
    if (wanted("sampling")) add_rare_boards(contests);
    if (wanted("replays")) add_replays(contests);
    if (wanted("positions")) add_positions(contests);
    if (!contests.empty()) time_contests(contests);
    if (wanted("searches")) std::cout << '\n' << std::flush << measure_searches();
    if (wanted("chains")) std::cout << '\n' << std::flush << measure_chains();
    if (wanted("memory")) std::cout << '\n' << std::flush << measure_memory(scratch.path);
    return 0;
}

}  // namespace

std::string time_text(double seconds) {
    if (seconds < 1e-6) return str_format("{:.3g} ns", seconds * 1e9);
    if (seconds < 1e-3) return str_format("{:.3g} µs", seconds * 1e6);
    return seconds < 1 ? str_format("{:.3g} ms", seconds * 1e3) : str_format("{:.3g} s", seconds);
}

double seconds_of(const Run& run) {
    const auto start = std::chrono::steady_clock::now();
    run();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void check(bool agrees, const std::string& what) {
    if (!agrees) throw std::runtime_error("wrong answer: " + what);
}

}  // namespace sweepkit::bench

int main(int argc, char** argv) {
    try {
        return sweepkit::bench::run({argv, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
