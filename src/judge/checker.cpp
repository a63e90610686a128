#include "judge/checker.h"

#include <algorithm>

#include "judge/answers.h"
#include "judge/presentation.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

/// Compares the boards' answers in turn, whatever their spacing.
class Comparison {
  public:
    Comparison(const Problem& problem, const Attempt& attempt)
        : problem_(problem),
          boards_(attempt.boards),
          expected_(problem, boards_, attempt.expected),
          got_(problem, boards_, attempt.got) {}

    [[nodiscard]] Finding first_fault() const {
        for (std::size_t board = 0; board < boards_.size(); ++board) {
            if (std::optional<Finding> fault = fault_in(board)) {
                fault->verdict = Verdict::kWrongAnswer;
                fault->board = board;
                return *fault;
            }
        }
        const TextLine extra = got_.extra_line().value_or(TextLine{});
        return {.verdict = Verdict::kWrongAnswer,
                .reason = message(Code::kOutputGoesOn, excerpt(extra.text)),
                .line = extra.number,
                .got = excerpt(extra.text)};
    }

  private:
    [[nodiscard]] std::optional<Finding> fault_in(std::size_t board) const {
        std::optional<Finding> fault;
        if (!problem_.wants_hints() || problem_.answer.has_headings)
            fault = first_line_fault(board);
        const std::int64_t rows = problem_.wants_hints() ? boards_[board].rows() : 0;
        for (std::int64_t row = 0; row < rows && !fault; ++row) fault = row_fault(board, row);
        return fault;
    }

    [[nodiscard]] std::optional<Finding> first_line_fault(std::size_t board) const {
        const std::string_view want = expected_.first_line(board).value_or(TextLine{}).text;
        const std::string_view right = problem_.wants_hints() ? want : expected_.number(board);
        const std::optional<TextLine> have = got_.first_line(board);
        if (!have)
            return Finding{.reason = message(Code::kOutputEnds, want), .expected = excerpt(right)};
        if (differs_in_space_alone(problem_, want, have->text)) return std::nullopt;

        const std::string_view number = got_.number(board);
        const std::string_view text = trimmed(have->text);
        const bool only_number_differs =
            !problem_.wants_hints() && !number.empty() &&
            without_white_space(text.substr(0, text.size() - number.size())) ==
                without_white_space(want.substr(0, want.size() - right.size()));
        if (!only_number_differs) {
            return Finding{.reason = message(Code::kWrongLine, excerpt(have->text), want),
                           .line = have->number,
                           .expected = excerpt(want),
                           .got = excerpt(have->text)};
        }
        return Finding{.reason = message(Code::kWrongBbbv, excerpt(number), right),
                       .line = have->number,
                       .expected = excerpt(right),
                       .got = excerpt(number),
                       .is_wrong_value = true};
    }

    [[nodiscard]] std::optional<Finding> row_fault(std::size_t board, std::int64_t row) const {
        const std::string_view right = expected_.row(board, row).value_or(TextLine{}).text;
        const std::optional<TextLine> line = got_.row(board, row);
        if (line && differs_in_space_alone(problem_, right, line->text)) return std::nullopt;
        const std::vector<std::string_view> want = expected_.cells(board, row);
        const std::vector<std::string_view> have = got_.cells(board, row);
        const auto [wanted, had] =
            std::mismatch(want.begin(), want.end(), have.begin(), have.end());
        const std::int64_t col = wanted - want.begin();

        Finding fault{.cell = Cell{row, col}};
        if (line) fault.line = line->number;
        if (wanted != want.end()) fault.expected = excerpt(*wanted);
        if (had != have.end()) fault.got = excerpt(*had);
        fault.is_wrong_value = fault.expected && fault.got;
        if (fault.is_wrong_value) {
            fault.reason = message(Code::kWrongCell, row, col, excerpt(*had), *wanted);
        } else if (!line) {
            fault.reason = message(Code::kOutputEnds, excerpt(right));
        } else {
            fault.reason = fault.got ? message(Code::kOutputRowTooLong, row, want.size())
                                     : message(Code::kOutputRowTooShort, row, col, want.size());
        }
        return fault;
    }

    const Problem& problem_;
    const Boards& boards_;
    Answers expected_;
    Answers got_;
};

std::string without_space_at_ends(std::string_view text) {
    std::string kept;
    for (TextLines lines(text); const std::optional<TextLine> line = lines.next();)
        kept.append(line->text.substr(0, line->text.find_last_not_of(" \t\r") + 1)) += '\n';
    kept.erase(kept.find_last_not_of('\n') + 1);
    return kept.empty() ? kept : kept + '\n';
}

}  // namespace

std::string excerpt(std::string_view text) {
    constexpr int kMostCharacters = 80;
    std::size_t size = 0;
    for (int count = 0; count < kMostCharacters; ++count)
        size += first_char(text.substr(size)).size;
    return printable(text.substr(0, size)) + (size < text.size() ? "..." : "");
}

Finding check_attempt(const Problem& problem, const Attempt& attempt, bool ignore_space) {
    if (attempt.got == attempt.expected) return {};
    if (!differs_in_space_alone(problem, attempt.expected, attempt.got))
        return Comparison(problem, attempt).first_fault();
    if (ignore_space) return {};
    if (problem.is_strict)
        return presentation_finding(problem, attempt.boards, attempt.expected, attempt.got);
    const std::string expected = without_space_at_ends(attempt.expected);
    const std::string got = without_space_at_ends(attempt.got);
    return got == expected ? Finding()
                           : presentation_finding(problem, attempt.boards, expected, got);
}

std::vector<const Mistake*> mistakes_giving(const Problem& problem, const Attempt& attempt,
                                            const Finding& finding) {
    if (!finding.is_wrong_value || !finding.board) return {};
    const std::size_t board = *finding.board;
    const std::string answer = Answers(problem, attempt.boards, attempt.got).bare_answer(board);
    std::vector<const Mistake*> mistakes = known_mistakes(problem, attempt.boards[board]);
    std::erase_if(mistakes, [&](const Mistake* mistake) {
        return !would_answer(*mistake, problem, attempt.boards, board, answer);
    });
    return mistakes;
}

void rule_out(std::vector<const Mistake*>& mistakes, const Problem& problem,
              const Attempt& attempt) {
    constexpr std::size_t kMostBoards = 100;
    constexpr std::int64_t kMostCells = 200'000;
    const Boards& boards = attempt.boards;
    const Answers answers(problem, boards, attempt.got);
    std::int64_t cells = 0;
    for (std::size_t board = 0; board < std::min(boards.size(), kMostBoards); ++board) {
        cells += boards[board].rows() * boards[board].cols();
        if (cells > kMostCells) return;
        const std::string answer = answers.bare_answer(board);
        std::erase_if(mistakes, [&](const Mistake* mistake) {
            return !would_answer(*mistake, problem, boards, board, answer);
        });
    }
}

}  // namespace sweepkit
