#include "screenshot/seven_segment.h"

#include <algorithm>
#include <cmath>
#include <string>

namespace sweepkit::screenshot {
namespace {

/// The pixels from `first` up to `end`.
struct Run {
    int first;
    int end;

    [[nodiscard]] int length() const { return end - first; }
};

/// The runs of places that are lit, across gaps of up to `gap`.
std::vector<Run> runs_of(const std::vector<std::uint8_t>& lit, int gap) {
    std::vector<Run> runs;
    for (int i = 0; i < std::ssize(lit); ++i) {
        if (lit[i] == 0) continue;
        if (runs.empty() || i > runs.back().end + gap) runs.push_back({i, i});
        runs.back().end = i + 1;
    }
    return runs;
}

/// A part of a picture. A segment that is off may still glow, but is less red than `lit`.
class LitSegments {
  public:
    LitSegments(const Bitmap& picture, Run across, Run down, int lit)
        : picture_(picture), across_(across), down_(down), lit_(lit) {}

    [[nodiscard]] int redness(int x, int y) const {
        const std::uint8_t* const pixel = picture_.at(across_.first + x, down_.first + y);
        return pixel[0] - std::max(pixel[1], pixel[2]);
    }

    /// Which columns, or which rows, have a lit pixel.
    [[nodiscard]] std::vector<std::uint8_t> profile(int axis) const {
        std::vector<std::uint8_t> lit(axis == kAcross ? across_.length() : down_.length());
        for (int y = 0; y < down_.length(); ++y) {
            for (int x = 0; x < across_.length(); ++x)
                lit[axis == kAcross ? x : y] |= static_cast<std::uint8_t>(redness(x, y) > lit_);
        }
        return lit;
    }

    [[nodiscard]] LitSegments part(int axis, Run run) const {
        LitSegments some = *this;
        Run& own = axis == kAcross ? some.across_ : some.down_;
        own = {own.first + run.first, own.first + run.end};
        return some;
    }

    [[nodiscard]] std::optional<int> number() const;

  private:
    /// The most redness along a line that crosses a segment, in shares of the digit.
    [[nodiscard]] int crossing(Run digit, double x0, double y0, double x1, double y1) const {
        int most = 0;
        for (int step = 0; step <= 8; ++step) {
            const double x = digit.first + std::lerp(x0, x1, step / 8.0) * digit.length();
            if (x >= 0 && x < across_.length()) {
                const double y = std::lerp(y0, y1, step / 8.0) * down_.length();
                most = std::max(most, redness(static_cast<int>(x), static_cast<int>(y)));
            }
        }
        return most;
    }

    /// A digit, a minus, a space, or `?`.
    [[nodiscard]] char symbol_in(Run digit) const {
        constexpr std::array<std::string_view, 15> kPatterns{
            "abcdef",  "bc",     "abdeg", "abcdg", "bcfg",  "acdfg", "acdefg", "abc",
            "abcdefg", "abcdfg", "cdefg", "abcf",  "abcfg", "g",     ""};
        constexpr std::string_view kMeanings = "0123456789679- ";
        const std::array levels{
            crossing(digit, 0.5, 0.01, 0.5, 0.12),  crossing(digit, 0.8, 0.28, 0.98, 0.28),
            crossing(digit, 0.8, 0.72, 0.98, 0.72), crossing(digit, 0.5, 0.88, 0.5, 0.99),
            crossing(digit, 0.02, 0.72, 0.2, 0.72), crossing(digit, 0.02, 0.28, 0.2, 0.28),
            crossing(digit, 0.5, 0.44, 0.5, 0.56)};
        // The holes of an 8 are dark in every digit, but not in a red patch.
        if (std::max(crossing(digit, 0.5, 0.29, 0.5, 0.29), crossing(digit, 0.5, 0.71, 0.5, 0.71)) >
            lit_)
            return '?';
        // Segments that are off glow too, and by too low a level they would all seem lit.
        if (*std::max_element(levels.begin(), levels.end()) > lit_ * 7 / 4) return '?';
        std::string pattern;
        for (std::size_t i = 0; i < levels.size(); ++i) {
            if (std::abs(levels[i] - lit_) < lit_ / 12) return '?';
            if (levels[i] > lit_) pattern += static_cast<char>('a' + i);
        }
        const auto* const found = std::find(kPatterns.begin(), kPatterns.end(), pattern);
        return found == kPatterns.end() ? '?' : kMeanings[found - kPatterns.begin()];
    }

    const Bitmap& picture_;
    Run across_;
    Run down_;
    int lit_;
};

/// Digits stand at one pitch, and all but a minus reach the right of their places. Blur can join
/// them, so every pitch is tried, and those that give a number must agree.
std::optional<int> LitSegments::number() const {
    const int height = down_.length();
    std::optional<int> agreed;
    for (int places = 2; places <= 4; ++places) {
        for (const double lack : {0.0, 0.1, 0.7}) {
            // The first digit may lack its left side, and the gap after the last is not there.
            constexpr double kDigitShare = 0.84;
            const double pitch = across_.length() / (places - 1 + kDigitShare * (1 - lack));
            if (pitch < 0.45 * height || pitch > 0.75 * height) continue;
            std::string text;
            for (int place = places - 1; place >= 0; --place) {
                const double end = across_.length() - place * pitch;
                text += symbol_in({static_cast<int>(std::lround(end - kDigitShare * pitch)),
                                   static_cast<int>(std::lround(end))});
            }
            const bool is_negative = text.front() == '-';
            if (text.find_first_not_of("0123456789", is_negative ? 1 : 0) != std::string::npos ||
                (lack > 0.5) != (text.front() == '1'))
                continue;
            if (agreed && *agreed != std::stoi(text)) return std::nullopt;
            agreed = std::stoi(text);
        }
    }
    return agreed;
}

}  // namespace

std::optional<int> read_seven_segment(const Bitmap& picture, const Grid& grid) {
    // The counter of a dark skin, or of a window that is out of focus, is dimmed.
    constexpr std::array kLitLevels{150, 100, 65};
    constexpr int kLeastHeight = 10;
    const auto& [across, down] = grid;
    const auto pixel = [](double place, int length) {
        return static_cast<int>(std::clamp<double>(place, 0, length));
    };
    const Run columns{pixel(across.line(-1.5), picture.width()),
                      pixel(across.line(across.count / 2.0), picture.width())};
    const Run rows{pixel(down.line(-8), picture.height()), pixel(down.start - 1, picture.height())};
    for (const int lit : kLitLevels) {
        const LitSegments above(picture, columns, rows, lit);
        std::vector<Run> bands = runs_of(above.profile(kDown), static_cast<int>(down.cell / 6) + 1);
        std::reverse(bands.begin(), bands.end());  // The nearest to the board comes first.
        for (const Run& band : bands) {
            if (band.length() < kLeastHeight) continue;
            const LitSegments line = above.part(kDown, band);
            const std::vector<Run> words = runs_of(line.profile(kAcross), band.length() * 6 / 10);
            if (const std::optional number = line.part(kAcross, words.front()).number())
                return number;
        }
    }
    return std::nullopt;
}

}  // namespace sweepkit::screenshot
