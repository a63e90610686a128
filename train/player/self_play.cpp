// The Python module `_self_play`. It plays games with given weights, keeps the examples of the
// latest rounds, and hands random ones to PyTorch as flat arrays.
#include <deque>
#include <random>

#include <nanobind/nanobind.h>

#include "examples.h"
#include "support/scheduler.h"

namespace sweepkit::train {
namespace {

namespace nb = nanobind;

/// A round is always cut into so many parts, so that its games do not depend on the threads.
constexpr int kParts = 4;
constexpr std::size_t kRoundsKept = 8;

template <class T>
nb::bytes bytes_of(const std::vector<T>& values) {
    return nb::bytes(values.data(), values.size() * sizeof(T));
}

/// The examples of one step of learning, laid end to end. `Batch` in networks.py describes each
/// array.
class Batch {
  public:
    void add(const ChanceExample& example, float weight) {
        const Features& features = example.features;
        const auto first = std::ssize(cells_);
        group_starts_.push_back(first);
        group_starts_.push_back(first + static_cast<std::int64_t>(features.safe_cells));
        cells_.insert(cells_.end(), features.cells.begin(), features.cells.end());
        for (const auto& [a, b] : features.neighbours)
            neighbours_.push_back({first + a, first + b});
        boards_.push_back(features.board);
        ceilings_.push_back(features.past_fifty_fifties);
        chances_.push_back(example.chance);
        weights_.push_back(weight);
    }

    void add(const Comparison& comparison) {
        const auto first_guess = std::ssize(comparison_of_guess_);
        const std::int64_t number = first_guess > 0 ? comparison_of_guess_.back() + 1 : 0;
        for (const auto& [example, guess, share] : comparison) {
            outcomes_.push_back(
                {std::ssize(boards_), first_guess + static_cast<std::int64_t>(guess)});
            add(example, share);
        }
        comparison_of_guess_.resize(first_guess + comparison.back().guess + 1, number);
    }

    void add(const Ranking& ranking) {
        const std::int64_t number = ranked_.empty() ? 0 : ranking_of_cell_.back() + 1;
        ranked_.insert(ranked_.end(), ranking.features.begin(), ranking.features.end());
        worths_.insert(worths_.end(), ranking.worths.begin(), ranking.worths.end());
        ranking_of_cell_.resize(ranked_.size(), number);
    }

    [[nodiscard]] nb::tuple arrays() const {
        return nb::make_tuple(bytes_of(cells_), bytes_of(neighbours_), bytes_of(group_starts_),
                              bytes_of(boards_), bytes_of(ceilings_), bytes_of(chances_),
                              bytes_of(weights_), bytes_of(outcomes_),
                              bytes_of(comparison_of_guess_), bytes_of(ranked_), bytes_of(worths_),
                              bytes_of(ranking_of_cell_));
    }

  private:
    using Pairs = std::vector<std::array<std::int64_t, 2>>;

    std::vector<CellFeatures> cells_;
    Pairs neighbours_;
    std::vector<std::int64_t> group_starts_;
    std::vector<BoardFeatures> boards_;
    std::vector<float> ceilings_;
    std::vector<float> chances_;
    std::vector<float> weights_;
    Pairs outcomes_;
    std::vector<std::int64_t> comparison_of_guess_;
    std::vector<GuessFeatures> ranked_;
    std::vector<float> worths_;
    std::vector<std::int64_t> ranking_of_cell_;
};

using Round = std::array<Examples, kParts>;

Round play_round(const nb::bytes& file, std::int64_t first, int games, bool with_comparisons) {
    if (file.size() != 2 * Weights().size())
        throw nb::value_error("the networks have another size");
    const Weights weights =
        Weights::from_file({static_cast<const unsigned char*>(file.data()), file.size()});
    const nb::gil_scoped_release unlocked;
    Round round;
    const int each = games / kParts;
    parallel_for(kParts, [&](int part) {
        round[part] = examples_from_games(weights, first + part * each, each, with_comparisons);
    });
    return round;
}

/// The examples of the latest rounds.
class Memory {
  public:
    /// It takes the examples out of the round.
    void add(Round& round) {
        if (rounds_.size() == kRoundsKept) rounds_.pop_front();
        rounds_.push_back(std::move(round));
    }

    /// Picks `size` rankings and comparisons, and four times as many chances and outlooks.
    nb::tuple batch(int size, float outlook_weight) {
        const auto pick = [&](const auto& list) -> const auto& {
            return list[random_() % list.size()];
        };
        Batch batch;
        for (int i = 0; i < size; ++i) {
            const Examples& some = pick(pick(rounds_));
            for (int j = 0; j < 4; ++j) {
                batch.add(pick(some.chances), 1);
                batch.add(pick(some.outlooks), outlook_weight);
            }
            batch.add(pick(some.rankings));
            if (!some.comparisons.empty()) batch.add(pick(some.comparisons));
        }
        return batch.arrays();
    }

  private:
    std::deque<Round> rounds_;
    std::mt19937_64 random_{1};
};

}  // namespace
}  // namespace sweepkit::train

NB_MODULE(_self_play, module) {
    namespace train = sweepkit::train;
    (void)nanobind::class_<train::Round>(module, "Round");
    module.def("play_round", train::play_round);
    nanobind::class_<train::Memory>(module, "Memory")
        .def(nanobind::init())
        .def("add", &train::Memory::add)
        .def("batch", &train::Memory::batch);
}
