#include "sweepkit/generate/tails.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <limits>
#include <numbers>
#include <vector>

#include "generate/feasibility.h"
#include "generate/filter.h"
#include "generate/flat_chain.h"
#include "support/deadline.h"
#include "support/message.h"
#include "support/scheduler.h"

namespace sweepkit {
namespace {

using Log10Shares = std::map<std::int64_t, double>;

/// Rounding hides the last bit of a logarithm, in which platforms differ.
double to_four_places(double value) {
    return std::round(value * 1e4) / 1e4 + 0.0;
}

/// The mean over the chains, in which one that never reached the value counts as 0.
Share mean_share(const std::vector<Log10Shares>& chains, std::int64_t value, double log10_unit) {
    double sum = 0;
    double squares = 0;
    for (const Log10Shares& chain : chains) {
        const auto found = chain.find(value);
        const double share = found != chain.end() ? std::pow(10, found->second - log10_unit) : 0;
        sum += share;
        squares += share * share;
    }
    const auto count = static_cast<double>(chains.size());
    const double mean = sum / count;
    Share share{to_four_places(log10_unit + std::log10(mean))};
    if (chains.size() > 1) {
        const double variance = std::max(squares / count - mean * mean, 0.0) / (count - 1);
        share.log10_error = to_four_places(std::sqrt(variance) / mean / std::numbers::ln10);
    }
    return share;
}

/// The chains before the first that was not finished.
std::vector<Log10Shares> run_chains(const Recipe& recipe, std::int64_t rounds,
                                    const TailsOptions& options) {
    const Deadline deadline(options.time_limit.value_or(std::numeric_limits<double>::infinity()));
    std::vector<Log10Shares> chains(options.chains);
    std::atomic<std::int64_t> claimed = 0;
    std::atomic<std::int64_t> rounds_run = 0;
    std::atomic<bool> stopping = false;
    const auto go_on = [&] {
        return !deadline.has_passed() &&
               (!options.progress ||
                options.progress({Work::kWalking, rounds_run * FlatChain::kStepsARound,
                                  options.chains * rounds * FlatChain::kStepsARound}));
    };
    const auto work = [&](int part) {
        for (std::int64_t number = claimed++; number < options.chains; number = claimed++) {
            FlatChain chain(recipe, number, rounds);
            for (int round = 0; chain.run_round(); ++round, ++rounds_run) {
                if (part == 0 && round % 16 == 0 && !go_on()) stopping = true;
                if (stopping) return;
            }
            chains[number] = chain.log10_shares();
        }
    };
    parallel_for(part_count(options.chains, 1, options.threads), work, stopping, go_on);
    chains.erase(std::find(chains.begin(), chains.end(), Log10Shares()), chains.end());
    return chains;
}

}  // namespace

Tails tails(const Request& request, const TailsOptions& options) {
    if (has_slow_conditions(request) || request.method != Method::kReject)
        throw Error(message(Code::kTailsWithConditions));
    if (options.chains < 1 || options.chains > kMaxChains)
        throw Error(message(Code::kChainCount, kMaxChains));
    check_bounds(request, recipe_of(request));
    check_cell_limit(request.size.rows, request.size.cols, kMaxTailsCells, Code::kTheTails);
    const Recipe recipe = recipe_of(turned_for_speed(request));
    const std::int64_t rounds = FlatChain::usual_rounds(recipe);
    const std::vector<Log10Shares> chains = run_chains(recipe, rounds, options);

    // Shares may be too small for a double, so each value's are in units of its greatest.
    Log10Shares units;
    for (const Log10Shares& chain : chains) {
        for (const auto& [value, share] : chain) {
            double& unit = units.try_emplace(value, share).first->second;
            unit = std::max(unit, share);
        }
    }
    Tails result{request, std::ssize(chains), rounds * FlatChain::kStepsARound,
                 std::ssize(chains) < options.chains};
    for (const auto& [value, unit] : units) {
        if (request.bbbv.contains(value)) result.shares[value] = mean_share(chains, value, unit);
    }
    return result;
}

}  // namespace sweepkit
