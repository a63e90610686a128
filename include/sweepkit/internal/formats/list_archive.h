// The names of the files in an archive.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "sweepkit/internal/io/archive_entry.h"
#include "sweepkit/support/message.h"

namespace sweepkit {

struct ArchiveListing {
    /// For each entry, as find_inputs() would call it. Empty for a folder or a hidden file.
    std::vector<std::string> names;
    std::vector<Message> notes;  ///< The notes tell of hidden files, and of an assumed encoding.
};

/// The page unpacks archives itself, and gets the names from this.
[[nodiscard]] ArchiveListing list_archive(const std::string& archive,
                                          std::span<const ArchiveEntry> entries,
                                          const std::string& name_encoding = {});

}  // namespace sweepkit
