// The player opens all the safe cells at once, and where there is none the safest cell. Each
// position that it meets is kept. To keep only some of a game's, by its length or its end, would
// tell of the hidden mines, and the probabilities would no longer be those of the layouts.
//
// Positions are numbered in blocks of kBlock. Block `b` plays the boards from `b * kBlock` on until
// it is full, so any part of the list can be made without those before it.
#include "sweepkit/play/dataset.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <limits>

#include "board/bits.h"
#include "generate/run_tracker.h"
#include "play/checks.h"
#include "play/episode.h"
#include "support/lists.h"
#include "support/message.h"
#include "support/scheduler.h"
#include "sweepkit/play/play.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kBlock = 256;
constexpr double kNoValue = std::numeric_limits<double>::quiet_NaN();

/// Of equally safe cells it takes one at a corner or an edge, as those are the likeliest zeros.
Cell safest_cell(const CellMap<std::optional<double>>& chances) {
    Cell safest;
    std::pair least(2.0, 0);
    for (Cell cell; cell.row < chances.rows(); ++cell.row) {
        for (cell.col = 0; cell.col < chances.cols(); ++cell.col) {
            const int inner_sides =
                static_cast<int>(cell.row > 0 && cell.row < chances.rows() - 1) +
                static_cast<int>(cell.col > 0 && cell.col < chances.cols() - 1);
            const std::pair rank(chances[cell].value_or(2), inner_sides);
            if (rank < least) safest = cell;
            least = std::min(least, rank);
        }
    }
    return safest;
}

/// Each thread has its own.
class Labeller {
  public:
    Labeller(const Request& request, const RunOptions& options, std::optional<PlayEffort> effort,
             const DatasetArrays& arrays, const HearProgress& progress)
        : request_(request),
          options_(options),
          effort_(effort),
          arrays_(arrays),
          limits_{.time_limit = HUGE_VAL, .progress = progress},
          scratch_(request.size.rows, request.size.cols),
          layout_(request.size.rows * request.size.cols) {}

    /// Returns how many of the run's positions the block has.
    std::int64_t label_block(std::int64_t block) {
        const std::int64_t begin = block * kBlock;
        const std::int64_t end = begin + std::min(kBlock, options_.first + options_.count - begin);
        next_ = begin;
        for (std::int64_t board = begin; next_ < end; ++board) {
            if (!limits_.progress({})) throw Cancelled();
            generate(request_, {board, 1, 1, options_.time_limit, limits_.progress},
                     [&](const Board& made) { play_through(made, board, end); });
        }
        return end - std::max(begin, options_.first);
    }

  private:
    void open(Cell cell) {
        episode_.open(static_cast<int>(cell.row * request_.size.cols + cell.col), scratch_);
    }

    /// A game gives its first position even if the start has won it, so that every block fills.
    void play_through(const Board& board, std::int64_t number, std::int64_t end) {
        layout_.assign(layout_.size(), 0);
        for_each_mine(board, [&](Cell mine) { layout_[mine.row * board.cols() + mine.col] = 1; });
        episode_.begin(board, request_.size.mines, scratch_);
        open(request_.start->cell);
        Position position(board.rows(), board.cols(), request_.size.mines);
        do {
            const std::int64_t place = next_++ - options_.first;
            position.set_cells(episode_.view());
            const Solution solution =
                solve(position, {.limits = limits_, .best = place >= 0 ? effort_ : std::nullopt});
            if (place >= 0) write(place, number, solution);
            if (solution.safe.empty()) open(safest_cell(solution.probabilities));
            for (const Cell cell : solution.safe) open(cell);
        } while (next_ < end && !episode_.mine_hit() && episode_.covered_safe_cells() > 0);
    }

    void write(std::int64_t place, std::int64_t board, const Solution& solution) const {
        const std::int64_t first = place * std::ssize(layout_);
        lists::copy(solution.position.cells().values(), &arrays_.positions[first]);
        lists::copy(layout_, &arrays_.layouts[first]);
        const std::span chances = solution.probabilities.values();
        std::transform(chances.begin(), chances.end(), &arrays_.probabilities[first],
                       [](std::optional<double> chance) { return chance.value_or(kNoValue); });
        arrays_.boards[place] = board;
        if (!solution.best) return;
        const Cell best = solution.best->cell.value_or(Cell{-1, -1});
        arrays_.best[2 * place] = best.row;
        arrays_.best[2 * place + 1] = best.col;
        arrays_.win_probability[place] = solution.best->win_probability.value_or(kNoValue);
        arrays_.exact[place] = static_cast<std::int8_t>(solution.best->exact);
    }

    const Request& request_;
    const RunOptions& options_;
    std::optional<PlayEffort> effort_;
    const DatasetArrays& arrays_;
    Limits limits_;
    EpisodeScratch scratch_;
    Episode episode_;
    std::vector<std::int8_t> layout_;
    std::int64_t next_ = 0;  // The number of the next position.
};

void check_sizes(const DatasetArrays& arrays, std::int64_t count, std::int64_t cells, bool best) {
    check_array_length("boards", arrays.boards.size(), count);
    check_array_length("positions", arrays.positions.size(), count * cells);
    check_array_length("layouts", arrays.layouts.size(), count * cells);
    check_array_length("probabilities", arrays.probabilities.size(), count * cells);
    if (!best) return;
    check_array_length("best", arrays.best.size(), 2 * count);
    check_array_length("win_probability", arrays.win_probability.size(), count);
    check_array_length("exact", arrays.exact.size(), count);
}

}  // namespace

void label_positions(const Request& request, const RunOptions& options,
                     std::optional<PlayEffort> effort, const DatasetArrays& arrays) {
    const Request started = with_start(request);
    check_playable(started);
    RunTracker tracker(options, false, Work::kPlaying);
    check_sizes(arrays, options.count, request.size.rows * request.size.cols, effort.has_value());
    if (options.count == 0) return;

    const std::int64_t last_block = (options.first + options.count - 1) / kBlock;
    std::atomic<std::int64_t> next_block = options.first / kBlock;
    std::atomic<std::int64_t> done = 0;
    std::atomic<bool> stopping = false;
    const auto go_on = [&] { return tracker.report(done, done); };
    const auto work = [&](int part) {
        // Only part 0 is on the caller's thread.
        const HearProgress progress = [&](const Progress& /*of_search*/) {
            if (part == 0 && !go_on()) stopping = true;
            return !stopping;
        };
        Labeller labeller(started, options, effort, arrays, progress);
        try {
            for (std::int64_t block = 0; (block = next_block++) <= last_block;)
                done += labeller.label_block(block);
        } catch (const Cancelled&) {
            if (!stopping) throw;
        }
    };
    parallel_for(part_count(last_block + 1 - next_block, 1, options.threads), work, stopping,
                 go_on);
    if (done < options.count) tracker.fail();
}

}  // namespace sweepkit
