#include "sweepkit/play/play.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <map>
#include <mutex>

#include "generate/run_tracker.h"
#include "play/auto_game.h"
#include "play/checks.h"
#include "solve/best/player.h"
#include "solve/efficiency/efficient_player.h"
#include "support/lists.h"
#include "support/mean_of_games.h"
#include "support/scheduler.h"

namespace sweepkit {
namespace {

/// Many games begin alike, and a view always gets the same move, so the early ones are remembered.
class RememberingPlayer {
  public:
    RememberingPlayer(const SolverGrid& grid, PlayEffort effort)
        : grid_(grid), player_(grid, search_limits(effort)) {}

    Cell guess_in(const Position& view, Budget& budget) {
        constexpr std::size_t kMostOpenCells = 12;
        constexpr std::size_t kMostViews = 1 << 15;
        std::vector<int> hints;
        const auto cells = view.cells().values();
        for (int i = 0; i < std::ssize(cells) && hints.size() <= kMostOpenCells; ++i) {
            if (cells[i] >= 0) hints.push_back(9 * i + cells[i]);
        }
        if (const auto known = moves_.find(hints); known != moves_.end()) return known->second;
        player_.look_at(view, false, budget);
        const Cell move = grid_.cell(player_.choose(budget).cells.front().cell);
        if (hints.size() <= kMostOpenCells && moves_.size() < kMostViews) moves_[hints] = move;
        return move;
    }

  private:
    SolverGrid grid_;
    Player player_;
    std::map<std::vector<int>, Cell> moves_;
};

/// Threads claim stretches of games in order. A stretch counts once all before it do, so whenever
/// the run ends, its games have no gap.
class Run {
  public:
    Run(const Request& request, const RunOptions& options, const PlayStyle& style)
        : options_(options),
          tracker_(request, options, Work::kPlaying),
          result_{.request = request,
                  .effort = style.effort,
                  .first = options.first,
                  .goal = style.goal,
                  .uses_flags = style.uses_flags} {}

    PlayResult finish() && {
        parallel_for(part_count(options_.count, kStretch, options_.threads), [&](int part) {
            try {
                work(part);
            } catch (const Cancelled&) {
                stopping_ = true;
            } catch (...) {
                stopping_ = true;
                throw;
            }
        });
        result_.partial = result_.games() < options_.count;
        return std::move(result_);
    }

  private:
    static constexpr std::int64_t kStretch = 8;

    struct Stretch {
        std::vector<bool> won;
        std::int64_t guesses = 0;
        std::vector<double> ioes;
    };

    void play_efficiently(const Board& board, EfficientPlayer& player, RememberingPlayer& guesser,
                          Budget& budget, Stretch& stretch) const {
        Game game(board);
        game.play({Action::kLeft, result_.request.start->cell});
        while (!game.is_over()) {
            const Position view(game);
            const std::vector<EfficientPlayer::Option> options =
                player.choose(view, false, budget).options;
            stretch.guesses += options.empty() ? 1 : 0;
            game.play(options.empty() ? Move{Action::kLeft, guesser.guess_in(view, budget)}
                                      : options.front().move);
        }
        const Score& score = game.score();
        stretch.won.push_back(game.status() == GameStatus::kWon);
        if (stretch.won.back())
            stretch.ioes.push_back(static_cast<double>(score.bbbv) /
                                   static_cast<double>(score.cl()));
    }

    /// Only part 0 is on the caller's thread.
    bool go_on(int part) {
        if (part == 0 ? !tracker_.report(done_, done_) : tracker_.deadline().has_passed())
            stopping_ = true;
        return !stopping_;
    }

    void work(int part) {
        const Request& request = result_.request;
        const SolverGrid grid(request.size.rows, request.size.cols);
        AutoGame game(grid.rows(), grid.cols(), request.start->cell);
        RememberingPlayer player(grid, result_.effort);
        const Limits limits{.time_limit = HUGE_VAL,
                            .progress = [&](const Progress& /*of_search*/) { return go_on(part); }};
        Budget budget(limits);
        std::optional<EfficientPlayer> efficient;
        if (result_.goal == PlayGoal::kEfficiency) efficient.emplace(grid, result_.uses_flags);
        const auto play_board = [&](const Board& board, Stretch& stretch) {
            if (efficient) {
                play_efficiently(board, *efficient, player, budget, stretch);
                return;
            }
            GameStatus status = game.begin(board, budget);
            for (; status == GameStatus::kPlaying; ++stretch.guesses)
                status = game.guess(player.guess_in(game.view(), budget), budget);
            stretch.won.push_back(status == GameStatus::kWon);
        };
        for (std::uint64_t claim = 0;
             claim = claimed_.fetch_add(kStretch), std::cmp_less(claim, options_.count);) {
            if (!go_on(part)) return;
            const auto begin = static_cast<std::int64_t>(claim);
            Stretch stretch;
            generate(request,
                     {options_.first + begin, std::min(kStretch, options_.count - begin), 1,
                      HUGE_VAL, [&](const Progress& /*of_search*/) { return go_on(part); }},
                     [&](const Board& board) { play_board(board, stretch); });
            add(begin, std::move(stretch));
        }
    }

    void add(std::int64_t begin, Stretch stretch) {
        const std::scoped_lock lock(mutex_);
        waiting_.emplace(begin, std::move(stretch));
        while (const auto next = waiting_.extract(result_.games())) {
            const auto& [won, guesses, ioes] = next.mapped();
            result_.ioes.insert(result_.ioes.end(), ioes.begin(), ioes.end());
            result_.won.insert(result_.won.end(), won.begin(), won.end());
            result_.guesses += guesses;
        }
        done_ = result_.games();
    }

    const RunOptions& options_;
    RunTracker tracker_;
    std::atomic<std::uint64_t> claimed_ = 0;
    std::atomic<std::int64_t> done_ = 0;
    std::atomic<bool> stopping_ = false;
    std::mutex mutex_;  // For the rest.
    std::map<std::int64_t, Stretch> waiting_;
    PlayResult result_;
};

}  // namespace

std::optional<WinRate> win_rate(std::int64_t wins, std::int64_t games) {
    if (games <= 0) return std::nullopt;
    constexpr double kZ = 1.959963984540054;
    const auto won = static_cast<double>(wins);
    const auto all = static_cast<double>(games);
    const double middle = (won + kZ * kZ / 2) / (all + kZ * kZ);
    const double half = kZ * std::sqrt(won * (all - won) / all + kZ * kZ / 4) / (all + kZ * kZ);
    return WinRate{won / all, wins == 0 ? 0 : middle - half, wins == games ? 1 : middle + half};
}

std::int64_t PlayResult::wins() const noexcept {
    return lists::count(won, true);
}

std::optional<MeanIoe> PlayResult::ioe() const {
    if (ioes.empty()) return std::nullopt;
    MeanOfGames mean;
    for (const double some : ioes) mean.add(some);
    const auto [value, low, high] = mean.estimate();
    return MeanIoe{value, low, high};
}

Request with_start(Request request) noexcept {
    request.start = start_of(request).value_or(Start{});
    return request;
}

PlayResult play(const Request& request, const RunOptions& options, PlayEffort effort) {
    return play(request, options, PlayStyle{effort});
}

PlayResult play(const Request& request, const RunOptions& options, const PlayStyle& style) {
    const Request started = with_start(request);
    check_playable(started);
    return Run(started, options, style).finish();
}

}  // namespace sweepkit
