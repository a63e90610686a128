// Sends each board to the kernel that suits its size.
#include "measure/bbbv.h"

#include <algorithm>
#include <array>

#include "measure/strip.h"
#include "simd/kernels.h"
#include "support/scheduler.h"

namespace sweepkit {
namespace {

StripCounts count_large(const Board& board, GroupsOf kind, int threads) {
    if (board.bits().empty()) return {};
    const int strips = part_count(std::ssize(board.bits()), kWordsWorthAThread, threads);
    return count_in_strips(board, kind, strips);
}

}  // namespace

BbbvParts parts_of_bits(const Word* mines, std::int64_t rows, std::int64_t cols) {
    if (rows <= kMediumSide && cols <= kMediumSide) {
        return kernels().medium_parts(mines, static_cast<int>(rows), static_cast<int>(cols));
    }
    Strip strip(cols);
    strip.add_rows(mines, rows);
    const StripCounts counts = strip.finish();
    return {counts.groups, counts.lone_numbers};
}

BbbvParts bbbv_parts(const Board& board, int threads) {
    if (!board.bits().empty() && std::ssize(board.bits()) < kWordsWorthAThread) {
        return parts_of_bits(board.bits().data(), board.rows(), board.cols());
    }
    const StripCounts counts = count_large(board, GroupsOf::kZeros, threads);
    return {counts.groups, counts.lone_numbers};
}

std::int64_t bbbv(const Board& board, int threads) {
    return bbbv_parts(board, threads).bbbv();
}

std::int64_t islands(const Board& board, int threads) {
    return count_large(board, GroupsOf::kLoneNumbers, threads).groups;
}

std::vector<std::int64_t> bbbv_batch(std::span<const Board> boards) {
    std::vector<std::int64_t> results(boards.size());
    std::array<const Word*, 256> alike{};
    for (std::size_t done = 0; done < boards.size();) {
        const std::int64_t rows = boards[done].rows();
        const std::int64_t cols = boards[done].cols();
        if (!is_small(rows, cols)) {
            results[done] = bbbv(boards[done], 1);
            ++done;
            continue;
        }
        std::int64_t count = 0;
        for (const Board& board :
             boards.subspan(done, std::min(alike.size(), boards.size() - done))) {
            if (board.rows() != rows || board.cols() != cols) break;
            alike[count++] = board.bits().data();
        }
        kernels().small_batch({alike.data(), count, static_cast<int>(rows), static_cast<int>(cols)},
                              &results[done], nullptr);
        done += count;
    }
    return results;
}

}  // namespace sweepkit
