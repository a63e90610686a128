#include "judge/answers.h"

#include <algorithm>

#include "support/digits.h"
#include "support/unicode.h"

namespace sweepkit {

Answers::Answers(const Problem& problem, const Boards& boards, std::string_view text)
    : problem_(problem), boards_(boards), starts_{0} {
    const std::size_t headings = problem.answer.has_headings ? 1 : 0;
    for (const Board& board : boards)
        starts_.push_back(starts_.back() + (problem.wants_hints() ? headings + board.rows() : 1));
    TextLines reader(text);
    while (lines_.size() <= starts_.back()) {
        const std::optional<TextLine> next = reader.next_filled();
        if (!next) break;
        lines_.push_back(*next);
    }
}

std::optional<TextLine> Answers::line(std::size_t index) const {
    return index < lines_.size() ? std::optional(lines_[index]) : std::nullopt;
}

std::optional<TextLine> Answers::first_line(std::size_t board) const {
    return line(starts_[board]);
}

std::optional<TextLine> Answers::row(std::size_t board, std::int64_t row) const {
    return line(starts_[board + 1] - boards_[board].rows() + row);
}

std::optional<TextLine> Answers::extra_line() const {
    return line(starts_.back());
}

std::size_t Answers::board_at(std::int64_t line_number) const {
    std::size_t board = 0;
    while (board + 1 < boards_.size() && starts_[board + 1] < lines_.size() &&
           lines_[starts_[board + 1]].number <= line_number)
        ++board;
    return board;
}

std::vector<std::string_view> Answers::cells(std::size_t board, std::int64_t row) const {
    const std::optional<TextLine> found = this->row(board, row);
    if (!found) return {};
    const auto cols = static_cast<std::size_t>(boards_[board].cols());
    std::vector<std::string_view> cells = words_of(found->text, cols + 1);
    if (cells.size() > 1 || cols == 1) return cells;
    std::string_view rest = cells.front();
    for (cells.clear(); !rest.empty() && cells.size() <= cols;
         rest.remove_prefix(cells.back().size()))
        cells.push_back(rest.substr(0, first_char(rest).size));
    return cells;
}

std::string_view Answers::number(std::size_t board) const {
    const std::string_view text = trimmed(first_line(board).value_or(TextLine{}).text);
    std::size_t begin = text.size();
    while (begin > 0 && is_digit(text[begin - 1])) --begin;
    if (begin > 0 && begin < text.size() && text[begin - 1] == '-') --begin;
    return text.substr(begin);
}

std::string Answers::bare_answer(std::size_t board) const {
    if (!problem_.wants_hints()) return std::string(number(board));
    std::string symbols;
    for (std::int64_t at = 0; at < boards_[board].rows(); ++at)
        symbols += without_white_space(row(board, at).value_or(TextLine{}).text);
    return symbols;
}

}  // namespace sweepkit
