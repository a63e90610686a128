// The random numbers of a board. Seeds are promised for good, so nothing here may ever change.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace sweepkit {

using RandomState = std::array<std::uint32_t, 4>;

inline constexpr int kPhiloxRounds = 10;
inline constexpr std::array<std::uint32_t, 2> kPhiloxFactors{0xD2511F53, 0xCD9E8D57};

constexpr std::uint32_t philox_key(std::uint64_t key, int half, std::uint32_t round) {
    return static_cast<std::uint32_t>(key >> (32 * half)) +
           round * (half == 0 ? 0x9E3779B9 : 0xBB67AE85);
}

/// Philox4x32-10, by Salmon, Moraes, Dror and Shaw: a counter to 128 random bits.
constexpr RandomState philox(RandomState counter, std::uint64_t key) {
    for (int round = 0; round < kPhiloxRounds; ++round) {
        const std::uint64_t first = std::uint64_t{kPhiloxFactors[0]} * counter[0];
        const std::uint64_t second = std::uint64_t{kPhiloxFactors[1]} * counter[2];
        counter = {
            static_cast<std::uint32_t>(second >> 32) ^ counter[1] ^ philox_key(key, 0, round),
            static_cast<std::uint32_t>(second),
            static_cast<std::uint32_t>(first >> 32) ^ counter[3] ^ philox_key(key, 1, round),
            static_cast<std::uint32_t>(first)};
    }
    return counter;
}

/// xoshiro128++, by Blackman and Vigna. Philox would take three times as long over a board's bits.
constexpr std::uint32_t next_random(RandomState& state) {
    const std::uint32_t result = std::rotl(state[0] + state[3], 7) + state[0];
    const std::uint32_t shifted = state[1] << 9;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = std::rotl(state[3], 11);
    return result;
}

/// Draws one of `count` things, which are at most 2^32, as nearly evenly as one word allows.
constexpr std::uint64_t random_below(std::uint64_t count, RandomState& state) {
    return next_random(state) * count >> 32;
}

/// Draws one of `count` things exactly evenly, by Lemire's multiply and reject.
constexpr std::uint32_t uniform_below(std::uint32_t count, RandomState& state) {
    while (true) {
        const std::uint64_t product = std::uint64_t{next_random(state)} * count;
        const auto rest = static_cast<std::uint32_t>(product);
        if (rest >= count || rest >= -count % count) return product >> 32;
    }
}

/// Draws one of the 2^53 even steps from 0 up to 1.
constexpr double uniform_share(RandomState& state) {
    const std::uint64_t high = next_random(state);
    return static_cast<double>(high << 21 | next_random(state) >> 11) * 0x1p-53;
}

/// Names one layout of a seed. A board is the first of its attempts that meets the request.
struct Draw {
    std::uint64_t board = 0;
    std::uint64_t attempt = 0;
};

constexpr RandomState first_state(std::uint64_t seed, Draw draw) {
    RandomState state = philox(
        {static_cast<std::uint32_t>(draw.board), static_cast<std::uint32_t>(draw.board >> 32),
         static_cast<std::uint32_t>(draw.attempt), static_cast<std::uint32_t>(draw.attempt >> 32)},
        seed);
    state[0] |= 1;  // xoshiro never leaves a state of all zeros.
    return state;
}

}  // namespace sweepkit
