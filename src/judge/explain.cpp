#include "judge/explain.h"

#include <algorithm>
#include <array>

#include "judge/answers.h"
#include "render/terminal_colours.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

std::string line_of(const Message& message) {
    return text_of(message) + '\n';
}

/// The input, the right hints and the program's, side by side, round the first wrong cell.
class Neighbourhood {
  public:
    Neighbourhood(const Problem& problem, const Attempt& attempt, std::size_t index, Cell cell,
                  bool colour)
        : form_(problem.input),
          board_(attempt.boards[index]),
          index_(index),
          cell_(cell),
          answers_{Answers(problem, attempt.boards, attempt.expected),
                   Answers(problem, attempt.boards, attempt.got)},
          colours_{colour},
          rows_(window(cell.row, board_.rows())),
          cols_(window(cell.col, std::max(board_.cols(), cell.col + 1))) {}

    [[nodiscard]] std::string text() const {
        const std::array<Code, 3> titles{Code::kInputTitle, Code::kExpectedTitle, Code::kGotTitle};
        std::string text(kMargin, ' ');
        for (const Code title : titles) text += panel("  " + text_of(message(title)));
        end_line(text);
        std::string numbers;
        for (std::int64_t col = cols_.least; col <= cols_.most; ++col)
            numbers += str_format("{:>3}", col);
        text.append(kMargin, ' ').append(panel(numbers)).append(panel(numbers)).append(numbers);
        end_line(text);
        for (std::int64_t row = rows_.least; row <= rows_.most; ++row) {
            text += str_format("{:>4}", row) + cells_text(row, input_cells(row));
            for (const Answers& answers : answers_)
                text += cells_text(row, answers.cells(index_, row));
            end_line(text);
        }
        return text;
    }

  private:
    static constexpr std::size_t kMargin = 4;
    static constexpr int kWrongGround = 160;

    /// Seven cells across, so that three of them fit in 80 columns.
    static Bounds window(std::int64_t middle, std::int64_t count) {
        const std::int64_t first = std::max<std::int64_t>(std::min(middle - 3, count - 7), 0);
        return {first, std::min(first + 6, count - 1)};
    }

    static void end_line(std::string& text) { text.erase(text.find_last_not_of(' ') + 1) += '\n'; }

    [[nodiscard]] std::int64_t cells_width() const { return 3 * (cols_.most - cols_.least + 1); }
    [[nodiscard]] std::int64_t width() const {
        return std::max<std::int64_t>(cells_width(), 9) + 4;
    }

    [[nodiscard]] std::string panel(std::string text) const {
        return text.append(std::max<std::int64_t>(width() - length_of(text), 1), ' ');
    }

    [[nodiscard]] std::vector<std::string_view> input_cells(std::int64_t row) const {
        std::vector<std::string_view> cells;
        cells.reserve(board_.cols());
        for (std::int64_t col = 0; col < board_.cols(); ++col)
            cells.emplace_back(board_.is_mine({row, col}) ? &form_.mine : &form_.safe, 1);
        return cells;
    }

    /// What is more than one plain character is drawn as `?`, as the reason quotes it anyway.
    [[nodiscard]] std::string cells_text(std::int64_t row,
                                         const std::vector<std::string_view>& cells) const {
        std::string text = " ";
        for (std::int64_t col = cols_.least; col <= cols_.most; ++col) {
            const std::string cell = printable(std::cmp_less(col, cells.size()) ? cells[col] : " ");
            const char symbol = cell.size() == 1 ? cell.front() : '?';
            if (Cell{row, col} == cell_) {
                text +=
                    colours_.paint(str_format("[{}]", symbol), true, kTerminalWhite, kWrongGround);
                text += colours_.reset();
            } else {
                text += str_format(" {} ", symbol);
            }
        }
        return text.append(width() - cells_width() - 1, ' ');
    }

    const InputForm& form_;
    const Board& board_;
    std::size_t index_;
    Cell cell_;
    std::array<Answers, 2> answers_;
    TerminalColours colours_;
    Bounds rows_;
    Bounds cols_;
};

std::string headline(const Problem& problem, const Finding& finding) {
    if (!finding.reason) return std::string(name_of(finding.verdict)) + '\n';
    Message reason = *finding.reason;
    if (finding.board && finding.verdict == Verdict::kWrongAnswer)
        reason = message(Code::kInBoard, problem.board_noun, *finding.board + 1, reason);
    if (finding.line && finding.verdict != Verdict::kInvalidInput)
        reason = message(Code::kOnOutputLine, reason, *finding.line);
    return std::string(name_of(finding.verdict)) + ": " + line_of(reason);
}

/// Empty for a fault that is not in a board's answer.
std::string picture(const Problem& problem, const Attempt& attempt, const Finding& finding,
                    const TerminalOptions& options) {
    if (finding.board && finding.cell)
        return '\n' + Neighbourhood(problem, attempt, *finding.board, *finding.cell, options.colour)
                          .text();
    if (finding.board && finding.is_wrong_value)
        return '\n' + to_terminal(attempt.boards[*finding.board], options);
    return "";
}

