#include "sweepkit/play/environment.h"

#include <algorithm>
#include <array>
#include <utility>

#include "generate/filter.h"
#include "play/checks.h"
#include "play/episode.h"
#include "support/lists.h"
#include "support/message.h"
#include "support/scheduler.h"
#include "sweepkit/play/play.h"

namespace sweepkit {
namespace {

/// A mistyped count must not take all the memory. The games then need about 4 GB.
constexpr std::int64_t kMostCellsInAll = std::int64_t{1} << 30;

void mark_equal_cells(std::span<const std::int8_t> view, std::int8_t value,
                      std::int8_t* __restrict plane) {
    for (const std::int8_t cell : view) *plane++ = static_cast<std::int8_t>(cell == value);
}

}  // namespace

class Environment::Games {
  public:
    struct Slot {
        Episode episode{};
        std::uint64_t seed = 0;
        std::int64_t board = 0;
        std::uint64_t next_seed = 0;
        std::int64_t next_board = 0;
        std::int64_t steps = 0;
        int covered_at_start = 0;
        bool is_begun = false;

        /// A start that clears the board leaves a game that any action wins.
        [[nodiscard]] bool is_won() const { return steps > 0 && episode.covered_safe_cells() == 0; }
        [[nodiscard]] bool is_terminated() const { return is_won() || episode.mine_hit(); }
    };

    Games(const Request& asked, const EnvironmentOptions& chosen)
        : request(with_start(asked)),
          options(chosen),
          recipe_(recipe_of(request)),
          cells_(request.size.rows * request.size.cols),
          max_steps_(options.max_steps > 0 ? options.max_steps : cells_),
          is_filtered_(is_filtered(request)) {
        check_playable(request);
        const std::int64_t most = kMostCellsInAll / std::max<std::int64_t>(cells_, 256);
        if (options.games < 1 || options.games > most)
            throw Error(message(Code::kCountOfGames, options.games, most));
        if (options.max_steps < 0) throw Error(message(Code::kNegativeSteps));
        // A thread takes as long to start as a few searches, or a million cells to write.
        const bool searches = is_filtered_ || options.reward == Reward::kSafety;
        const std::int64_t worth_a_thread = searches ? 16 : (1 << 20) / cells_ + 1;
        scratch_.assign(part_count(options.games, worth_a_thread, thread_count(options.threads)),
                        {request.size.rows, request.size.cols});
        slots_.resize(options.games);
        for (std::size_t game = 0; game < slots_.size(); ++game)
            slots_[game].next_seed = request.seed + game;
    }

    Slot& slot(std::int64_t game) {
        if (game < 0 || game >= options.games)
            throw Error(message(Code::kGameNumber, game, options.games - 1));
        return slots_[game];
    }

    const Slot& begun_slot(std::int64_t game) {
        if (!slot(game).is_begun) throw Error(message(Code::kResetNeeded));
        return slots_[game];
    }

    void reset(const EnvironmentArrays& arrays, std::span<const std::int8_t> which,
               const HearProgress& progress) {
        check_arrays(arrays);
        if (!which.empty()) check_array_length("which", which.size(), options.games);
        for (std::int64_t game = 0; game < std::ssize(which); ++game) {
            if (which[game] == 0) begun_slot(game);
        }
        change_each(progress,
                    [&](std::int64_t game, EpisodeScratch& scratch, const HearProgress& hear) {
                        if (which.empty() || which[game] != 0) begin(slots_[game], scratch, hear);
                        write(game, 0, arrays);
                    });
    }

    void step(std::span<const std::int64_t> actions, const EnvironmentArrays& arrays,
              const HearProgress& progress) {
        check_arrays(arrays);
        check_array_length("actions", actions.size(), options.games);
        for (std::int64_t game = 0; game < options.games; ++game) {
            begun_slot(game);
            check_action(game, actions[game]);
        }
        change_each(progress,
                    [&](std::int64_t game, EpisodeScratch& scratch, const HearProgress& hear) {
                        Slot& some = slots_[game];
                        double reward = 0;
                        if (!some.is_terminated() && some.steps < max_steps_) {
                            reward = play(some, static_cast<int>(actions[game]), scratch);
                        } else if (options.autoreset) {
                            begin(some, scratch, hear);
                        }
                        write(game, reward, arrays);
                    });
    }

