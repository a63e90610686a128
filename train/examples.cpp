// Temporal-difference learning. A position that takes a guess is worth its best guess, by a look
// one click ahead. One with safe cells is worth the position that opening them leads to. Guesses in
// one position share most of their error, so comparing them shows the small part that decides a
// move.
#include "examples.h"

#include <limits>
#include <random>

#include "play/auto_game.h"
#include "solve/best/fifty_fifties.h"
#include "solve/best/player.h"
#include "support/lists.h"
#include "sweepkit/generate/generate.h"

namespace sweepkit::train {
namespace {

/// No figure in the manual comes from its boards.
constexpr std::uint64_t kSeed = 1000;

struct Kind {
    BoardSize size;
    Start start;
    int percent;
};

constexpr Kind kKinds[] = {
    {{16, 30, 99}, {{0, 0}, StartRule::kSafe}, 62},
    {{16, 30, 99}, {{3, 3}, StartRule::kOpening}, 10},
    {{16, 16, 40}, {{0, 0}, StartRule::kSafe}, 10},
    {{16, 16, 56}, {{2, 2}, StartRule::kOpening}, 4},
    {{9, 9, 10}, {{0, 0}, StartRule::kSafe}, 6},
    {{8, 8, 10}, {{0, 0}, StartRule::kSafe}, 6},
    {{10, 10, 22}, {{5, 5}, StartRule::kSafe}, 2},
};

constexpr SearchLimits kSearch{.endgame_layouts = 600,
                               .endgame_work = 100'000,
                               .candidates = 5,
                               .candidate_margin = 0.15,
                               .deep_candidates = 1,
                               .deep_margin = 0};

class SelfPlay {
  public:
    SelfPlay(const Kind& kind, const Weights& weights, bool with_comparisons, Examples& examples)
        : weights_(weights),
          with_comparisons_(with_comparisons),
          examples_(examples),
          grid_(kind.size.rows, kind.size.cols),
          game_(kind.size.rows, kind.size.cols, kind.start.cell),
          trial_(game_),
          player_(grid_, kSearch, weights),
          lookahead_(grid_, weights),
          features_(grid_),
          after_(grid_),
          later_(grid_) {}

    void play(const Board& board, std::uint64_t seed) {
        random_.seed(seed);
        GameStatus status = game_.begin(board, budget_);
        while (status == GameStatus::kPlaying)
            status = game_.guess(grid_.cell(study_position(board)), budget_);
    }

  private:
    /// Returns the cell to guess, which is now and then not the best.
    int study_position(const Board& board) {
        const SolvedPosition& position = player_.look_at(game_.view(), false, budget_);
        auto [basis, cells] = player_.choose(budget_);
        if (basis == Player::Basis::kClosedRegion)
            cells[0] = lookahead_.score(position, cells[0].cell, 1, 0, budget_);
        double chance = cells[0].score;
        if (basis == Player::Basis::kLookahead) {
            const auto others = lookahead_.candidates(position, position.unknown(), 24);
            const int other = others[random_() % others.size()].cell;
            if (with_comparisons_) cells.resize(std::min<std::size_t>(cells.size(), 3));
            cells.push_back(lookahead_.score(position, other, 1, 0, budget_));
            if (with_comparisons_) {
                add_comparison(position, cells);
                chance = cells[0].score;
            }
            add_ranking(position, cells);
        }
        examples_.chances.push_back({features_.of(position), static_cast<float>(chance)});
        for (const ScoredCell& some : cells) study_guess(board, position, some.cell);
        return cells[random_() % 4 == 0 ? random_() % cells.size() : 0].cell;
    }

    /// It also corrects the scores, and sorts by them.
    void add_comparison(const SolvedPosition& position, std::vector<ScoredCell>& cells) {
        std::vector<GuessExample>& comparison = examples_.comparisons.emplace_back();
        for (ScoredCell& some : cells) {
            GuessExample& guess = comparison.emplace_back();
            for (const int hint : hints_by_chance(position, some.cell)) {
                if (!after_.follow(position, some.cell, hint, budget_)) continue;
                const double share = after_.odds().layouts / position.odds().layouts;
                if (share < 0.02 || after_.odds().layouts.log2() < 4) continue;
                guess.outcomes.push_back({features_.of(after_), static_cast<float>(share)});
                const double deeper = lookahead_.chance_in(after_, 1, budget_);
                guess.chance += static_cast<float>(share * deeper);
                some.score +=
                    share * (deeper - win_chance(weights_, guess.outcomes.back().features));
            }
        }
        sort_by_score(cells);
    }

    void add_ranking(const SolvedPosition& position, const std::vector<ScoredCell>& cells) {
        const BoardFeatures board = features_.of(position).board;
        chance_past_fifty_fifties(position, &shares_);
        std::vector<Candidate>& ranking = examples_.rankings.emplace_back();
        float sum = 0;
        for (const ScoredCell& some : cells) {
            const double worth = some.score * shares_[some.cell] / position.safety(some.cell);
            ranking.push_back(
                {joined(board, features_.of_cell(position, some.cell)), static_cast<float>(worth)});
            sum += ranking.back().worth;
        }
        for (Candidate& some : ranking) some.worth *= static_cast<float>(ranking.size()) / sum;
    }

    void study_guess(const Board& board, const SolvedPosition& position, int cell) {
        if (board.is_mine(grid_.cell(cell))) return;
        open(board, position, cell, after_);
        if (after_.safe().empty()) return;
        const int next = after_.safe()[random_() % after_.safe().size()];
        const double expected = lookahead_.score(after_, next, 1, 0, budget_).score;
        open(board, after_, next, later_);
        const double foreseen = lookahead_.chance_in(later_, 0, budget_);

        double reached = 1;
        trial_ = game_;
        if (trial_.guess(grid_.cell(cell), budget_) != GameStatus::kWon) {
            later_.begin(trial_.view(), false, budget_);
            reached = lookahead_.chance_in(later_, 0, budget_);
        }
        // The board's luck is most of the noise, so only a part of the surprise is taken.
        constexpr double kLambda = 0.3;
        examples_.chances.push_back(
            {features_.of(after_), static_cast<float>(expected + kLambda * (reached - foreseen))});
    }

    void open(const Board& board, const SolvedPosition& before, int cell, SolvedPosition& after) {
        const auto hint = lists::count_if(grid_.steps(), [&](int step) {
            return before.knowledge().status(cell + step) != Knowledge::kOff &&
                   board.is_mine(grid_.cell(cell + step));
        });
        after.follow(before, cell, static_cast<int>(hint), budget_);
    }

    const Weights& weights_;
    bool with_comparisons_;
    Examples& examples_;
    Limits limits_{.time_limit = std::numeric_limits<double>::infinity()};
    Budget budget_{limits_};
    std::mt19937_64 random_;
    SolverGrid grid_;
    AutoGame game_;
    AutoGame trial_;
    Player player_;
    Lookahead lookahead_;
    FeatureFinder features_;
    SolvedPosition after_;
    SolvedPosition later_;
    std::vector<float> shares_;
};

}  // namespace

Examples examples_from_games(const Weights& weights, std::int64_t first, int count,
                             bool with_comparisons) {
    Examples examples;
    for (const Kind& kind : kKinds) {
        SelfPlay games(kind, weights, with_comparisons, examples);
        generate({kind.size, kSeed, kind.start},
                 {.first = first, .count = count * kind.percent / 100, .threads = 1},
                 [&](const Board& board) { games.play(board, first++); });
    }
    return examples;
}

}  // namespace sweepkit::train
