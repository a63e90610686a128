// How an input writes its rows: a frame, a separator and an alphabet, in any combination.
//
// The readers of boards and positions know one plain spelling. Any other is chosen from the start
// of the input, by the rules in choose.cpp, and then respelled as plain text while they read.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "io/text.h"
#include "rows/spelling/frame.h"
#include "rows/spelling/line_reader.h"
#include "rows/spelling/separators.h"
#include "rows/spelling/symbols.h"

namespace sweepkit {

/// The plain cell for each symbol, or 0 for one that the input must not have.
using Alphabet = std::array<char, kSymbolCount>;

struct Spelling {
    Symbols symbols;
    LineSyntax syntax{};
    Frame frame{};
    Separator separator{};
    Alphabet alphabet{};
    bool lists_mines = false;  ///< The text's lines are coordinates, and no rows.
};

/// What the plain readers make of the first board or position in some spelling.
struct Reading {
    std::int64_t rows = 0;
    std::int64_t cols = 0;
    std::string content{};       ///< Readings that give the same answers have the same.
    std::int64_t broken = 0;     ///< How far it is from having a layout that fits its hints.
    bool has_unopened = false;   ///< A zero touches a cell that a game would have opened.
    bool misfits_count = false;  ///< Layouts fit its hints, but none has its number of mines.
};

/// Reads respelled text to its end and fills in the reading, or throws the fault.
using TryReading = std::function<void(Text& text, const Spelling& spelling, Reading& reading)>;

struct ChosenSpelling {
    Spelling spelling;
    /// The plain readers make the same of the text as it stands.
    bool is_plain = false;
    /// No spelling reads the text, and this one has the clearest fault.
    bool fails = false;
    /// The spelling fails, but the text may yet be in a form that only the plain readers know.
    bool may_be_plain = false;
};

/// Looks ahead and takes nothing. Where the text has several readings it throws a question, which
/// names the option for each.
ChosenSpelling choose_spelling(Text& text, RowsOf rows_of, const TryReading& try_reading);

/// A quick look, which spares the usual inputs that choice. It is true only where the choice would
/// be a plain spelling, or JSON.
bool is_surely_plain(Text& text);

/// The spelling of the rest of a board that has had no mine so far, if the rows that are next have
/// `cols` cells and a symbol for one.
std::optional<Spelling> spelling_of_late_mine(Text& text, std::int64_t cols);

/// From here on the text reads as plain rows, at their own lines and columns.
/// With `next_line`, it has those lines in place of its own.
void respell(Text& text, const Spelling& spelling, const NextLine& next_line = {});

}  // namespace sweepkit
