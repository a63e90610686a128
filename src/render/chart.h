// The frame of a chart: its title, axes, ticks and grid.
#pragma once

#include <string>
#include <vector>

#include "render/drawing.h"

namespace sweepkit {

struct Tick {
    double value;
    std::string text;
};

struct Axis {
    double least = 0;
    double most = 1;
    std::string name{};
    double least_step = 0;      ///< 1 where only whole numbers make sense.
    std::vector<Tick> ticks{};  ///< With none, they are at round numbers.
};

class Chart {
  public:
    /// `box` is the plotted area. The ticks and names lie round it.
    Chart(Rectangle box, Axis across, Axis up)
        : box_(box), across_(std::move(across)), up_(std::move(up)) {}

    [[nodiscard]] Point at(double x, double y) const;
    void draw_frame(Drawing& drawing) const;

  private:
    Rectangle box_;
    Axis across_;
    Axis up_;
};

/// The least of 1, 2 or 5 times a power of ten that is at least `size`, which is above 0.
double round_step(double size);

}  // namespace sweepkit
