#include "measure/group_counter.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace sweepkit {

GroupCounter::GroupCounter(std::int64_t cols, Labels labels)
    : words_(words_for(cols)), mode_(labels), last_{PaddedRow(cols), {}} {}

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

/// Makes `cells` the last row and counts the groups that it begins and joins.
void GroupCounter::link_to_last(const Word* cells) {
    const std::int64_t runs = kernels_->count_runs(cells, words_);
    const auto fresh = static_cast<Label>(parent_.size());
    new_labels_.resize(runs);
    std::iota(new_labels_.begin(), new_labels_.end(), fresh);
    parent_.insert(parent_.end(), new_labels_.begin(), new_labels_.end());

    const Label* const above = last_.labels.data();
    const std::size_t most_links = last_.labels.size() + new_labels_.size() + kLinkSlack;
    if (merges_.size() < most_links) merges_.resize(most_links);
    const RunLinks found = kernels_->link_runs(
        {words_, last_.cells.data(), cells, above, new_labels_.data()}, merges_.data());

    groups_ += runs - (found.links - found.merges);
    for (const Word run : std::span(merges_).first(found.merges)) {
        groups_ -= static_cast<int>(unite(above[run - 1], above[run]));
    }
    std::copy_n(cells, words_, last_.cells.data());
    last_.labels.swap(new_labels_);
}

void GroupCounter::add_row(const Word* cells) {
    link_to_last(cells);
    if (!std::exchange(started_, true)) first_ = last_;

    // Renumbering costs as much as a row, so it waits for several rows' worth of dead labels.
    const std::size_t live = first_.labels.size() + last_.labels.size();
    if (mode_ == Labels::kReused && parent_.size() / 8 > live + 512) reuse_labels();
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

void GroupCounter::append(GroupCounter&& below) {
    if (!below.started_) return;
    if (!started_) {
        *this = std::move(below);
        return;
    }
    // The lower counter's first row is added here too. Its runs are then counted twice, until
    // each is united with its twin.
    link_to_last(below.first_.cells.data());
    below.reuse_labels();
    const auto offset = static_cast<Label>(parent_.size());
    for (const Label label : below.parent_) parent_.push_back(offset + label);
    groups_ += below.groups_;
    for (std::size_t run = 0; run < last_.labels.size(); ++run) {
        groups_ -= static_cast<int>(unite(last_.labels[run], offset + below.first_.labels[run]));
    }
    last_ = std::move(below.last_);
    for (Label& label : last_.labels) label += offset;
    reuse_labels();
}

}  // namespace sweepkit
