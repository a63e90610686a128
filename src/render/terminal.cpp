// The board as text. Letters and brackets carry the meaning, and colour only repeats it.
#include <array>
#include <string_view>

#include "render/explanation.h"
#include "support/compose.h"
#include "sweepkit/show.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kMostRows = 200;

// From the 256-colour palette. Each cell sets its background too, so any theme will do.
constexpr std::array<int, 9> kHintColours{241, 21, 28, 160, 18, 88, 30, 16, 241};
constexpr std::array<int, kTints> kTintColours{153, 223, 158, 225, 229};
constexpr int kWhite = 231;
constexpr int kGrey = 250;
constexpr int kBlack = 16;

constexpr std::string_view kOpeningLetters = "abcdefghijkmnpqrstuvwyz";  // No l, o or x.

class Painter {
  public:
    Painter(bool colour, bool narrow) : colour_(colour), narrow_(narrow) {}

    [[nodiscard]] std::string cell(const Look& look, std::uint32_t opening) const {
        char symbol = static_cast<char>('0' + look.hint);
        int ink = kBlack;
        int paper = kGrey;
        if (look.kind == CellClass::kMine) {
            symbol = '*';
        } else {
            ink = kHintColours[look.hint];
            paper = look.kind == CellClass::kLone ? kWhite : kTintColours[look.tints[0]];
        }
        if (opening > 0) symbol = kOpeningLetters[(opening - 1) % kOpeningLetters.size()];

        const bool lone = look.kind == CellClass::kLone;
        std::string text = narrow_ ? std::string{symbol, lone ? '\'' : ' '}
                                   : std::string{lone ? '(' : ' ', symbol, lone ? ')' : ' '};
        if (!colour_) return text;
        return compose("\x1b[{};38;5;{};48;5;{}m{}", opening > 0 ? 22 : 1, ink, paper, text);
    }

    [[nodiscard]] std::string_view reset() const { return colour_ ? "\x1b[0m" : ""; }

    [[nodiscard]] std::string legend(const Look& look, std::string_view meaning) const {
        return compose("{}{} {}\n", cell(look, look.kind == CellClass::kZero ? 1 : 0), reset(),
                       meaning);
    }

  private:
    bool colour_;
    bool narrow_;
};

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
                text += painter.cell(explanation.plain_look({row, col}),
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
    return text + caption(board, options.percentile) + '\n' + sum_text(board) + '\n';
}

}  // namespace sweepkit
