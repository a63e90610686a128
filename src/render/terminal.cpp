// The board as text. Letters and brackets carry the meaning, and colour only repeats it.
#include <algorithm>
#include <array>
#include <string_view>

#include "render/explanation.h"
#include "render/replay_summary.h"
#include "render/terminal_colours.h"
#include "replay/modes.h"
#include "replay/mouse.h"
#include "support/format.h"
#include "sweepkit/render/show.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kMostRows = 200;

constexpr std::array<int, kTints> kTintColours{153, 223, 158, 225, 229};
constexpr int kOrange = 216;

constexpr std::string_view kOpeningLetters = "abcdefghijkmnpqrstuvwyz";  // No l, o or x.

class Painter {
  public:
    Painter(bool colour, bool narrow) : colours_{colour}, narrow_(narrow) {}

    [[nodiscard]] std::string cell(const CellStyle& style, std::uint32_t opening) const {
        char symbol = static_cast<char>('0' + style.hint);
        int ink = kTerminalBlack;
        int paper = kTerminalGrey;
        if (style.kind == CellClass::kMine) {
            symbol = '*';
        } else {
            ink = kTerminalHints[style.hint];
            paper = style.kind == CellClass::kLone ? kTerminalWhite : kTintColours[style.tints[0]];
        }
        if (opening > 0) symbol = kOpeningLetters[(opening - 1) % kOpeningLetters.size()];

        const bool lone = style.kind == CellClass::kLone;
        std::string text = narrow_ ? std::string{symbol, lone ? '\'' : ' '}
                                   : std::string{lone ? '(' : ' ', symbol, lone ? ')' : ' '};
        return colours_.paint(text, opening == 0, ink, paper);
    }

    /// A symbol_in() a game, and `!` after it where a click was wasted.
    [[nodiscard]] std::string played_cell(char symbol, bool wasted) const {
        const bool open = symbol >= '0' && symbol <= '8';
        const std::string text{symbol == '0' ? ' ' : symbol, wasted ? '!' : ' '};
        const int paper = open ? kTerminalWhite : kTerminalGrey;
        return colours_.paint(text, true, open ? kTerminalHints[symbol - '0'] : kTerminalBlack,
                              wasted || symbol == 'X' ? kOrange : paper);
    }

    [[nodiscard]] std::string_view reset() const { return colours_.reset(); }

    [[nodiscard]] std::string legend(const CellStyle& style, std::string_view meaning) const {
        return str_format("{}{} {}\n", cell(style, style.kind == CellClass::kZero ? 1 : 0), reset(),
                          meaning);
    }

  private:
    TerminalColours colours_;
    bool narrow_;
};

std::string pace_chart(const ReplaySummary& summary, int columns) {
    constexpr int kHeight = 8;
    const int width = std::clamp(columns - 8, 20, 60);
    const std::int64_t bbbv = summary.figures.score.bbbv;
    std::string text = "solved 3BV\n";
    for (int level = kHeight; level > 0; --level) {
        const auto reached =
            std::find_if(summary.pace.begin(), summary.pace.end(), [&](const auto& step) {
                return 2 * step.solved_bbbv * kHeight >= (2 * level - 1) * bbbv;
            });
        text += str_format("{:>5} |", level == kHeight ? std::to_string(bbbv) : "");
        if (reached != summary.pace.end()) {
            const double share =
                std::clamp(reached->time_s / std::max(summary.figures.time_s, 0.001), 0.0, 1.0);
            const int before = std::min(static_cast<int>(share * width), width - 1);
            text.append(before, ' ').append(width - before, '#');
        }
        text += '\n';
    }
    return text +
           str_format("    0 +{:->{}}\n", str_format(" {:.2f} s", summary.figures.time_s), width);
}

}  // namespace

bool fits_terminal(const Board& board, const TerminalOptions& options) {
    return 2 * board.cols() <= options.columns && board.rows() <= kMostRows;
}

std::string to_terminal(const Board& board, const TerminalOptions& options) {
    std::string text;
    if (fits_terminal(board, options) && !board.bits().empty()) {
        const Explanation explanation(board);
        const Painter painter(options.colour, 3 * board.cols() > options.columns);
        for (std::int64_t row = 0; row < board.rows(); ++row) {
            for (std::int64_t col = 0; col < board.cols(); ++col) {
                text += painter.cell(explanation.plain_style({row, col}),
                                     explanation.opening({row, col}));
            }
            text.append(painter.reset()).append("\n");
        }
        text += '\n';
        text += painter.legend({CellClass::kZero}, "opening, a letter each: one click");
        text += painter.legend({CellClass::kRim, 1}, "rim: opens with its opening");
        text += painter.legend({CellClass::kLone, 2}, "lone number: one click");
        text += painter.legend({CellClass::kMine}, "mine");
        text += '\n';
    }
    return text + caption(board, {options.percentile, options.rarity}) + '\n' + sum_text(board) +
           '\n';
}

std::string to_terminal(const Replay& replay, const TerminalOptions& options) {
    const Board& board = replay.board;
    if (!is_playable(replay))
        return to_terminal(board, options) + text_of(unplayable_cause(replay)) + '\n';
    const ReplaySummary summary(replay);
    std::string text;
    if (fits_terminal(board, options)) {
        Board wasted(board.rows(), board.cols());
        for (const Event& event : summary.wasted) {
            if (is_on_board(replay, event)) wasted.set_mine(cell_at(replay, event));
        }
        const Painter painter(options.colour, true);
        for (std::int64_t row = 0; row < board.rows(); ++row) {
            for (std::int64_t col = 0; col < board.cols(); ++col) {
                text += painter.played_cell(symbol_in(summary.game, {row, col}),
                                            wasted.is_mine({row, col}));
            }
            text.append(painter.reset()).append("\n");
        }
        text += "\n. covered   F flag   f wrong flag   * mine   X exploded\n! " +
                wasted_text(summary) + "\n\n";
    }
    text += pace_chart(summary, options.columns) + '\n';
    for (const std::string& line : summary.details(true)) text += line + '\n';
    return text + summary.headline + '\n';
}

}  // namespace sweepkit
