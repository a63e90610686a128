#include "screenshot/symbols.h"

#include <algorithm>
#include <cmath>

#include "screenshot/network.h"

namespace sweepkit::screenshot {
namespace {

constexpr int kRowValues = kSymbolSide * Bitmap::kChannels;
constexpr int kSquareValues = kSymbolSide * kRowValues;

/// A square's colours apart from those of its middle, at one contrast, so that a faded digit is a
/// digit.
struct Square {
    Square(const Bitmap& squares, int left, int top) {
        constexpr int kRim = 4;
        constexpr int kInner = kSymbolSide - 2 * kRim;
        std::array<int, Bitmap::kChannels> sums{};
        int energy = 0;
        for (int y = 0; y < kInner; ++y) {
            const std::uint8_t* byte = squares.at(left + kRim, top + kRim + y);
            for (int x = 0; x < kInner; ++x) {
                for (int& sum : sums) {
                    energy += *byte * *byte;
                    sum += *byte++;
                }
            }
        }
        double variance = static_cast<double>(energy) / (kInner * kInner);
        for (int i = 0; i < Bitmap::kChannels; ++i) {
            colour[i] = static_cast<float>(sums[i]) / (kInner * kInner);
            variance -= double{colour[i]} * colour[i];
        }
        contrast = static_cast<float>(std::sqrt(std::max(variance, 0.0) / Bitmap::kChannels)) + 3;

        std::array<float, kRowValues> means{};
        for (int i = 0; i < kRowValues; ++i) means[i] = colour[i % Bitmap::kChannels];
        const float gain = 1 / contrast;
        for (int y = 0; y < kSymbolSide; ++y) {
            const std::uint8_t* const row = squares.at(left, top + y);
            for (int i = 0; i < kRowValues; ++i) {
                const float value = (static_cast<float>(row[i]) - means[i]) * gain;
                values[y * kRowValues + i] = std::min(std::max(value, -3.9F), 3.9F);
            }
        }
    }

    std::array<float, Bitmap::kChannels> colour{};
    float contrast;
    std::array<float, kSquareValues> values;
};

/// What squares are compared by. At half the size, a shift by part of a pixel matters less.
struct Look {
    explicit Look(const Square& square) : colour(square.colour), contrast(square.contrast) {
        std::uint8_t* to = shape.data();
        for (int y = 0; y < kSymbolSide; y += 2) {
            for (int x = 0; x < kRowValues; x += 2 * Bitmap::kChannels) {
                for (int i = 0; i < Bitmap::kChannels; ++i) {
                    const float* const at = &square.values[y * kRowValues + x + i];
                    const float sum = at[0] + at[3] + at[kRowValues] + at[kRowValues + 3];
                    *to++ = static_cast<std::uint8_t>(128 + 8 * sum);
                }
            }
        }
    }

    /// The largest difference decides, as one stroke is all that tells a 3 from an 8.
    [[nodiscard]] bool is_like(const Look& other) const {
        for (int i = 0; i < Bitmap::kChannels; ++i) {
            if (std::abs(colour[i] - other.colour[i]) > 6) return false;
        }
        if (std::abs(contrast - other.contrast) > 0.2F * contrast + 1) return false;
        std::uint8_t most = 0;
        for (std::size_t i = 0; i < shape.size(); ++i) {
            const std::uint8_t a = shape[i];
            const std::uint8_t b = other.shape[i];
            most = std::max(most, static_cast<std::uint8_t>(std::max(a, b) - std::min(a, b)));
        }
        return most <= 24;
    }

    std::array<float, Bitmap::kChannels> colour;
    float contrast;
    std::array<std::uint8_t, kSquareValues / 4> shape{};
};

Rim rim_of(const Bitmap& squares, int left, int top) {
    constexpr int kBlock = 3;
    constexpr int kLast = kSymbolSide - kBlock;
    Rim rim{};
    std::uint8_t* to = rim.data();
    for (int along = 0; along < kLast; along += kBlock) {
        for (const auto& [x, y] : {std::pair(along, 0), std::pair(kLast, along),
                                   std::pair(kLast - along, kLast), std::pair(0, kLast - along)}) {
            for (int channel = 0; channel < Bitmap::kChannels; ++channel) {
                int sum = 0;
                for (int i = 0; i < kBlock * kBlock; ++i)
                    sum += squares.at(left + x + i % kBlock, top + y + i / kBlock)[channel];
                *to++ = static_cast<std::uint8_t>(sum / (kBlock * kBlock));
            }
        }
    }
    return rim;
}

/// `sums` has the sum of each group's squares.
void name_groups(std::span<SymbolGroup> groups, const float* sums) {
    Tensor means(static_cast<int>(groups.size()), kSymbolSide, kSymbolSide, Bitmap::kChannels);
    float* mean = means.values.data();
    for (const SymbolGroup& group : groups) {
        const float share = 1 / static_cast<float>(group.members.size());
        for (int i = 0; i < kSquareValues; ++i) *mean++ = share * *sums++;
    }
    const Tensor scores = Network::of_symbols().run(std::move(means));
    int index = 0;
    for (SymbolGroup& group : groups) {
        const float* score = scores.at(index++, 0, 0);
        const float best = *std::max_element(score, score + kSymbols.size());
        float total = 0;
        for (float& chance : group.chances) total += chance = std::exp(*score++ - best);
        for (float& chance : group.chances) chance /= total;
    }
}

}  // namespace

std::vector<SymbolGroup> read_symbols(const Bitmap& squares) {
    // A square that is like none of so many earlier ones is in a noisy picture.
    constexpr std::size_t kMostCompared = 512;
    const int cols = squares.width() / kSymbolSide;
    std::vector<SymbolGroup> groups;
    std::vector<Look> looks;
    std::vector<float> sums;
    for (int index = 0; index < cols * (squares.height() / kSymbolSide); ++index) {
        const int left = index % cols * kSymbolSide;
        const int top = index / cols * kSymbolSide;
        const Square square(squares, left, top);
        const Look look(square);
        std::size_t group = 0;
        while (group < looks.size() && !look.is_like(looks[group])) ++group;
        if (group == looks.size()) {
            if (looks.size() < kMostCompared) looks.push_back(look);
            group = groups.size();
            groups.push_back(
                {.members = {}, .rim = rim_of(squares, left, top), .colour = square.colour});
            sums.resize(sums.size() + kSquareValues);
        }
        groups[group].members.push_back(index);
        float* const sum = &sums[group * kSquareValues];
        for (int i = 0; i < kSquareValues; ++i) sum[i] += square.values[i];
    }
    // A few at a time stay in the cache.
    constexpr std::size_t kBatch = 8;
    for (std::size_t first = 0; first < groups.size(); first += kBatch) {
        name_groups(std::span(groups).subspan(first, std::min(kBatch, groups.size() - first)),
                    &sums[first * kSquareValues]);
    }
    return groups;
}

}  // namespace sweepkit::screenshot
