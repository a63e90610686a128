#include "sweepkit/measure/numbers.h"

#include <algorithm>
#include <array>
#include <memory>

#include "board/bits.h"
#include "measure/bbbv.h"
#include "simd/kernels.h"
#include "support/lists.h"
#include "support/message.h"
#include "support/scheduler.h"

namespace sweepkit {
namespace {

/// The plain form, which also words the faults. `which` names the board among several.
Board read_plainly(std::int64_t rows, std::int64_t cols, std::span<const std::int8_t> numbers,
                   std::optional<std::int64_t> which) {
    const std::int8_t mine = lists::count(numbers, kMineHint) > 0 ? kMineHint : 1;
    Board board(rows, cols);
    for (std::int64_t i = 0; i < std::ssize(numbers); ++i) {
        if (numbers[i] == mine) board.set_mine({i / cols, i % cols});
    }
    if (lists::all_of(numbers, [&](std::int8_t number) { return number == mine || number == 0; }))
        return board;
    const CellMap<std::int8_t> due = hints(board, 1);
    for (std::int64_t i = 0; i < std::ssize(numbers); ++i) {
        if (numbers[i] == mine || numbers[i] == (mine == 1 ? 0 : due.values()[i])) continue;
        const Message cause =
            mine == 1
                ? message(Code::kWrongNumber, i / cols, i % cols, numbers[i])
                : message(Code::kWrongHintNumber, i / cols, i % cols, numbers[i], due.values()[i]);
        throw Error(which ? message(Code::kInArray, which, cause) : cause);
    }
    return board;
}

/// Numbers to bits, in loops that compilers vectorise.
class Packer {
  public:
    Packer(std::int64_t rows, std::int64_t cols)
        : rows_(rows),
          cols_(cols),
          cells_(rows * cols),
          numbers_(new std::int8_t[cells_ + sizeof(Word)]) {
        std::fill_n(&numbers_[cells_], sizeof(Word), 0);
    }

    [[nodiscard]] std::span<std::int8_t> numbers() {
        return {numbers_.get(), static_cast<std::size_t>(cells_)};
    }

    /// Returns false if the numbers are of neither form.
    bool pack(Word* bits) {
        const auto* __restrict const numbers =
            reinterpret_cast<const std::uint8_t*>(numbers_.get());
        std::uint8_t all = 0;
        std::uint8_t above_zero = 0;
        for (std::int64_t i = 0; i < cells_; ++i) {
            all |= numbers[i];
            above_zero |= static_cast<std::uint8_t>(numbers[i] + 1);
        }
        if (all > 1 && (all < 0x80 || (above_zero > 1 && !hints_are_right()))) return false;

        const int shift = all > 1 ? 7 : 0;
        for (std::int64_t row = 0; row < rows_; ++row) {
            for (std::int64_t first = 0; first < cols_; first += kWordBits) {
                const std::uint8_t* const from = numbers + row * cols_ + first;
                const std::int64_t count = std::min<std::int64_t>(cols_ - first, kWordBits);
                Word word = 0;
                for (std::int64_t i = 0; i < count; i += 8)
                    word |= low_bits_of(word_at(from + i) >> shift) << i;
                *bits++ = word & last_word_mask(count);
            }
        }
        return true;
    }

  private:
    bool hints_are_right() {
        const std::int64_t cells = cells_;
        const std::int64_t cols = cols_;
        if (has_left_.empty()) {
            has_left_.assign(cells + 1, 0xFF);
            for (std::int64_t i = 0; i <= cells; i += cols) has_left_[i] = 0;
            stacks_.resize(cells + 2);
            mines_.resize(cells + 2 * cols + 10);
        }
        const std::int8_t* __restrict const numbers = numbers_.get();
        const std::uint8_t* __restrict const has_left = has_left_.data();
        std::uint8_t* __restrict const mines = mines_.data() + cols;
        std::uint8_t* __restrict const stacks = stacks_.data() + 1;
        for (std::int64_t i = 0; i < cells; ++i) mines[i] = numbers[i] == kMineHint ? 1 : 0;
        for (std::int64_t i = 0; i < cells; ++i)
            stacks[i] = mines[i - cols] + mines[i] + mines[i + cols];
        std::uint8_t wrong = 0;
        for (std::int64_t i = 0; i < cells; ++i) {
            const std::uint8_t hint =
                (stacks[i - 1] & has_left[i]) + stacks[i] + (stacks[i + 1] & has_left[i + 1]);
            wrong |= static_cast<std::uint8_t>((hint ^ numbers[i]) & (mines[i] - 1));
        }
        return wrong == 0;
    }

