// A piece of work that sweepkit and a peer both do, and the ratio that is aimed at.
#pragma once

#include <cstdint>
#include <functional>
#include <random>
#include <string>
#include <vector>

#include "sweepkit/solve.h"

namespace sweepkit::bench {

using Run = std::function<void()>;

struct Contest {
    std::string work;
    std::string peer;
    /// How many times faster than the peer, or if negative, at most how many times slower. With
    /// no target, 0.
    double target = 0;
    /// What one run's time is divided by, to give the time of one board.
    double boards = 1;
    Run ours;
    /// The peer in each of its settings. The quickest counts.
    std::vector<Run> theirs;
    int repetitions = 9;
    /// The work of another contest. With it, the target is a share of that one's ratio.
    std::string control{};
};

/// What a second thread gains on this machine when the two share nothing.
inline constexpr const char* kControl = "control: two separate samples side by side";

using Contests = std::vector<Contest>;

// These check the answers of both sides, and throw if they differ.
void add_large_boards(Contests& contests);
void add_expert_boards(Contests& contests);
void add_sampling(Contests& contests);
void add_rare_boards(Contests& contests);
void add_replays(Contests& contests);
void add_positions(Contests& contests);
void add_processes(Contests& contests, const std::string& folder);
void add_shapes(Contests& contests, const std::string& folder);
/// On the files that add_processes() has made.
void add_instruction_sets(Contests& contests, const std::string& folder);

/// Rows of the table for the peak memory of long work.
std::string measure_memory(const std::string& folder);

std::string measure_searches();
std::string measure_chains();

double seconds_of(const Run& run);
std::string time_text(double seconds);

/// Fills ten folders, named 0 to 9, with a thousand expert replays each.
void make_replay_folder(const std::string& folder);

void check(bool agrees, const std::string& what);

/// Each cell a mine with this chance.
Board random_board(std::int64_t rows, std::int64_t cols, double density, std::mt19937_64& random);
Board random_expert_board(std::mt19937_64& random);

/// A thousand, of expert games.
std::vector<Position> mid_game_positions();

inline constexpr double kExpertDensity = 0.206;

}  // namespace sweepkit::bench
