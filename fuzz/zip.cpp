// The reader of zip archives. Each file that it lists must unpack, or be refused with an Error.
#include <cstddef>
#include <cstdint>

#include "formats/archives.h"
#include "sweepkit/formats/boards.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sweepkit;
    const Input archive = Input::bytes({reinterpret_cast<const char*>(data), size}, "fuzzed.zip");
    if (!is_archive(archive)) return -1;
    std::vector<Input> files;
    try {
        files = inputs_in_archive(archive, "");
    } catch (const Error&) {
        return 0;
    }
    for (const Input& file : files) {
        try {
            for_each_bbbv(file, [](std::int64_t /*bbbv*/) {}, 1);
        } catch (const Error&) {
            continue;
        }
    }
    return 0;
}
