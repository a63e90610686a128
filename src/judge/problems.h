// The judges' problems: the input, the limits and the answer of each.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/message.h"
#include "sweepkit/board/board.h"

namespace sweepkit {

/// How an input says how many boards it has.
enum class BoardCount : std::uint8_t { kOne, kFirstLine, kUntilZeros };
/// What stands above each board.
enum class SizeLine : std::uint8_t { kRowsAndCols, kSide, kNone };
/// What stands between the cells of a row.
enum class Gaps : std::uint8_t { kNone, kSpace, kAny };

struct InputForm {
    BoardCount count;
    SizeLine size;
    char mine;
    char safe;
    Gaps gaps;
};

struct Bounds {
    std::int64_t least;
    std::int64_t most;
};

inline constexpr std::int64_t kUnbounded = INT64_MAX;

struct AnswerForm {
    /// The format whose hints are the answer. It is empty where the answer is the 3BV.
    std::string_view hints_format{};
    char mine = '*';
    char zero = '0';
    bool has_headings = false;
    /// These words go round the board's number, before a 3BV.
    std::string_view before_number{};
    std::string_view after_number{};
};

struct Problem {
    std::string_view name;
    std::string_view summary;
    InputForm input;
    /// A strict judge wants each byte. The others ignore spaces at the ends of lines, and line ends
    /// at the end of the output, as Luogu does.
    bool is_strict = false;
    Code board_noun = Code::kBoard;
    Bounds boards;
    Bounds side;
    AnswerForm answer;

    [[nodiscard]] bool wants_hints() const { return !answer.hints_format.empty(); }
};

/// The boards of one input.
using Boards = std::vector<Board>;

std::span<const Problem> problems();
/// Throws Error for an unknown name.
const Problem& find_problem(std::string_view name);

std::string input_text(const Problem& problem, const Boards& boards);
std::string answer_text(const Problem& problem, const Boards& boards);

/// Appends the lines that answer boards from number `first` on, each after the `label`.
void append_bbbv_lines(std::string& text, std::string_view label, const AnswerForm& form,
                       std::uint64_t first, std::span<const std::int64_t> bbbvs);

/// A hint, or kMineHint, as the answer has it.
char answer_symbol(const AnswerForm& form, int hint);

std::int64_t cells_of(const Boards& boards);

}  // namespace sweepkit
