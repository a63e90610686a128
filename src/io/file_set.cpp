#include "io/file_set.h"

#include <cerrno>
#include <deque>
#include <filesystem>

#if SWEEPKIT_ZIP
#include <minizip/zip.h>
#endif

#include "support/message.h"
#include "sweepkit/io/output_file.h"

namespace sweepkit {

void write_folder(const std::string& path, std::span<const NamedFile> files) {
    const std::filesystem::path folder(path);
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    if (failure) throw WriteError(path, failure.value());
    std::deque<OutputFile> drafts;
    for (const NamedFile& file : files)
        drafts.emplace_back((folder / file.name).string()).write(file.content);
    for (OutputFile& draft : drafts) draft.commit();
}

bool file_exists(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

#if SWEEPKIT_ZIP

void write_zip(const std::string& path, std::span<const NamedFile> files) {
    OutputFile output(path);
    if (output.draft().empty()) throw WriteError(path, ESPIPE);
    errno = 0;
    void* const archive = zipOpen(output.draft().c_str(), APPEND_STATUS_CREATE);
    if (archive == nullptr) throw WriteError(path, errno);

    zip_fileinfo facts{};
    facts.tmz_date.tm_year = 1980;  // The earliest that the format has.
    facts.tmz_date.tm_mday = 1;
    bool sound = true;
    for (const auto& [name, content] : files) {
        const auto size = static_cast<unsigned>(content.size());
        sound = sound &&
                zipOpenNewFileInZip(archive, name.c_str(), &facts, nullptr, 0, nullptr, 0, nullptr,
                                    Z_DEFLATED, Z_DEFAULT_COMPRESSION) == ZIP_OK &&
                zipWriteInFileInZip(archive, content.data(), size) == ZIP_OK &&
                zipCloseFileInZip(archive) == ZIP_OK;
    }
    if (zipClose(archive, nullptr) != ZIP_OK || !sound) throw WriteError(path, errno);
    output.commit();
}

#else

void write_zip(const std::string& /*path*/, std::span<const NamedFile> /*files*/) {
    throw Error(message("built-without", "minizip"));
}

#endif

}  // namespace sweepkit
