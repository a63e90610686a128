// Reads a run of cells by a table of the ways in which they are written, whatever their lengths.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "board/bits.h"

namespace sweepkit {

class CellTable {
  public:
    static constexpr std::size_t kLongestCell = 2 * sizeof(Word);

    /// `written` is a cell with all that stands between it and the next. Returns false, and is left
    /// as it was, if the plain `cell` has another form already or no one byte tells all apart.
    bool add(std::string_view written, char cell);

    /// Fills `cells` from the start of the text, which has kByteSlack after it. Returns how many
    /// bytes that took, or nothing if the text has anything else.
    [[nodiscard]] std::optional<std::size_t> read(std::string_view text,
                                                  std::span<char> cells) const;

    /// The most bytes that a cell takes.
    [[nodiscard]] std::size_t longest() const { return longest_; }

  private:
    struct Form {
        std::array<Word, 2> bytes{1, 0};  // A form with no cell matches nothing, as its mask is 0.
        std::array<Word, 2> mask{};
        std::uint8_t size = 0;
        char cell = 0;

        [[nodiscard]] std::uint8_t byte_at(std::size_t place) const {
            return static_cast<std::uint8_t>(bytes.at(place / 8) >> place % 8 * 8);
        }
    };

    template <bool kIsEven, bool kIsLong>
    [[nodiscard]] std::optional<std::size_t> read_as(std::string_view text,
                                                     std::span<char> cells) const;

    std::vector<Form> forms_;
    std::array<Form, 256> by_key_{};
    std::size_t key_place_ = 0;  // The byte that tells the forms apart.
    std::size_t shortest_ = 0;
    std::size_t longest_ = 0;
};

}  // namespace sweepkit
