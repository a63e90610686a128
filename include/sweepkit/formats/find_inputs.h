// From a path or a link to its inputs.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "sweepkit/io/archive_entry.h"
#include "sweepkit/io/input.h"

namespace sweepkit {

/// The inputs that a command-line argument stands for: `-` for standard input, a board link, a
/// file, or the files in and below a folder, in sorted order and less those whose names begin with
/// a dot. Whatever cannot be read becomes an input that throws when it is read. `name_encoding` is
/// that of the names in an archive that does not state it.
[[nodiscard]] std::vector<Input> find_inputs(const std::string& argument,
                                             const std::string& name_encoding = {});

struct ArchiveListing {
    /// For each entry, as find_inputs() would call it. Empty for a folder or a hidden file.
    std::vector<std::string> names;
    std::vector<Message> notes;  ///< Of the hidden files, and of an encoding that is assumed.
};

/// For a program that unpacks archives itself.
[[nodiscard]] ArchiveListing list_archive(const std::string& archive,
                                          std::span<const ArchiveEntry> entries,
                                          const std::string& name_encoding = {});

}  // namespace sweepkit
