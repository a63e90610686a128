// The whole distribution of the 3BV, far beyond where random boards reach.
// src/generate/flat_chain.h has the method. A later release may give other estimates for a seed.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "sweepkit/generate/generate.h"

namespace sweepkit {

inline constexpr std::int64_t kMaxTailsCells = 2500;
inline constexpr std::int64_t kMaxChains = 4096;

/// The share of all layouts that have some 3BV.
struct Share {
    double log10_probability = 0;
    /// The standard error of that logarithm, from the spread of the chains. It is empty for a
    /// single chain.
    std::optional<double> log10_error{};

    friend bool operator==(const Share&, const Share&) = default;
};

struct Tails {
    Request request{};
    std::int64_t chains = 0;  ///< The chains that were finished.
    std::int64_t steps = 0;   ///< The steps of each chain.
    bool partial = false;     ///< The run ended early, at the time limit or when asked to.
    /// By 3BV, for each in the request's range that a chain reached.
    std::map<std::int64_t, Share> shares{};
};

struct TailsOptions {
    std::int64_t chains = 8;
    int threads = 0;                     ///< The threads work as in measure/measure.h.
    std::optional<double> time_limit{};  ///< In seconds.
    HearProgress progress{};
};

/// Throws Error for over kMaxTailsCells cells, and for a request with an efficiency, `no_guess` or
/// another method.
[[nodiscard]] Tails tails(const Request& request, const TailsOptions& options = {});

}  // namespace sweepkit
