// Any input to its 3BV, without holding a large board.
#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "formats/format.h"
#include "measure/strip.h"
#include "sweepkit/support/error.h"

namespace sweepkit {
namespace {

/// Small boards of one size are gathered for the batch kernel. A board moves to a strip as soon as
/// it proves not to be small.
class BbbvCounter final : public BoardSink {
  public:
    BbbvCounter(const TakeBbbvs& take, int threads, std::int64_t& declared)
        : take_(take), threads_(threads), declared_(declared) {}

    void expect_boards(std::int64_t count) override { declared_ = count; }

    void begin(const Shape& shape) override {
        cols_ = shape.cols;
        rows_ = 0;
        if (cols_ > kSmallSide) strip_.emplace(cols_);
    }

    void add_rows(const Word* mines, std::int64_t rows) override {
        if (cols_ == 0) return;
        if (!strip_ && rows_ + rows > kSmallSide) {
            strip_.emplace(cols_).add_rows(current(), rows_);
        }
        if (strip_) {
            strip_->add_rows(mines, rows);
        } else {
            std::copy_n(mines, rows, current() + rows_);
            rows_ += rows;
        }
    }

    void end() override {
        if (strip_ || rows_ == 0) {
            const StripCounts counts = strip_ ? strip_->finish() : StripCounts{};
            strip_.reset();
            flush();
            take_(std::array{counts.groups + counts.lone_numbers});
            return;
        }
        if (boards_ > 0 && (rows_ != batch_rows_ || cols_ != batch_cols_)) {
            const Word* const board = current();
            flush();
            std::copy_n(board, rows_, current());
        }
        batch_rows_ = rows_;
        batch_cols_ = cols_;
        if (++boards_ == kBatch) flush();
    }

    std::optional<int> expect_same_size_boards(const Shape& /*shape*/) override {
        flush();
        return threads_;
    }
    void prepare(SameSizeBoards& boards) const override { measure_bbbvs(boards, boards.numbers); }
    void add_same_size_boards(const SameSizeBoards& boards) override { take_(boards.numbers); }

    Counting counting() override { return {strip_ ? &*strip_ : nullptr, threads_}; }

    /// Delivers the whole boards that wait.
    void flush() {
        if (boards_ == 0) return;
        const std::int64_t count = std::exchange(boards_, 0);
        for (std::int64_t i = 0; i < count; ++i) starts_[i] = &mines_[i * kSmallSide];
        kernels().small_batch(
            {starts_.data(), count, static_cast<int>(batch_rows_), static_cast<int>(batch_cols_)},
            results_.data(), nullptr);
        take_(std::span(results_).first(count));
    }

  private:
    static constexpr std::int64_t kBatch = 32;

    Word* current() { return &mines_[boards_ * kSmallSide]; }

    const TakeBbbvs& take_;
    int threads_;
    std::int64_t& declared_;
    std::int64_t cols_ = 0;
    std::int64_t rows_ = 0;
    std::optional<Strip> strip_;

    std::int64_t boards_ = 0;
    std::int64_t batch_rows_ = 0;
    std::int64_t batch_cols_ = 0;
    std::array<Word, kBatch * kSmallSide> mines_{};
    std::array<const Word*, kBatch> starts_{};
    std::array<std::int64_t, kBatch> results_{};
};

}  // namespace

void for_each_bbbv(const Input& input, const std::function<void(std::int64_t)>& take, int threads) {
    std::int64_t unused = 0;
    const auto take_each = [&](std::span<const std::int64_t> bbbvs) {
        for (const std::int64_t bbbv : bbbvs) take(bbbv);
    };
    read_bbbvs(input, take_each, threads, unused);
}

void read_bbbvs(const Input& input, const TakeBbbvs& take, int threads, std::int64_t& declared) {
    Text text(input);
    BbbvCounter counter(take, threads, declared);
    try {
        open_format(text).read(text, counter);
    } catch (const Error&) {
        counter.flush();
        throw;
    }
    counter.flush();
}

}  // namespace sweepkit
