// The bytes of an open Input.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "support/message.h"
#include "sweepkit/io/input.h"

namespace sweepkit {

class Source {
  public:
    /// The input must outlive the source.
    explicit Source(const Input& input);
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    ~Source();

    /// An input's length, if that is known without reading it.
    static std::optional<std::int64_t> size_of(const Input& input);

    /// All of an input that is in memory, with kByteSlack after it. Empty for any other.
    [[nodiscard]] std::string_view bytes() const;

    /// Fills some of the buffer and returns how much, or 0 at the end.
    std::size_t read(std::span<char> buffer);

    [[nodiscard]] std::int64_t offset() const { return offset_; }
    /// Known for files and bytes, which can also be read out of order.
    [[nodiscard]] std::optional<std::int64_t> size() const { return size_; }
    /// Fills the buffer unless the input ends first. Any thread may call it.
    [[nodiscard]] std::size_t read_at(std::int64_t offset, std::span<char> buffer) const;
    void seek(std::int64_t offset);

    /// Tells the input's progress callback, and throws Cancelled if it says so.
    void report(std::int64_t done) const;

  private:
    [[noreturn]] void fail(Code code) const;
    /// Fails if the file ends here because it has shrunk since it was opened.
    void check_end(std::int64_t offset) const;
    [[nodiscard]] std::size_t read_file(std::span<char> buffer);

    const Input& input_;
    std::string loaded_;  // Padded, as an input of bytes is.
    int file_ = -1;
    std::int64_t start_ = 0;  // Standard input may have been partly read already.
    std::int64_t offset_ = 0;
    std::optional<std::int64_t> size_;
    mutable std::atomic<bool> has_read_elsewhere_ = false;
};

}  // namespace sweepkit
