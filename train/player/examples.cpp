// Temporal-difference learning. A position that takes a guess is worth its best guess, by a look
// one click ahead, and one with safe cells is worth the mean of the positions after opening one.
// Those estimates are steady but see little, so positions with safe cells are also held against
// where they really lead. Guesses in one position share most of their error, so comparing them
// shows the small part that decides a move.
#include "examples.h"

#include <limits>
#include <random>

#include "play/auto_game.h"
#include "solve/best/player.h"
#include "support/lists.h"
#include "sweepkit/generate/generate.h"

namespace sweepkit::train {
namespace {

/// No figure in the manual comes from its boards.
constexpr std::uint64_t kSeed = 1000;

/// One game in so many is studied. The rest are only skimmed, which is far quicker.
constexpr int kGamesAStudy = 9;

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

    /// Guesses without looking ahead, and notes where the safe cells after each guess lead. It
    /// studies only some late positions.
    void skim(const Board& board, std::uint64_t seed) {
        random_.seed(seed);
        std::vector<ChanceExample>& examples = examples_.outlooks;
        std::size_t waiting = examples.size();
        for (GameStatus status = game_.begin(board, budget_); status == GameStatus::kPlaying;) {
            const SolvedPosition& position = player_.look_at(game_.view(), false, budget_);
            if (waiting < examples.size()) {
                later_ = position;
                const auto chance = static_cast<float>(lookahead_.chance_in(later_, 0, budget_));
                for (; waiting < examples.size(); ++waiting) examples[waiting].chance = chance;
            }
            if (position.unknown().size() <= kLateCells && position.odds().layouts.log2() >= 7 &&
                random_() % 2 == 0)
                study_position(board);
            const auto cells = lookahead_.candidates(position, position.unknown(), 6);
            const int cell = cells[random_() % 2 == 0 ? random_() % cells.size() : 0].cell;
            status = game_.guess(grid_.cell(cell), budget_);
            if (status == GameStatus::kLost) return;
            open(board, position, cell, after_);
            const std::size_t last = 2 + random_() % (kMostClicks - 1);
            for (std::size_t clicks = 1; is_estimated(after_) && !after_.safe().empty(); ++clicks) {
                if (clicks == 1 || clicks == last) examples.push_back({features_.of(after_), 1});
                if (clicks == last) break;
                open_safe_cell(board);
            }
        }
    }

  private:
    /// The guesses with so few unknown cells are a tenth of all, but lose half of what errors cost.
    static constexpr std::size_t kLateCells = 160;
    /// From a guess to the last position that is studied.
    static constexpr std::size_t kMostClicks = 6;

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
        if (is_estimated(position))
            examples_.chances.push_back({features_.of(position), static_cast<float>(chance)});
        study_guess(board, position, cells[0].cell);
        if (cells.size() > 1)
            study_guess(board, position, cells[1 + random_() % (cells.size() - 1)].cell);
        return cells[random_() % 4 == 0 ? random_() % cells.size() : 0].cell;
    }

    /// It also corrects the scores, and sorts by them.
    void add_comparison(const SolvedPosition& position, std::vector<ScoredCell>& cells) {
        Comparison comparison;
        for (std::size_t guess = 0; guess < cells.size(); ++guess) {
            const int cell = cells[guess].cell;
            for (const int hint : hints_by_chance(position, cell)) {
                if (!after_.follow(position, cell, hint, budget_)) continue;
                const double share = after_.odds().layouts / position.odds().layouts;
                if (share < 0.02 || !is_estimated(after_)) continue;
                const Features& features = features_.of(after_);
                const double deeper = backed_up(after_);
                cells[guess].score += share * (deeper - network_.run(weights_, features));
                comparison.push_back(
                    {{features, static_cast<float>(deeper)}, guess, static_cast<float>(share)});
            }
        }
        if (!comparison.empty()) examples_.comparisons.push_back(std::move(comparison));
        sort_by_score(cells);
    }

    void add_ranking(const SolvedPosition& position, const std::vector<ScoredCell>& cells) {
        const BoardFeatures board = features_.of(position).board;
        Ranking& ranking = examples_.rankings.emplace_back();
        float sum = 0;
        for (const ScoredCell& some : cells) {
            ranking.features.push_back(joined(board, features_.of_cell(position, some.cell)));
            sum += ranking.worths.emplace_back(some.score /
                                               features_.true_safety(position, some.cell));
        }
        for (float& worth : ranking.worths) worth *= static_cast<float>(cells.size()) / sum;
    }

    /// Opens the cell and then a few safe ones, one by one. Each position on the way is corrected
    /// by how much the mean of its next ones differs from it, and in part by their corrections.
    /// That leaves out the luck of the hints.
    void study_guess(const Board& board, const SolvedPosition& position, int cell) {
        constexpr float kLambda = 0.7F;
        if (board.is_mine(grid_.cell(cell))) return;
        open(board, position, cell, after_);
        std::vector<ChanceExample>& examples = examples_.chances;
        std::vector<float> estimates;
        while (is_estimated(after_)) {
            const Features& features = features_.of(after_);
            estimates.push_back(network_.run(weights_, features));
            examples.push_back({features, static_cast<float>(backed_up(after_))});
            if (estimates.size() == kMostClicks - 2 || !open_safe_cell(board)) break;
        }
        ChanceExample* const path = examples.data() + examples.size() - estimates.size();
        for (std::size_t i = estimates.size(); i > 1; --i)
            path[i - 2].chance += kLambda * (path[i - 1].chance - estimates[i - 1]);
    }

    /// Returns false if there is none.
    bool open_safe_cell(const Board& board) {
        if (after_.safe().empty()) return false;
        open(board, after_, any_safe_cell(after_), later_);
        std::swap(after_, later_);
        return true;
    }

    /// The search finds the chance of any other position exactly.
    static bool is_estimated(const SolvedPosition& position) {
        return !position.unknown().empty() &&
               position.odds().layouts.log2() >= Lookahead::kLastEndgameBits;
    }

    int any_safe_cell(const SolvedPosition& position) {
        return position.safe()[random_() % position.safe().size()];
    }

    double backed_up(SolvedPosition& position) {
        if (position.safe().empty() || position.odds().layouts.log2() < Lookahead::kEndgameBits)
            return lookahead_.chance_in(position, 1, budget_);
        return lookahead_.score(position, any_safe_cell(position), 1, 0, budget_).score;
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
    Player player_;
    Lookahead lookahead_;
    FeatureFinder features_;
    SolvedPosition after_;
    SolvedPosition later_;
    ChanceNetwork network_;
};

}  // namespace

Examples examples_from_games(const Weights& weights, std::int64_t first, int count,
                             bool with_comparisons) {
    Examples examples;
    for (const Kind& kind : kKinds) {
        SelfPlay games(kind, weights, with_comparisons, examples);
        generate({kind.size, kSeed, kind.start},
                 {.first = first, .count = count * kind.percent / 100, .threads = 1},
                 [&](const Board& board) {
                     const std::int64_t number = first++;
                     number % kGamesAStudy == 0 ? games.play(board, number)
                                                : games.skim(board, number);
                 });
    }
    return examples;
}

}  // namespace sweepkit::train
