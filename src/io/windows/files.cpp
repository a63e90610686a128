#include "io/files.h"

#include <io.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <utility>

#include "io/windows/win32.h"

namespace sweepkit::os {
namespace {

using win32::checked;
using win32::handle_of;

constexpr std::size_t kLongestPath = 32'767;
constexpr std::size_t kMostAtOnce = 1 << 24;
constexpr std::wstring_view kDevicePrefix = LR"(\\.\)";
constexpr std::wstring_view kVerbatimPrefix = LR"(\\?\)";

/// The whole path, and if it is long, in the form that has no limit of 260 characters.
std::wstring native(const std::string& path) {
    std::wstring given = win32::wide(path);
    std::wstring full(GetFullPathNameW(given.c_str(), 0, nullptr, nullptr), L'\0');
    full.resize(GetFullPathNameW(given.c_str(), full.size(), full.data(), nullptr));
    if (full.empty() || given.starts_with(kVerbatimPrefix)) return given;
    if (full.size() < MAX_PATH - 12 || full.starts_with(kDevicePrefix)) return full;
    return std::wstring(kVerbatimPrefix) + (full[0] == L'\\' ? L"UNC" + full.substr(1) : full);
}

/// Others may rename or remove the file meanwhile, as on other systems.
HANDLE open_handle(const std::wstring& path, DWORD access, DWORD disposition, DWORD flags) {
    HANDLE handle =
        CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, disposition, flags, nullptr);
    return checked(static_cast<BOOL>(handle != INVALID_HANDLE_VALUE)) ? handle : nullptr;
}

int open_file(const std::wstring& path, DWORD access, DWORD disposition, DWORD flags = 0) {
    HANDLE handle = open_handle(path, access, disposition, flags);
    if (handle == nullptr) return -1;
    const int file = _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), 0);
    if (file < 0) CloseHandle(handle);
    return file;
}

/// A handle to a file or a folder that serves only to ask about it.
auto look_at(const std::wstring& path) {
    return std::unique_ptr<void, decltype(&CloseHandle)>(
        open_handle(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS), CloseHandle);
}

Kind kind_of(DWORD attributes) {
    return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? Kind::kFolder : Kind::kRegular;
}

std::optional<Status> status_of(HANDLE handle) {
    if (GetFileType(handle) != FILE_TYPE_DISK) return Status{Kind::kOther};
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!checked(GetFileInformationByHandle(handle, &facts))) return std::nullopt;
    return Status{kind_of(facts.dwFileAttributes),
                  std::int64_t{facts.nFileSizeHigh} << 32 | facts.nFileSizeLow};
}

std::int64_t read_handle(HANDLE handle, std::span<char> buffer, OVERLAPPED* place) {
    DWORD count = 0;
    BOOL done = FALSE;
    // In a pipe, another program's write of no bytes comes as a read of none, and is not the end.
    do {
        done = ReadFile(handle, buffer.data(), std::min(buffer.size(), kMostAtOnce), &count, place);
    } while (done != 0 && count == 0 && !buffer.empty() &&
             PeekNamedPipe(handle, nullptr, 0, nullptr, nullptr, nullptr) != 0);
    if (done == 0 && (GetLastError() == ERROR_BROKEN_PIPE || GetLastError() == ERROR_HANDLE_EOF))
        return 0;
    return checked(done) ? std::int64_t{count} : -1;
}

/// A console has UTF-16, and a line that begins with Ctrl-Z for its end.
std::int64_t read_console(HANDLE console, std::span<char> buffer) {
    static std::string unread;
    if (unread.empty()) {
        std::array<wchar_t, 4096> line{};
        DWORD count = 0;
        if (!checked(ReadConsoleW(console, line.data(), line.size() - 1, &count, nullptr)))
            return -1;
        if (DWORD more = 0; count > 0 && IS_HIGH_SURROGATE(line[count - 1]) &&
                            ReadConsoleW(console, &line[count], 1, &more, nullptr) != 0) {
            count += more;
        }
        if (line[0] != L'\x1A') unread = win32::utf8({line.data(), count});
    }
    const std::size_t count = unread.copy(buffer.data(), buffer.size());
    unread.erase(0, count);
    return static_cast<std::int64_t>(count);
}

template <class Char, class Write>
bool write_all(std::basic_string_view<Char> text, Write write_some) {
    for (DWORD count = 0; !text.empty(); text.remove_prefix(count)) {
        if (!checked(write_some(text.data(), std::min(text.size(), kMostAtOnce), &count)))
            return false;
    }
    return true;
}

}  // namespace

std::optional<Status> status(const std::string& path) {
    const std::wstring whole = native(path);
    // To open a named pipe would use it up.
    if (whole.starts_with(kDevicePrefix)) return Status{Kind::kOther};
    const auto handle = look_at(whole);
    return handle ? status_of(handle.get()) : std::nullopt;
}

std::optional<Status> status(int file) {
    return status_of(handle_of(file));
}

bool may_write(const std::string& path) {
    const int file = open_to_write(path);
    if (file >= 0) close(file);
    return file >= 0;
}

bool may_run(const std::string& /*path*/) {
    return false;
}

