#include "screenshot/counter_text.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "screenshot/ink.h"
#include "screenshot/resample.h"
#include "screenshot/symbols.h"
#include "support/lists.h"

namespace sweepkit::screenshot {
namespace {

constexpr int kLowestDigit = 7;

/// Patches that follow each other closely on one line.
struct Writing {
    std::vector<InkPatch> patches;
    InkPatch tallest;
    std::string text{};

    [[nodiscard]] int left() const { return patches.front().left; }
    [[nodiscard]] int right() const { return patches.back().right; }
};

bool share_a_line(const InkPatch& one, const InkPatch& other) {
    const int overlap = std::min(one.bottom, other.bottom) - std::max(one.top, other.top);
    return 2 * overlap > std::min(one.height(), other.height());
}

/// Only those that may be a number or an icon. A time's colon, or small letters, rule one out.
std::vector<Writing> writings_of(const std::vector<InkPatch>& patches) {
    constexpr std::size_t kMostPatches = 4096;  // More is a photograph.
    std::vector<Writing> writings;
    for (const InkPatch& patch :
         patches.size() <= kMostPatches ? patches : std::vector<InkPatch>()) {
        const auto before =
            std::find_if(writings.rbegin(), writings.rend(), [&](const Writing& writing) {
                const int low = std::min(writing.tallest.height(), patch.height());
                const int high = std::max(writing.tallest.height(), patch.height());
                // An icon stands apart from the digits that it is far taller than, but a colon's
                // dot belongs to them.
                if (low >= kLowestDigit && 2 * low <= high) return false;
                const int reach = 2 * low > high ? low : high;
                return 2 * (patch.left - writing.right()) <= reach &&
                       share_a_line(writing.tallest, patch);
            });
        if (before == writings.rend()) {
            writings.push_back({{patch}, patch});
        } else if (patch.right > before->right() || patch.height() < kLowestDigit) {
            before->patches.push_back(patch);
            before->patches.back().right = std::max(patch.right, before->patches.rbegin()[1].right);
            if (patch.height() > before->tallest.height()) before->tallest = patch;
        }
    }
    std::erase_if(writings, [](const Writing& writing) {
        return writing.patches.size() > 7 ||
               lists::any_of(writing.patches, [&](const InkPatch& patch) {
                   return patch.height() < kLowestDigit ||
                          3 * patch.height() < 2 * writing.tallest.height() ||
                          2 * patch.width() > 3 * patch.height();
               });
    });
    return writings;
}

/// The patch alone on its paper, as large as a digit in a cell.
Bitmap square_of(const Bitmap& picture, const InkPatch& patch) {
    const int side = std::max(patch.height() * 5 / 3, patch.width() + 4);
    Bitmap square(side, side);
    const int left = (patch.left + patch.right - side) / 2;
    const int top = (patch.top + patch.bottom - side) / 2;
    for (int y = top; y < top + side; ++y) {
        for (int x = left; x < left + side; ++x) {
            const bool is_own =
                x >= patch.left && x < patch.right && y >= patch.top && y < patch.bottom;
            std::copy_n(is_own ? picture.at(x, y) : patch.paper.data(), Bitmap::kChannels,
                        square.at(x - left, y - top));
        }
    }
    return resample(square, {0, 0, 1.0 * side, 1.0 * side}, kSymbolSide, kSymbolSide);
}

/// A symbol a patch, with `?` for one that is not sure.
std::string symbols_of(const Bitmap& picture, const std::vector<InkPatch>& patches) {
    Bitmap squares(kSymbolSide, kSymbolSide * std::ssize(patches));
    for (int i = 0; i < std::ssize(patches); ++i) {
        const Bitmap square = square_of(picture, patches[i]);
        std::copy(square.at(0, 0), square.at(0, kSymbolSide), squares.at(0, i * kSymbolSide));
    }
    std::string text(patches.size(), '?');
    for (const SymbolGroup& group : read_symbols(squares)) {
        const auto* const best = std::max_element(group.chances.begin(), group.chances.end());
        for (const int member : group.members)
            text[member] = *best > 0.9F ? kSymbols[best - group.chances.begin()] : '?';
    }
    return text;
}

/// A wide patch that is no symbol may be two that touch.
std::string text_of(const Bitmap& picture, const std::vector<InkPatch>& patches) {
    const std::string symbols = symbols_of(picture, patches);
    std::string text;
    for (std::size_t i = 0; i < patches.size(); ++i) {
        const bool may_be_two = (symbols[i] == '?' || symbols[i] == 'a') &&
                                5 * patches[i].width() > 4 * patches[i].height();
        text += may_be_two ? symbols_of(picture, cut_in_two(picture, patches[i]))
                           : symbols.substr(i, 1);
    }
    return text;
}

/// Below 0 for anything else. A clock has leading zeros, and a count has none.
int number_in(const std::string& text) {
    const bool is_number = !text.empty() && text.size() <= 4 &&
                           (text[0] != '0' || text.size() == 1) &&
                           text.find_first_not_of("0123456789") == std::string::npos;
    return is_number ? std::stoi(text) : -1;
}

bool has_icon(const Writing& number, const std::vector<Writing>& writings, const char* icon) {
    const int height = number.tallest.height();
    return lists::any_of(writings, [&](const Writing& other) {
        const int gap = std::max(other.left() - number.right(), number.left() - other.right());
        return other.text == icon && other.tallest.height() >= height && gap < 3 * height &&
               share_a_line(other.tallest, number.tallest);
    });
}

/// Joins a slash that has spaces round it to the numbers on each side.
void join_fractions(std::vector<Writing>& writings) {
    for (Writing& slash : writings) {
        if (slash.text != "/") continue;
        const int height = slash.tallest.height();
        for (const Writing& other : writings) {
            if (number_in(other.text) < 0 || !share_a_line(other.tallest, slash.tallest)) continue;
            if (std::abs(slash.left() - other.right()) <= height) slash.text.insert(0, other.text);
            if (std::abs(other.left() - slash.right()) <= height) slash.text += other.text;
        }
    }
}

std::vector<WrittenCount> counts_meant(const std::vector<Writing>& writings, int flags) {
    std::vector<WrittenCount> counts;
    for (const Writing& writing : writings) {
        const std::size_t slash = writing.text.find('/');
        if (slash == std::string::npos) continue;
        const int part = number_in(writing.text.substr(0, slash));
        const int all = number_in(writing.text.substr(slash + 1));
        if (part >= 0 && (part == flags || part + flags == all))
            counts.push_back({all, CountForm::kFraction});
    }
    // A clock can pass for a mine, but not for a flag.
    for (const char* const icon : {"F", "*"}) {
        if (!counts.empty()) break;
        for (const Writing& writing : writings) {
            // Some games count the flags, and not what is left.
            const int left = number_in(writing.text);
            if (left >= 0 && left != flags && has_icon(writing, writings, icon))
                counts.push_back(
                    {left + flags, *icon == 'F' ? CountForm::kBesideFlag : CountForm::kBesideMine});
        }
    }
    return counts;
}

}  // namespace

std::vector<WrittenCount> written_mine_counts(const Bitmap& picture, const Grid& grid, int flags) {
    constexpr double kReach = 7;  // Cells.
    constexpr std::size_t kMostWritings = 24;
    const auto& [across, down] = grid;
    const double left = std::floor(std::max(across.line(-kReach), 0.0));
    const double top = std::floor(std::max(down.line(-kReach), 0.0));
    const double shrink = std::max(1.0, std::floor(down.cell / 45));
    const int width = static_cast<int>(
        (std::min<double>(across.line(across.count + kReach), picture.width()) - left) / shrink);
    const int height = static_cast<int>(
        (std::min<double>(down.line(down.count + kReach / 2), picture.height()) - top) / shrink);
    if (std::min(width, height) < kLowestDigit) return {};
    const Bitmap around =
        shrink == 1
            ? part_of(picture, static_cast<int>(left), static_cast<int>(top), width, height)
            : resample(picture, {left, top, width * shrink, height * shrink}, width, height);
    const PixelBox board{(across.start - left) / shrink, (down.start - top) / shrink,
                         box_of(grid).width / shrink, box_of(grid).height / shrink};

    std::vector<Writing> writings = writings_of(find_ink(around, board));
    const auto distance = [&](const Writing& writing) {
        return std::max({board.x - writing.right(), writing.left() - board.x - board.width,
                         board.y - writing.tallest.bottom,
                         writing.tallest.top - board.y - board.height});
    };
    std::erase_if(writings, [&](const Writing& writing) { return distance(writing) < 0; });
    lists::stable_sort(
        writings, [&](const Writing& a, const Writing& b) { return distance(a) < distance(b); });
    if (writings.size() > kMostWritings)
        writings.erase(writings.begin() + kMostWritings, writings.end());
    for (Writing& writing : writings) writing.text = text_of(around, writing.patches);
    join_fractions(writings);
    return counts_meant(writings, flags);
}

}  // namespace sweepkit::screenshot
