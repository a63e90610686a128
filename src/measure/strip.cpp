#include "measure/strip.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "support/parallel.h"

namespace sweepkit {

Strip::Strip(std::int64_t cols, GroupsOf kind)
    : cols_(cols), kind_(kind), classifier_(cols), groups_(cols) {}

Strip Strip::lower_strip() const {
    Strip lower(cols_, kind_);
    lower.at_top_ = false;
    return lower;
}

void Strip::count_classified_row() {
    lone_numbers_ += kernels().count_bits(classifier_.lone(), words_for(cols_));
    groups_.add_row(kind_ == GroupsOf::kZeros ? classifier_.zeros() : classifier_.lone());
}

void Strip::add_rows(const Word* mines, std::int64_t rows) {
    const std::int64_t words = words_for(cols_);
    for (; rows > 0; --rows, ++rows_, mines += words) {
        const bool classified = classifier_.push(mines);
        if (!at_top_ && rows_ < kSeamRows) {
            seam_.insert(seam_.end(), mines, mines + words);
        } else if (classified) {
            count_classified_row();
        }
    }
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
        if (classifier_.push(nullptr)) count_classified_row();
    }
    return {groups_.groups(), lone_numbers_};
}

StripCounts count_in_strips(const Board& board, GroupsOf kind, int strips) {
    Strip whole(board.cols(), kind);
    std::vector<std::optional<Strip>> parts(strips);
    run_parts(strips, [&](int part) {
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
