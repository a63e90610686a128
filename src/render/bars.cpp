#include "render/bars.h"

#include <algorithm>
#include <cmath>

#include "render/chart.h"
#include "support/message.h"

namespace sweepkit {

Bars::Bars(const Histogram& histogram, int most) {
    const std::int64_t least = *histogram.min();
    if (least < 0 || *histogram.max() > kMaxBoardCells) {
        throw Error(message(Code::kHistogramValue));
    }
    const auto values = static_cast<double>(*histogram.max() - least + 1);
    width = std::llround(round_step(std::max(values / most, 1.0)));
    first = least - least % width;
    boards.resize((*histogram.max() - first) / width + 1);
    for (const auto& [value, count] : histogram.boards()) {
        tallest = std::max(tallest, boards[(value - first) / width] += count);
    }
}

}  // namespace sweepkit
