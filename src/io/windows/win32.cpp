#include "io/windows/win32.h"

#include <io.h>

#include <cerrno>
#include <system_error>

namespace sweepkit::win32 {

std::wstring wide(std::string_view text, UINT code_page, DWORD flags) {
    const auto size = static_cast<int>(text.size());
    std::wstring converted(text.size(), L'\0');
    converted.resize(
        MultiByteToWideChar(code_page, flags, text.data(), size, converted.data(), size));
    return converted;
}

std::string utf8(std::wstring_view text) {
    const auto size = static_cast<int>(text.size());
    std::string converted(3 * text.size(), '\0');
    converted.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), size, converted.data(), 3 * size,
                                         nullptr, nullptr));
    return converted;
}

HANDLE handle_of(int file) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library keeps it as a number.
    return reinterpret_cast<HANDLE>(_get_osfhandle(file));
}

bool is_console(HANDLE handle) {
    DWORD mode = 0;
    return GetFileType(handle) == FILE_TYPE_CHAR && GetConsoleMode(handle, &mode) != 0;
}

bool checked(BOOL succeeded) {
    if (succeeded != 0) return true;
    const DWORD code = GetLastError();
    const std::error_condition cause =
        std::system_category().default_error_condition(static_cast<int>(code));
    errno = cause.category() == std::generic_category() ? cause.value() : EIO;
    // Callers act on these two, whatever the C++ library makes of them.
    if (code == ERROR_NO_DATA || code == ERROR_PIPE_NOT_CONNECTED) errno = EPIPE;
    if (code == ERROR_INVALID_NAME) errno = ENOENT;
    return false;
}

}  // namespace sweepkit::win32
