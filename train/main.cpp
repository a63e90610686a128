// Fits the player's networks from nothing, and prints src/solve/best/weights.inc.
// Each round plays some games, and then learns from the latest rounds' examples. The result depends
// on neither the threads nor the clock.
#include <cmath>
#include <deque>
#include <iostream>
#include <random>

#include "gradients.h"
#include "support/format.h"
#include "support/parallel.h"

namespace sweepkit::train {
namespace {

struct Stage {
    int first_board;
    int rounds;
    int games_a_part;
    int steps_a_round;
    float rate;  ///< Of learning, at first.
    bool with_comparisons;
};

constexpr Stage kStages[] = {{0, 120, 300, 500, 0.002F, false},
                             {1'000'000, 130, 200, 400, 0.001F, true}};
constexpr int kParts = 4;
constexpr std::size_t kRoundsKept = 8;
constexpr int kBatch = 96;

std::string digits_of(float weight) {
    return str_format("{:.4f}", weight);
}

/// Kingma and Ba's Adam, without the correction of its first steps.
class Adam {
  public:
    void step(Weights& weights, const Weights& gradient, float rate) {
        for (std::size_t i = 0; i < weights.size(); ++i) {
            means_[i] += (gradient[i] - means_[i]) / 10;
            squares_[i] += (gradient[i] * gradient[i] - squares_[i]) / 200;
            weights[i] -= rate * means_[i] / (std::sqrt(squares_[i]) + 1e-6F);
        }
    }

  private:
    Weights means_{};
    Weights squares_{};
};

class Fitting {
  public:
    Fitting(const Stage& stage, const Weights& weights, std::mt19937_64& random)
        : stage_(stage), weights_(weights), random_(random) {}

    Weights run() && {
        for (int round = 0; round < stage_.rounds; ++round) {
            play(round);
            const float left =
                static_cast<float>(stage_.rounds - round) / static_cast<float>(stage_.rounds);
            std::cerr << str_format("Round {} of {}: {}\n", round + 1, stage_.rounds,
                                    learn(stage_.rate * left * left));
        }
        for (float& weight : weights_) weight = std::stof(digits_of(weight));
        return weights_;
    }

  private:
    void play(int round) {
        if (examples_.size() == kRoundsKept * kParts)
            examples_.erase(examples_.begin(), examples_.begin() + kParts);
        examples_.resize(examples_.size() + kParts);
        run_parts(kParts, [&](int part) {
            const int first = stage_.first_board + (round * kParts + part) * stage_.games_a_part;
            *(examples_.end() - kParts + part) =
                examples_from_games(weights_, first, stage_.games_a_part, stage_.with_comparisons);
        });
    }

    /// Returns a line about the errors.
    std::string learn(float rate) {
        std::array<float, 3> losses{};
        for (int step = 0; step < stage_.steps_a_round; ++step) {
            Weights gradient{};
            for (int i = 0; i < kBatch; ++i) {
                const Examples& some = pick(examples_);
                losses[0] += add_gradient(weights_, pick(some.chances), gradient);
                if (i % 8 == 0)
                    losses[1] += 8 * add_gradient(weights_, pick(some.rankings), gradient);
                if (i % 8 == 0 && stage_.with_comparisons)
                    losses[2] += 8 * add_gradient(weights_, pick(some.comparisons), gradient);
            }
            adam_.step(weights_, gradient, rate);
        }
        for (float& loss : losses)
            loss = std::sqrt(loss / static_cast<float>(stage_.steps_a_round * kBatch));
        return str_format(
            "errors of {:.4f} in a chance, {:.4f} in a ranking, {:.5f} in a comparison", losses[0],
            losses[1], losses[2]);
    }

    template <class List>
    const List::value_type& pick(const List& list) {
        return list[random_() % list.size()];
    }

    const Stage& stage_;
    Weights weights_;
    std::mt19937_64& random_;
    Adam adam_;
    std::deque<Examples> examples_;
};

void fit() {
    std::mt19937_64 random(1);
    Weights weights{};
    for (float& weight : weights) weight = static_cast<float>(random() % 4001) / 10'000 - 0.2F;
    for (const Stage& stage : kStages) {
        weights = Fitting(stage, weights, random).run();
        random.seed(2);
    }
    std::cout << "// Made by 'make weights'. network.h says where each layer's weights lie.";
    for (std::size_t i = 0; i < weights.size(); ++i)
        std::cout << (i % 8 == 0 ? '\n' : ' ') << digits_of(weights[i]) << "F,";
    std::cout << '\n';
}

}  // namespace
}  // namespace sweepkit::train

int main() try { sweepkit::train::fit(); } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
