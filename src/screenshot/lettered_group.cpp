#include "screenshot/lettered_group.h"

#include <algorithm>
#include <cmath>

namespace sweepkit::screenshot {

float LetteredGroup::chance_of_look(char some) const {
    const float blank = look->chance_of('_');
    if (some == '?') return blank + look->chance_of('Q');
    return look->chance_of(some) + (is_blank(some) ? blank : 0);
}

float LetteredGroup::cost_of(char some) const {
    const float tile = logistic(is_hint(some) ? -covered : covered);
    const float blank = is_blank(some) ? look->chance_of('_') : 0;
    const float symbol = std::max(chance_of_look(some) - blank, 0.0F);
    // A mine lies on either kind of tile. Under any other symbol, the tile counts for half.
    const float chance = blank * tile + symbol * (some == '*' || some == 'X' ? 1 : std::sqrt(tile));
    // The network has seen all hints about as often, but games have not.
    const float rarity = is_hint(some) && some > '5' ? 0.7F * static_cast<float>(some - '5') : 0;
    return rarity - std::log(std::max(chance, 1e-9F));
}

Trust LetteredGroup::trust_in_look() const {
    // A letter that looks this unlikely is not taken on the word of the rules.
    constexpr float kUnlikelyLook = 3;
    const float chance = chance_of_look(letter);
    if (-std::log(chance) > kUnlikelyLook) return Trust::kNone;
    // A zero claims that all its neighbours are safe, and only its tile can vouch for that.
    if (letter == '0' && covered > kPlainlyOpen && !prints_zeros) return Trust::kLikely;
    // Only the rules say that the cells are covered, and they do not know of the page round a
    // board.
    if (letter == '?' && covered < -2 && !prints_zeros) return Trust::kLikely;
    return chance_of_other(*look, prints_zeros) > 0.1F * chance ? Trust::kLikely : Trust::kSure;
}

bool LetteredGroup::is_surely_covered(std::string_view rivals, Trust trust) const {
    return (letter == '?' || (letter == 'F' && trust == Trust::kLikely)) && covered > 2 &&
           rivals.find_first_of("012345678") == std::string_view::npos;
}

float chance_of_other(const SymbolGroup& look, bool prints_zeros) {
    return look.chance_of('a') + look.chance_of('9') + look.chance_of('/') +
           (prints_zeros ? 0 : look.chance_of('0'));
}

bool prints_zeros(const FoundBoard& board, const std::vector<SymbolGroup>& looks,
                  const CellMap<Trust>& sight) {
    int zeros = 0;
    int open = 0;
    int covered = 0;
    for (const SymbolGroup& look : looks) {
        for (const int member : look.members) {
            if (sight.values()[member] != Trust::kSure) continue;
            const float tile =
                look.chance_of('_') > 0.5F ? board.scores.values()[member].covered : 0;
            zeros += static_cast<int>(look.chance_of('0') > 0.8F);
            open += static_cast<int>(tile < -3);
            covered += static_cast<int>(tile > 3);
        }
    }
    return zeros > 2 * std::min(open, covered);
}

}  // namespace sweepkit::screenshot
