// The Windows API, and its text and errors in the forms that the rest of the library has.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <string>
#include <string_view>

namespace sweepkit::win32 {

/// What is not text in the code page becomes U+FFFD, or with MB_ERR_INVALID_CHARS leaves nothing.
[[nodiscard]] std::wstring wide(std::string_view text, UINT code_page = CP_UTF8, DWORD flags = 0);
[[nodiscard]] std::string utf8(std::wstring_view text);

[[nodiscard]] HANDLE handle_of(int file);
[[nodiscard]] bool is_console(HANDLE handle);

/// Passes on whether a call has succeeded, and if not, sets errno from GetLastError().
bool checked(BOOL succeeded);

}  // namespace sweepkit::win32
