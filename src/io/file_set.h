// Writing several files as one: into a folder, or as a zip archive.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace sweepkit {

struct NamedFile {
    std::string name;
    std::string_view content;
};

/// Makes the folder if need be. No file is replaced until all of them are whole.
void write_folder(const std::string& path, std::span<const NamedFile> contents);

/// The same files always give the same archive. Throws Error in a build without libzip.
void write_zip(const std::string& path, std::span<const NamedFile> contents);

}  // namespace sweepkit
