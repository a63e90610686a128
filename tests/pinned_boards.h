// A seed gives the same boards in every release. Never change these: mend the generator instead.
#pragma once

#include <cstdint>
#include <vector>

#include "sweepkit/generate.h"

namespace sweepkit::test {

struct PinnedBoard {
    Request request;
    std::int64_t index;
    const char* link;
};

inline std::vector<PinnedBoard> pinned_boards() {
    return {
        {{{16, 30, 99}, 0},
         0,
         "b=3&m=g28020081gh0201800ca8405pag01s3060p8000903g9204820888e28h010480044hgjh200s"
         "3h01150090i1k50a0b8000"},
        {{{16, 16, 40}, 1, Start{{0, 0}}},
         1,
         "b=2&m=0e000040068r010026060402020o02p90g880006020109820040"},
        {{{9, 9, 10}, UINT64_MAX, Start{{4, 4}, StartRule::kOpening}},
         1LL << 40,
         "b=1&m=0100o000604104840"},
        {{{8, 8, 10}, 42, {}, {5, 6}}, 3, "b=88&m=0k08g40g22480"},
        {{{3, 70, 170}, 7}, 0, "b=7003&m=vufjprvfsvt97mvudvvvuvvnlvvudtslfrqfvuvvtv"},
        {{{40, 2, 3}, 8}, 9, "b=0240&m=00000000c2000000"},
        {{{10, 10, 50}, 9}, 0, "b=1010&m=aimohnkpulb5ngdh3a56"},
    };
}

}  // namespace sweepkit::test
