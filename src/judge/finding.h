// What the checker or the judge has found.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/mistakes.h"
#include "sweepkit/support/message.h"

namespace sweepkit {

enum class Verdict : std::uint8_t {
    kAccepted,
    kWrongAnswer,
    kPresentation,
    kTimeLimit,
    kMemoryLimit,
    kRuntimeError,
    kCompileError,
    kValidInput,
    kInvalidInput,
};

inline std::string_view name_of(Verdict verdict) {
    constexpr std::array kNames{"accepted",      "wrong-answer", "presentation",
                                "time-limit",    "memory-limit", "runtime-error",
                                "compile-error", "valid-input",  "invalid-input"};
    return kNames.at(static_cast<std::size_t>(verdict));
}

struct Finding {
    Verdict verdict = Verdict::kAccepted;
    std::optional<Message> reason{};
    std::optional<std::size_t> board{};  ///< From 0.
    std::optional<Cell> cell{};
    std::optional<std::int64_t> line{};  ///< The line of the file at fault, from 1.
    /// A cell, a 3BV or a line. Nothing where that side has ended.
    std::optional<std::string> expected{};
    std::optional<std::string> got{};
    /// Whether the answer has the right form, so that a mistake in the method may explain it.
    bool is_wrong_value = false;
    std::vector<Message> mistakes{};  ///< The causes that explain the fault.
};

/// A user's text, short and safe enough for a message.
std::string excerpt(std::string_view text);

}  // namespace sweepkit
