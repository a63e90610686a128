#include "support/sha1.h"

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace sweepkit {
namespace {

using Sha1State = std::array<std::uint32_t, 5>;
constexpr std::size_t kSha1Block = 64;

void append_high_first(std::string& bytes, std::uint64_t value, int size) {
    while (size-- > 0) bytes += static_cast<char>(value >> 8 * size);
}

void add_block(Sha1State& state, std::string_view block) {
    std::array<std::uint32_t, 80> words{};
    for (std::size_t i = 0; i < kSha1Block; ++i)
        words[i / 4] = words[i / 4] << 8 | static_cast<unsigned char>(block[i]);
    Sha1State now = state;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i >= 16)
            words[i] = std::rotl(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1);
        const auto [a, b, c, d, e] = now;
        const std::array<std::uint32_t, 4> by_round{
            ((b & c) | (~b & d)) + 0x5A827999, (b ^ c ^ d) + 0x6ED9EBA1,
            ((b & c) | (b & d) | (c & d)) + 0x8F1BBCDC, (b ^ c ^ d) + 0xCA62C1D6};
        now = {std::rotl(a, 5) + by_round[i / 20] + e + words[i], a, std::rotl(b, 30), c, d};
    }
    for (std::size_t i = 0; i < state.size(); ++i) state[i] += now[i];
}

}  // namespace

std::string sha1(std::string bytes) {
    const std::uint64_t bits = std::uint64_t{8} * bytes.size();
    bytes += '\x80';
    bytes.append((2 * kSha1Block - 8 - bytes.size() % kSha1Block) % kSha1Block, '\0');
    append_high_first(bytes, bits, 8);
    Sha1State state{0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0};
    for (std::size_t first = 0; first < bytes.size(); first += kSha1Block)
        add_block(state, std::string_view(bytes).substr(first, kSha1Block));
    std::string digest;
    for (const std::uint32_t word : state) append_high_first(digest, word, 4);
    return digest;
}

}  // namespace sweepkit
