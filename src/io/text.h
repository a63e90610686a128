// An input with lookahead, which knows its line and column.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "io/source.h"
#include "io/text_place.h"
#include "support/message.h"
#include "support/unicode.h"

namespace sweepkit {

class Transcoder;

/// The length of the line end that `text` begins with, or 0. CR CR LF is one: it is what a program
/// that writes CR LF to a Windows text file leaves.
constexpr std::size_t line_end_size(std::string_view text) {
    if (text.starts_with('\n')) return 1;
    if (!text.starts_with('\r')) return 0;
    if (text.starts_with("\r\n")) return 2;
    return text.starts_with("\r\r\n") ? 3 : 1;
}

/// Names some text for a message: quoted, or by its first byte if it is not printable.
Message describe_text(std::string_view text);

/// Rewrites a text as it is read.
class TextFilter {
  public:
    TextFilter() = default;
    TextFilter(const TextFilter&) = delete;
    TextFilter& operator=(const TextFilter&) = delete;
    virtual ~TextFilter() = default;

    /// Reads as Source::read does. No place will be asked for that is before the offset
    /// `needed_from`.
    virtual std::size_t read(std::span<char> buffer, std::int64_t needed_from) = 0;
    /// Where a byte of the output comes from.
    [[nodiscard]] virtual TextPlace place_of(std::int64_t offset) const = 0;
    /// What a byte of the output was written as, for messages.
    [[nodiscard]] virtual std::string source_of(char byte) const = 0;
    /// Throws the filter's own fault, if it has met one at or before this place.
    virtual void check_up_to(TextPlace where) const = 0;
};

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

    /// From here on, the text is the output of a filter, which is handed the rest of it as it was.
    void filter(const std::function<std::unique_ptr<TextFilter>(std::unique_ptr<Text>)>& make);
    [[nodiscard]] bool is_filtered() const { return filter_ != nullptr; }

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
        return !filter_ && !transcoder_ && source_->size() ? source_.get() : nullptr;
    }
    [[nodiscard]] bool transcoded() const { return transcoder_ != nullptr; }
    [[nodiscard]] std::int64_t offset() const {
        return (filter_ ? filtered_ : source_->offset()) - static_cast<std::int64_t>(end_ - begin_);
    }

    [[nodiscard]] const Input& input() const { return *input_; }
    /// Reads on with other options than the input has.
    void set_options(ReadOptions options);
    [[nodiscard]] TextPlace position() const {
        if (filter_) [[unlikely]]
            return filter_->place_of(offset());
        return position_;
    }

    /// What the input has for a character that has been read.
    [[nodiscard]] std::string as_written(char byte) const {
        return filter_ ? filter_->source_of(byte) : std::string(1, byte);
    }

    [[noreturn]] void fail(TextPlace where, const Message& cause) const;
    [[noreturn]] void fail(const Message& cause) const;
    /// Fails on the next character.
    [[noreturn]] void fail_unexpected(const Message& expected);
    [[noreturn]] void fail_unexpected(Code expected) { fail_unexpected(message(expected)); }

  private:
    Text(Text&&) noexcept;
    void grow(std::size_t capacity);
    std::size_t read(std::span<char> room);
    void fill(std::size_t count);
    void jump(std::int64_t bytes);

    const Input* input_;
    std::shared_ptr<const Input> amended_input_;  // What input_ points to after set_options().
    std::unique_ptr<Source> source_;              // A filter has taken it over, if there is one.
    std::unique_ptr<TextFilter> filter_;
    std::int64_t filtered_ = 0;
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
