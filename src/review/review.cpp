#include "sweepkit/review/review.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "measure/neighbours.h"
#include "solve/best/best_move.h"
#include "solve/guesses.h"
#include "solve/reasoner.h"
#include "solve/reasons.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

constexpr std::size_t kPauses = 3;

double seconds_of(std::int64_t time_ms) {
    return static_cast<double>(std::max<std::int64_t>(time_ms, 0)) / 1000;
}

/// The one cell in doubt that the move opens, if it opens just one, and no sure mine.
std::optional<Cell> cell_at_risk(const Move& move, const Solution& solution) {
    std::vector<Cell> risked;
    for_each_near(solution.position, move.cell, [&](Cell cell) {
        const bool opens = move.action == Action::kChord
                               ? solution.position.cells()[cell] == Position::kCovered
                               : cell == move.cell;
        if (opens && solution.probabilities[cell] > 0.0) risked.push_back(cell);
    });
    if (risked.size() != 1 || solution.probabilities[risked.front()] == 1.0) return std::nullopt;
    return risked.front();
}

Guess guess_of(const SeenClick& seen, const Solution& solution, const Limits& limits) {
    const Move& move = seen.click.move;
    Guess guess{seconds_of(seen.click.event.time_ms), move, risk_of(move, solution, limits),
                move.cell, 1};
    guess.was_due = seen.was_due;
    for (const std::optional<double> chance : solution.probabilities.values())
        guess.least_risk = std::min(guess.least_risk, chance.value_or(1));
    double nearest = HUGE_VAL;
    for (Cell cell; cell.row < solution.position.rows(); ++cell.row) {
        for (cell.col = 0; cell.col < solution.position.cols(); ++cell.col) {
            const Guess there{.risk = solution.probabilities[cell].value_or(2),
                              .least_risk = guess.least_risk};
            if (!there.was_safest()) continue;
            const double distance = std::hypot(cell.row - move.cell.row, cell.col - move.cell.col);
            if (distance < nearest) guess.safest = cell;
            nearest = std::min(nearest, distance);
        }
    }
    if (const std::optional<Cell> cell = cell_at_risk(move, solution)) {
        const bool looks_poor = !guess.was_needless() && guess.was_poor();
        const GuessRating rating = rate_guess(solution.position, *cell, looks_poor, limits);
        guess.riskier_but_best = looks_poor && rating.is_best;
        guess.win_probability_lost = rating.win_probability_lost;
    }
    return guess;
}

/// The way to the targets, or without any to the easiest safe cell. The player needs no proof of
/// the other flags that they rightly set.
std::vector<Deduction> steps_in(const Solution& solution, const std::vector<Cell>& targets,
                                const ReviewOptions& options) {
    if (targets.empty() && solution.safe.empty()) return {};
    Position known = solution.position;
    for (const Cell cell : solution.sure_mines) {
        if (known.cells()[cell] == Position::kFlagged) known.set(cell, Position::kMine);
    }
    Constraints constraints(known, false);
    Budget budget(options.limits);
    Reasoner reasoner(constraints, true, budget);
    std::vector<int> cells(targets.size());
    std::transform(targets.begin(), targets.end(), cells.begin(),
                   [&](Cell cell) { return constraints.index_of(cell); });
    return worded(cells.empty() ? reasoner.steps_to_a_safe_cell() : reasoner.steps_to(cells),
                  solution, constraints, options.language);
}

std::optional<Cell> first_with(const std::vector<Cell>& cells, double chance,
                               const Solution& solution) {
    const auto found =
        lists::find_by(cells, chance, [&](Cell cell) { return solution.probabilities[cell]; });
    return found != cells.end() ? std::optional(*found) : std::nullopt;
}

Loss loss_of(const SeenClick& seen, const Solution& solution, const ReviewOptions& options) {
    const Board& board = seen.game.board();
    const Move& move = seen.click.move;
    Loss loss{guess_of(seen, solution, options.limits)};
    for_each_near(board, move.cell, [&](Cell cell) {
        const bool mine = board.is_mine(cell);
        if (mine && seen.game.cells()[cell] == CellState::kOpen) loss.mines.push_back(cell);
        if (!mine && move.action == Action::kChord &&
            seen.before.cells()[cell] == Position::kFlagged)
            loss.wrong_flags.push_back(cell);
    });
    loss.known_mine = first_with(loss.mines, 1, solution);
    if (loss.known_mine) loss.why_mine = steps_in(solution, {*loss.known_mine}, options);
    const std::optional<Cell> wrong_flag = first_with(loss.wrong_flags, 0, solution);
    loss.why_safe =
        steps_in(solution, wrong_flag ? std::vector{*wrong_flag} : std::vector<Cell>(), options);
    if (!loss.why_safe.empty())
        loss.click.safest = wrong_flag.value_or(loss.why_safe.back().safe.front());
    return loss;
}

