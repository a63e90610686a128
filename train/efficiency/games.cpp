// The Python module `_efficient_games`. It plays games with given weights, and prices some of the
// options on the way: by the exact search, which knows the mines, or by playing each of them out.
#include <random>
#include <unordered_map>

#include <nanobind/nanobind.h>

#include "clicks/planner.h"
#include "clicks/sweep.h"
#include "solve/efficiency/efficient_player.h"
#include "sweepkit/generate/generate.h"

namespace sweepkit::train {
namespace {

namespace nb = nanobind;

/// Small boards are quick, and at expert's density their moves are like expert's.
constexpr BoardSize kSearchedSize{15, 17, 52};
constexpr BoardSize kPlayedOutSize{12, 14, 34};
constexpr std::uint64_t kSeed = 777;
/// So many options of one position are played out, and follow each other as examples.
constexpr std::size_t kCompared = 4;

/// The features, as multiples of 1/32, and then the clicks.
using Example = std::array<std::uint8_t, sizeof(MoveFeatures) / sizeof(float) + 1>;
using Options = std::vector<EfficientPlayer::Option>;

Game after_goal(Game game, const Move& goal) {
    for (const Move& move : with_flags(game, goal)) game.play(move);
    return game;
}

class Practice {
  public:
    Practice(std::span<const float> weights, std::int64_t first, bool plays_out)
        : size_(plays_out ? kPlayedOutSize : kSearchedSize),
          plays_out_(plays_out),
          player_(grid_, true, weights),
          random_(first) {}

    /// A guess is always survived, as only the games that are won count. Returns the clicks.
    std::int64_t play(std::int64_t number) {
        Game game(generate_board({size_, kSeed, Start{}}, number));
        game.play({Action::kLeft, {0, 0}});
        clicks_left_.clear();
        while (!game.is_over()) {
            const Position position(game);
            const auto [basis, options, planned] = player_.choose(position, false, budget_);
            const Move move = move_among(options, game);
            if (options.size() > 1 && random_() % 3 == 0)
                plays_out_ ? play_some_out(game, options) : search_some(game, options);
            game.play(move);
        }
        return game.score().cl();
    }

    std::vector<Example> examples;

  private:
    [[nodiscard]] Move move_among(const Options& options, const Game& game) const {
        return options.empty() ? Move{Action::kLeft, lucky_guess(game)} : options.front().move;
    }

    /// Different options often lead to the same position, so what is left from each is remembered.
    std::int64_t clicks_in_the_end(Game game) {
        std::vector<std::pair<std::string, std::int64_t>> passed;
        std::int64_t left = 0;
        while (!game.is_over()) {
            std::string key = symbols_of(game.cells());
            if (const auto known = clicks_left_.find(key); known != clicks_left_.end()) {
                left = known->second;
                break;
            }
            passed.emplace_back(std::move(key), game.score().cl());
            game.play(move_among(player_.choose(Position(game), false, budget_).options, game));
        }
        const std::int64_t total = game.score().cl() + left;
        for (auto& [key, clicks] : passed) clicks_left_[std::move(key)] = total - clicks;
        return total;
    }

    /// The two that seem best, and others that are the likelier the better they seem.
    void play_some_out(const Game& game, const Options& options) {
        std::vector<Move> goals;
        for (std::size_t rank = 0; goals.size() < kCompared; rank = (rank + 1) % options.size()) {
            if (rank < 2 || random_() % 2 == 0) goals.push_back(options[rank].goal);
        }
        for (const Move& goal : goals) examples.push_back(example_of(goal, 0));
        auto example = examples.end() - kCompared;
        for (const Move& goal : goals)
            example++->back() =
                static_cast<std::uint8_t>(clicks_in_the_end(after_goal(game, goal)));
    }

    [[nodiscard]] Cell lucky_guess(const Game& game) const {
        const SolvedPosition& solved = player_.solved();
        const auto risk_of = [&](int cell) {
            return game.board().is_mine(grid_.cell(cell)) ? 2 : solved.risk(cell);
        };
        return grid_.cell(*std::min_element(solved.unknown().begin(), solved.unknown().end(),
                                            [&](int a, int b) { return risk_of(a) < risk_of(b); }));
    }

    /// The options that seem best are priced most often, as the choice is between them.
    void search_some(const Game& game, const Options& options) {
        const ChordMap map(game);
        const Chords chords = cheapest_chords(map, budget_).value();
        const int before = clicks_with(map, chords);
        for (std::size_t rank = 0; rank < options.size(); ++rank) {
            if (random_() % (rank + 1) >= 3) continue;
            const Move goal = options[rank].goal;
            const ChordMap rest(after_goal(game, goal));
            const auto waste_with = [&](const Chords& some) {
                return 1 + options[rank].flags + clicks_with(rest, some) - before;
            };
            int waste = waste_with(candidates_among(chords, rest));
            if (waste > 0) waste = waste_with(cheapest_chords(rest, budget_).value());
            examples.push_back(example_of(goal, waste));
        }
    }

    [[nodiscard]] Example example_of(const Move& goal, int waste) const {
        MoveFeatures features{};
        player_.outlook().describe(goal, features);
        const auto* const values = reinterpret_cast<const float*>(&features);
        Example example{};
        std::transform(values, values + example.size() - 1, example.begin(), [](float value) {
            return static_cast<std::uint8_t>(std::min(std::lround(32 * value), 255L));
        });
        example.back() = static_cast<std::uint8_t>(waste);
        return example;
    }

    BoardSize size_;
    bool plays_out_;
    SolverGrid grid_{size_.rows, size_.cols};
    Limits limits_{.time_limit = HUGE_VAL};
    Budget budget_{limits_};
    EfficientPlayer player_;
    std::mt19937_64 random_;
    std::unordered_map<std::string, std::int64_t> clicks_left_;
};

/// The weights are 32-bit floats. Gives the games' clicks, and their examples.
nb::tuple play(const nb::bytes& weights, std::int64_t first, std::int64_t count, bool plays_out) {
    const std::span floats(static_cast<const float*>(weights.data()),
                           weights.size() / sizeof(float));
    if (floats.size() != ClickNetwork::kWeights)
        throw std::invalid_argument("the weights do not fit the network");
    std::vector<Example> examples;
    std::int64_t clicks = 0;
    {
        const nb::gil_scoped_release unlocked;
        Practice practice(floats, first, plays_out);
        for (std::int64_t number = first; number < first + count; ++number)
            clicks += practice.play(number);
        examples = std::move(practice.examples);
    }
    return nb::make_tuple(clicks, nb::bytes(examples.data(), examples.size() * sizeof(Example)));
}

}  // namespace
}  // namespace sweepkit::train

NB_MODULE(_efficient_games, module) {
    module.def("play", sweepkit::train::play);
}
