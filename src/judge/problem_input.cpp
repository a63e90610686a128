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
        if (!advance()) fail(message("empty-input", first_expected()));
        if (form_.count == BoardCount::kUntilZeros) return read_until_zeros();
        std::int64_t count = 1;
        if (form_.count == BoardCount::kFirstLine) {
            count = number("the-number-of-boards", problem_.boards);
            end_line();
        }
        Boards boards;
        while (std::cmp_less(boards.size(), count)) {
            if (!line_) fail(message("missing-board", boards.size(), count));
            boards.push_back(read_board());
        }
        if (line_) fail(message("extra-board", count));
        return boards;
    }

  private:
    Boards read_until_zeros() {
        Boards boards;
        while (words_of(rest_, 3) != std::vector<std::string_view>{"0", "0"}) {
            if (!line_) fail(message("no-closing-zeros"));
            boards.push_back(read_board());
        }
        if (advance()) fail_unexpected(message("nothing-after-end"));
        return boards;
    }

    Board read_board() {
        std::int64_t rows = problem_.side.most;
        std::int64_t cols = rows;
        if (form_.size == SizeLine::kSide)
            rows = cols = number("the-side-of-a-board", problem_.side);
        if (form_.size == SizeLine::kRowsAndCols) {
            rows = number("the-number-of-rows", problem_.side);
            cols = number("the-number-of-columns", problem_.side);
        }
        if (form_.size != SizeLine::kNone) end_line();
        Board board(rows, cols);
        for (std::int64_t row = 0; row < rows; ++row) {
            if (!line_) fail(message("missing-row", row, rows));
            read_row(board, row);
        }
        return board;
    }

    void read_row(Board& board, std::int64_t row) {
        std::int64_t cells = 0;
        for (bool after_gap = false; !rest_.empty(); ++cells) {
            if (cells > 0 && after_gap && form_.gaps == Gaps::kNone) fail(message("gap-in-row"));
            if (rest_.front() != form_.mine && rest_.front() != form_.safe)
                fail_unexpected(message("safe-or-mine", form_.safe, form_.mine));
            if (cells > 0 && !after_gap && form_.gaps == Gaps::kSpace) fail(message("long-cell"));
            if (cells == board.cols()) fail(message("row-too-long", board.cols()));
            board.set_mine({row, cells}, rest_.front() == form_.mine);
            after_gap = take(1);
        }
        if (cells < board.cols()) fail(message("row-length", cells, board.cols()));
        advance();
    }

    std::int64_t number(Phrase what, Bounds bounds) {
        if (rest_.empty()) fail_unexpected(message(what));
        const std::string_view word = words_of(rest_, 1).front();
        if (!lists::all_of(word, is_digit)) fail(message("unexpected", describe_text(word), what));
        const std::int64_t value = parse_number(word).value_or(INT64_MAX);
        const std::string_view shown = word.substr(0, 30);
        if (value < bounds.least) fail(message("number-too-small", what, shown, bounds.least));
        if (value > bounds.most) fail(message("past-problem-limit", what, shown, bounds.most));
        take(word.size());
        return value;
    }

    void end_line() {
        if (!rest_.empty()) fail_unexpected(message("the-end-of-the-line"));
        advance();
    }

    bool advance() {
        line_ = lines_.next_filled();
        rest_ = line_ ? line_->text : "";
        take(0);
        return line_.has_value();
    }

    /// Also takes the blanks that follow, and says whether there were any.
    bool take(std::size_t bytes) {
        rest_.remove_prefix(bytes);
        const std::size_t before = rest_.size();
        while (!rest_.empty() && is_white_space(rest_.front())) rest_.remove_prefix(1);
        return rest_.size() < before;
    }

    [[nodiscard]] Phrase first_expected() const {
        if (form_.count == BoardCount::kFirstLine) return "the-number-of-boards";
        return "the-number-of-rows";
    }

    /// All that has been taken of the line is ASCII, so its bytes count columns.
    [[noreturn]] void fail(const Message& cause) const {
        const TextLine line = line_.value_or(TextLine{"", lines_.next_number()});
        const auto column = static_cast<std::int64_t>(line.text.size() - rest_.size()) + 1;
        throw Error(cause, {.source = source_, .line = line.number, .column = column});
    }

    [[noreturn]] void fail_unexpected(const Message& expected) const {
        const Message found = rest_.empty()
                                  ? message("end-of-line")
                                  : describe_text(rest_.substr(0, first_char(rest_).size));
        fail(message("unexpected", found, expected));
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