/// `check` has seen one output, which a mistake may match by chance. `judge` has made sure.
std::string advice(const Finding& finding, bool is_sure) {
    std::string text;
    if (finding.verdict == Verdict::kPresentation && finding.expected && finding.got)
        text = line_of(message(Code::kExpectedLine, *finding.expected)) +
               line_of(message(Code::kGotLine, *finding.got));
    if (finding.mistakes.empty()) return text;
    const Code one = is_sure ? Code::kCauseTitle : Code::kOneMistakeFits;
    text += '\n' + line_of(message(finding.mistakes.size() == 1 ? one : Code::kMistakesFit));
    for (const Message& mistake : finding.mistakes) text += "  " + line_of(mistake);
    return text;
}

std::string line_at_fault(const Judgement& judgement, Code title) {
    if (judgement.lacks_sanitizers && !judgement.diagnosis)
        return '\n' + line_of(message(Code::kNoSanitizers));
    if (!judgement.diagnosis) return "";
    const std::string text = '\n' + line_of(message(title)) + "  " + line_of(*judgement.diagnosis);
    return judgement.source_line.empty() ? text : text + "    " + judgement.source_line + '\n';
}

/// A text under its title, indented, and cut if it is long.
std::string section(Code title, std::string_view content) {
    constexpr std::int64_t kMostLines = 24;
    std::string text = '\n' + text_of(message(title)) + ":\n";
    if (content.empty()) return text + "  " + line_of(message(Code::kNoText));
    TextLines lines(content);
    while (const std::optional<TextLine> line = lines.next()) {
        if (line->number <= kMostLines)
            text += (line->text.empty() ? "" : "  ") + excerpt(line->text) + '\n';
    }
    const std::int64_t more = lines.next_number() - 1 - kMostLines;
    return more > 0 ? text + "  " + line_of(message(Code::kLinesLeftOut, more)) : text;
}

std::string how_it_was_found(const Judgement& judgement) {
    const Boards& boards = judgement.attempt.boards;
    std::string text =
        line_of(judgement.case_name.empty()
                    ? message(Code::kFailedRandomInput, judgement.passed - judgement.aimed + 1)
                    : message(Code::kFailedTest, judgement.passed + 1, judgement.case_name));
    if (!judgement.is_smallest) return text + line_of(message(Code::kShrinkingCutShort));
    if (boards.size() > 1) text += line_of(message(Code::kNeedsSeveralBoards, boards.size()));
    if (boards.size() == 1)
        text += line_of(
            message(Code::kShrunkTo, boards[0].rows(), boards[0].cols(), boards[0].mines()));
    return text;
}

/// What the shape of the smallest input says, where no known mistake has spoken.
std::string lead(const Problem& problem, const Judgement& judgement) {
    constexpr std::size_t kFewBoards = 3;
    constexpr std::int64_t kLargeOpening = 500;
    const Boards& boards = judgement.attempt.boards;
    if (!judgement.is_smallest || !judgement.finding.mistakes.empty() || judgement.diagnosis)
        return "";
    if (boards.size() > 1 && boards.size() <= kFewBoards)
        return line_of(message(Code::kLookBetweenBoards));
    const bool floods = !problem.wants_hints() && boards.size() == 1 && boards[0].mines() == 0 &&
                        judgement.finding.verdict != Verdict::kTimeLimit &&
                        cells_of(boards) >= kLargeOpening;
    return floods ? line_of(message(Code::kLookAtTheFlood)) : "";
}

}  // namespace

std::string explain(const Problem& problem, const Attempt& attempt, const Finding& finding,
                    const TerminalOptions& options) {
    return headline(problem, finding) + picture(problem, attempt, finding, options) +
           advice(finding, false);
}

std::string explain(const Problem& problem, const Judgement& judgement,
                    const TerminalOptions& options) {
    const Finding& finding = judgement.finding;
    const Attempt& attempt = judgement.attempt;
    if (finding.verdict == Verdict::kAccepted) {
        const Message worst =
            message(Code::kAllPassed, judgement.aimed, judgement.passed - judgement.aimed,
                    str_format("{:.2f}", judgement.most_seconds),
                    str_format("{:.1f}", static_cast<double>(judgement.most_memory) / 0x1p20));
        return headline(problem, {.reason = worst}) + line_at_fault(judgement, Code::kPassesByLuck);
    }
    if (finding.verdict == Verdict::kCompileError)
        return headline(problem, finding) + '\n' + printable(judgement.errors, "\n\t");
    std::string text =
        headline(problem, finding) + how_it_was_found(judgement) + lead(problem, judgement) +
        section(Code::kInputTitle, input_text(problem, attempt.boards)) +
        section(Code::kExpectedTitle, attempt.expected) + section(Code::kGotTitle, attempt.got);
    if (!judgement.errors.empty()) text += section(Code::kErrorsTitle, judgement.errors);
    std::string drawn = picture(problem, attempt, finding, options);
    if (drawn.empty() && !attempt.boards.empty() && finding.verdict != Verdict::kPresentation)
        drawn = '\n' + to_terminal(attempt.boards.back(), options);
    return text + drawn + advice(finding, true) + line_at_fault(judgement, Code::kFaultTitle);
}

}  // namespace sweepkit
