// Reading the files of a zip archive into memory.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sweepkit/io/input.h"

namespace sweepkit {

struct ZipEntry {
    std::string name;  ///< As the archive has it, in any encoding.
    std::uint64_t size;
    std::uint64_t directory_offset;
    std::uint64_t number;
};

/// Whether it can be read out of order, and begins as an archive does.
bool is_zip(const Input& input);

/// Throws Error for a damaged archive, or at once for more than `most` entries.
std::vector<ZipEntry> list_zip(const Input& archive, std::uint64_t most);

/// Any thread may call it. It never gives more than the entry's size, and throws Error about
/// `source` if that or the CRC is wrong.
std::string unpack(const Input& archive, const ZipEntry& entry, const std::string& source);

}  // namespace sweepkit
