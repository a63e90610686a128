#include "rows/spelling/row_finder.h"

#include <algorithm>
#include <cstdlib>

#include "support/format.h"
#include "support/lists.h"
#include "support/message.h"
#include "support/unicode.h"

namespace sweepkit {

RowFinder::Role RowFinder::take(const FoldedLine& line, const FoldedLine* next) {
    line_ = &line;
    next_ = next;
    if (line.kind == FoldedLine::Kind::kEndOfList) return end_board(Role::kEndOfBoard);
    if (spelling_.lists_mines) return Role::kAsItIs;
    if (line.kind == FoldedLine::Kind::kSize) {
        size_ = line;
        return Role::kFrame;
    }
    inside_ = split_line(line, tokens_);
    if (const std::optional<Role> role = line.in_list() ? std::nullopt : take_other_line())
        return *role;
    take_row();
    return Role::kRow;
}

Inside RowFinder::split_line(const FoldedLine& line, std::vector<Token>& tokens) const {
    const Inside inside = inside_of(line.text, frame_);
    Separator separator = spelling_.separator;
    if (line.kind == FoldedLine::Kind::kListOfCells) separator.kind = Separator::Kind::kDelimiter;
    split(line.text, inside, separator, spelling_.symbols, tokens);
    // A header fills up short rows. Too many blanks are a spreadsheet's margin, but in text they
    // may as well show that those at the start are an indent.
    const bool has_other_width = separator.kind == Separator::Kind::kColumns
                                     ? std::ssize(tokens) < header_cols_
                                     : std::ssize(tokens) != header_cols_;
    if (separator.has_blank_cells && !line.in_list() && cells_left_ > 0 && has_other_width &&
        header_cols_ <= kWidestFilledRow) {
        separator.width = header_cols_;
        split(line.text, inside, separator, spelling_.symbols, tokens);
    }
    return inside;
}

std::int64_t RowFinder::count_unknown(const std::vector<Token>& tokens) const {
    return lists::count_if(tokens, [&](const Token& token) {
        return token.symbol == kNoSymbol ||
               (token.symbol == spelling_.symbols.blank() && !spelling_.separator.has_blank_cells);
    });
}

std::vector<Token> RowFinder::neighbour() const {
    if (rows_ > 0 || next_ == nullptr) return above_;
    std::vector<Token> tokens;
    split_line(*next_, tokens);
    // Dashes show the width only to other dashes.
    const int most_unknown =
        !looks_like_rule(next_->text) ? 1 : static_cast<int>(looks_like_rule(line_->text)) - 1;
    if (count_unknown(tokens) > most_unknown || is_gap_line(next_->text) ||
        is_prose(next_->text, spelling_.symbols))
        tokens.clear();
    return tokens;
}

std::int64_t RowFinder::extra_cells() const {
    const std::int64_t width = std::ssize(neighbour());
    return width > 0 ? std::ssize(tokens_) - width : 0;
}

bool RowFinder::is_blank_row() const {
    const Separator& separator = spelling_.separator;
    if (!separator.has_blank_cells || spelling_.syntax.has_rows_in_lists() ||
        (frame_.header_lines > 0 && cells_left_ <= 0))
        return false;
    if (frame_.marks_rows()) return inside_.missing.empty() && !frame_.first_label;
    if (line_->text.empty()) return separator.has_empty_rows;
    const bool over_words =
        next_ != nullptr && is_prose(next_->text, spelling_.symbols) && !is_of_program(next_->text);
    if (over_words && rows_ == 0 && frame_.header_lines == 0) return false;
    return !frame_.has_spacer_rows || !(under_title_ || over_words);
}

bool RowFinder::is_header() const {
    if (frame_.header_lines == 0) return false;
    if (headers_ < frame_.header_lines) return is_like_header(line_->text) || sides_in(line_->text);
    if (!is_like_header(line_->text)) return false;
    // A later board's size, which may come too soon.
    return (cells_left_ <= 0 && !size_ && (rows_ == 0 || header_cols_ > 0)) ||
           (rows_ > 0 && !frame_.marks_rows() && tokens_.size() != above_.size());
}

bool RowFinder::is_rule() const {
    const std::string_view text = trimmed(line_->text);
    if (lists::any_of(tokens_, [](const Token& token) {
            return is_own(token.symbol) && token.end > token.begin;
        }))
        return false;
    if (frame_.is_border && is_run_of(text, frame_.left))
        return !in_border_ || next_ == nullptr || next_->text.find(frame_.left) == npos;
    const auto is_mark = [&](const Token& token) { return token.symbol == frame_.rule; };
    if (frame_.rule != kNoSymbol && !tokens_.empty() && lists::all_of(tokens_, is_mark))
        return true;
    if (!looks_like_rule(text)) {
        // The top and the bottom of a box may be drawn with any mark, and others at the corners.
        if (frame_.left != "|" || text.size() < 3 || text.find_first_of("|`") != npos) return false;
        const std::string_view middle = text.substr(1, text.size() - 2);
        return digit_value(middle[0]) >= 36 &&
               is_run_of(middle, middle.substr(0, first_char(middle).size));
    }
    if (count_unknown(tokens_) > 0 || !inside_.missing.empty() || frame_.first_label) return true;
    // Dashes that could be cells are a rule only where Markdown has one, or by their length.
    const bool under_heading =
        rows_ == 0 && rules_ == 0 && named_cols_ && frame_.heading->find('|') != npos;
    const bool lacks_padding =
        text.starts_with("|-") && next_ != nullptr && next_->text.starts_with("| ");
    return (text.find('|') != npos && (under_heading || lacks_padding)) || extra_cells() > 1;
}

bool RowFinder::is_comment() const {
    const std::string& text = line_->text;
    if (!text.starts_with('#') || frame_.left == "#" || is_own(spelling_.symbols.find("#")))
        return false;
    const std::int64_t unknown = count_unknown(tokens_);
    if (unknown > 1 || (unknown == 1 && text.starts_with("# ") && neighbour().empty())) return true;
    if (is_run_of(text, "#") && rows_ == 0 && cells_left_ <= 0 && next_ != nullptr &&
        is_prose(next_->text, spelling_.symbols))
        return true;
    // A line that is one cell too long or too short may be a row with a slip.
    return (unknown > 0 || text.starts_with("# ") || is_run_of(text, "#")) &&
           std::abs(extra_cells()) > 1;
}

/// A row whose cells are words, such as False, looks like prose once one of them is spoilt.
bool RowFinder::is_title() const {
    const std::string_view text = trimmed(inside_.of(line_->text));
    const bool is_whole = inside_.missing.empty() && (!frame_.first_label || inside_.label);
    if (!is_prose(is_whole ? text : line_->text, spelling_.symbols)) return false;
    if (has_part_of_list(line_->text)) return false;
    // Among empty cells, a word is a spoilt one unless it stands first and alone.
    const auto is_written = [&](const Token& token) {
        return token.symbol != spelling_.symbols.blank();
    };
    if (spelling_.separator.has_blank_cells &&
        spelling_.separator.kind == Separator::Kind::kDelimiter && !frame_.marks_rows() &&
        !tokens_.empty() &&
        (!is_written(tokens_[0]) || lists::count_if(tokens_, is_written) > count_unknown(tokens_)))
        return false;
    const std::vector<Token> row = neighbour();
    constexpr std::uint32_t kShortestWord = 4;
    const bool has_words = lists::any_of(row, [](const Token& token) {
        return token.symbol != kNoSymbol && token.end - token.begin >= kShortestWord;
    });
    const bool has_spaces = lists::any_of(
        tokens_, [&](const Token& token) { return line_->text_of(token).find(' ') != npos; });
    const bool is_one_slip = count_unknown(tokens_) == 1 && tokens_.size() + 1 >= row.size();
    const bool has_names = text.find(':') != npos && text.find(' ') == npos;
    return !has_words || !is_whole || has_spaces || !(is_one_slip || has_names);
}

/// Returns nothing for a row.
std::optional<RowFinder::Role> RowFinder::take_other_line() {
    const std::string& text = line_->text;
    if (is_gap_line(text)) return is_blank_row() ? std::nullopt : std::optional(take_gap());
    if (is_of_program(text)) return cells_left_ > 0 ? Role::kFrame : end_board(Role::kEndOfBoard);
    if (take_heading()) return Role::kFrame;
    if (is_header()) return take_header();
    const bool is_outside = spelling_.syntax.has_rows_in_lists();
    if (is_outside && is_mostly_cells(text, spelling_.symbols))
        fail(0, message(Code::kRowOutsideList));
    if (is_outside) return end_board(looks_like_rule(text) ? Role::kFrame : Role::kAsItIs);
    if (is_rule()) {
        // Under rows, the end of a border or a second rule shows that one box has ended.
        if (rows_ > 0 && (frame_.is_border || ++rules_ == 2)) return end_board(Role::kEndOfBoard);
        rules_ = std::max(rules_, static_cast<int>(named_cols_.has_value()));
        in_border_ = is_run_of(text, frame_.left);
        return Role::kFrame;
    }
    const bool is_clean = count_unknown(tokens_) == 0 && inside_.missing.empty() &&
                          (!frame_.first_label || inside_.label);
    if (!is_comment() && (is_clean || !is_title())) return std::nullopt;
    // pandas gives the name of the rows' labels a line of its own, under the heading.
    if (rows_ == 0 && named_cols_) return Role::kFrame;
    under_title_ = true;
    return cells_left_ > 0 ? Role::kAsItIs : end_board(Role::kAsItIs);
}

/// An empty line ends a board, unless a header, labels that count on or a spreadsheet go past it.
RowFinder::Role RowFinder::take_gap() {
    if (rows_ == 0 || next_ == nullptr) return Role::kAsItIs;
    bool goes_on = cells_left_ > 0 || is_gap_line(next_->text);
    if (frame_.first_label) {
        const std::optional<AxisLabel> label = inside_of(next_->text, frame_).label;
        goes_on |= label && label->value == frame_.first_label->value + frame_.label_step * rows_;
    } else if (spelling_.separator.kind == Separator::Kind::kDelimiter && !frame_.marks_rows()) {
        goes_on |= spelling_.syntax.rows_of == RowsOf::kBoards && header_cols_ == 0 &&
                   spelling_.separator.delimiter != '|' && !spelling_.syntax.has_rows_in_lists() &&
                   !is_prose(next_->text, spelling_.symbols);
    }
    return goes_on ? Role::kFrame : end_board(Role::kAsItIs);
}

/// Rows with labels have more fields than the heading, which may then be under them too.
bool RowFinder::take_heading() {
    if (!frame_.heading || headers_ < frame_.header_lines) return false;
    const bool is_due = rows_ == 0 && !named_cols_;
    if (!is_due) return frame_.first_label && named_cols_ > 1 && line_->text == *frame_.heading;
    const std::int64_t names = std::ssize(column_labels_in(line_->text));
    if (line_->text != *frame_.heading && (names < 3 || is_like_header(line_->text))) return false;
    named_cols_ = names;
    return true;
}

RowFinder::Role RowFinder::take_header() {
    const bool under_count = ++headers_ == 2 && frame_.header_lines == 2;
    if (headers_ < frame_.header_lines) return Role::kAsItIs;
    end_board(Role::kAsItIs);
    if (sides_in(line_->text)) {
        size_ = *line_;
        return Role::kFrame;
    }
    const std::vector<std::string_view> fields = fields_of(line_->text);
    const auto number = [&](std::size_t at) {
        const std::string_view field = fields[std::min(at, fields.size() - 1)];
        return std::min<std::int64_t>(parse_number(field).value_or(0), INT32_MAX);
    };
    header_cols_ = number(1);
    cells_left_ = number(0) * header_cols_;
    header_as_row_ = fields.size() > 1 ? std::ssize(fields) : std::ssize(fields[0]);
    const bool is_sure = fields.size() > 1
                             ? header_as_row_ == header_cols_ || header_as_row_ == cells_left_
                             : under_count || headers_ > 1;
    if (is_sure) header_as_row_ = 0;
    return Role::kAsItIs;
}

/// Where blanks are no cells, a spreadsheet may still have empty columns at its sides.
/// Returns false if the row begins before those above it.
bool RowFinder::leave_out_margins() {
    const auto is_written = [&](const Token& token) {
        return token.symbol != spelling_.symbols.blank();
    };
    const std::int64_t margin =
        std::find_if(tokens_.begin(), tokens_.end(), is_written) - tokens_.begin();
    if (margin == std::ssize(tokens_)) return true;
    if (rows_ == 0) margin_ = margin;
    while (!is_written(tokens_.back())) tokens_.pop_back();
    tokens_.erase(tokens_.begin(), tokens_.begin() + std::min(margin, margin_));
    return margin >= std::exchange(margin_, std::min(margin, margin_));
}

/// An object may leave the columns to the first row, and `4x6` leaves it which number they are.
void RowFinder::complete_size() {
    const std::int64_t cols = std::ssize(tokens_);
    std::string text;
    if (const auto sides = sides_in(size_->text)) {
        const auto [one, other] = *sides;
        text = one == cols ? str_format("{} {}", other, one) : str_format("{} {}", one, other);
    } else {
        const std::vector<std::string_view> fields = fields_of(size_->text);
        text =
            str_format("{} {} {}", fields[0], fields[1] != "0" ? fields[1] : std::to_string(cols),
                       fields.size() > 2 ? fields[2] : "");
    }
    const TextPlace where = size_->places.at(0);
    size_->reset(FoldedLine::Kind::kSize);
    size_->add(text, where);
}

/// The row counts even if it has a fault, so that one fault does not make those under it faults
/// too.
void RowFinder::take_row() {
    const std::string& text = line_->text;
    const bool has_margins =
        !spelling_.separator.has_blank_cells && line_->kind != FoldedLine::Kind::kListOfCells;
    const bool fits_margin = !has_margins || leave_out_margins();
    const std::int64_t cells = std::ssize(tokens_);
    const std::int64_t row = rows_++;
    const bool under_rule = std::exchange(rules_, 0) > 0;
    const std::size_t width = std::max<std::size_t>(above_.size(), 1);
    cells_left_ -= cells;
    under_title_ = false;
    above_ = tokens_;
    if (size_) complete_size();

    if (!inside_.missing.empty()) fail(0, message(Code::kMissingSide, inside_.missing));
    if (frame_.first_label &&
        !(inside_.label && inside_.label->is(*frame_.first_label, frame_.label_step * row)))
        fail(0, message(Code::kWrongLabel, row));
    if (!fits_margin) fail(tokens_[0].begin, message(Code::kEmptyCellAbove));
    if (cells == 0) fail(inside_.end, message(Code::kRowLength, 0, width));
    // An unknown symbol is the likelier cause of a wrong length.
    if (count_unknown(tokens_) == 0) {
        if (named_cols_ > 0 && cells != named_cols_)
            fail(text.size(), message(Code::kRowLength, cells, *named_cols_));
        if (row == 0 && cells == header_as_row_) fail(0, message(Code::kNumberAboveFrame));
    }
    if (row > 0 && under_rule && text.find('|') == npos) fail(0, message(Code::kRuleInBoard));
    if (frame_.is_border &&
        (!in_border_ || next_ == nullptr || next_->text.find(frame_.left) == npos))
        fail(0, message(Code::kOpenBorder));
}

RowFinder::Role RowFinder::end_board(Role role) {
    if (rows_ > 0) {
        named_cols_.reset();
        cells_left_ = header_as_row_ = 0;
    }
    rows_ = rules_ = 0;
    in_border_ = false;
    above_.clear();
    return role;
}

void RowFinder::fail(std::size_t at, const Message& cause) const {
    const TextPlace where = line_->places.at(static_cast<std::int64_t>(at));
    throw Error(cause, {source_, where.line, where.column});
}

}  // namespace sweepkit
