#include "screenshot/shown_mines.h"

#include "screenshot/rules.h"
#include "support/lists.h"

namespace sweepkit::screenshot {
namespace {

bool is_game_over(const Reading& reading, const FoundBoard& board) {
    bool are_hints_met = true;
    std::int64_t far_mines = 0;
    std::int64_t far_cells = 0;
    for_each_cell(reading.letters, [&](Cell cell) {
        const char letter = reading.letter_at(cell);
        const int mines = count_near(reading, cell, "*");
        if (is_hint(letter)) {
            const int most = count_near(reading, cell, "*F~") + neighbours_unseen(board, cell);
            are_hints_met &= mines <= letter - '0' && letter - '0' <= most;
        } else if (count_near(reading, cell, "012345678") == 0) {
            far_mines += static_cast<int>(letter == '*');
            far_cells += static_cast<int>(letter == '*' || letter == '?');
        }
    });
    // Flags that were taken for mines may meet every hint, but lie nowhere else. Covered cells that
    // were taken for mines lie everywhere.
    constexpr std::int64_t kFew = 12;
    return are_hints_met &&
           (far_cells < kFew || (far_mines > 0 && 2 * far_mines <= far_cells + kFew));
}

}  // namespace

void doubt_shown_mines(Reading& reading, const FoundBoard& board) {
    const auto mines = lists::count(reading.letters.values(), '*');
    if (mines > 0 && is_game_over(reading, board)) return;
    for_each_cell(reading.letters, [&](Cell cell) {
        // Some games show only the mine that went off.
        if (reading.letters[cell] == '*')
            reading.lower(cell, mines == 1 ? Trust::kLikely : Trust::kNone);
        if (reading.letters[cell] == 'X') reading.lower(cell, Trust::kNone);
    });
}

}  // namespace sweepkit::screenshot
