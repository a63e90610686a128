// Many games side by side, for an agent that learns.
#include "boundary.h"

using namespace sweepkit;
using namespace sweepkit::c;

// NOLINTNEXTLINE(readability-identifier-naming): the C header names it.
struct sweepkit_environment : Environment {};

namespace {

static_assert(SWEEPKIT_REWARD_SAFETY == static_cast<int>(Reward::kSafety));

EnvironmentArrays arrays_of(const Environment& environment, const sweepkit_step_arrays* arrays) {
    const sweepkit_step_arrays& given = required(arrays, "arrays");
    const auto each_game = [&](auto* values) {
        return std::span(values, values != nullptr ? environment.options().games : 0);
    };
    return {array(given.observations, given.observations_size, "observations"),
            array(given.masks, given.masks_size, "masks"),
            each_game(given.rewards),
            each_game(given.terminated),
            each_game(given.truncated),
            each_game(given.won)};
}

/// Calls guarded(), but takes the environment's refusals of its arguments as wrong calls.
template <class Body>
sweepkit_status stepping(sweepkit_error** error, Body body) {
    return guarded(error, [&] {
        try {
            body();
        } catch (const Error& fault) {
            for (const char* code :
                 {"array-length", "action-off-board", "game-number", "reset-needed"}) {
                if (fault.code() == code) throw api::WrongCall(fault.message());
            }
            throw;
        }
    });
}

}  // namespace

sweepkit_status sweepkit_environment_new(const sweepkit_request* request, std::size_t request_size,
                                         const sweepkit_environment_options* options,
                                         sweepkit_environment** environment,
                                         sweepkit_error** error) {
    return making(environment, "environment", error, [&] {
        const sweepkit_environment_options& chosen = required(options, "options");
        Environment made(request_of(request, request_size),
                         {.games = chosen.games,
                          .reward = constant(chosen.reward, "reward", Reward::kSafety),
                          .one_hot = chosen.one_hot != 0,
                          .autoreset = chosen.no_autoreset == 0,
                          .max_steps = chosen.max_steps,
                          .threads = chosen.threads});
        for (std::int64_t game = 0; game < chosen.games; ++game)
            made.set_next_board(game, request->index);
        return made;
    });
}

void sweepkit_environment_free(sweepkit_environment* environment) {
    delete environment;
}

sweepkit_status sweepkit_environment_seed(sweepkit_environment* environment, std::int64_t game,
                                          std::uint64_t seed, sweepkit_error** error) {
    return stepping(error, [&] { required(environment, "environment").set_seed(game, seed); });
}

sweepkit_status sweepkit_environment_reset(sweepkit_environment* environment,
                                           const std::int8_t* which, std::size_t count,
                                           const sweepkit_step_arrays* arrays,
                                           sweepkit_error** error) {
    return stepping(error, [&] {
        Environment& games = required(environment, "environment");
        games.reset(arrays_of(games, arrays), array(which, count, "which"));
    });
}

sweepkit_status sweepkit_environment_step(sweepkit_environment* environment,
                                          const std::int64_t* actions, std::size_t count,
                                          const sweepkit_step_arrays* arrays,
                                          sweepkit_error** error) {
    return stepping(error, [&] {
        Environment& games = required(environment, "environment");
        games.step(array(actions, count, "actions"), arrays_of(games, arrays));
    });
}
