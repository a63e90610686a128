#include "io/text.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "io/transcoder.h"
#include "simd/kernels.h"
#include "support/format.h"
#include "support/message.h"

namespace sweepkit {
namespace {

// Small enough to stay in the L2 cache between the read and the scan.
constexpr std::size_t kReadSize = std::size_t{1} << 17;
constexpr std::size_t kLeastRoom = 256;

Message describe(std::string_view text) {
    const Char next = first_char(text);
    if (next.code == Char::kEnd) return message(Code::kEndOfInput);
    if (line_end_size(text) > 0) return message(Code::kEndOfLine);
    if (next.code == Char::kBroken || (next.size == 1 && is_control(next.code)))
        return message(Code::kBinaryByte,
                       str_format("{:02x}", static_cast<unsigned char>(text[0])));
    if (next.size == 1) return message(Code::kQuoted, text[0]);
    return message(Code::kQuotedWithCode, text.substr(0, next.size),
                   str_format("{:04X}", static_cast<std::uint32_t>(next.code)));
}

}  // namespace

Message describe_text(std::string_view text) {
    constexpr std::size_t kLongest = 20;
    const bool is_one = first_char(text).size == std::ssize(text);
    return is_one ? describe(text) : message(Code::kQuoted, printable(text.substr(0, kLongest)));
}

Text::Text(const Input& input) : input_(&input), source_(std::make_unique<Source>(input)) {
    // Larger ones go through the buffer, which is where progress is reported.
    const std::string_view whole = source_->bytes();
    if (whole.empty() || whole.size() > 8 * kReadSize) return;
    data_ = whole.data();
    end_ = whole.size();
    exhausted_ = true;
    source_->seek(std::ssize(whole));
    source_->report(source_->offset());
}

Text::Text(Text&&) noexcept = default;
Text::~Text() = default;

void Text::filter(const std::function<std::unique_ptr<TextFilter>(std::unique_ptr<Text>)>& make) {
    std::unique_ptr<Text> rest(new Text(std::move(*this)));
    amended_input_ = rest->amended_input_;
    data_ = nullptr;
    capacity_ = begin_ = end_ = 0;
    exhausted_ = false;
    filter_ = make(std::move(rest));
}

void Text::set_options(ReadOptions options) {
    amended_input_ = std::make_shared<const Input>(Input(*input_).set_options(std::move(options)));
    input_ = amended_input_.get();
}

void Text::decode() {
    if (std::exchange(decoded_, true)) return;
    transcoder_ = Transcoder::for_input(peek(8), input_->name());
    if (transcoder_) {
        begin_ = end_;
        exhausted_ = false;
    }
    if (peek(3).starts_with("\xEF\xBB\xBF")) begin_ += 3;
}

void Text::grow(std::size_t capacity) {
    // The buffer is not zeroed, so pages that the input never reaches cost nothing.
    std::unique_ptr<char[]> larger(new char[capacity + kByteSlack]);
    std::copy_n(buffer_.get(), end_, larger.get());
    buffer_ = std::move(larger);
    data_ = buffer_.get();
    capacity_ = capacity;
}

std::size_t Text::read(std::span<char> room) {
    if (!filter_) return transcoder_ ? transcoder_->read(*source_, room) : source_->read(room);
    const std::size_t added = filter_->read(room, offset());
    filtered_ += static_cast<std::int64_t>(added);
    return added;
}

void Text::fill(std::size_t count) {
    end_ -= begin_;
    if (end_ > 0) std::memmove(buffer_.get(), buffer_.get() + begin_, end_);
    begin_ = 0;
    while (end_ < count && !exhausted_) {
        // The buffer follows the data that has come, so a small input takes a small one.
        const auto seen = static_cast<std::uint64_t>(
            filter_ ? filtered_ : std::max(source_->size().value_or(0), source_->offset()));
        const auto usual =
            static_cast<std::size_t>(std::min<std::uint64_t>(4 * seen + kLeastRoom, kReadSize));
        if (capacity_ < usual) grow(std::min(std::max(usual, 2 * capacity_), kReadSize));
        if (capacity_ - end_ < kLeastRoom) grow(std::min(2 * capacity_, count + kReadSize));

        const std::span room(buffer_.get() + end_, capacity_ - end_);
        const std::size_t added = read(room);
        end_ += added;
        exhausted_ = added == 0;
    }
    std::fill_n(buffer_.get() + end_, kByteSlack, 0);
}

void Text::jump(std::int64_t bytes) {
    source_->seek(offset() + bytes);
    begin_ = end_;
}

void Text::take_line() {
    while (!take_line_end() && !at_end()) take(peek_char());
}

void Text::fail(TextPlace where, const Message& cause) const {
    if (filter_) filter_->check_up_to(where);
    throw Error(cause, {input_->name(), where.line, where.column});
}

void Text::fail(const Message& cause) const {
    fail(position(), cause);
}

void Text::fail_unexpected(const Message& expected) {
    const bool may_be_rewritten = filter_ && peek_char().size == 1;
    fail(message(Code::kUnexpected,
                 may_be_rewritten ? describe_text(as_written(peek(1)[0])) : describe(peek(4)),
                 expected));
}

}  // namespace sweepkit
