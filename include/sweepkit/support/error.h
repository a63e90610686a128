// The one exception that sweepkit throws for bad input or a request that cannot be met.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

namespace sweepkit {

/// Where a fault lies. Parts that do not apply are empty or 0.
struct Place {
    std::string source{};                  ///< The input's name.
    std::int64_t line = 0;                 ///< In text, from 1.
    std::int64_t column = 0;               ///< In text, in characters, from 1.
    std::optional<std::int64_t> offset{};  ///< In binary data, in bytes, from 0.
};

/// `what()` reads `SOURCE:LINE:COLUMN: cause` or `SOURCE: byte OFFSET: cause`. It is valid UTF-8
/// without control characters, whatever the input and its name held.
class Error : public std::runtime_error {
  public:
    explicit Error(std::string cause, Place place = {});

    [[nodiscard]] const std::string& cause() const noexcept { return cause_; }
    [[nodiscard]] const Place& place() const noexcept { return place_; }

  private:
    std::string cause_;
    Place place_;
};

/// Thrown when a progress callback asks to stop.
class Cancelled : public Error {
  public:
    Cancelled() : Error("cancelled") {}
};

}  // namespace sweepkit
