// Delta debugging: it tries to drop long runs of a kind of part, and then ever shorter ones.
#include "judge/shrink.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace sweepkit {
namespace {

/// A failure that needs more runs than this is one of size, for which the first and the last will
/// do as well as any.
constexpr std::int64_t kMostRuns = 24;

struct Span {
    std::int64_t begin = 0;
    std::int64_t size = 0;

    /// Where an item was, before these were dropped.
    [[nodiscard]] std::int64_t before(std::int64_t at) const { return at < begin ? at : at + size; }
};

Board without_lines(const Board& board, Span rows, Span cols) {
    Board smaller(board.rows() - rows.size, board.cols() - cols.size);
    for (std::int64_t row = 0; row < smaller.rows(); ++row) {
        for (std::int64_t col = 0; col < smaller.cols(); ++col)
            smaller.set_mine({row, col}, board.is_mine({rows.before(row), cols.before(col)}));
    }
    return smaller;
}

Board without_mines(Board board, Span mines) {
    std::int64_t seen = 0;
    for (std::int64_t row = 0; row < board.rows(); ++row) {
        for (std::int64_t col = 0; col < board.cols(); ++col) {
            if (!board.is_mine({row, col})) continue;
            if (seen >= mines.begin && seen < mines.begin + mines.size)
                board.set_mine({row, col}, false);
            ++seen;
        }
    }
    return board;
}

class Shrinker {
  public:
    Shrinker(const Problem& problem, Boards& boards,
             const std::function<bool(const Boards&)>& fails, const std::function<bool()>& has_time)
        : problem_(problem), boards_(boards), fails_(fails), has_time_(has_time) {}

    bool run() {
        do {
            shrank_ = false;
            drop_boards();
            if (std::cmp_greater(boards_.size(), kMostRuns)) continue;
            for (index_ = 0; index_ < boards_.size(); ++index_) shrink_board();
        } while (shrank_);
        return !out_of_time_;
    }

  private:
    [[nodiscard]] const Board& board() const { return boards_[index_]; }

    /// `count` gives how many parts there are now, and `drop` tries without some.
    template <class Count, class Drop>
    void drop_runs(std::int64_t least, Count count, Drop drop) {
        const auto longest = std::bit_ceil(static_cast<std::uint64_t>(count()));
        for (auto size = static_cast<std::int64_t>(longest); size > 0; size /= 2) {
            for (std::int64_t begin = 0; begin < count() && count() > least && !out_of_time_;) {
                if (drop(Span{begin, std::min({size, count() - begin, count() - least})})) continue;
                begin += size;
                if (count() > kMostRuns * size) begin = std::max(begin, count() - size);
            }
        }
    }

    void drop_boards() {
        drop_runs(
            1, [&] { return static_cast<std::int64_t>(boards_.size()); },
            [&](Span run) {
                Boards fewer = boards_;
                fewer.erase(fewer.begin() + run.begin, fewer.begin() + run.begin + run.size);
                return take_if_failing(std::move(fewer));
            });
    }

    void shrink_board() {
        const auto rows = [&] { return board().rows(); };
        const std::int64_t least = problem_.side.least;
        if (problem_.input.size == SizeLine::kSide) {
            drop_runs(least, rows, [&](Span run) { return drop_from_square(run); });
        } else {
            drop_runs(least, rows,
                      [&](Span run) { return replace(without_lines(board(), run, {})); });
            drop_runs(
                least, [&] { return board().cols(); },
                [&](Span run) { return replace(without_lines(board(), {}, run)); });
        }
        drop_runs(
            0, [&] { return board().mines(); },
            [&](Span run) { return replace(without_mines(board(), run)); });
    }

    /// A square must lose as many columns as rows.
    bool drop_from_square(Span rows) {
        const std::int64_t last = board().cols() - rows.size;
        const std::int64_t step = last > kMostRuns / 2 * rows.size ? last : rows.size;
        for (std::int64_t begin = 0; begin < last + step; begin += step) {
            if (replace(without_lines(board(), rows, {std::min(begin, last), rows.size})))
                return true;
        }
        return false;
    }

    bool replace(Board smaller) {
        Boards changed = boards_;
        changed[index_] = std::move(smaller);
        return take_if_failing(std::move(changed));
    }

    bool take_if_failing(Boards smaller) {
        out_of_time_ = out_of_time_ || !has_time_();
        if (out_of_time_ || !fails_(smaller)) return false;
        boards_ = std::move(smaller);
        shrank_ = true;
        return true;
    }

    const Problem& problem_;
    Boards& boards_;
    const std::function<bool(const Boards&)>& fails_;
    const std::function<bool()>& has_time_;
    std::size_t index_ = 0;
    bool shrank_ = false;
    bool out_of_time_ = false;
};

}  // namespace

bool shrink(const Problem& problem, Boards& boards, const std::function<bool(const Boards&)>& fails,
            const std::function<bool()>& has_time) {
    return Shrinker(problem, boards, fails, has_time).run();
}

}  // namespace sweepkit
