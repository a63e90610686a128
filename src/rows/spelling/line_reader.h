// Lines of text, and the lists of programming languages as if they had a row a line.
#pragma once

#include <cstdint>
#include <vector>

#include "io/text.h"
#include "rows/spelling/folded_line.h"

namespace sweepkit {

enum class Lists : std::uint8_t {
    kNone,     ///< Brackets mean nothing.
    kOfCells,  ///< The innermost lists are rows.
    kOfText,   ///< The strings are rows.
};

/// It takes any brackets, either quote, calls such as `array(...)`, and objects, with or without
/// commas. What is outside them all is a line like any other.
class LineReader {
  public:
    LineReader(Text& text, Lists lists) : text_(text), lists_(lists) {}

    /// Returns false at the end of the input. After an Error, `line` has as much as was read.
    bool next(FoldedLine& line);

  private:
    struct Group {
        char closer;  ///< Or the quote of a string that has several rows.
        bool is_call;
        bool has_keys;  ///< An object, or a call that has come to its named arguments.
        bool has_rows = false;
        bool has_board = false;
    };

    bool enter_list();
    /// Each of these returns whether it has made a line.
    bool step(FoldedLine& line);
    bool open_group(FoldedLine& line, bool is_call);
    bool close_group(FoldedLine& line);
    bool read_string(FoldedLine& line);
    bool read_line_of_string(FoldedLine& line);
    bool read_word(FoldedLine& line);

    void read_row(FoldedLine& line, char closer);
    void take_cell(FoldedLine& line);
    void take_string(FoldedLine& line);
    void take_char_of_string(FoldedLine& line, char32_t quote);
    void note_row();
    void skip_filler(bool commas);

    Text& text_;
    Lists lists_;
    std::vector<Group> groups_;
};

}  // namespace sweepkit
