#include "judge/problems.h"

#include <charconv>

#include "support/format.h"
#include "sweepkit/formats/boards.h"
#include "sweepkit/measure/measure.h"

namespace sweepkit {
namespace {

constexpr InputForm kMatrix{BoardCount::kOne, SizeLine::kRowsAndCols, '1', '0', Gaps::kSpace};
constexpr InputForm kSquares{BoardCount::kFirstLine, SizeLine::kSide, '*', '.', Gaps::kNone};

constexpr Problem kProblems[] = {
    {.name = "p4961",
     .summary = "Luogu P4961: the 3BV of a 0/1 matrix, up to 1000x1000",
     .input = kMatrix,
     .boards = {1, 1},
     .side = {1, 1000},
     .answer = {}},
    {.name = "p2670",
     .summary = "Luogu P2670: the hints of a board of * and ?, up to 100x100",
     .input = {BoardCount::kOne, SizeLine::kRowsAndCols, '*', '?', Gaps::kNone},
     .boards = {1, 1},
     .side = {1, 100},
     .answer = {.hints_format = "grid"}},
    {.name = "lanqiao549",
     .summary = "Lanqiao 549: the hints of a 0/1 matrix, up to 100x100",
     .input = kMatrix,
     .boards = {1, 1},
     .side = {1, 100},
     .answer = {.hints_format = "matrix", .mine = '9'}},
    {.name = "underscore",
     .summary = "the hints of up to 20 boards of * and _, each 9x9",
     .input = {BoardCount::kFirstLine, SizeLine::kNone, '*', '_', Gaps::kAny},
     .boards = {0, 20},
     .side = {9, 9},
     .answer = {.hints_format = "underscore", .zero = '_'}},
    {.name = "uva10189",
     .summary = "UVa 10189: the hints of any number of fields, up to 100x100",
     .input = {BoardCount::kUntilZeros, SizeLine::kRowsAndCols, '*', '.', Gaps::kNone},
     .is_strict = true,
     .board_noun = Code::kUvaField,
     .boards = {0, kUnbounded},
     .side = {1, 100},
     .answer = {.hints_format = "uva", .has_headings = true}},
    {.name = "kickstart",
     .summary = "Kick Start 2014 C: the 3BV of up to 100 squares, up to 300x300",
     .input = kSquares,
     .boards = {1, 100},
     .side = {1, 300},
     .answer = {.before_number = "Case #", .after_number = ": "}},
    {.name = "swea",
     .summary = "SWEA 1868: the 3BV of any number of squares, up to 300x300",
     .input = kSquares,
     .boards = {1, kUnbounded},
     .side = {1, 300},
     .answer = {.before_number = "#", .after_number = " "}},
    {.name = "abc075b",
     .summary = "AtCoder ABC075 B: the hints of a board of # and ., up to 50x50",
     .input = {BoardCount::kOne, SizeLine::kRowsAndCols, '#', '.', Gaps::kNone},
     .boards = {1, 1},
     .side = {1, 50},
     .answer = {.hints_format = "abc075b", .mine = '#'}},
};

void append_board(std::string& text, const InputForm& form, const Board& board) {
    if (form.size == SizeLine::kRowsAndCols) text += str_format("{} ", board.rows());
    if (form.size != SizeLine::kNone) text += str_format("{}\n", board.cols());
    for (std::int64_t row = 0; row < board.rows(); ++row) {
        for (std::int64_t col = 0; col < board.cols(); ++col) {
            if (col > 0 && form.gaps != Gaps::kNone) text += ' ';
            text += board.is_mine({row, col}) ? form.mine : form.safe;
        }
        text += '\n';
    }
}

}  // namespace

std::span<const Problem> problems() {
    return kProblems;
}

const Problem& find_problem(std::string_view name) {
    return find_named(kProblems, &Problem::name, name, Code::kProblem);
}

std::string input_text(const Problem& problem, const Boards& boards) {
    std::string text;
    if (problem.input.count == BoardCount::kFirstLine) text = std::to_string(boards.size()) + '\n';
    for (const Board& board : boards) append_board(text, problem.input, board);
    if (problem.input.count == BoardCount::kUntilZeros) text += "0 0\n";
    return text;
}

std::string answer_text(const Problem& problem, const Boards& boards) {
    std::string text;
    if (problem.wants_hints()) {
        BoardWriter writer([&](std::string_view bytes) { text += bytes; },
                           problem.answer.hints_format, Content::kHints);
        for (const Board& board : boards) writer.write(board);
        writer.finish();
        return text;
    }
    append_bbbv_lines(text, {}, problem.answer, 1, bbbv_batch(boards));
    return text;
}

void append_bbbv_lines(std::string& text, std::string_view label, const AnswerForm& form,
                       std::uint64_t first, std::span<const std::int64_t> bbbvs) {
    // Appending each piece to the string would take longer than counting a small board does.
    constexpr std::size_t kDigits = 20;
    const std::size_t longest =
        label.size() + form.before_number.size() + form.after_number.size() + 2 * kDigits + 1;
    const std::size_t start = text.size();
    text.resize(start + bbbvs.size() * longest);
    char* end = text.data() + start;
    for (const std::int64_t bbbv : bbbvs) {
        if (!label.empty()) end += label.copy(end, label.size());
        if (!form.before_number.empty()) {
            end += form.before_number.copy(end, longest);
            end = std::to_chars(end, end + kDigits, first++).ptr;
            end += form.after_number.copy(end, longest);
        }
        end = std::to_chars(end, end + kDigits, bbbv).ptr;
        *end++ = '\n';
    }
    text.resize(end - text.data());
}

char answer_symbol(const AnswerForm& form, int hint) {
    if (hint == kMineHint) return form.mine;
    return hint == 0 ? form.zero : static_cast<char>('0' + hint);
}

std::int64_t cells_of(const Boards& boards) {
    std::int64_t cells = 0;
    for (const Board& board : boards) cells += board.rows() * board.cols();
    return cells;
}

}  // namespace sweepkit
