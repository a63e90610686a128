// What an archive says of one of its files.
#pragma once

#include <cstdint>
#include <string>

namespace sweepkit {

/// An entry in the directory of a zip archive.
struct ArchiveEntry {
    std::string name;  ///< The name's bytes, or those of its Unicode Path field.
    bool is_stated_utf8 = false;
    bool is_from_unix = false;  ///< macOS counts as Unix.
    std::uint64_t size = 0;
};

}  // namespace sweepkit
