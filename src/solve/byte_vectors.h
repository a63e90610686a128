// Sixteen cells at a time, a byte each, in the vectors that GCC and Clang have for any processor.
// Plain loops would do as well only where they are vectorised, which they are not in WebAssembly.
#pragma once

#include <cstdint>
#include <cstring>
#include <span>

#include "board/bits.h"

namespace sweepkit {

inline constexpr int kVectorBytes = 16;

/// A comparison of these gives -1 where it holds, and 0 elsewhere.
using Bytes [[gnu::vector_size(kVectorBytes)]] = std::int8_t;
using TwoWords [[gnu::vector_size(kVectorBytes)]] = Word;

[[gnu::always_inline]] inline Bytes bytes_at(const std::uint8_t* place) {
    Bytes bytes;
    std::memcpy(&bytes, place, sizeof bytes);
    return bytes;
}

[[gnu::always_inline]] inline void put_bytes(std::uint8_t* place, Bytes bytes) {
    std::memcpy(place, &bytes, sizeof bytes);
}

/// Adds up bytes of which none is above 15 or below 0.
[[gnu::always_inline]] inline int sum_of(Bytes bytes) {
    const auto words = reinterpret_cast<TwoWords>(bytes);
    return static_cast<int>((words[0] + words[1]) * 0x0101010101010101 >> 56);
}

/// Gathers the lowest bit of each byte, in their order.
[[gnu::always_inline]] inline Word bits_of(Bytes bytes) {
    const auto words = reinterpret_cast<TwoWords>(bytes);
    return low_bits_of(words[0]) | low_bits_of(words[1]) << 8;
}

/// Counts the bytes, of a whole number of vectors, for which `test` gives -1.
template <class Test>
int count_bytes(std::span<const std::uint8_t> bytes, Test test) {
    int count = 0;
    for (std::size_t at = 0; at < bytes.size(); at += kVectorBytes)
        count += sum_of(-test(bytes_at(bytes.data() + at)));
    return count;
}

}  // namespace sweepkit
