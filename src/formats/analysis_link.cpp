#include "formats/analysis_link.h"

#include <algorithm>
#include <string>

#include "measure/neighbours.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr std::string_view kAnalysisDigits =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
/// The cell that each digit belongs to. Those of one cell spell the length of its run, in the base
/// that is their number. H and I are covered, F and O flagged, and the hints leave out I and F.
constexpr std::string_view kOwners =
    "0000000000111111122222333334444555666"
    "78IIIIHHHHHHHHHHFFFFFFFFO";
static_assert(kAnalysisDigits.size() == kOwners.size());

constexpr std::size_t kAnalysisHeaderSize = 8;

std::int64_t number_of(std::string_view digits) {
    std::int64_t number = 0;
    for (const char digit : digits)
        number = number * std::ssize(kAnalysisDigits) +
                 static_cast<std::int64_t>(kAnalysisDigits.find(digit));
    return number;
}

/// Stops soon after `most` cells.
std::string cells_of(std::string_view runs, std::size_t most) {
    std::string cells;
    while (!runs.empty() && cells.size() <= most) {
        const char cell = kOwners[kAnalysisDigits.find(runs[0])];
        const std::size_t first = kOwners.find(cell);
        const std::size_t base = kOwners.rfind(cell) + 1 - first;
        std::size_t length = 0;
        for (; !runs.empty() && kOwners[kAnalysisDigits.find(runs[0])] == cell;
             runs.remove_prefix(1))
            length = std::min(
                base == 1 ? length + 1 : length * base + kAnalysisDigits.find(runs[0]) - first,
                most + 1);
        cells.append(length, cell);
    }
    return cells;
}

}  // namespace

Position decode_analysis(const Text& text, std::string_view data, TextPlace where) {
    if (const std::size_t stray = data.find_first_not_of(kAnalysisDigits);
        stray != std::string_view::npos)
        text.fail({where.line, where.column + static_cast<std::int64_t>(stray)},
                  message(Code::kAnalysisCharacter));
    if (data.size() <= kAnalysisHeaderSize) text.fail(where, message(Code::kAnalysisCut));
    const std::int64_t cols = number_of(data.substr(0, 2));
    const std::int64_t rows = number_of(data.substr(2, 2));
    if (rows * cols > kMaxSolveCells)
        text.fail(where, message(Code::kPositionTooLarge, kMaxSolveCells));
    const std::string cells = cells_of(data.substr(kAnalysisHeaderSize), 2 * kMaxSolveCells);
    if (std::ssize(cells) != rows * cols)
        text.fail(where, message(Code::kAnalysisSize, cells.size(), rows * cols, rows, cols));

    const Board board(rows, cols);
    Position position(rows, cols, number_of(data.substr(4, 4)));
    const auto letter = [&](Cell cell) { return cells[cell.row * cols + cell.col]; };
    for (std::int64_t i = 0; i < rows * cols; ++i) {
        const Cell cell{i / cols, i % cols};
        if (letter(cell) == 'F' || letter(cell) == 'O') position.set(cell, Position::kFlagged);
        if (letter(cell) > '8') continue;
        int hint = letter(cell) - '0';
        for_each_near(board, cell, [&](Cell near) {
            hint += static_cast<int>(letter(near) == 'F' || letter(near) == 'I');
        });
        if (hint > 8) text.fail(where, message(Code::kAnalysisHint, cell.row, cell.col));
        position.set(cell, hint);
    }
    return position;
}

}  // namespace sweepkit
