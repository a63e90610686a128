// The table of all that people write for a cell, and what each means on a board and in a position.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "sweepkit/io/input.h"

namespace sweepkit {

inline constexpr auto npos = std::string_view::npos;

enum class OnBoard : std::uint8_t {
    kNothing,
    kDigit,
    kMine,
    kSafe,
    kMineOrSafe,  ///< A mine, unless the board has a surer symbol for that.
};

enum class InPosition : std::uint8_t {
    kNothing,
    kDigit,
    kCovered,
    kFlag,
    kMine,
    kSafe,  ///< It shows no hint.
    kZeroOrCovered,
    kMineOrCovered,
    kCoveredOrZero,  ///< Covered, unless the position has another symbol for that.
};

struct Symbol {
    std::string_view forms;  ///< With spaces between. Words are in lower case, and match in any.
    OnBoard on_board;
    InPosition in_position;
};

/// A row of the table. The digits come first, so each is its own number.
using SymbolId = std::uint8_t;

inline constexpr SymbolId kNine = 9;
inline constexpr SymbolId kBlank = 10;
inline constexpr SymbolId kOwnMine = 11;  ///< This and the next two are those of ReadOptions.
inline constexpr SymbolId kOwnSafe = 12;
inline constexpr SymbolId kOwnCovered = 13;
inline constexpr SymbolId kHash = 14;
inline constexpr SymbolId kDash = 15;
inline constexpr SymbolId kLowLine = 16;
inline constexpr SymbolId kLetterE = 17;
inline constexpr SymbolId kNoSymbol = 18;
inline constexpr SymbolId kStar = 19;
inline constexpr SymbolId kLetterX = 20;
inline constexpr SymbolId kLetterF = 21;
inline constexpr SymbolId kLetterT = 22;
inline constexpr SymbolId kQuestionMark = 23;
inline constexpr std::size_t kSymbolCount = 40;

const Symbol& symbol_row(SymbolId id);

/// A symbol that the options name is a cell, and so no part of a frame.
constexpr bool is_own(SymbolId id) {
    return id >= kOwnMine && id <= kOwnCovered;
}

/// The table, and before it the symbols that an input's options name.
class Symbols {
  public:
    explicit Symbols(const ReadOptions& options);

    /// The symbol that is all of the text, or kNoSymbol. A number may have a fraction of zero.
    [[nodiscard]] SymbolId find(std::string_view text) const {
        if (text.size() == 1 && static_cast<unsigned char>(text[0]) < ascii_.size())
            return ascii_[text[0]];
        return find_long(text);
    }

    /// The length of the first symbol of joined ones, known or not.
    [[nodiscard]] std::size_t first_size(std::string_view text) const {
        const bool is_alone = !has_own_words_ && text[0] > 0 && text[0] < ':';
        return is_alone ? 1 : first_size_of_any(text);
    }

    /// kBlank, unless the options name the blank.
    [[nodiscard]] SymbolId blank() const { return ascii_[' ']; }

  private:
    [[nodiscard]] SymbolId find_long(std::string_view text) const;
    [[nodiscard]] std::size_t first_size_of_any(std::string_view text) const;

    std::array<std::string, 3> own_;
    bool has_own_words_ = false;
    std::array<SymbolId, 128> ascii_{};
};

}  // namespace sweepkit
