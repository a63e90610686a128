#include "report/reviews.h"

#include <numeric>

namespace sweepkit {

void ReviewTotals::add(const Data& record) {
    for (std::size_t i = 0; i < games_.size(); ++i)
        games_[i] += record["verdict"] == name_of(static_cast<GameVerdict>(i)) ? 1 : 0;
}

Data::List ReviewTotals::records() const {
    constexpr auto kFirstLoss = static_cast<std::size_t>(GameVerdict::kKnownMine);
    const auto share = [&](std::size_t verdict, std::size_t first) {
        const auto all = std::accumulate(games_.begin() + first, games_.end(), 0.0);
        return verdict >= first && all > 0 ? Data(static_cast<double>(games_[verdict]) / all)
                                           : Data();
    };
    Data::List list;
    for (std::size_t i = 0; i < games_.size(); ++i) {
        list.emplace_back(Data::Object{{"verdict", name_of(static_cast<GameVerdict>(i))},
                                       {"games", games_[i]},
                                       {"share_of_games", share(i, 0)},
                                       {"share_of_losses", share(i, kFirstLoss)}});
    }
    return list;
}

}  // namespace sweepkit
