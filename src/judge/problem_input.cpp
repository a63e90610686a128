#include "judge/problem_input.h"

#include <utility>

#include "io/text.h"
#include "judge/lines.h"
#include "support/digits.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

class ProblemReader {
  public:
    ProblemReader(const Problem& problem, std::string_view text, const std::string& source)
        : problem_(problem), form_(problem.input), lines_(text), source_(source) {}

    Boards read() {
        if (!advance()) fail(message(Code::kEmptyInput, first_expected()));
        if (form_.count == BoardCount::kUntilZeros) return read_until_zeros();
        std::int64_t count = 1;
        if (form_.count == BoardCount::kFirstLine) {
            count = number(Code::kTheNumberOfBoards, problem_.boards);
            end_line();
        }
        Boards boards;
        while (std::cmp_less(boards.size(), count)) {
            if (!line_) fail(message(Code::kMissingBoard, boards.size(), count));
            boards.push_back(read_board());
        }
        if (line_) fail(message(Code::kExtraBoard, count));
        return boards;
    }

  private:
    Boards read_until_zeros() {
        Boards boards;
        while (words_of(rest_, 3) != std::vector<std::string_view>{"0", "0"}) {
            if (!line_) fail(message(Code::kNoClosingZeros));
            boards.push_back(read_board());
        }
        if (advance()) fail_unexpected(message(Code::kNothingAfterEnd));
        return boards;
    }

    Board read_board() {
        std::int64_t rows = problem_.side.most;
        std::int64_t cols = rows;
        if (form_.size == SizeLine::kSide)
            rows = cols = number(Code::kTheSideOfABoard, problem_.side);
        if (form_.size == SizeLine::kRowsAndCols) {
            rows = number(Code::kTheNumberOfRows, problem_.side);
            cols = number(Code::kTheNumberOfColumns, problem_.side);
        }
        if (form_.size != SizeLine::kNone) end_line();
        Board board(rows, cols);
        for (std::int64_t row = 0; row < rows; ++row) {
            if (!line_) fail(message(Code::kMissingRow, row, rows));
            read_row(board, row);
        }
        return board;
    }

    void read_row(Board& board, std::int64_t row) {
        std::int64_t cells = 0;
        for (bool after_gap = false; !rest_.empty(); ++cells) {
            if (cells > 0 && after_gap && form_.gaps == Gaps::kNone) fail(message(Code::kGapInRow));
            if (rest_.front() != form_.mine && rest_.front() != form_.safe)
                fail_unexpected(message(Code::kSafeOrMine, form_.safe, form_.mine));
            if (cells > 0 && !after_gap && form_.gaps == Gaps::kSpace)
                fail(message(Code::kLongCell));
            if (cells == board.cols()) fail(message(Code::kRowTooLong, board.cols()));
            board.set_mine({row, cells}, rest_.front() == form_.mine);
            after_gap = take(1);
        }
        if (cells < board.cols()) fail(message(Code::kRowLength, cells, board.cols()));
        advance();
    }

    std::int64_t number(Code what, Bounds bounds) {
        if (rest_.empty()) fail_unexpected(message(what));
        const std::string_view word = words_of(rest_, 1).front();
        if (!lists::all_of(word, is_digit))
            fail(message(Code::kUnexpected, describe_text(word), what));
        const std::int64_t value = parse_number(word).value_or(INT64_MAX);
        const std::string_view shown = word.substr(0, 30);
        if (value < bounds.least) fail(message(Code::kNumberTooSmall, what, shown, bounds.least));
        if (value > bounds.most) fail(message(Code::kPastProblemLimit, what, shown, bounds.most));
        take(word.size());
        return value;
    }

    void end_line() {
        if (!rest_.empty()) fail_unexpected(message(Code::kTheEndOfTheLine));
        advance();
    }

    bool advance() {
        line_ = lines_.next_filled();
        rest_ = line_ ? line_->text : "";
        take(0);
        return line_.has_value();
    }

    /// Taking the bytes also takes the blanks that follow. Returns whether there were any.
    bool take(std::size_t bytes) {
        rest_.remove_prefix(bytes);
        const std::size_t before = rest_.size();
        while (!rest_.empty() && is_white_space(rest_.front())) rest_.remove_prefix(1);
        return rest_.size() < before;
    }

    [[nodiscard]] Code first_expected() const {
        if (form_.count == BoardCount::kFirstLine) return Code::kTheNumberOfBoards;
        return Code::kTheNumberOfRows;
    }

    /// All that has been taken of the line is ASCII, so its bytes count columns.
    [[noreturn]] void fail(const Message& cause) const {
        const TextLine line = line_.value_or(TextLine{"", lines_.next_number()});
        const auto column = static_cast<std::int64_t>(line.text.size() - rest_.size()) + 1;
        throw Error(cause, {.source = source_, .line = line.number, .column = column});
    }

    [[noreturn]] void fail_unexpected(const Message& expected) const {
        const Message found = rest_.empty()
                                  ? message(Code::kEndOfLine)
                                  : describe_text(rest_.substr(0, first_char(rest_).size));
        fail(message(Code::kUnexpected, found, expected));
    }

    const Problem& problem_;
    const InputForm& form_;
    TextLines lines_;
    const std::string& source_;
    std::optional<TextLine> line_;
    std::string_view rest_;
};

}  // namespace

Boards read_problem_input(const Problem& problem, std::string_view text,
                          const std::string& source) {
    return ProblemReader(problem, text, source).read();
}

}  // namespace sweepkit