bool are_same(const std::string& one, const std::string& other) {
    const auto identity = [](const std::string& path) -> std::optional<std::array<DWORD, 3>> {
        const auto handle = look_at(native(path));
        BY_HANDLE_FILE_INFORMATION facts{};
        if (!handle || GetFileInformationByHandle(handle.get(), &facts) == 0) return std::nullopt;
        return std::array{facts.dwVolumeSerialNumber, facts.nFileIndexHigh, facts.nFileIndexLow};
    };
    const auto first = identity(one);
    return first && first == identity(other);
}

int open_to_read(const std::string& path) {
    return open_file(native(path), GENERIC_READ, OPEN_EXISTING);
}

int open_to_write(const std::string& path) {
    return open_file(native(path), GENERIC_WRITE, OPEN_EXISTING);
}

/// Permissions come from the folder here.
int create(const std::string& path, const std::optional<Status>& /*replaced*/) {
    return open_file(native(path), GENERIC_WRITE, CREATE_NEW);
}

int create_temporary() {
    std::array<wchar_t, MAX_PATH + 1> folder{};
    std::array<wchar_t, MAX_PATH + 1> path{};
    if (!checked(static_cast<BOOL>(GetTempPathW(folder.size(), folder.data()) != 0 &&
                                   GetTempFileNameW(folder.data(), L"swk", 0, path.data()) != 0))) {
        return -1;
    }
    return open_file(path.data(), GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING,
                     FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE);
}

void close(int file) {
    if (file >= 0) _close(file);
}

std::int64_t read(int file, std::span<char> buffer) {
    HANDLE handle = handle_of(file);
    return win32::is_console(handle) ? read_console(handle, buffer)
                                     : read_handle(handle, buffer, nullptr);
}

std::int64_t read_at(int file, std::int64_t offset, std::span<char> buffer) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32);
    return read_handle(handle_of(file), buffer, &place);
}

bool write(int file, std::string_view bytes) {
    HANDLE handle = handle_of(file);
    if (win32::is_console(handle)) {
        return write_all<wchar_t>(win32::wide(bytes), [&](auto text, DWORD size, DWORD* count) {
            return WriteConsoleW(handle, text, size, count, nullptr);
        });
    }
    return write_all(bytes, [&](auto data, DWORD size, DWORD* count) {
        return WriteFile(handle, data, size, count, nullptr);
    });
}

std::int64_t position(int file) {
    return _telli64(file);
}

bool seek(int file, std::int64_t offset) {
    return _lseeki64(file, offset, SEEK_SET) >= 0;
}

bool replace(int file, const std::string& draft, const std::string& target) {
    return checked(FlushFileBuffers(handle_of(file))) &&
           checked(MoveFileExW(native(draft).c_str(), native(target).c_str(),
                               MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
}

void remove(const std::string& path) {
    DeleteFileW(native(path).c_str());
}

bool list(const std::string& folder, std::vector<Entry>& entries) {
    WIN32_FIND_DATAW found{};
    HANDLE search = FindFirstFileW(native(join(folder, "*")).c_str(), &found);
    if (search == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND || checked(FALSE);
    do {
        std::string name = win32::utf8(found.cFileName);
        // The other reparse points, such as those of cloud storage, are files and folders proper.
        const bool is_link = (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
                             IsReparseTagNameSurrogate(found.dwReserved0) != 0;
        if (name != "." && name != "..")
            entries.push_back({std::move(name), kind_of(found.dwFileAttributes), is_link});
    } while (FindNextFileW(search, &found) != 0);
    const bool is_whole = GetLastError() == ERROR_NO_MORE_FILES || checked(FALSE);
    FindClose(search);
    return is_whole;
}

bool make_folder(const std::string& path) {
    // The folders above may be there, or be a drive, so only the last one's failure counts.
    for (std::size_t end = 0; end = path.find_first_of("/\\", end + 1), end != std::string::npos;)
        CreateDirectoryW(native(path.substr(0, end)).c_str(), nullptr);
    const std::optional<Status> there = status(path);
    return (there && there->kind == Kind::kFolder) ||
           checked(CreateDirectoryW(native(path).c_str(), nullptr));
}

std::string follow_links(const std::string& path) {
    const auto handle = look_at(native(path));
    std::wstring target(kLongestPath, L'\0');
    const DWORD size =
        handle ? GetFinalPathNameByHandleW(handle.get(), target.data(), target.size(), 0) : 0;
    return size > 0 && size < target.size() ? win32::utf8({target.data(), size}) : path;
}

std::string_view last_name(std::string_view path) {
    if (path.size() >= 2 && path[1] == ':') path.remove_prefix(2);
    return path.substr(path.find_last_of("/\\") + 1);
}

/// With the kind of separator that the folder has, so that a name reads as it was typed.
std::string join(const std::string& folder, std::string_view name) {
    const char separator = folder.find('\\') != std::string::npos ? '\\' : '/';
    return (last_name(folder).empty() ? folder : folder + separator) + std::string(name);
}

int process_id() {
    return static_cast<int>(GetCurrentProcessId());
}

}  // namespace sweepkit::os