    std::int64_t rows_;
    std::int64_t cols_;
    std::int64_t cells_;
    std::unique_ptr<std::int8_t[]> numbers_;
    std::vector<std::uint8_t> mines_;   // With an empty row above and below.
    std::vector<std::uint8_t> stacks_;  // The mines in each cell and those above and below it.
    std::vector<std::uint8_t> has_left_;
};

void measure_part(std::int64_t begin, std::int64_t end, std::int64_t rows, std::int64_t cols,
                  const FillNumbers& fill, std::int64_t* results) {
    constexpr std::int64_t kAtOnce = 64;
    const std::int64_t at_once = is_small(rows, cols) ? kAtOnce : 1;
    const std::int64_t words = rows * words_for(cols);
    Packer packer(rows, cols);
    std::vector<Word> bits(at_once * words);
    std::array<const Word*, kAtOnce> boards{};
    for (; begin < end; begin += at_once) {
        const std::int64_t count = std::min(at_once, end - begin);
        for (std::int64_t i = 0; i < count; ++i) {
            fill(begin + i, packer.numbers());
            boards[i] = &bits[i * words];
            if (!packer.pack(&bits[i * words]))
                read_plainly(rows, cols, packer.numbers(), begin + i);
        }
        if (at_once == 1) {
            results[begin] = parts_of_bits(bits.data(), rows, cols).bbbv();
        } else {
            kernels().small_batch(
                {boards.data(), count, static_cast<int>(rows), static_cast<int>(cols)},
                results + begin, nullptr);
        }
    }
}

Board packed_board(Packer& packer, std::int64_t rows, std::int64_t cols,
                   std::optional<std::int64_t> which) {
    std::vector<Word> bits(rows * words_for(cols));
    if (!packer.pack(bits.data())) return read_plainly(rows, cols, packer.numbers(), which);
    return Board::of_bits(rows, cols, std::move(bits));
}

void check_stack(std::int64_t count, std::int64_t rows, std::int64_t cols) {
    check_board_size(rows, cols);
    if (count < 0) throw Error(message(Code::kNegativeBoardCount));
}

/// Gives each thread's `work` the first of its boards, and the one after its last.
template <class Work>
void share_boards(std::int64_t count, std::int64_t cells, int threads, Work work) {
    constexpr std::int64_t kCellsWorthAThread = 1 << 20;
    if (count == 0 || cells == 0) return;
    const int parts = part_count(count, kCellsWorthAThread / cells + 1, threads);
    parallel_for(parts, [&](int part) {
        work(part_begin(count, part, parts), part_begin(count, part + 1, parts));
    });
}

}  // namespace

Board board_of_numbers(std::int64_t rows, std::int64_t cols, std::span<const std::int8_t> numbers) {
    check_board_size(rows, cols);
    if (std::ssize(numbers) != rows * cols)
        throw Error(message(Code::kCountOfNumbers, rows, cols, rows * cols, numbers.size()));
    if (numbers.empty()) return {rows, cols};
    Packer packer(rows, cols);
    lists::copy(numbers, packer.numbers().begin());
    return packed_board(packer, rows, cols, std::nullopt);
}

std::vector<std::int64_t> bbbv_of_numbers(std::int64_t count, std::int64_t rows, std::int64_t cols,
                                          const FillNumbers& fill, int threads) {
    check_stack(count, rows, cols);
    std::vector<std::int64_t> results(count);
    share_boards(count, rows * cols, threads, [&](std::int64_t begin, std::int64_t end) {
        measure_part(begin, end, rows, cols, fill, results.data());
    });
    return results;
}

std::vector<std::int8_t> hints_of_numbers(std::int64_t count, std::int64_t rows, std::int64_t cols,
                                          const FillNumbers& fill, int threads) {
    check_stack(count, rows, cols);
    const std::int64_t cells = rows * cols;
    if (cells > 0 && count > PTRDIFF_MAX / cells) throw std::bad_alloc();
    std::vector<std::int8_t> results(count * cells);
    share_boards(count, cells, threads, [&](std::int64_t begin, std::int64_t end) {
        Packer packer(rows, cols);
        for (std::int64_t board = begin; board < end; ++board) {
            fill(board, packer.numbers());
            const CellMap<std::int8_t> found = hints(packed_board(packer, rows, cols, board), 1);
            lists::copy(found.values(), results.data() + board * cells);
        }
    });
    return results;
}

}  // namespace sweepkit
