#include "measure/strip.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>
#include <utility>

#include "support/scheduler.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kFewestRowsInBands = 256;
constexpr std::int64_t kMostRowsInBands = 1 << 16;

int rows_a_stack(GroupsOf kind) {
    return kind == GroupsOf::kZeros ? GroupCounter::kRowsOfZeros : GroupCounter::kRowsOfAnyCells;
}

/// The `rows` rows of each band, which begins `step` rows below the one before.
std::vector<Word> side_by_side(const Word* mines, Bands bands, std::int64_t step,
                               std::int64_t rows) {
    const std::int64_t words = words_for(bands.count * bands.stride);
    std::vector<Word> wide(rows * words);
    std::vector<Word> column(rows);
    for (std::int64_t word = 0, band = 0; word < words; ++word) {
        for (int shift = 0; shift < kWordBits && band < bands.count; shift += bands.stride) {
            const Word* const top = mines + step * band++;
            for (std::int64_t row = 0; row < rows; ++row) column[row] |= top[row] << shift;
        }
        for (std::int64_t row = 0; row < rows; ++row)
            wide[row * words + word] = std::exchange(column[row], 0);
    }
    return wide;
}

}  // namespace

Strip::Strip(std::int64_t cols, GroupsOf kind)
    : cols_(cols), kind_(kind), classifier_(cols), groups_(cols, rows_a_stack(kind)) {}

Strip Strip::lower_strip() const {
    Strip lower(cols_, kind_);
    lower.at_top_ = false;
    return lower;
}

void Strip::count_row(const RowClassifier& classifier, std::int64_t words, GroupCounter& groups) {
    lone_numbers_ += kernels().count_bits(classifier.lone(), words);
    groups.add_row(kind_ == GroupsOf::kZeros ? classifier.zeros() : classifier.lone());
}

void Strip::add_rows(const Word* mines, std::int64_t rows) {
    while (cols_ < kWordBits && rows >= kFewestRowsInBands) {
        const std::int64_t taken = add_in_bands(mines, std::min(rows, kMostRowsInBands));
        mines += taken;
        rows -= taken;
    }
    add_row_by_row(mines, rows);
}

void Strip::add_row_by_row(const Word* mines, std::int64_t rows) {
    const std::int64_t words = words_for(cols_);
    for (; rows > 0; --rows, ++rows_, mines += words) {
        // The work on one row hides the wait for a later one.
        for (std::int64_t word = 0; rows > 2 && word < std::min<std::int64_t>(words, 512);
             word += 8)
            __builtin_prefetch(mines + 2 * words + word);
        const bool classified = classifier_.push(mines);
        if (!at_top_ && rows_ < kSeamRows) {
            seam_.insert(seam_.end(), mines, mines + words);
        } else if (classified) {
            count_row(classifier_, words, groups_);
        }
    }
}

/// A row costs much the same whatever its width, so a narrow board is cut into bands, which are
/// counted side by side and then joined as strips are. Returns how many of the rows it has taken.
std::int64_t Strip::add_in_bands(const Word* mines, std::int64_t rows) {
    const Bands bands{static_cast<std::int64_t>(std::sqrt(rows)),
                      static_cast<int>(std::bit_ceil<Word>(cols_ + 1))};
    const std::int64_t height = (rows - kSeamRows) / bands.count;
    const std::int64_t cols = bands.count * bands.stride;
    const std::vector<Word> wide = side_by_side(mines, bands, height, height + kSeamRows);

    RowClassifier classifier(cols, ~Word{0} / last_word_mask(bands.stride) * last_word_mask(cols_));
    GroupCounter groups(cols, rows_a_stack(kind_));
    for (std::int64_t row = 0; row < height + kSeamRows; ++row) {
        classifier.push(&wide[row * words_for(cols)]);
        if (row >= kSeamRows) count_row(classifier, words_for(cols), groups);
    }
    add_row_by_row(mines, kSeamRows);
    groups_.append(std::move(groups), bands);
    const std::int64_t counted = bands.count * height;
    for (std::int64_t row = 0; row < kSeamRows; ++row) classifier_.push(mines + counted + row);
    rows_ += counted;
    return counted + kSeamRows;
}

void Strip::append(Strip&& below) {
    add_rows(below.seam_.data(), std::min(below.rows_, kSeamRows));
    if (below.rows_ <= kSeamRows) return;
    rows_ += below.rows_ - kSeamRows;
    lone_numbers_ += below.lone_numbers_;
    groups_.append(std::move(below.groups_));
    classifier_ = std::move(below.classifier_);
}

StripCounts Strip::finish() {
    for (int row = 0; row < RowClassifier::kLag; ++row) {
        if (classifier_.push(nullptr)) count_row(classifier_, words_for(cols_), groups_);
    }
    return {groups_.groups(), lone_numbers_};
}

StripCounts count_in_strips(const Board& board, GroupsOf kind, int strips) {
    Strip whole(board.cols(), kind);
    std::vector<std::optional<Strip>> parts(strips);
    parallel_for(strips, [&](int part) {
        // Made on its own thread, so that no two threads write to one cache line.
        Strip strip = whole.lower_strip();
        const std::int64_t top = part_begin(board.rows(), part, strips);
        strip.add_rows(board.bits().data() + top * words_for(board.cols()),
                       part_begin(board.rows(), part + 1, strips) - top);
        parts[part] = std::move(strip);
    });
    for (auto& part : parts) {
        if (part) whole.append(std::move(*part));
    }
    return whole.finish();
}

}  // namespace sweepkit
