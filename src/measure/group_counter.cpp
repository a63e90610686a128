#include "measure/group_counter.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace sweepkit {

GroupCounter::GroupCounter(std::int64_t cols, int rows_a_stack)
    : words_(words_for(cols)),
      rows_a_stack_(rows_a_stack),
      first_(0),
      last_(cols),
      next_(cols),
      middle_rows_{PaddedRow(cols), PaddedRow(cols)} {}

GroupCounter::Label GroupCounter::root(Label label) {
    while (parent_[label] != label) label = parent_[label] = parent_[parent_[label]];
    return label;
}

bool GroupCounter::unite(Label a, Label b) {
    a = root(a);
    b = root(b);
    parent_[std::max(a, b)] = std::min(a, b);
    return a != b;
}

std::span<Word> GroupCounter::links_to_next() {
    link_count_ = kernels_->list_links(last_.seam(), next_.seam(), words_, link_count_, links_);
    return std::span(links_).first(link_count_);
}

/// Gives each run of next_ that touches the last stack the least label there, and joins the rest.
void GroupCounter::pass_labels_down() {
    const std::span<Word> links = links_to_next();
    const Label* const above = last_.labels.data();
    Label* const below = next_.labels.data();
    Word* merge = links.data();  // Pairs of labels overwrite the links that have been read.
    std::int64_t linked_runs = 0;
    Word last_lower = 0;
    Label least = 0;
    for (const Word link : links) {
        const Label label = above[static_cast<std::uint32_t>(link) - 1];
        const Word lower = link >> 32;
        // Masks stand in for a branch that no processor can predict.
        const auto is_new = static_cast<Label>(lower != std::exchange(last_lower, lower));
        *merge = Word{least} << 32 | label;
        merge += static_cast<Label>(least != label) & ~is_new;
        below[lower - 1] = least = std::min(least | -is_new, label);
        linked_runs += is_new;
    }
    groups_ -= linked_runs;
    for (const Word pair : std::span(links.data(), merge))
        groups_ -=
            static_cast<int>(unite(static_cast<Label>(pair), static_cast<Label>(pair >> 32)));
}

Word* GroupCounter::waiting_row(int row) {
    return row == 0 ? next_.cells.data() : middle_rows_[row - 1].data();
}

void GroupCounter::add_row(const Word* cells) {
    const bool ends_stack = waiting_ + 1 == rows_a_stack_;
    if (waiting_ == 0 || !ends_stack) std::copy_n(cells, words_, waiting_row(waiting_++));
    if (ends_stack) add_stack(cells);
}

void GroupCounter::end_stack() {
    if (waiting_ > 0) add_stack(waiting_row(waiting_ - 1));
}

std::int64_t GroupCounter::groups() {
    end_stack();
    return groups_;
}

void GroupCounter::add_stack(const Word* bottom) {
    RowStack rows{bottom, bottom, bottom, bottom};
    for (int row = 0; row < waiting_; ++row) rows[row] = waiting_row(row);
    waiting_ = 0;
    const std::int64_t runs = kernels_->find_runs(rows, words_, next_.firsts.data());
    next_.labels.resize(runs);
    std::iota(next_.labels.begin(), next_.labels.end(), static_cast<Label>(parent_.size()));
    parent_.insert(parent_.end(), next_.labels.begin(), next_.labels.end());
    groups_ += runs;
    if (std::exchange(started_, true)) {
        pass_labels_down();
    } else {
        first_ = next_;
    }
    std::copy_n(bottom, words_, last_.cells.data());
    std::swap(last_.firsts, next_.firsts);
    last_.labels.swap(next_.labels);

    // Renumbering costs as much as a row, so it waits for several rows' worth of dead labels.
    const std::size_t live = first_.labels.size() + last_.labels.size();
    if (rows_a_stack_ != kSingleRows && parent_.size() / 8 > live + 512) reuse_labels();
}

/// Renames each group of the first and last rows after one of its runs there.
void GroupCounter::reuse_labels() {
    const auto each_live_label = [this](auto visit) {
        for (Label& label : first_.labels) visit(label);
        for (Label& label : last_.labels) visit(label);
    };
    Label live = 0;
    each_live_label([&](Label& label) { label = root(label); });
    each_live_label([&](Label label) { parent_[label] = live++; });
    each_live_label([&](Label& label) { label = parent_[label]; });
    parent_.resize(live);
    std::iota(parent_.begin(), parent_.end(), 0);
}

/// Copies this counter's width of an edge, and moves `labels` past those of its runs.
void GroupCounter::take_band(const Edge& from, std::int64_t first_col, int stride,
                             const Label*& labels, Edge& to) const {
    const auto copy = [&](const PaddedRow& wide, PaddedRow& narrow) {
        std::copy_n(wide.data() + first_col / kWordBits, words_, narrow.data());
        *narrow.data() = *narrow.data() >> first_col % kWordBits & last_word_mask(stride);
    };
    copy(from.cells, to.cells);
    copy(from.firsts, to.firsts);
    const std::int64_t runs = kernels_->count_bits(to.firsts.data(), words_);
    to.labels.assign(labels, labels + runs);
    labels += runs;
}

void GroupCounter::append(GroupCounter&& below, Bands bands) {
    end_stack();
    groups_ += below.groups();
    if (!below.started_) return;
    below.reuse_labels();
    const auto offset = static_cast<Label>(parent_.size());
    for (const Label label : below.parent_) parent_.push_back(offset + label);
    for (Label& label : below.first_.labels) label += offset;
    for (Label& label : below.last_.labels) label += offset;

    const Label* top_labels = below.first_.labels.data();
    const Label* bottom_labels = below.last_.labels.data();
    for (std::int64_t band = 0; band < bands.count; ++band) {
        take_band(below.first_, band * bands.stride, bands.stride, top_labels, next_);
        if (!std::exchange(started_, true)) first_ = next_;
        for (const Word link : links_to_next()) {
            groups_ -= static_cast<int>(unite(last_.labels[static_cast<std::uint32_t>(link) - 1],
                                              next_.labels[(link >> 32) - 1]));
        }
        take_band(below.last_, band * bands.stride, bands.stride, bottom_labels, last_);
    }
    reuse_labels();
}

}  // namespace sweepkit
