// Sends each board to the kernel that suits its size.
#include <algorithm>
#include <array>

#include "measure/strip.h"
#include "simd/kernels.h"
#include "support/parallel.h"
#include "sweepkit/measure.h"

namespace sweepkit {
namespace {

StripCounts count_large(const Board& board, GroupsOf kind, int threads) {
    if (board.bits().empty()) return {};
    const int strips = part_count(std::ssize(board.bits()), kWordsWorthAThread, threads);
    return count_in_strips(board, kind, strips);
}

}  // namespace

BbbvParts bbbv_parts(const Board& board, int threads) {
    if (is_small(board.rows(), board.cols())) {
        return kernels().small_parts(board.bits().data(), static_cast<int>(board.rows()),
                                     static_cast<int>(board.cols()));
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
        kernels().small_batch(alike.data(), count, static_cast<int>(rows), static_cast<int>(cols),
                              &results[done]);
        done += count;
    }
    return results;
}

}  // namespace sweepkit
