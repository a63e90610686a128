// A player's times and 3BV/s by date.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/picture.h"
#include "sweepkit/replay/replay.h"

namespace sweepkit {

struct LevelProgress {
    struct Win {
        DateTime date;
        double time_s;
        std::optional<double> bbbv_per_s;
        bool no_flag;
    };

    std::string name;
    std::vector<Win> wins;  ///< By date, and at least one.
};

/// Two charts side by side for each of the levels with the most wins.
Picture progress_plot(std::vector<LevelProgress> levels, const std::string& title);

}  // namespace sweepkit
