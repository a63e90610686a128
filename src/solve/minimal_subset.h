// Finds, among many hints that show something, a few that still do, and of which none can be left
// out.
#pragma once

#include <cstddef>
#include <vector>

namespace sweepkit {

/// Moves items from `suspects` to `needed` until `holds(needed)`, and then drops the rest. What
/// holds of a list must hold of a longer one, and of the two lists together. That stays so if
/// `holds` throws. Earlier suspects are preferred.
template <class Holds>
void find_minimal_subset(std::vector<int>& suspects, std::vector<int>& needed, Holds holds) {
    const auto holds_with = [&](std::size_t count) {
        std::vector<int> items = needed;
        items.insert(items.end(), suspects.begin(),
                     suspects.begin() + static_cast<std::ptrdiff_t>(count));
        return holds(items);
    };
    // The last item of the shortest list that holds is one that is needed.
    while (!holds_with(0)) {
        for (std::size_t too_few = 0; too_few + 1 < suspects.size();) {
            const std::size_t count = (too_few + suspects.size()) / 2;
            if (holds_with(count)) {
                suspects.resize(count);
            } else {
                too_few = count;
            }
        }
        needed.push_back(suspects.back());
        suspects.pop_back();
    }
    suspects.clear();
}

}  // namespace sweepkit
