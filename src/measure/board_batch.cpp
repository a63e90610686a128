#include "measure/board_batch.h"

#include <algorithm>
#include <array>

#include "simd/kernels.h"

namespace sweepkit {
namespace {

/// Calls `measure(boards, first)` for a part of the batch at a time.
template <class Measure>
void in_parts(const BoardBatch& batch, Measure measure) {
    std::array<const Word*, 256> starts;
    const std::int64_t total = batch.count();
    for (std::int64_t first = 0; first < total; first += std::ssize(starts)) {
        const std::int64_t count = std::min<std::int64_t>(total - first, std::ssize(starts));
        for (std::int64_t i = 0; i < count; ++i) starts[i] = batch.board(first + i).data();
        measure(SmallBoards{starts.data(), count, batch.rows, batch.cols}, first);
    }
}

}  // namespace

void measure_bbbvs(const BoardBatch& batch, std::vector<std::int64_t>& bbbvs) {
    bbbvs.resize(batch.count());
    in_parts(batch, [&](const SmallBoards& boards, std::int64_t first) {
        kernels().small_batch(boards, &bbbvs[first], nullptr);
    });
}

BbbvParts BatchFigures::parts(std::int64_t board) {
    if (bbbvs_.empty()) {
        bbbvs_.resize(batch_.count());
        lone_numbers_.resize(batch_.count());
        in_parts(batch_, [&](const SmallBoards& boards, std::int64_t first) {
            kernels().small_batch(boards, &bbbvs_[first], &lone_numbers_[first]);
        });
    }
    return {bbbvs_[board] - lone_numbers_[board], lone_numbers_[board]};
}

std::int64_t BatchFigures::islands(std::int64_t board) {
    if (islands_.empty()) {
        islands_.resize(batch_.count());
        in_parts(batch_, [&](const SmallBoards& boards, std::int64_t first) {
            kernels().small_islands(boards, &islands_[first]);
        });
    }
    return islands_[board];
}

}  // namespace sweepkit