    void observe(const EnvironmentArrays& arrays) {
        check_arrays(arrays);
        for (std::int64_t game = 0; game < options.games; ++game) {
            begun_slot(game);
            write(game, 0, arrays);
        }
    }

    [[nodiscard]] Position position_of(const Episode& episode) const {
        Position position(request.size.rows, request.size.cols, request.size.mines);
        position.set_cells(episode.view());
        if (episode.mine_hit()) position.set(cell_of(*episode.mine_hit()), Position::kMine);
        return position;
    }

    void set_state(std::int64_t game, const EpisodeState& state) {
        for (const std::int64_t action : state.opened) check_action(game, action);
        if (state.steps < 0) throw Error(message(Code::kNegativeSteps));
        check_board_number(state.board);
        Slot restored{.next_seed = state.seed, .next_board = state.board};
        begin(restored, scratch_.front(), {});
        for (const std::int64_t action : state.opened)
            restored.episode.open(static_cast<int>(action), scratch_.front());
        restored.steps = state.steps;
        slot(game) = std::move(restored);
    }

    /// The count of boards can then go on for ever without overflowing.
    static void check_board_number(std::int64_t board) {
        if (board < 0) throw Error(message(Code::kNegativeRun));
        if (board > std::int64_t{1} << 62) throw Error(message(Code::kRunTooLong));
    }

    const Request request;
    const EnvironmentOptions options;

  private:
    [[nodiscard]] Cell cell_of(int action) const {
        return {action / request.size.cols, action % request.size.cols};
    }

    void check_action(std::int64_t game, std::int64_t action) const {
        if (action < 0 || action >= cells_)
            throw Error(message(Code::kActionOffBoard, game, action, cells_ - 1));
    }

    void check_arrays(const EnvironmentArrays& arrays) const {
        const auto check = [&](const char* name, std::size_t size, std::int64_t each) {
            if (size > 0) check_array_length(name, size, options.games * each);
        };
        check("observations", arrays.observations.size(),
              options.one_hot ? kOneHotPlanes * cells_ : cells_);
        check("masks", arrays.masks.size(), cells_);
        check("rewards", arrays.rewards.size(), 1);
        check("terminated", arrays.terminated.size(), 1);
        check("truncated", arrays.truncated.size(), 1);
        check("won", arrays.won.size(), 1);
    }

    /// Games share nothing, so no result depends on the threads.
    template <class Change>
    void change_each(const HearProgress& progress, Change change) {
        const int parts = static_cast<int>(scratch_.size());
        std::atomic<bool> stopping = false;
        const auto work = [&](int part) {
            const HearProgress hear = [&](const Progress& so_far) {
                return !stopping && (part > 0 || !progress || progress(so_far));
            };
            const std::int64_t end = part_begin(options.games, part + 1, parts);
            try {
                for (std::int64_t game = part_begin(options.games, part, parts); game < end; ++game)
                    change(game, scratch_[part], hear);
            } catch (const Cancelled&) {
                if (!stopping) throw;
            }
        };
        try {
            if (parts == 1) return work(0);
            parallel_for(parts, work, stopping, [&] { return !progress || progress({}); });
            if (stopping) throw Cancelled();
        } catch (...) {
            for (Slot& some : slots_) some.is_begun = false;
            throw;
        }
    }

    [[nodiscard]] Board board_of(const Slot& some, const HearProgress& progress) const {
        if (!is_filtered_) {
            RandomState random = first_state(some.seed, {static_cast<std::uint64_t>(some.board)});
            return lay_board(recipe_, random);
        }
        if (progress && !progress({})) throw Cancelled();
        Request own = request;
        own.seed = some.seed;
        Board found;
        generate(own, {.first = some.board, .threads = 1, .progress = progress},
                 [&](Board board) { found = std::move(board); });
        return found;
    }

    void begin(Slot& some, EpisodeScratch& scratch, const HearProgress& progress) const {
        some.seed = some.next_seed;
        some.board = some.next_board;
        some.episode.begin(board_of(some, progress), request.size.mines, scratch);
        const Cell start = request.start->cell;
        some.episode.open(static_cast<int>(start.row * request.size.cols + start.col), scratch);
        some.covered_at_start = some.episode.covered_safe_cells();
        some.steps = 0;
        some.is_begun = true;
        ++some.next_board;
    }

