// What sweepkit has to say, as data. docs/reference/messages.md lists the messages.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "sweepkit/support/data.h"

namespace sweepkit {

struct Message {
    std::string code;  ///< Such as `row-length`. It keeps its meaning in every release.
    /// An object. A value that is itself a message is an object of `code` and `values`.
    Data values{};
};

/// Hears a remark or a warning.
using HearNote = std::function<void(const Message& note)>;

/// How a front end writes an option of the commands: `--from grid`, or `format="grid"`. The value
/// may be empty.
using SpellOption = std::function<std::string(std::string_view name, std::string_view value)>;

/// The message in English, with the way on. With no `spell`, a way on that needs an option is left
/// out.
[[nodiscard]] std::string text_of(const Message& message, const SpellOption& spell = {});

enum class Language : std::uint8_t { kEnglish, kChinese };

/// The message without any way on that needs an option.
[[nodiscard]] std::string text_in(Language language, const Message& message);

}  // namespace sweepkit