GameVerdict verdict_on(const Loss& loss) {
    if (loss.known_mine) return GameVerdict::kKnownMine;
    if (loss.click.was_needless()) return GameVerdict::kNeedlessGuess;
    return loss.click.was_poor() ? GameVerdict::kPoorGuess : GameVerdict::kUnlucky;
}

class Reviewer {
  public:
    explicit Reviewer(const ReviewOptions& options) : options_(options) {}

    Review of(const Replay& replay) && {
        for_each_click(replay, options_.limits, [&](const SeenClick& seen) {
            note_pause(seen);
            note_guess(seen);
        });
        Playback playback(replay);
        playback.finish();
        review_.figures = playback.figures();
        review_.language = options_.language;
        if (review_.figures.won) review_.verdict = GameVerdict::kWon;
        if (review_.loss) review_.verdict = verdict_on(*review_.loss);
        for (auto& [pause, position, cells] : pauses_) {
            const Solution solution = solved(position);
            const double due = pause.move.action == Action::kFlag ? 1 : 0;
            const auto is_proved = [&](Cell cell) { return solution.probabilities[cell] == due; };
            if (!cells.empty() && lists::all_of(cells, is_proved))
                pause.steps = steps_in(solution, cells, options_);
            review_.pauses.push_back(pause);
        }
        choose_moment(playback.game());
        return std::move(review_);
    }

  private:
    [[nodiscard]] Solution solved(const Position& position) const {
        return solve(position, {.limits = options_.limits});
    }

    void note_pause(const SeenClick& seen) {
        if (seen.click.outcome.effect == Effect::kNothing) return;
        const std::int64_t now = std::max(seen.click.event.time_ms, 0);
        const std::int64_t began = std::exchange(last_change_ms_, now);
        if (seen.is_first || now <= began) return;
        const Pause pause{seconds_of(began), seconds_of(now - began), {}, seen.click.move};
        const auto place = std::find_if(pauses_.begin(), pauses_.end(), [&](const auto& other) {
            return other.pause.length_s < pause.length_s;
        });
        if (place == pauses_.end() && pauses_.size() == kPauses) return;
        pauses_.insert(place, {pause, seen.before, seen.cells()});
        if (pauses_.size() > kPauses) pauses_.pop_back();
    }

    void note_guess(const SeenClick& seen) {
        if (seen.click.outcome.effect == Effect::kExploded) {
            review_.moment = seen.is_first ? solved(seen.before) : *seen.guessed_in;
            review_.loss = loss_of(seen, review_.moment, options_);
            review_.decisive_click = review_.loss->click;
            if (!seen.is_first) review_.guesses.push_back(review_.loss->click);
        } else if (seen.guessed_in != nullptr) {
            const Guess guess = guess_of(seen, *seen.guessed_in, options_.limits);
            review_.guesses.push_back(guess);
            if (review_.decisive_click && review_.decisive_click->risk >= guess.risk) return;
            review_.decisive_click = guess;
            review_.moment = *seen.guessed_in;
        }
    }

    void choose_moment(const Game& end) {
        Solution& moment = review_.moment;
        if (!review_.decisive_click)
            moment = solved(pauses_.empty() ? Position(end) : pauses_.front().position);
        moment.explained = Explain::kNext;
        if (const std::optional<Loss>& loss = review_.loss) {
            if (!loss->click.was_due)
                moment.steps = loss->known_mine ? loss->why_mine : loss->why_safe;
        } else if (!review_.decisive_click && !review_.pauses.empty()) {
            moment.steps = review_.pauses.front().steps;
        } else {
            moment.steps = steps_in(moment, {}, options_);
        }
    }

    const ReviewOptions& options_;
    Review review_;
    struct SeenPause {
        Pause pause;
        Position position;
        std::vector<Cell> cells;  ///< Those that the click at its end opened or flagged.
    };
    std::vector<SeenPause> pauses_;  // From the longest.
    std::int64_t last_change_ms_ = 0;
};

}  // namespace

Review review(const Replay& replay, const ReviewOptions& options) {
    return Reviewer({options.limits.running(), options.language}).of(replay);
}

}  // namespace sweepkit
