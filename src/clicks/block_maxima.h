// The greatest of many bytes of which few change at a time, and where it stands.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <vector>

namespace sweepkit {

/// Keeps the greatest byte of each block, and how often the block has it.
class BlockMaxima {
  public:
    static constexpr int kBlock = 128;

    /// The bytes must be followed by zeros up to the end of a block.
    BlockMaxima(const std::uint8_t* bytes, int size)
        : bytes_(bytes),
          blocks_((size + kBlock - 1) / kBlock),
          most_(blocks_ + sizeof(Vector)),
          counts_(blocks_),
          is_stale_(blocks_) {
        for (int block = 0; block < blocks_; ++block) note_change(block * kBlock);
    }

    void note_change(int place) {
        const int block = std::clamp(place / kBlock, 0, blocks_ - 1);
        if (is_stale_[block] == 0) stale_.push_back(block);
        is_stale_[block] = 1;
    }

    std::uint8_t greatest() {
        for (const int block : stale_) {
            const std::uint8_t* const first = bytes_ + std::ptrdiff_t{block} * kBlock;
            const std::uint8_t most = greatest_of(first, kBlock);
            std::uint8_t count = 0;
            for (int i = 0; i < kBlock; ++i) count += static_cast<std::uint8_t>(first[i] == most);
            most_[block] = most;
            counts_[block] = count;
            is_stale_[block] = 0;
        }
        stale_.clear();
        return greatest_of(most_.data(), blocks_);
    }

    /// `value` is what greatest() has just given, here and below.
    [[nodiscard]] int count(std::uint8_t value) const { return count_in(value, 0, blocks_); }

    /// Returns the place of the byte that has the value, after `skip` others that do.
    [[nodiscard]] int place_of(std::uint8_t value, int skip) const {
        constexpr int kBlocksAtOnce = 32;
        int block = 0;
        for (const int stride : {kBlocksAtOnce, 1}) {
            for (; block + stride < blocks_; block += stride) {
                const int some = count_in(value, block, stride);
                if (some > skip) break;
                skip -= some;
            }
        }
        const std::uint8_t* const first = bytes_ + std::ptrdiff_t{block} * kBlock;
        const std::uint8_t* next = first;
        for (; skip >= 0; --skip, ++next)
            next =
                static_cast<const std::uint8_t*>(std::memchr(next, value, first + kBlock - next));
        return static_cast<int>(next - bytes_) - 1;
    }

  private:
    using Vector = std::uint8_t __attribute__((vector_size(16)));

    /// The search reads on to the end of a vector. Clang does not vectorise the plain loop for
    /// WebAssembly.
    static std::uint8_t greatest_of(const std::uint8_t* bytes, int count) {
        Vector most{};
        for (int i = 0; i < count; i += sizeof(Vector)) {
            Vector some;
            std::memcpy(&some, bytes + i, sizeof some);
            most = some > most ? some : most;
        }
        std::array<std::uint8_t, sizeof(Vector)> lanes{};
        std::memcpy(lanes.data(), &most, sizeof most);
        std::uint8_t best = 0;
        for (const std::uint8_t lane : lanes) best = std::max(best, lane);
        return best;
    }

    [[nodiscard]] int count_in(std::uint8_t value, int start, int length) const {
        int count = 0;
        for (int block = start; block < start + length; ++block)
            count += counts_[block] & -static_cast<int>(most_[block] == value);
        return count;
    }

    const std::uint8_t* bytes_;
    int blocks_;
    std::vector<std::uint8_t> most_;
    std::vector<std::uint8_t> counts_;
    std::vector<std::uint8_t> is_stale_;
    std::vector<int> stale_;
};

}  // namespace sweepkit
