// A solution in the terminal: each step over the cells that it is about, and the heat map.
#include "render/best_move_marks.h"
#include "render/excerpts.h"
#include "render/heat_map.h"
#include "render/terminal_colours.h"
#include "support/format.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

constexpr int kTerminalMarkedHint = 226;
constexpr int kTerminalNewMine = 209;
constexpr std::int64_t kMostExcerptRows = 40;

std::string cell_text(TerminalColours colours, int value, StepMark mark) {
    const auto covered = [&](const char* text) {
        return colours.paint(text, false, kTerminalBlack, kTerminalGrey);
    };
    switch (mark) {
        case StepMark::kHint:
            return colours.paint(str_format("[{}]", value), true, kTerminalBlack,
                                 kTerminalMarkedHint);
        case StepMark::kSafe: return colours.paint(" ok", true, kTerminalWhite, kTerminalSafe);
        case StepMark::kMine: return colours.paint(" **", true, kTerminalBlack, kTerminalNewMine);
        case StepMark::kSafeBefore: return covered(" - ");
        case StepMark::kMineBefore: return covered(" * ");
        default: break;
    }
    if (value == Position::kMine) return covered(" * ");
    if (value == Position::kSafe) return covered(" - ");
    if (value < 0) return covered(value == Position::kFlagged ? " F " : " ? ");
    return colours.paint(value > 0 ? str_format(" {} ", value) : " . ", true,
                         kTerminalHints.at(value), kTerminalWhite);
}

std::string excerpt_text(const Position& position, const Excerpt& excerpt,
                         const TerminalOptions& options) {
    if (excerpt.rows() > kMostExcerptRows || 3 * excerpt.cols() + 8 > options.columns) return "";
    const TerminalColours colours{options.colour};
    std::string text(7, ' ');
    for (std::int64_t col = excerpt.first.col; col <= excerpt.last.col; ++col)
        text += str_format("{:3}", col % 100);
    text += '\n';
    for (std::int64_t row = excerpt.first.row; row <= excerpt.last.row; ++row) {
        text += str_format("{:7}|", row);
        for (Cell cell{row, excerpt.first.col}; cell.col <= excerpt.last.col; ++cell.col)
            text += cell_text(colours, position.cells()[cell], excerpt.marks[cell]);
        text.resize(options.colour ? text.size() : text.find_last_not_of(' ') + 1);
        text.append(colours.reset()) += '\n';
    }
    return text;
}

}  // namespace

std::string to_terminal(const Solution& solution, const TerminalOptions& options) {
    const std::string best = solution.best ? best_move_lines(*solution.best, options) : "";
    if (solution.steps.empty()) return terminal_heat_map(solution, options) + best;
    std::string text;
    for_each_excerpt(solution, [&](int number, const Deduction& step, const Excerpt& excerpt) {
        text += str_format("{}. {}\n{}\n", number, printable(step.text),
                           excerpt_text(solution.position, excerpt, options));
    });
    text += "[1] the step's hint   ok safe   ** a mine   - and * known before   ? covered\n";
    if (!solution.is_next_step()) text += '\n' + terminal_heat_map(solution, options);
    return text + best;
}

}  // namespace sweepkit
