// Windows has no iconv(), and in a browser its tables would be a fifth of the download. Neither
// host decodes UTF-32, or says where a text breaks, so UTF-16 and UTF-32 are done here.
#include "iconv.h"

#include <cerrno>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace {

constexpr auto kFailed = static_cast<std::size_t>(-1);

struct Converter {
    std::string encoding;
    std::size_t unit = 0;  ///< 0 for the host's encodings.
    bool is_big_endian = false;

    [[nodiscard]] char32_t unit_at(const char* bytes) const {
        char32_t code = 0;
        for (std::size_t i = 0; i < unit; ++i)
            code = code << 8 | static_cast<unsigned char>(bytes[is_big_endian ? i : unit - 1 - i]);
        return code;
    }
};

std::size_t fail(int code) {
    errno = code;
    return kFailed;
}

std::string utf8_of(char32_t code) {
    if (code < 0x80) return {static_cast<char>(code)};
    std::string bytes;
    char32_t room = 0x40;
    for (; code >= room; code >>= 6, room >>= 1)
        bytes.insert(bytes.begin(), static_cast<char>(0x80 | (code & 0x3F)));
    bytes.insert(bytes.begin(), static_cast<char>((0x100 - (2 * room)) | code));
    return bytes;
}

std::size_t convert_units(const Converter& converter, char*& from, std::size_t& left, char*& to,
                          std::size_t& room) {
    while (left > 0) {
        std::size_t size = converter.unit;
        if (left < size) return fail(EINVAL);
        char32_t code = converter.unit_at(from);
        if (size == 2 && code >> 10 == 0x36) {
            size = 4;
            if (left < size) return fail(EINVAL);
            const char32_t low = converter.unit_at(from + 2);
            if (low >> 10 == 0x37) code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
        }
        if (code > 0x10FFFF || code >> 11 == 0x1B) return fail(EILSEQ);
        const std::string bytes = utf8_of(code);
        if (room < bytes.size()) return fail(E2BIG);
        to += bytes.copy(to, room);
        room -= bytes.size();
        from += size;
        left -= size;
    }
    return 0;
}

}  // namespace

void* iconv_open(const char* /*utf8*/, const char* from) {
    const std::string_view name = from;
    const std::size_t unit = name.starts_with("UTF-32") ? 4 : 2;
    if (name.starts_with("UTF-16") || unit == 4)
        return new Converter{from, unit, name.ends_with("BE")};
    if (sweepkit_decode(from, name.size(), nullptr, 0, nullptr, 0) == 0) return new Converter{from};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): as POSIX says.
    return reinterpret_cast<void*>(fail(EINVAL));
}

/// The host's encodings are only used for names, which come whole.
std::size_t iconv(void* handle, char** from, std::size_t* left, char** to, std::size_t* room) {
    const Converter& converter = *static_cast<Converter*>(handle);
    if (converter.unit > 0) return convert_units(converter, *from, *left, *to, *room);
    const std::string& name = converter.encoding;
    const int size = sweepkit_decode(name.data(), name.size(), *from, *left, *to, *room);
    if (size < 0) return fail(EILSEQ);
    *from += std::exchange(*left, 0);
    *to += size;
    *room -= size;
    return 0;
}

int iconv_close(void* handle) {
    delete static_cast<Converter*>(handle);
    return 0;
}
