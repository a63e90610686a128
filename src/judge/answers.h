// An output, cut into the answers to its boards.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/lines.h"
#include "judge/problems.h"

namespace sweepkit {

/// Empty lines are passed over. Whatever it is given must outlive it.
class Answers {
  public:
    Answers(const Problem& problem, const Boards& boards, std::string_view text);

    /// The line above a board's hints, or that of its 3BV. Nothing if the output ends before it.
    [[nodiscard]] std::optional<TextLine> first_line(std::size_t board) const;
    [[nodiscard]] std::optional<TextLine> row(std::size_t board, std::int64_t row) const;
    /// The first line after the last answer.
    [[nodiscard]] std::optional<TextLine> extra_line() const;
    /// The board that a line of this number belongs to or follows.
    [[nodiscard]] std::size_t board_at(std::int64_t line_number) const;

    /// The words of a row if it is spaced, and otherwise its characters. It stops at one too many.
    [[nodiscard]] std::vector<std::string_view> cells(std::size_t board, std::int64_t row) const;
    /// The number that ends a board's line, with its sign. Empty if there is none.
    [[nodiscard]] std::string_view number(std::size_t board) const;
    /// Returns a board's answer in the form that would_answer() takes.
    [[nodiscard]] std::string bare_answer(std::size_t board) const;

  private:
    [[nodiscard]] std::optional<TextLine> line(std::size_t index) const;

    const Problem& problem_;
    const Boards& boards_;
    std::vector<std::size_t> starts_;  // Where each board's lines start, and then where they end.
    std::vector<TextLine> lines_;
};

}  // namespace sweepkit
