#include "io/file_set.h"

#include <cerrno>
#include <deque>
#include <memory>

#include "io/files.h"
#include "io/libzip.h"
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

void write_zip(const std::string& path, std::span<const NamedFile> contents) {
    OutputFile output(path);
    const Libzip& zip = libzip();
    const auto check = [](bool is_sound) {
        if (!is_sound) throw std::bad_alloc();  // All is in memory.
    };
    const std::unique_ptr<zip_source_t, decltype(zip.zip_source_free)> bytes(
        zip.zip_source_buffer_create(nullptr, 0, 0, nullptr), zip.zip_source_free);
    std::unique_ptr<zip_t, decltype(zip.zip_discard)> archive(
        zip.zip_open_from_source(bytes.get(), ZIP_TRUNCATE, nullptr), zip.zip_discard);
    check(archive != nullptr);
    zip.zip_source_keep(bytes.get());
    for (const auto& [name, content] : contents) {
        zip_source_t* const file =
            zip.zip_source_buffer_create(content.data(), content.size(), 0, nullptr);
        const zip_int64_t index = zip.zip_file_add(archive.get(), name.c_str(), file, 0);
        // The earliest date that the format has, so that a seed gives the same bytes.
        constexpr zip_uint16_t kFirstOfJanuary1980 = 1 << 5 | 1;
        check(index >= 0 &&
              zip.zip_file_set_dostime(archive.get(), index, 0, kFirstOfJanuary1980, 0) == 0);
    }
    check(zip.zip_close(archive.get()) == 0);
    [[maybe_unused]] const zip_t* const closed = archive.release();

    check(zip.zip_source_open(bytes.get()) == 0);
    std::string part(1 << 16, '\0');
    for (zip_int64_t size = 1; size > 0;) {
        size = zip.zip_source_read(bytes.get(), part.data(), part.size());
        check(size >= 0);
        output.write(std::string_view(part).substr(0, size));
    }
    zip.zip_source_close(bytes.get());
    output.commit();
}

#else

void write_zip(const std::string& /*path*/, std::span<const NamedFile> /*contents*/) {
    throw Error(message(Code::kBuiltWithout, "libzip"));
}

#endif

}  // namespace sweepkit
