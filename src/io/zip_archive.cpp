// libzip does the reading, through a Source, so that an archive within another needs no file.
#include "io/zip_archive.h"

#include <array>
#include <mutex>
#include <optional>

#if SWEEPKIT_ZIP
#include <zlib.h>
#endif

#include "io/libzip.h"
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

/// Returns whether the data was whole, and of just that size.
bool inflate_into(std::string& packed, std::string& content) {
    z_stream stream{};
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) throw std::bad_alloc();
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(content.data());
    stream.avail_out = static_cast<uInt>(content.size());
    const bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return is_whole;
}

}  // namespace

/// libzip's view of the archive, which one thread at a time may use.
class ZipArchive::Handle {
  public:
    explicit Handle(const Input& input) : input_(input), size_(Source::size_of(input).value_or(0)) {
        with_file([&] {
            zip_source_t* const source = libzip().zip_source_function_create(answer, this, nullptr);
            if (source == nullptr) throw std::bad_alloc();
            zip_ = libzip().zip_open_from_source(source, ZIP_RDONLY, nullptr);
            if (zip_ == nullptr) libzip().zip_source_free(source);
        });
        if (zip_ == nullptr) throw Error(message(Code::kDamagedArchive), {input.name()});
    }
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() { discard_(zip_); }

    [[nodiscard]] zip_t* get() const { return zip_; }

    /// Runs work that reads the archive, and then throws what the reading threw.
    template <class Work>
    void with_file(Work work) {
        const std::scoped_lock lock(mutex_);
        const Source source(input_);
        source_ = &source;
        work();
        source_ = nullptr;
        if (fault_) std::rethrow_exception(std::exchange(fault_, nullptr));
    }

  private:
    /// No exception may pass through libzip.
    static zip_int64_t answer(void* state, void* data, zip_uint64_t size,
                              zip_source_cmd_t command) noexcept {
        Handle& self = *static_cast<Handle*>(state);
        try {
            return self.answer(data, size, command);
        } catch (...) {
            self.fault_ = std::current_exception();
            return -1;
        }
    }

    zip_int64_t answer(void* data, zip_uint64_t size, zip_source_cmd_t command) {
        switch (command) {
            case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_SEEKABLE;
            case ZIP_SOURCE_TELL: return offset_;
            case ZIP_SOURCE_ERROR: return libzip().zip_error_to_data(&error_, data, size);
            case ZIP_SOURCE_STAT:
                *static_cast<zip_stat_t*>(data) = {};
                static_cast<zip_stat_t*>(data)->valid = ZIP_STAT_SIZE;
                static_cast<zip_stat_t*>(data)->size = size_;
                return sizeof(zip_stat_t);
            case ZIP_SOURCE_SEEK: {
                const zip_int64_t to =
                    libzip().zip_source_seek_compute_offset(offset_, size_, data, size, &error_);
                if (to >= 0) offset_ = to;
                return to >= 0 ? 0 : -1;
            }
            case ZIP_SOURCE_READ: {
                const auto count = static_cast<zip_int64_t>(source_->read_at(
                    offset_, {static_cast<char*>(data), static_cast<std::size_t>(size)}));
                offset_ += count;
                return count;
            }
            default: return 0;
        }
    }

    const Input& input_;
    std::int64_t size_;
    decltype(Libzip::zip_discard) discard_ = libzip().zip_discard;
    zip_t* zip_ = nullptr;
    std::mutex mutex_;
    const Source* source_ = nullptr;
    std::int64_t offset_ = 0;
    zip_error_t error_{ZIP_ER_READ, 0, nullptr};
    std::exception_ptr fault_;
};

ZipArchive::ZipArchive(Input input)
    : input_(std::move(input)), handle_(std::make_unique<Handle>(input_)) {}

std::uint64_t ZipArchive::entry_count() const {
    return libzip().zip_get_num_entries(handle_->get(), 0);
}

std::vector<ArchiveEntry> ZipArchive::entries() const {
    const Libzip& zip = libzip();
    std::vector<ArchiveEntry> entries;
    for (std::uint64_t index = 0; index < entry_count(); ++index) {
        zip_stat_t facts{};
        zip_uint8_t system = 0;
        const char* const strict = zip.zip_get_name(handle_->get(), index, ZIP_FL_ENC_STRICT);
        if (strict == nullptr ||
            zip.zip_stat_index(handle_->get(), index, ZIP_FL_ENC_RAW, &facts) != 0)
            throw Error(message(Code::kDamagedArchive), {name()});
        zip.zip_file_get_external_attributes(handle_->get(), index, 0, &system, nullptr);
        // Read strictly, a name that is not marked as UTF-8 is CP437, and so changes.
        entries.push_back({facts.name, std::string_view(strict) == facts.name,
                           system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X, facts.size});
    }
    return entries;
}

std::string ZipArchive::unpack(std::uint64_t index, const std::string& source) const {
    const Libzip& zip = libzip();
    zip_stat_t facts{};
    std::string packed;
    bool is_whole = false;
    // Only the packed bytes are read in turn, so that threads inflate side by side.
    handle_->with_file([&] {
        if (zip.zip_stat_index(handle_->get(), index, ZIP_FL_ENC_RAW, &facts) != 0) return;
        if (facts.encryption_method != ZIP_EM_NONE)
            throw Error(message(Code::kEncryptedEntry), {source});
        if (facts.comp_method != ZIP_CM_STORE && facts.comp_method != ZIP_CM_DEFLATE)
            throw Error(message(Code::kUnknownCompression, facts.comp_method), {source});
        constexpr std::uint64_t kMostOverhead = 1 << 10;
        if (facts.comp_size > 2 * facts.size + kMostOverhead ||
            std::cmp_greater(facts.comp_size, Source::size_of(input_).value_or(0)))
            return;
        packed.reserve(facts.comp_size + kByteSlack);
        packed.resize(facts.comp_size);
        zip_file_t* const file = zip.zip_fopen_index(handle_->get(), index, ZIP_FL_COMPRESSED);
        if (file == nullptr) return;
        is_whole = zip.zip_fread(file, packed.data(), packed.size()) == std::ssize(packed);
        zip.zip_fclose(file);
    });

    std::string content;
    if (is_whole && facts.comp_method == ZIP_CM_DEFLATE) {
        content.reserve(facts.size + kByteSlack);
        content.resize(facts.size);
        is_whole = inflate_into(packed, content);
    } else {
        content = std::move(packed);
    }
    if (!is_whole || content.size() != facts.size ||
        crc32(0, reinterpret_cast<const Bytef*>(content.data()),
              static_cast<uInt>(content.size())) != facts.crc)
        throw Error(message(Code::kDamagedEntry), {source});
    return content;
}

#else

class ZipArchive::Handle {};

ZipArchive::ZipArchive(Input input) : input_(std::move(input)) {
    throw Error(message(Code::kBuiltWithout, "libzip"), {name()});
}

std::uint64_t ZipArchive::entry_count() const {
    return 0;
}

std::vector<ArchiveEntry> ZipArchive::entries() const {
    return {};
}

std::string ZipArchive::unpack(std::uint64_t /*index*/, const std::string& /*source*/) const {
    return {};
}

#endif

ZipArchive::~ZipArchive() = default;

}  // namespace sweepkit
