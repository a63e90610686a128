// Other encodings to UTF-8.
#pragma once

#include <iconv.h>

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "io/source.h"

namespace sweepkit {

/// Nothing, if the encoding is unknown or the bytes are not text in it.
std::optional<std::string> to_utf8(const std::string& encoding, std::string raw);

/// Converts UTF-16 and UTF-32 as they are read.
class Transcoder {
  public:
    /// A transcoder for input that begins with `head`, which it takes over, or null if that is not
    /// UTF-16 or UTF-32.
    static std::unique_ptr<Transcoder> for_input(std::string_view head, const std::string& name);

    Transcoder(iconv_t converter, std::size_t unit, std::string_view head)
        : converter_(converter), unit_(unit), pending_(head) {}
    Transcoder(const Transcoder&) = delete;
    Transcoder& operator=(const Transcoder&) = delete;
    ~Transcoder() { iconv_close(converter_); }

    /// Reads as Source::read does, into a buffer of at least 4 bytes. What cannot be converted
    /// comes out as U+FFFD, so that a reader names its place.
    std::size_t read(Source& source, std::span<char> buffer);

  private:
    iconv_t converter_;
    std::size_t unit_;
    std::string pending_;
};

}  // namespace sweepkit
