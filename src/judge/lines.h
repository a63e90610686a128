// A judge's input or output, held whole, as lines and words.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sweepkit/io/input.h"

namespace sweepkit {

/// The largest input of any problem that has a largest is about half of this.
inline constexpr std::size_t kMostJudgedBytes = std::size_t{16} << 20;

/// In UTF-8, with `\n` for every line end. Throws Error past `most_bytes`.
std::string read_whole_text(const Input& input, std::size_t most_bytes);

struct TextLine {
    std::string_view text;  ///< Without its end.
    std::int64_t number;    ///< From 1.
};

class TextLines {
  public:
    explicit TextLines(std::string_view text) : rest_(text) {}

    std::optional<TextLine> next();
    /// Passes over lines that are only white space.
    std::optional<TextLine> next_filled();
    /// The number that the next line has, or would have.
    [[nodiscard]] std::int64_t next_number() const { return number_ + 1; }

  private:
    std::string_view rest_;
    std::int64_t number_ = 0;
};

bool is_white_space(char byte);
std::string without_white_space(std::string_view text);

/// The first `most` words. They stay parts of `text`.
std::vector<std::string_view> words_of(std::string_view text, std::size_t most);

}  // namespace sweepkit
