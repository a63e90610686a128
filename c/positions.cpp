// Positions, their probabilities, and the next hint.
#include <algorithm>
#include <cmath>
#include <deque>
#include <memory>
#include <vector>

#include "boundary.h"

using namespace sweepkit;
using namespace sweepkit::c;

static_assert(SWEEPKIT_COVERED == Position::kCovered && SWEEPKIT_FLAGGED == Position::kFlagged &&
              SWEEPKIT_MINE == Position::kMine && SWEEPKIT_SAFE == Position::kSafe);

// NOLINTNEXTLINE(readability-identifier-naming): the C header names it.
struct sweepkit_hint {
    explicit sweepkit_hint(const std::vector<Deduction>& deductions) {
        for (const Deduction& step : deductions) {
            steps.push_back({keep(name_of(step.rule)), keep(step.text), keep(step.hints),
                             step.hints.size(), keep(step.safe), step.safe.size(), keep(step.mines),
                             step.mines.size()});
        }
    }

    std::vector<sweepkit_step> steps;

  private:
    const char* keep(std::string_view words) { return texts_.emplace_back(words).c_str(); }

    const sweepkit_cell* keep(const std::vector<Cell>& cells) {
        std::vector<sweepkit_cell>& list = lists_.emplace_back();
        for (const Cell cell : cells) list.push_back({cell.row, cell.col});
        return list.data();
    }

    // What the steps point to. A deque moves nothing as it grows.
    std::deque<std::string> texts_;
    std::deque<std::vector<sweepkit_cell>> lists_;
};

sweepkit_status sweepkit_position_new(std::int64_t rows, std::int64_t cols, std::int64_t mines,
                                      const std::int8_t* cells, std::size_t size,
                                      sweepkit_position** position, sweepkit_error** error) {
    return making(position, "position", error, [&] {
        const std::span values = cells_array(cells, size, "cells", rows, cols);
        const bool is_known = mines != SWEEPKIT_UNKNOWN_COUNT;
        Position made(rows, cols, is_known ? mines : 0);
        if (!is_known) made.set_mines(std::nullopt);
        for (std::int64_t i = 0; i < std::ssize(values); ++i)
            made.set({i / cols, i % cols}, values[i]);
        return made;
    });
}

sweepkit_status sweepkit_game_position(const sweepkit_game* game, sweepkit_position** position,
                                       sweepkit_error** error) {
    return making(position, "position", error, [&] { return Position(game_of(game)); });
}

void sweepkit_position_free(sweepkit_position* position) {
    delete position;
}

sweepkit_status sweepkit_probabilities(const sweepkit_position* position, double* probabilities,
                                       std::size_t size, sweepkit_error** error) {
    return guarded(error, [&] {
        const Position& given = required(position, "position");
        const std::span room =
            cells_array(probabilities, size, "probabilities", given.rows(), given.cols());
        const Solution solution = solve(given);
        const std::span chances = solution.probabilities.values();
        std::transform(chances.begin(), chances.end(), room.begin(),
                       [](std::optional<double> chance) { return chance.value_or(NAN); });
    });
}

sweepkit_status sweepkit_next_hint(const sweepkit_position* position, std::int32_t language,
                                   sweepkit_hint** hint, sweepkit_error** error) {
    return making(hint, "hint", error, [&] {
        const Language words = constant(language, "language", Language::kChinese);
        const SolveOptions options{.explain = Explain::kNext, .language = words};
        return solve(required(position, "position"), options).steps;
    });
}

sweepkit_status sweepkit_hint_steps(const sweepkit_hint* hint, const sweepkit_step** steps,
                                    std::size_t* count, sweepkit_error** error) {
    return guarded(error, [&] {
        required(steps, "steps") = required(hint, "hint").steps.data();
        required(count, "count") = hint->steps.size();
    });
}

void sweepkit_hint_free(sweepkit_hint* hint) {
    delete hint;
}
