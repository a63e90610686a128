// The one exception that sweepkit throws for bad input or a request that cannot be met.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

#include "sweepkit/support/message.h"

namespace sweepkit {

/// Where a fault lies. Parts that do not apply are empty or 0.
struct Place {
    std::string source{};                  ///< The input's name.
    std::int64_t line = 0;                 ///< In text, from 1.
    std::int64_t column = 0;               ///< In text, in characters, from 1.
    std::optional<std::int64_t> offset{};  ///< In binary data, in bytes, from 0.
    std::int64_t board = 0;                ///< From 1, where only this board of the input is lost.
};

/// `what()` reads `SOURCE:LINE:COLUMN: cause` or `SOURCE: byte OFFSET: cause`. It is valid UTF-8
/// without control characters, whatever the input and its name held.
class Error : public std::runtime_error {
  public:
    /// Makes an error whose code is `other`.
    explicit Error(std::string cause, Place place = {});
    /// A template, so that text in braces still goes to the constructor above.
    template <std::same_as<Message> M>
    explicit Error(M message, Place place = {}) : Error(std::move(place), std::move(message), 0) {}

    [[nodiscard]] const Message& message() const noexcept { return message_; }
    [[nodiscard]] const std::string& code() const noexcept { return message_.code; }
    /// The message in words, without the place.
    [[nodiscard]] const std::string& cause() const noexcept { return cause_; }
    [[nodiscard]] const Place& place() const noexcept { return place_; }

    /// Returns the text of what(), with the way on in a front end's own terms.
    [[nodiscard]] std::string text(const SpellOption& spell) const;
    /// Returns the text in a language, without any way on that needs an option.
    [[nodiscard]] std::string text_in(Language language) const;

  private:
    Error(Place place, Message message, int /*overload*/);

    std::string cause_;
    Message message_;
    Place place_;
};

/// Thrown when a progress callback asks to stop.
class Cancelled : public Error {
  public:
    Cancelled();
};

}  // namespace sweepkit
