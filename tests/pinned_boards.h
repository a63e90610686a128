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
        {{.size = {16, 30, 99}, .seed = 10, .no_guess = true},
         2,
         "b=3&m="
         "20ig470802o4q01020gos0o082602pgg5pg8a0c2a2ca040594000gdc80g00h0h892ki080803005444000g1kk0"
         "0020804"},
        {{.size = {16, 30, 170}, .seed = 11, .no_guess = true, .method = Method::kRepair},
         0,
         "b=3&m="
         "h2c6c1po1ga14m0jo30074ua4061iko301g4590vafff832bq4a22s0ki001gg2aoh16k8o9h4s482pu618fm2g4j"
         "7u0h46n"},
        {{.size = {9, 9, 60},
          .seed = 12,
          .start = Start{{0, 0}},
          .no_guess = true,
          .method = Method::kRepair},
         0,
         "b=1&m=3ufsfpvjv4vju7vvg"},
        {{.size = {16, 16, 40}, .seed = 13, .efficiency = {160}},
         0,
         "b=2&m=4400121a0a808k26080c011gi0000g008000g2018180022ag90g"},
        {{.size = {16, 30, 99}, .seed = 14, .no_guess = true, .difficulty = Difficulty::kHard},
         0,
         "b=3&m=g0000i4i0hpg904g0ie14q10c0040832828112630gi300803104h01g810o1i082g20020gi02i018c022"
         "10m504o80s0d4"},
        {{.size = {9, 9, 25},
          .seed = 15,
          .no_guess = true,
          .method = Method::kRepair,
          .difficulty = Difficulty::kEasy},
         0,
         "b=1&m=7i1e0o0s1o9123820"},
        {{.size = {9, 9, 25},
          .seed = 16,
          .no_guess = true,
          .method = Method::kRepair,
          .difficulty = Difficulty::kHard},
         0,
         "b=1&m=5ecs9q002g090d1i0"},
        {{.size = {16, 30, 99}, .seed = 17, .bbbv = {60, 60}, .method = Method::kWalk},
         0,
         "b=3&m="
         "sg800c108205g8q006gp0g0j0808d2g020s1g0j2k00073s1402m1h40250gh0031110820210800000b100q0210"
         "0g3261s"},
        {{.size = {9, 9, 10},
          .seed = 18,
          .start = Start{{0, 0}},
          .bbbv = {45},
          .method = Method::kWalk},
         3,
         "b=1&m=0g480084200200gk0"},
        {{.size = {9, 9, 10}, .seed = 19, .efficiency = {200}, .method = Method::kWalk},
         0,
         "b=1&m=g00062a0020s00000"},
        {{.size = {9, 9, 10},
          .seed = 20,
          .bbbv = {2, 2},
          .no_guess = true,
          .method = Method::kWalk},
         0,
         "b=1&m=0e01g4080000g1020"},
    };
}

}  // namespace sweepkit::test
