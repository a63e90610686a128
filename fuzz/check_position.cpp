#include "check_position.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "check_input.h"
#include "solve/reference.h"
#include "sweepkit/show.h"

namespace sweepkit::fuzz {

void check_position(std::string_view bytes) {
    const bool trust_flags = bytes.size() % 2 == 0;
    Position position;
    try {
        position =
            read_position(Input::bytes(std::string(bytes), "in"), {.mines = bytes.size() % 7});
    } catch (const Error& error) {
        require(error.place().source == "in", "an error names its input");
        return;
    }
    std::optional<Solution> solution;
    try {
        solution = solve(position, {trust_flags, {.memory_limit = 1 << 22}});
        require(!to_terminal(*solution).empty(), "a solution can be shown");
    } catch (const TooHard&) {
        return;
    } catch (const Error& error) {
        require(error.cause().starts_with("the position is impossible"), error.what());
    }

    const auto cells = position.cells().values();
    if (std::ranges::count_if(cells, [](int cell) { return cell < 0; }) > 14) return;
    const reference::Layouts layouts = reference::layouts_of(position, trust_flags);
    require(solution.has_value() == (layouts.count > 0), "it is solved if it is possible");
    for (std::size_t i = 0; solution && i < cells.size(); ++i) {
        const double chance =
            static_cast<double>(layouts.with_mine.values()[i]) / static_cast<double>(layouts.count);
        require(std::abs(solution->probabilities.values()[i].value_or(0) - chance) < 1e-12,
                "its probabilities are right");
    }
}

}  // namespace sweepkit::fuzz
