// Tells the rows of a text from its other lines, under one spelling.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "rows/spelling/spelling.h"

namespace sweepkit {

/// This class leaves the alphabet, the lengths of rows, headers and titles for others to judge.
class RowFinder {
  public:
    enum class Role : std::uint8_t {
        kRow,
        kAsItIs,  ///< A header, a title, a comment or an empty line, which the plain readers know.
        kFrame,
        kEndOfBoard,
    };

    /// Both must outlive the finder.
    RowFinder(const Spelling& spelling, const std::string& source)
        : spelling_(spelling), frame_(spelling.frame), source_(source) {}

    /// `next` is the line after it, or null. Throws Error for a row that breaks the frame.
    Role take(const FoldedLine& line, const FoldedLine* next);

    /// Whether a line like the row that was taken last would be the next row of its board.
    [[nodiscard]] bool has_room_for_row() const {
        return frame_.header_lines == 0 || cells_left_ > 0;
    }
    /// Counts such a row, in place of take().
    void pass_row() {
        ++rows_;
        cells_left_ -= std::ssize(above_);
    }

    // Returns the tokens of the row that was taken last.
    [[nodiscard]] const std::vector<Token>& tokens() const { return tokens_; }
    [[nodiscard]] const Inside& inside() const { return inside_; }
    [[nodiscard]] bool is_first_row() const { return rows_ == 1; }
    [[nodiscard]] std::int64_t header_cols() const { return header_cols_; }
    /// A size that came in a form of its own, which this row has completed.
    std::optional<FoldedLine> take_size() { return std::exchange(size_, std::nullopt); }

  private:
    Inside split_line(const FoldedLine& line, std::vector<Token>& tokens) const;
    [[nodiscard]] std::int64_t count_unknown(const std::vector<Token>& tokens) const;
    /// The cells of the row above, or else of the next line if that is a row.
    [[nodiscard]] std::vector<Token> neighbour() const;
    /// How many more the line has than that, or 0 if it has no neighbour.
    [[nodiscard]] std::int64_t extra_cells() const;

    [[nodiscard]] bool is_blank_row() const;
    [[nodiscard]] bool is_header() const;
    [[nodiscard]] bool is_rule() const;
    [[nodiscard]] bool is_comment() const;
    [[nodiscard]] bool is_title() const;

    std::optional<Role> take_other_line();
    Role take_gap();
    bool take_heading();
    Role take_header();
    bool leave_out_margins();
    void complete_size();
    void take_row();
    Role end_board(Role role);
    [[noreturn]] void fail(std::size_t at, const Message& cause) const;

    const Spelling& spelling_;
    const Frame& frame_;
    const std::string& source_;

    const FoldedLine* line_ = nullptr;
    const FoldedLine* next_ = nullptr;
    Inside inside_;
    std::vector<Token> tokens_;
    bool under_title_ = false;
    int headers_ = 0;

    // The members below describe the board at hand.
    std::int64_t rows_ = 0;
    std::vector<Token> above_;
    std::int64_t margin_ = 0;  // A spreadsheet's empty columns before it.
    int rules_ = 0;            // The rules since the board's last row.
    bool in_border_ = false;
    std::optional<std::int64_t> named_cols_;  // By its heading; 0 if that does not count them.
    std::optional<FoldedLine> size_;

    // By its header.
    std::int64_t header_cols_ = 0;
    std::int64_t cells_left_ = 0;
    std::int64_t header_as_row_ = 0;  // The cells that the plain readers could take the header for.
};

}  // namespace sweepkit
