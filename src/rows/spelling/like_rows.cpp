#include "rows/spelling/like_rows.h"

#include "rows/chars.h"

namespace sweepkit {
namespace {

/// A shorter row may be a size or a pair of coordinates too.
constexpr std::size_t kFewestLikeCells = 8;
constexpr std::size_t kLongestTail = 32;
constexpr std::size_t kMostTails = 32;

}  // namespace

bool LikeRows::suits(const Spelling& spelling) {
    return !spelling.lists_mines && !spelling.syntax.has_rows_in_lists() &&
           !spelling.frame.first_label && !spelling.frame.is_border &&
           !spelling.separator.has_blank_cells &&
           spelling.separator.kind != Separator::Kind::kColumns;
}

void LikeRows::learn(std::string_view written, std::span<const std::int64_t> columns,
                     std::string_view cells) {
    if (cells.size() < kFewestLikeCells) return;
    std::int64_t column = 1;
    const auto take_up_to = [&](std::int64_t end) {
        const char* const begin = written.data();
        for (; column < end; ++column) written.remove_prefix(first_char(written).size);
        return std::string_view(begin, written.data() - begin);
    };
    const std::string_view head = take_up_to(columns.front());
    if (head != head_ || cells.size() != cells_.size()) *this = {};
    head_ = head;
    first_column_ = columns.front();
    cells_ = cells;
    for (std::size_t i = 0; i + 1 < cells.size(); ++i) {
        const std::int64_t width = columns[i + 1] - columns[i];
        const std::string_view form = take_up_to(columns[i + 1]);
        // Letters that are joined may make a word, and a dash the sign of a number.
        const bool may_join = width == 1 && (is_letter(first_char(form).code) || form == "-");
        if (widths_.at(cells[i]) != 0 || may_join || !table_.add(form, cells[i])) continue;
        even_width_ = widths_ == decltype(widths_){} || width == even_width_ ? width : 0;
        widths_.at(cells[i]) = width;
    }
    if (written.size() <= kLongestTail && tails_.size() < kMostTails &&
        widths_.at(cells.back()) != 0)
        tails_.emplace(written, Tail{cells.back(), columns.back() - column});
}

std::size_t LikeRows::longest_line() const {
    return head_.size() + cells_.size() * table_.longest() + kLongestTail;
}

std::size_t LikeRows::read(std::string_view text) {
    if (tails_.empty() || !text.starts_with(head_)) return 0;
    const std::optional<std::size_t> size =
        table_.read(text.substr(head_.size()), std::span(cells_).first(cells_.size() - 1));
    if (!size) return 0;
    const std::string_view rest = text.substr(head_.size() + *size, kLongestTail);
    const auto tail = tails_.find(rest.substr(0, rest.find('\n') + 1));
    if (tail == tails_.end()) return 0;
    cells_.back() = tail->second.cell;
    tail_width_ = tail->second.width;
    // One symbol over and over may be a rule of a frame.
    if (cells_.find_first_not_of(cells_.front()) == npos) return 0;
    return head_.size() + *size + tail->first.size();
}

void LikeRows::add_places(std::int64_t line, std::int64_t first, PlaceMap& places) const {
    const std::int64_t last = first + std::ssize(cells_) - 1;
    std::int64_t column = first_column_ + (last - first) * even_width_;
    if (even_width_ != 0) {
        places.add_stretch(first, {line, first_column_}, even_width_);
    } else {
        for (std::int64_t item = first; item < last; column += widths_[cells_[item++ - first]])
            places.add(item, {line, column});
        places.add(last, {line, column});
    }
    places.add_stretch(last + 1, {line, column + tail_width_}, 0);
}

}  // namespace sweepkit
