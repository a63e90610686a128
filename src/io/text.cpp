#include "io/text.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "io/recoder.h"
#include "simd/kernels.h"
#include "support/compose.h"
#include "sweepkit/error.h"

namespace sweepkit {
namespace {

// Small enough to stay in the L2 cache between the read and the scan.
constexpr std::size_t kReadSize = std::size_t{1} << 17;

std::string describe(std::string_view text) {
    const Char next = first_char(text);
    if (next.code == Char::kEnd) return "end of input";
    if (line_end_size(text) > 0) return "end of line";
    if (next.code == Char::kBroken || (next.size == 1 && is_control(next.code))) {
        return compose("byte 0x{:02x} (is this a binary file?)",
                       static_cast<unsigned char>(text.front()));
    }
    const std::string quoted = compose("'{}'", text.substr(0, next.size));
    if (next.size == 1) return quoted;
    return compose("{} (U+{:04X})", quoted, static_cast<std::uint32_t>(next.code));
}

}  // namespace

Text::Text(const Input& input) : input_(input), source_(input) {}

Text::~Text() = default;

void Text::decode() {
    if (std::exchange(decoded_, true)) return;
    recoder_ = Recoder::for_input(peek(8), input_.name());
    if (recoder_) {
        begin_ = end_;
        exhausted_ = false;
    }
    if (peek(3).starts_with("\xEF\xBB\xBF")) begin_ += 3;
}

void Text::fill(std::size_t count) {
    const std::size_t kept = end_ - begin_;
    if (capacity_ < count + kReadSize / 2) {
        capacity_ = std::max(count + kReadSize / 2, kReadSize);
        // Not zeroed: pages that a short input never reaches cost nothing.
        std::unique_ptr<char[]> larger(new char[capacity_ + kByteSlack]);
        std::copy_n(buffer_.get() + begin_, kept, larger.get());
        buffer_ = std::move(larger);
    } else {
        std::memmove(buffer_.get(), buffer_.get() + begin_, kept);
    }
    begin_ = 0;
    end_ = kept;
    while (end_ < count && !exhausted_) {
        const std::span room(buffer_.get() + end_, capacity_ - end_);
        const std::size_t added = recoder_ ? recoder_->read(source_, room) : source_.read(room);
        end_ += added;
        exhausted_ = added == 0;
    }
    std::fill_n(buffer_.get() + end_, kByteSlack, 0);
}

void Text::jump(std::int64_t bytes) {
    source_.seek(offset() + bytes);
    begin_ = end_;
}

void Text::take_line() {
    while (!take_line_end() && !at_end()) take(peek_char());
}

void Text::fail(Position where, std::string cause) const {
    throw Error(std::move(cause), {input_.name(), where.line, where.column});
}

void Text::fail(std::string cause) const {
    fail(position_, std::move(cause));
}

void Text::fail_unexpected(std::string_view expected) {
    fail(compose("unexpected {}, expected {}", describe(peek(4)), expected));
}

}  // namespace sweepkit
