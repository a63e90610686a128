// An input with lookahead, which knows its line and column.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "io/source.h"
#include "support/message.h"
#include "support/unicode.h"

namespace sweepkit {

class Transcoder;

struct TextPlace {
    std::int64_t line = 1;
    std::int64_t column = 1;
};

/// The length of the line end that `text` begins with, or 0. CR CR LF is one: it is what a program
/// that writes CR LF to a Windows text file leaves.
constexpr std::size_t line_end_size(std::string_view text) {
    if (text.starts_with('\n')) return 1;
    if (!text.starts_with('\r')) return 0;
    if (text.starts_with("\r\n")) return 2;
    return text.starts_with("\r\r\n") ? 3 : 1;
}

class Text {
  public:
    /// The input must outlive the text.
    explicit Text(const Input& input);
    Text(const Text&) = delete;
    Text& operator=(const Text&) = delete;
    ~Text();

    /// Converts to UTF-8 and drops a byte-order mark. Until then the bytes are as they came. Only
    /// the first call does anything, and it must come before anything is taken.
    void decode();

    /// All that is buffered, which is at least `count` bytes unless the input ends sooner. It has
    /// kByteSlack after it, and lasts until the next call that looks further.
    std::string_view peek(std::size_t count) {
        if (end_ - begin_ < count && !exhausted_) fill(count);
        return {data_ + begin_, end_ - begin_};
    }
    Char peek_char() { return first_char(peek(4)); }
    bool at_end() { return peek(1).empty(); }

    /// Takes the character that peek_char() gave, which is not a line end.
    void take(Char next) {
        begin_ += next.size;
        ++position_.column;
    }
    /// Takes a line end, if one is next.
    bool take_line_end() {
        const std::size_t size = line_end_size(peek(3));
        if (size > 0) skip(static_cast<std::int64_t>(size), 1);
        return size > 0;
    }
    /// Takes the rest of the line and its end.
    void take_line();
    /// Takes `bytes` that are either `lines` whole lines or, if that is 0, ASCII within a line.
    /// They may go past the buffer only if there is a seekable() source.
    void skip(std::int64_t bytes, std::int64_t lines) {
        if (static_cast<std::uint64_t>(bytes) <= end_ - begin_) {
            begin_ += bytes;
        } else {
            jump(bytes);
        }
        position_ = {position_.line + lines, lines > 0 ? 1 : position_.column + bytes};
    }

    /// The source, if the rest of the text can be read from it out of order, from offset() on.
    [[nodiscard]] const Source* seekable() const {
        return source_.size() && !transcoder_ ? &source_ : nullptr;
    }
    [[nodiscard]] bool transcoded() const { return transcoder_ != nullptr; }
    [[nodiscard]] std::int64_t offset() const {
        return source_.offset() - static_cast<std::int64_t>(end_ - begin_);
    }

    [[nodiscard]] const Input& input() const { return input_; }
    [[nodiscard]] TextPlace position() const { return position_; }

    [[noreturn]] void fail(TextPlace where, const Message& cause) const;
    [[noreturn]] void fail(const Message& cause) const;
    /// Fails on the next character.
    [[noreturn]] void fail_unexpected(const Message& expected);
    [[noreturn]] void fail_unexpected(Phrase expected) { fail_unexpected(message(expected)); }

  private:
    void grow(std::size_t capacity);
    void fill(std::size_t count);
    void jump(std::int64_t bytes);

    const Input& input_;
    Source source_;
    std::unique_ptr<Transcoder> transcoder_;
    std::unique_ptr<char[]> buffer_;
    const char* data_ = nullptr;  // The buffer, or an input that is read where it lies.
    std::size_t capacity_ = 0;
    std::size_t begin_ = 0;
    std::size_t end_ = 0;
    bool exhausted_ = false;
    bool decoded_ = false;
    TextPlace position_;
};

}  // namespace sweepkit
