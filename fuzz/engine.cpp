// Any list of events, through the game engine and the writers of replays.
#include <cstddef>
#include <cstdint>

#include "check_game.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sweepkit::fuzz;
    check_replay(replay_of_bytes({reinterpret_cast<const char*>(data), size}));
    return 0;
}
