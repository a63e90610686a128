// The shapes of what comes of a run over random boards: a sample, the tails, and games played.
#pragma once

#include <algorithm>
#include <array>

#include "report/shape.h"
#include "sweepkit/generate/sample.h"
#include "sweepkit/generate/tails.h"
#include "sweepkit/play/play.h"

namespace sweepkit {

inline constexpr std::array kSamplePercents{0.01, 0.1,  1.0,  5.0,  25.0, 50.0,
                                            75.0, 95.0, 99.0, 99.9, 99.99};

/// The record of some games, with what the options add to it.
struct PlayRecord {
    PlayResult result{};
    bool with_outcomes = false;
    std::string replay{};
};

struct QuantileAt : Quantile {
    double percent = 0;
};

template <class Shape>
void declare_shape(Shape& shape, const BoardSize& size) {
    shape.add("rows", size.rows, "The height of the boards.");
    shape.add("cols", size.cols, "The width of the boards.");
    shape.add("mines", size.mines, "The mines on each board.");
}

template <class Shape>
void declare_shape(Shape& shape, const QuantileAt& quantile) {
    shape.name("Quantile", "The least value that a share of the boards do not exceed.");
    shape.add("percent", quantile.percent, "That share.");
    shape.add("value", quantile.value, "That value.");
    shape.add(
        "low", quantile.low,
        "The lower end of its 95% confidence interval, by the ranks of the binomial distribution.");
    shape.add("high", quantile.high, "The upper end of that interval.");
}

template <class Shape>
void declare_shape(Shape& shape, const Histogram& histogram) {
    std::vector<QuantileAt> quantiles;
    for (const double percent : kSamplePercents) {
        if (const std::optional<Quantile> found = histogram.quantile(percent))
            quantiles.push_back({*found, percent});
    }
    shape.name(
        "Distribution",
        "How a measure is distributed. A figure that needs more boards than there are is null.");
    shape.add("mean", histogram.mean(), "The mean.");
    shape.add("mean_error", histogram.mean_error(), "The standard error of the mean.");
    shape.add("sd", histogram.sd(), "The standard deviation.");
    shape.add("min", histogram.min(), "The least value.");
    shape.add("max", histogram.max(), "The greatest value.");
    shape.add("quantiles", quantiles, "The quantiles from 0.01% to 99.99%.");
    shape.add("histogram", histogram.boards(), "How many boards have each value.");
}

inline std::optional<Seed> seed_if_any(const Sample& sample) {
    return sample.bbbv.is_exact() ? std::nullopt : std::optional(Seed{sample.request.seed});
}

template <class Shape>
void declare_shape(Shape& shape, const Sample& sample) {
    shape.name("Sample", "The distribution of the 3BV, with that of the openings in it.");
    declare_shape(shape, sample.request.size);
    shape.add("seed", seed_if_any(sample), "The seed of the boards. An exact count has none.");
    shape.add("first", sample.first, "The number of the first board.");
    shape.add("count", sample.bbbv.count(), "How many boards were measured.");
    shape.add("partial", sample.partial, "Whether the run ended early.");
    shape.add_if(sample.bbbv.is_exact(), "exact", true, "Every layout was counted.");
    declare_shape(shape, sample.bbbv);
    shape.add("openings", sample.openings, "The same figures for the number of openings.");
}

template <class Shape>
void declare_shape(Shape& shape, const Tails& tails) {
    std::map<std::int64_t, double> shares;
    std::map<std::int64_t, std::optional<double>> errors;
    for (const auto& [bbbv, share] : tails.shares) {
        shares[bbbv] = share.log10_probability;
        errors[bbbv] = share.log10_error;
    }
    shape.name("Tails", "The share of all layouts that each 3BV has, however rare it is.");
    declare_shape(shape, tails.request.size);
    shape.add("seed", Seed{tails.request.seed}, "The seed of the chains.");
    shape.add("chains", tails.chains, "How many independent chains were finished.");
    shape.add("steps", tails.steps, "The steps of each chain.");
    shape.add("partial", tails.partial,
              "Whether the run ended early. The finished chains still count.");
    shape.add("log10_probability", shares,
              "The log10 of each 3BV's share. A 3BV that no chain reached is absent, though it may "
              "have a layout.");
    shape.add("log10_error", errors,
              "The standard error of that, from the spread of the chains. It is null for a single "
              "chain.");
}

template <class Shape>
void declare_shape(Shape& shape, const PlayRecord& record) {
    const PlayResult& result = record.result;
    const Start start = with_start(result.request).start.value();
    const std::optional<WinRate> rate = win_rate(result.wins(), result.games());
    const auto if_played = [&](double figure) {
        return rate ? std::optional(figure) : std::nullopt;
    };
    const auto [share, low, high] = rate.value_or(WinRate());
    const auto games = static_cast<double>(std::max<std::int64_t>(result.games(), 1));
    shape.name("PlayResult", "How sweepkit's own games on random boards went.");
    declare_shape(shape, result.request.size);
    shape.add("seed", Seed{result.request.seed}, "The seed of the boards.");
    shape.add("first", result.first, "The number of the first board.");
    shape.add("start", start.cell, "The first click.");
    shape.add("start_rule",
              OneOf{start.rule == StartRule::kSafe ? "safe" : "opening", "safe opening"},
              "What the boards keep clear there.");
    shape.add("effort", OneOf{name_of(result.effort), "quick best"}, "How hard the player looked.");
    shape.add("games", result.games(), "How many games were played.");
    shape.add("wins", result.wins(), "How many games were won.");
    shape.add("win_rate", if_played(share), "The wins as a fraction of the games.");
    shape.add("low", if_played(low),
              "The lower end of the win rate's 95% interval, by Wilson's method.");
    shape.add("high", if_played(high), "The upper end of that interval.");
    shape.add("guesses", result.guesses, "The guesses in all the games. A first click is none.");
    shape.add("guesses_per_game", if_played(static_cast<double>(result.guesses) / games),
              "The mean number of guesses.");
    const bool is_efficient = result.goal == PlayGoal::kEfficiency;
    const std::optional<MeanIoe> ioe = result.ioe();
    shape.add_if(is_efficient, "no_flags", !result.uses_flags,
                 "With the goal `efficiency`: whether it played without flags and chords.");
    shape.add_if(is_efficient, "ioe", ioe ? std::optional(ioe->mean) : std::nullopt,
                 "With that goal: the mean of 3BV / clicks in the games that were won.");
    shape.add_if(is_efficient, "ioe_low", ioe ? ioe->low : std::nullopt,
                 "The lower end of its 95% interval.");
    shape.add_if(is_efficient, "ioe_high", ioe ? ioe->high : std::nullopt,
                 "The upper end of that interval.");
    shape.add("partial", result.partial, "Whether the run ended early.");
    shape.add_if(record.with_outcomes && is_efficient, "ioes", result.ioes,
                 "With that goal and the option `outcomes`: the ioe of each game that was won.");
    shape.add_if(record.with_outcomes, "outcomes", result.won,
                 "With the option `outcomes`: whether each game was won.");
    shape.add_if(!record.replay.empty(), "replay", record.replay,
                 "With the option `replay`: the one game, as RAWVF.");
}

}  // namespace sweepkit
