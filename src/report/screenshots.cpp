// What was read from a screenshot, as data.
#include <cmath>

#include "report/results.h"

namespace sweepkit {

Data data_of(const Screenshot& screenshot, const SpellOption& spell) {
    const Position& position = screenshot.position;
    Data::List box;
    for (const double pixels :
         {screenshot.board.x, screenshot.board.y, screenshot.board.width, screenshot.board.height})
        box.emplace_back(std::round(10 * pixels) / 10);
    Data::List warnings;
    for (const Message& warning : warnings_of(screenshot)) {
        warnings.emplace_back(Data::Object{
            {"text", text_of(warning, spell)}, {"code", warning.code}, {"values", warning.values}});
    }
    const std::vector<std::string_view> cut = position.doubts().cut_edges();
    Data::List edges(cut.begin(), cut.end());
    constexpr std::array kSources{"", "counter", "writing", "level"};
    const auto source = static_cast<std::size_t>(screenshot.mines_from);
    return Data::Object{{"rows", position.rows()},
                        {"cols", position.cols()},
                        {"mines", position.mine_count()},
                        {"mines_from", source == 0 ? Data() : Data(kSources.at(source))},
                        {"mines_assumed", position.doubts().count},
                        {"cut_edges", std::move(edges)},
                        {"position", Data::List(screenshot.rows.begin(), screenshot.rows.end())},
                        {"doubtful", data_of(screenshot.doubtful)},
                        {"box", std::move(box)},
                        {"warnings", std::move(warnings)}};
}

}  // namespace sweepkit
