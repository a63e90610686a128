// Reading the files of a zip archive into memory.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "sweepkit/internal/io/archive_entry.h"
#include "sweepkit/io/input.h"

namespace sweepkit {

/// Whether it can be read out of order, and begins as an archive does.
bool is_zip(const Input& input);

/// An archive holds no file open between calls, as a folder may have thousands of archives.
class ZipArchive {
  public:
    /// Throws Error for a damaged archive.
    explicit ZipArchive(Input input);
    ZipArchive(const ZipArchive&) = delete;
    ZipArchive& operator=(const ZipArchive&) = delete;
    ~ZipArchive();

    [[nodiscard]] const std::string& name() const { return input_.name(); }
    [[nodiscard]] std::uint64_t entry_count() const;
    [[nodiscard]] std::vector<ArchiveEntry> entries() const;

    /// Any thread may call it. It never gives more than the entry's size, and throws Error about
    /// `source` if that or the CRC is wrong.
    [[nodiscard]] std::string unpack(std::uint64_t index, const std::string& source) const;

  private:
    class Handle;
    Input input_;
    std::unique_ptr<Handle> handle_;
};

}  // namespace sweepkit
