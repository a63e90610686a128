// minizip does the reading, through a Source, so that an archive within another needs no file.
#include "io/zip_archive.h"

#include <array>

#if SWEEPKIT_ZIP
#include <minizip/unzip.h>
#endif

#include "io/source.h"
#include "simd/kernels.h"

namespace sweepkit {

bool is_zip(const Input& input) {
    if (Source::size_of(input).value_or(0) < 4) return false;
    std::array<char, 4> head{};
    const std::string_view signature(head.data(), Source(input).read_at(0, head));
    return signature == "PK\3\4" || signature == "PK\5\6";
}

#if SWEEPKIT_ZIP

namespace {

class Reader {
  public:
    explicit Reader(const Input& archive) : source_(archive), name_(archive.name()) {
        zlib_filefunc64_def calls{};
        calls.opaque = this;
        calls.zopen64_file = [](void* self, const void*, int) { return self; };
        calls.zread_file = [](void* self, void*, void* buffer, uLong size) -> uLong {
            return static_cast<Reader*>(self)->read({static_cast<char*>(buffer), size});
        };
        calls.ztell64_file = [](void* self, void*) { return static_cast<Reader*>(self)->offset_; };
        calls.zseek64_file = [](void* self, void*, ZPOS64_T offset, int origin) {
            static_cast<Reader*>(self)->seek(offset, origin);
            return 0L;
        };
        calls.zclose_file = [](void*, void*) { return 0; };
        calls.zerror_file = [](void*, void*) { return 1; };
        zip_ = unzOpen2_64("", &calls);
        check(zip_ != nullptr);
    }
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;
    ~Reader() { unzClose(zip_); }

    [[nodiscard]] unzFile get() const { return zip_; }

    void check(bool is_sound) const {
        if (fault_) std::rethrow_exception(fault_);
        if (!is_sound) throw Error(message("damaged-archive"), {name_});
    }

  private:
    static constexpr std::size_t kBlock = 1 << 12;

    /// minizip reads its headers a byte at a time. No exception may pass through it.
    std::size_t read(std::span<char> buffer) noexcept {
        if (offset_ >= size()) return 0;
        std::size_t count = 0;
        try {
            if (buffer.size() > kBlock) {
                count = source_.read_at(static_cast<std::int64_t>(offset_), buffer);
            } else {
                if (offset_ < block_at_ || offset_ + buffer.size() > block_at_ + block_.size()) {
                    block_.resize(kBlock);
                    block_at_ = offset_;
                    block_.resize(source_.read_at(static_cast<std::int64_t>(offset_), block_));
                }
                count = block_.copy(buffer.data(), buffer.size(), offset_ - block_at_);
            }
        } catch (...) {
            fault_ = std::current_exception();
        }
        offset_ += count;
        return count;
    }

    void seek(ZPOS64_T offset, int origin) {
        if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += offset_;
        offset_ = origin == ZLIB_FILEFUNC_SEEK_END ? size() + offset : offset;
    }

    [[nodiscard]] ZPOS64_T size() const { return source_.size().value_or(0); }

    Source source_;
    const std::string& name_;
    unzFile zip_ = nullptr;
    ZPOS64_T offset_ = 0;
    std::string block_;
    ZPOS64_T block_at_ = 0;
    std::exception_ptr fault_;
};

}  // namespace

std::vector<ZipEntry> list_zip(const Input& archive, std::uint64_t most) {
    constexpr std::int64_t kEmptyArchiveBytes = 22;
    if (Source::size_of(archive) == kEmptyArchiveBytes) return {};
    const Reader reader(archive);
    unz_global_info64 whole{};
    reader.check(unzGetGlobalInfo64(reader.get(), &whole) == UNZ_OK);
    if (whole.number_entry > most)
        throw Error(message("archive-too-many-files", most), {archive.name()});
    std::vector<ZipEntry> entries;
    std::string name(UINT16_MAX + 1, '\0');
    while (entries.size() < whole.number_entry) {
        unz_file_info64 info{};
        unz64_file_pos place{};
        reader.check((entries.empty() ? unzGoToFirstFile : unzGoToNextFile)(reader.get()) ==
                         UNZ_OK &&
                     unzGetCurrentFileInfo64(reader.get(), &info, name.data(), name.size(), nullptr,
                                             0, nullptr, 0) == UNZ_OK &&
                     unzGetFilePos64(reader.get(), &place) == UNZ_OK);
        entries.push_back({name.substr(0, info.size_filename), info.uncompressed_size,
                           place.pos_in_zip_directory, place.num_of_file});
    }
    return entries;
}

std::string unpack(const Input& archive, const ZipEntry& entry, const std::string& source) {
    const Reader reader(archive);
    const unz64_file_pos place{entry.directory_offset, entry.number};
    unz_file_info64 info{};
    reader.check(unzGoToFilePos64(reader.get(), &place) == UNZ_OK &&
                 unzGetCurrentFileInfo64(reader.get(), &info, nullptr, 0, nullptr, 0, nullptr, 0) ==
                     UNZ_OK);
    if ((info.flag & 1) != 0) throw Error(message("encrypted-entry"), {source});
    if (info.compression_method != 0 && info.compression_method != Z_DEFLATED)
        throw Error(message("unknown-compression", info.compression_method), {source});

    std::string content;
    content.reserve(entry.size + kByteSlack);
    content.resize(entry.size);
    const auto size = static_cast<unsigned>(content.size());
    const bool is_whole =
        info.uncompressed_size == entry.size && unzOpenCurrentFile(reader.get()) == UNZ_OK &&
        std::cmp_equal(unzReadCurrentFile(reader.get(), content.data(), size), size) &&
        unzCloseCurrentFile(reader.get()) == UNZ_OK;
    reader.check(true);
    if (!is_whole) throw Error(message("damaged-entry"), {source});
    return content;
}

#else

std::vector<ZipEntry> list_zip(const Input& archive, std::uint64_t /*most*/) {
    throw Error(message("built-without", "minizip"), {archive.name()});
}

std::string unpack(const Input& /*archive*/, const ZipEntry& /*entry*/, const std::string& source) {
    throw Error(message("built-without", "minizip"), {source});
}

#endif

}  // namespace sweepkit
