#include "io/file_set.h"

#include <cerrno>
#include <deque>

#if SWEEPKIT_ZIP
#include <minizip/zip.h>
#endif

#include "io/files.h"
#include "support/message.h"
#include "sweepkit/io/output_file.h"

namespace sweepkit {

void write_folder(const std::string& path, std::span<const NamedFile> contents) {
    if (!os::make_folder(path)) throw WriteError(path, errno);
    std::deque<OutputFile> drafts;
    for (const NamedFile& file : contents)
        drafts.emplace_back(os::join(path, file.name)).write(file.content);
    for (OutputFile& draft : drafts) draft.commit();
}

#if SWEEPKIT_ZIP

namespace {

/// minizip writes here, as it goes back to mend headers, and cannot open every name on Windows.
struct ZipBytes {
    std::string bytes;
    std::size_t offset = 0;

    zlib_filefunc_def calls() {
        zlib_filefunc_def calls{};
        calls.opaque = this;
        calls.zopen_file = [](void* self, const char*, int) { return self; };
        calls.zwrite_file = [](void* self, void*, const void* data, uLong size) -> uLong {
            return static_cast<ZipBytes*>(self)->write({static_cast<const char*>(data), size});
        };
        calls.ztell_file = [](void* self, void*) {
            return static_cast<long>(static_cast<ZipBytes*>(self)->offset);
        };
        calls.zseek_file = [](void* self, void*, uLong to, int origin) {
            static_cast<ZipBytes*>(self)->offset = to;
            return origin == ZLIB_FILEFUNC_SEEK_SET ? 0L : -1L;
        };
        calls.zclose_file = calls.zerror_file = [](void*, void*) { return 0; };
        return calls;
    }

    /// No exception may pass through minizip.
    std::size_t write(std::string_view part) noexcept {
        try {
            bytes.replace(offset, part.size(), part);
        } catch (const std::exception&) {
            return 0;
        }
        offset += part.size();
        return part.size();
    }
};

}  // namespace

void write_zip(const std::string& path, std::span<const NamedFile> contents) {
    OutputFile output(path);
    ZipBytes zip;
    zlib_filefunc_def calls = zip.calls();
    void* const archive = zipOpen2("", APPEND_STATUS_CREATE, nullptr, &calls);
    if (archive == nullptr) throw std::bad_alloc();

    zip_fileinfo facts{};
    facts.tmz_date.tm_year = 1980;  // The earliest that the format has.
    facts.tmz_date.tm_mday = 1;
    bool sound = true;
    for (const auto& [name, content] : contents) {
        const auto size = static_cast<unsigned>(content.size());
        sound = sound &&
                zipOpenNewFileInZip(archive, name.c_str(), &facts, nullptr, 0, nullptr, 0, nullptr,
                                    Z_DEFLATED, Z_DEFAULT_COMPRESSION) == ZIP_OK &&
                zipWriteInFileInZip(archive, content.data(), size) == ZIP_OK &&
                zipCloseFileInZip(archive) == ZIP_OK;
    }
    if (zipClose(archive, nullptr) != ZIP_OK || !sound) throw std::bad_alloc();
    output.write(zip.bytes);
    output.commit();
}

#else

void write_zip(const std::string& /*path*/, std::span<const NamedFile> /*contents*/) {
    throw Error(message("built-without", "minizip"));
}

#endif

}  // namespace sweepkit
