// Fits the player's networks from nothing, and writes src/solve/best/player.weights to the path
// that it is given. Each round plays some games, and then learns from the latest rounds' examples.
// The result depends on neither the threads nor the clock.
#include <cmath>
#include <deque>
#include <fstream>
#include <iostream>
#include <random>

#include "gradients.h"
#include "support/format.h"
#include "support/parallel.h"

namespace sweepkit::train {
namespace {

struct Stage {
    int rounds;
    int games_a_part;
    int steps_a_round;
    float first_rate;  ///< Of learning.
    float last_rate;
    float outlook_weight;  ///< They are mostly the board's luck.
    bool with_comparisons;
};

constexpr Stage kStages[] = {{80, 500, 200, 0.002F, 0.001F, 1, false},
                             {330, 1200, 230, 0.001F, 0.00002F, 0.4F, true}};
constexpr int kGameParts = 4;
constexpr std::size_t kRoundsKept = 8;
constexpr int kBatchParts = 2;
/// A part of a batch has so many comparisons, as many rankings, and four times as many chances
/// and outlooks.
constexpr int kComparisons = 12;

/// Kingma and Ba's Adam, with a decay of the weights, and no correction of its first steps.
class Adam {
  public:
    void step(Weights& weights, const Weights& gradient, float rate) {
        for (std::size_t i = 0; i < weights.size(); ++i) {
            means_[i] += (gradient[i] - means_[i]) / 10;
            // The tiny terms keep an idle unit's numbers from becoming subnormal, which is slow.
            means_[i] += 1e-20F;
            squares_[i] += (gradient[i] * gradient[i] + 1e-20F - squares_[i]) / 200;
            weights[i] -= rate * (means_[i] / (std::sqrt(squares_[i]) + 1e-6F) + weights[i] / 100);
        }
    }

  private:
    Weights means_{};
    Weights squares_{};
};

/// Sums of squared errors.
struct Losses {
    float chances = 0;
    float rankings = 0;
    float comparisons = 0;
};

struct BatchPart {
    Gradient gradient;
    std::mt19937_64 random;
    Losses losses;
};

class Fitting {
  public:
    Fitting() {
        std::mt19937_64 random(1);
        for (float& weight : weights_) weight = static_cast<float>(random() % 3001) / 1e4F - 0.15F;
        // Each layer begins by passing its inputs on, which lets the first ones learn at once.
        for (std::size_t unit = 0; unit < kUnits; ++unit) {
            for (const NeighbourLayer layer : kNeighbourLayers)
                weights_[layer.row(unit) + unit] += 0.7F;
            weights_[kSecondBoardLayer.row(unit) + unit] += 0.7F;
        }
        average_ = weights_;
        for (BatchPart& part : parts_) part.random.seed(random());
    }

    void run(const Stage& stage, const char* path) {
        examples_.clear();
        for (int round = 0; round < stage.rounds; ++round) {
            play(stage);
            const float left =
                static_cast<float>(stage.rounds - round) / static_cast<float>(stage.rounds);
            const float rate = stage.last_rate + (stage.first_rate - stage.last_rate) * left * left;
            std::cerr << str_format("Round {} of {}: {}\n", round + 1, stage.rounds,
                                    learn(stage, rate));
            save(path);
        }
    }

  private:
    void play(const Stage& stage) {
        if (examples_.size() == kRoundsKept * kGameParts)
            examples_.erase(examples_.begin(), examples_.begin() + kGameParts);
        examples_.resize(examples_.size() + kGameParts);
        run_parts(kGameParts, [&](int part) {
            *(examples_.end() - kGameParts + part) =
                examples_from_games(average_, games_ + part * stage.games_a_part,
                                    stage.games_a_part, stage.with_comparisons);
        });
        games_ += kGameParts * stage.games_a_part;
    }

    /// Returns a line about the errors.
    std::string learn(const Stage& stage, float rate) {
        for (int step = 0; step < stage.steps_a_round; ++step) {
            run_parts(kBatchParts, [&](int part) { sum_batch(stage, parts_[part]); });
            Weights gradient{};
            for (const BatchPart& part : parts_) {
                for (std::size_t i = 0; i < gradient.size(); ++i)
                    gradient[i] += part.gradient.sum()[i];
            }
            adam_.step(weights_, gradient, rate);
            for (std::size_t i = 0; i < weights_.size(); ++i)
                average_[i] += (weights_[i] - average_[i]) / 100;
        }
        const Losses losses = parts_[0].losses;
        parts_[0].losses = {};
        const auto error = [&](float loss) {
            return std::sqrt(loss / static_cast<float>(stage.steps_a_round * kComparisons));
        };
        return str_format(
            "errors of {:.4f} in a chance, {:.4f} in a ranking, {:.5f} in a comparison",
            error(losses.chances / 4), error(losses.rankings), error(losses.comparisons));
    }

    void sum_batch(const Stage& stage, BatchPart& part) const {
        const auto pick = [&](const auto& list) -> const auto& {
            return list[part.random() % list.size()];
        };
        part.gradient.begin(weights_);
        for (int i = 0; i < kComparisons; ++i) {
            const Examples& some = pick(examples_);
            for (int j = 0; j < 4; ++j) {
                part.losses.chances += part.gradient.add(pick(some.chances), 1);
                part.gradient.add(pick(some.outlooks), stage.outlook_weight);
            }
            part.losses.rankings += part.gradient.add(pick(some.rankings));
            if (stage.with_comparisons)
                part.losses.comparisons += part.gradient.add(pick(some.comparisons));
        }
    }

    void save(const char* path) const {
        std::ofstream file(path, std::ios::binary);
        file.exceptions(std::ios::failbit | std::ios::badbit);
        for (const float weight : average_) {
            const long steps = std::clamp(std::lround(weight / Weights::kUnit), -32767L, 32767L);
            file.put(static_cast<char>(steps)).put(static_cast<char>(steps >> 8));
        }
        file.close();
    }

    Weights weights_{};
    Weights average_{};  // Of the latest steps. It is less noisy, so it plays and is saved.
    Adam adam_;
    std::array<BatchPart, kBatchParts> parts_;
    std::deque<Examples> examples_;
    std::int64_t games_ = 0;
};

}  // namespace
}  // namespace sweepkit::train

int main(int argc, char** argv) try {
    if (argc != 2) throw std::invalid_argument("usage: fit_weights FILE");
    const auto fitting = std::make_unique<sweepkit::train::Fitting>();
    for (const auto& stage : sweepkit::train::kStages) fitting->run(stage, argv[1]);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