    /// Returns the reward.
    double play(Slot& some, int action, EpisodeScratch& scratch) const {
        ++some.steps;
        if (some.covered_at_start == 0) return 1;
        double safety = 0;
        if (options.reward == Reward::kSafety && some.episode.view()[action] == Position::kCovered)
            safety = 1 - solve(position_of(some.episode)).probabilities[cell_of(action)].value();
        const int opened = some.episode.open(action, scratch);
        if (options.reward == Reward::kSafety) return safety;
        if (options.reward == Reward::kWin) return some.is_won() ? 1 : 0;
        return static_cast<double>(opened) / some.covered_at_start;
    }

    void write(std::int64_t game, double reward, const EnvironmentArrays& arrays) const {
        const Slot& some = slots_[game];
        const std::span view = some.episode.view();
        if (!arrays.observations.empty() && options.one_hot) {
            for (std::int8_t plane = 0; plane < kOneHotPlanes; ++plane) {
                mark_equal_cells(view, plane < kOneHotPlanes - 1 ? plane : Position::kCovered,
                                 &arrays.observations[(game * kOneHotPlanes + plane) * cells_]);
            }
        } else if (!arrays.observations.empty()) {
            lists::copy(view, &arrays.observations[game * cells_]);
        }
        if (!arrays.masks.empty())
            mark_equal_cells(view, Position::kCovered, &arrays.masks[game * cells_]);
        if (!arrays.rewards.empty()) arrays.rewards[game] = reward;
        const auto tell = [game](std::span<std::int8_t> answers, bool answer) {
            if (!answers.empty()) answers[game] = static_cast<std::int8_t>(answer);
        };
        tell(arrays.terminated, some.is_terminated());
        tell(arrays.truncated, !some.is_terminated() && some.steps >= max_steps_);
        tell(arrays.won, some.is_won());
    }

    Recipe recipe_;
    std::int64_t cells_;
    std::int64_t max_steps_;
    bool is_filtered_;
    std::vector<EpisodeScratch> scratch_;  // One for each thread.
    std::vector<Slot> slots_;
};

Reward reward_named(std::string_view name) {
    if (name == "win") return Reward::kWin;
    if (name == "progress") return Reward::kProgress;
    if (name == "safety") return Reward::kSafety;
    refuse_name(Code::kReward, name, {"win", "progress", "safety"});
}

Environment::Environment(const Request& request, const EnvironmentOptions& options)
    : games_(std::make_unique<Games>(request, options)) {}
Environment::Environment(Environment&& other) noexcept = default;
Environment& Environment::operator=(Environment&& other) noexcept = default;
Environment::~Environment() = default;

const Request& Environment::request() const noexcept {
    return games_->request;
}

const EnvironmentOptions& Environment::options() const noexcept {
    return games_->options;
}

void Environment::set_seed(std::int64_t game, std::uint64_t seed) {
    games_->slot(game).next_seed = seed;
    set_next_board(game, 0);
}

void Environment::set_next_board(std::int64_t game, std::int64_t board) {
    Games::check_board_number(board);
    games_->slot(game).next_board = board;
}

void Environment::reset(const EnvironmentArrays& arrays, std::span<const std::int8_t> which,
                        const HearProgress& progress) {
    games_->reset(arrays, which, progress);
}

void Environment::step(std::span<const std::int64_t> actions, const EnvironmentArrays& arrays,
                       const HearProgress& progress) {
    games_->step(actions, arrays, progress);
}

void Environment::observe(const EnvironmentArrays& arrays) const {
    games_->observe(arrays);
}

Position Environment::position(std::int64_t game) const {
    return games_->position_of(games_->begun_slot(game).episode);
}

EpisodeState Environment::state(std::int64_t game) const {
    const Games::Slot& some = games_->begun_slot(game);
    EpisodeState state{some.seed, some.board, some.steps};
    const std::span view = some.episode.view();
    for (std::int64_t action = 0; action < std::ssize(view); ++action) {
        if (view[action] != Position::kCovered || action == some.episode.mine_hit())
            state.opened.push_back(action);
    }
    return state;
}

void Environment::set_state(std::int64_t game, const EpisodeState& state) {
    games_->set_state(game, state);
}

}  // namespace sweepkit
