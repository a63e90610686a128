#include "solve/survey.h"

namespace sweepkit {

Survey::Survey(const Position& position, bool trust_flags)
    : sites(position.rows(), position.cols()),
      knowledge(sites),
      regions(sites.count()),
      mines_(position.mines()),
      status_(sites.count()),
      numbers_(sites.count()) {
    const Knowledge::Status flagged = trust_flags ? Knowledge::kMine : Knowledge::kUnknown;
    const std::int8_t* cell = position.cells().values().data();
    sites.for_each([&](int site) {
        const Knowledge::Status closed =
            *cell == Position::kFlagged ? flagged : Knowledge::kUnknown;
        status_[site] = *cell >= 0 ? Knowledge::kSafe : closed;
        numbers_[site] = static_cast<std::uint8_t>(*cell++);
    });
    knowledge.reset(mines_, status_);
    hints.resize(position.cells().values().size() + 1);
    std::size_t count = 0;
    sites.for_each([&](int site) {
        hints[count] = site;
        const bool tells = (numbers_[site] | knowledge.closed_near(site)) != 0;
        count += static_cast<std::size_t>(tells && status_[site] == Knowledge::kSafe);
    });
    hints.resize(count);
}

bool Survey::heed(std::span<const int> some_hints, Budget& budget) {
    knowledge.reset(mines_, status_);
    for (const int site : some_hints) knowledge.open(site, numbers_[site]);
    knowledge.use_single_hints();
    return regions.build(knowledge.clues(), budget);
}

}  // namespace sweepkit
