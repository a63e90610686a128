// Random boards to order. src/simd/recipe.h says how a seed becomes a board.
//
// Every layout that meets a request is equally likely, unless its Method says otherwise. A request
// has an endless list of boards, numbered from 0, that is the same on every machine and in every
// release.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "sweepkit/board/levels.h"
#include "sweepkit/solve/difficulty.h"
#include "sweepkit/solve/pattern.h"
#include "sweepkit/support/callbacks.h"
#include "sweepkit/support/error.h"

namespace sweepkit {

enum class StartRule : std::uint8_t {
    kSafe,     ///< The cell is no mine.
    kOpening,  ///< Nor is any of its neighbours.
};

struct Start {
    Cell cell{};
    StartRule rule = StartRule::kSafe;
};

/// With both its ends.
struct Range {
    std::int64_t least = 0;
    std::int64_t most = std::numeric_limits<std::int64_t>::max();

    [[nodiscard]] bool contains(std::int64_t value) const noexcept {
        return value >= least && value <= most;
    }

    friend bool operator==(const Range&, const Range&) = default;
};

/// With both its ends.
struct Percentages {
    double least = 0;
    double most = std::numeric_limits<double>::infinity();

    [[nodiscard]] bool contains(double percent) const noexcept {
        return percent >= least && percent <= most;
    }

    friend bool operator==(const Percentages&, const Percentages&) = default;
};

/// How a board that meets the conditions is come by.
enum class Method : std::uint8_t {
    kReject,  ///< Tries layouts until one does.
    kRepair,  ///< Moves mines until it needs no guess. That reaches dense boards, but is not
              ///< uniform.
    kWalk,  ///< Moves mines by a Markov chain. That reaches the rarest boards, and is near uniform.
};

/// All that decides which boards are made.
struct Request {
    BoardSize size{};
    std::uint64_t seed = 0;
    std::optional<Start> start{};
    Range bbbv{};
    Percentages efficiency{};  ///< See efficiency() in clicks.h.
    bool no_guess = false;     ///< Keeps only boards that is_no_guess() accepts from the start.
    Method method = Method::kReject;
    std::optional<Difficulty> difficulty{};  ///< The difficulty that a no-guess board must have.
    /// At some moment of a no-guess board, this pattern must be the only easiest way on.
    std::optional<Pattern> pattern{};
};

/// `reject`, `repair` or `walk`. Throws Error for another name.
[[nodiscard]] Method method_named(std::string_view name);

/// Sets the start from a cell, a rule (`safe` or `opening`) or both, once `size` and `no_guess` are
/// set. The cell defaults to the centre, and the rule to `safe`, or with `no_guess` to `opening`.
void set_start(Request& request, std::optional<Cell> cell, std::string_view rule);

/// The request's own start. With none, a no-guess board has an opening at the centre.
[[nodiscard]] std::optional<Start> start_of(const Request& request) noexcept;

/// A seed from the system's entropy. It is below 2^48, so that it passes through JavaScript and
/// spreadsheets unchanged.
[[nodiscard]] std::uint64_t random_seed();

/// Which of a request's boards to make, and how.
struct RunOptions {
    std::int64_t first = 0;
    std::int64_t count = 1;
    int threads = 0;  ///< The threads work as in measure/measure.h.
    /// In seconds. With none, a request that some layouts may fail gets kDefaultTimeLimit and any
    /// other has no limit. Infinity is no limit either.
    std::optional<double> time_limit{};
    HearProgress progress{};
};

inline constexpr double kDefaultTimeLimit = 60;

/// Thrown when the time is up before all the boards are found.
class TimeLimit : public Error {
  public:
    using Error::Error;
};

/// Hands over the boards in order, on the calling thread. Throws Error, with the reason, for a
/// request that no layout meets, and TimeLimit or Cancelled after the boards found by then.
void generate(const Request& request, const RunOptions& options,
              const std::function<void(Board board)>& take);

/// Board number `index` of the request. Throws as generate() does.
[[nodiscard]] Board generate_board(const Request& request, std::int64_t index = 0);

}  // namespace sweepkit
