// A binary replay, read front to back. Every read is checked, and a fault names its byte.
#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "io/text.h"
#include "simd/event_records.h"
#include "support/message.h"
#include "sweepkit/board/board.h"

namespace sweepkit {

inline constexpr std::size_t kMaxReplayBytes = std::size_t{64} << 20;

/// Numbers are big-endian. `what` names the thing that is read, for messages.
class ByteReader {
  public:
    /// The data has kByteSlack after it. `base` is where the data lies in its file, and `name` is
    /// what ends where the data does.
    ByteReader(std::string_view data, std::string_view source, std::int64_t base = 0,
               Code name = Code::kTheFile)
        : data_(data), source_(source), base_(base), name_(name) {}

    /// All that is left of an input, without taking it. Fails past kMaxReplayBytes.
    static ByteReader rest_of(Text& text);

    [[nodiscard]] std::string_view all() const { return data_; }
    [[nodiscard]] std::string_view rest() const { return data_.substr(at_); }
    [[nodiscard]] std::size_t at() const { return at_; }
    /// To a place that is known to be in the data.
    void move_to(std::size_t at) { at_ = at; }

    std::string_view take(std::size_t count, Code what) {
        if (count > data_.size() - at_) fail_on_end(count, what);
        at_ += count;
        return {data_.data() + at_ - count, count};
    }
    std::uint32_t number(std::size_t size, Code what) { return number_in(take(size, what)); }
    int u8(Code what) { return static_cast<int>(number(1, what)); }
    int u16(Code what) { return static_cast<int>(number(2, what)); }
    /// Up to a NUL, which is taken too.
    std::string_view until_nul(Code what);
    /// After a byte that gives its length.
    std::string_view counted(Code what) { return take(u8(what), what); }
    /// The next `count` bytes, to be read on their own.
    ByteReader section(std::size_t count, Code what);

    [[noreturn]] void fail(std::size_t at, const Message& cause) const;

    /// Fails unless the time fits an Event.
    [[nodiscard]] std::int32_t checked_time(std::int64_t time_ms, std::size_t at) const {
        if (time_ms > kLatestTime) fail(at, message(Code::kTimeTooLate));
        return static_cast<std::int32_t>(time_ms);
    }

    static std::uint32_t number_in(std::string_view bytes) {
        std::uint32_t value = 0;
        for (const unsigned char byte : bytes) value = value << 8 | byte;
        return value;
    }

  private:
    [[noreturn]] void fail_on_end(std::size_t count, Code what) const;

    std::string_view data_;
    std::string_view source_;
    std::int64_t base_;
    Code name_;
    std::size_t at_ = 0;
};

/// The byte at a place, or -1 past the end.
inline int byte_or_none(std::string_view bytes, std::size_t at) {
    return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : -1;
}

/// The big-endian number of `kSize` bytes that are known to be there.
template <int kSize>
std::int32_t number_at(const char* bytes) {
    static_assert(kSize <= 2);
    if constexpr (kSize == 1) {
        return static_cast<unsigned char>(*bytes);
    } else {
        std::uint16_t swapped = 0;
        std::memcpy(&swapped, bytes, sizeof swapped);
        return __builtin_bswap16(swapped);
    }
}

/// How a format lists a cell in two bytes.
struct CellOrder {
    bool row_first;
    int counts_from;
};

/// Fails for a cell that is off the board.
Cell read_cell(ByteReader& bytes, const Board& board, CellOrder order, Code what);

/// Reads `count` mines onto the board. Fails for one that is off it or listed twice.
void read_mines(ByteReader& bytes, Board& board, int count, CellOrder order);

/// Reads the columns, the rows, the number of mines in two bytes, and then the mines, column first.
Board read_listed_board(ByteReader& bytes, int counts_from);

}  // namespace sweepkit
