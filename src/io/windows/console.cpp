#include "sweepkit/internal/io/console.h"

#include <algorithm>
#include <mutex>
#include <new>
#include <utility>

#include "io/files.h"
#include "io/windows/win32.h"

// The headers below need windows.h before them.
#include <shellapi.h>
#include <shlwapi.h>

namespace sweepkit {
namespace {

// Windows calls the handler on a thread of its own.
std::mutex handler_mutex;
std::atomic<bool>* interrupt_flag = nullptr;
const char* file_to_remove = nullptr;

/// Returns whether the program goes on.
BOOL WINAPI on_console_event(DWORD event) {
    const std::scoped_lock lock(handler_mutex);
    if (event == CTRL_C_EVENT && interrupt_flag != nullptr) {
        *interrupt_flag = true;
        return TRUE;
    }
    if (file_to_remove != nullptr) os::remove(file_to_remove);
    return FALSE;
}

bool has_wildcard(std::string_view text) {
    return text.find_first_of("*?") != std::string_view::npos;
}

/// Adds the paths in a folder that match. The system's own search also tries short names, by which
/// `*.evf` would match an EVFS.
void add_matches(std::vector<std::string>& paths, const std::string& folder,
                 std::string_view pattern) {
    std::vector<os::Entry> entries;
    (void)os::list(folder, entries);
    for (const os::Entry& entry : entries) {
        if (entry.name.starts_with('.') && !pattern.starts_with('.')) continue;
        if (PathMatchSpecExW(win32::wide(entry.name).c_str(), win32::wide(pattern).c_str(),
                             PMSF_NORMAL | PMSF_DONT_STRIP_SPACES) == S_OK) {
            paths.push_back(folder + entry.name);
        }
    }
}

}  // namespace

/// The arguments of main() have lost every character that the system's code page lacks.
std::vector<std::string> begin_program(int /*argc*/, char** /*argv*/) {
    SetConsoleCtrlHandler(on_console_event, TRUE);
    int count = 0;
    wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
    if (words == nullptr) throw std::bad_alloc();
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) arguments.push_back(win32::utf8(words[i]));
    LocalFree(static_cast<void*>(words));
    return arguments;
}

std::vector<std::string> expand_wildcards(const std::string& argument) {
    if (!has_wildcard(argument) || argument.starts_with(R"(\\?\)")) return {argument};
    // Each part ends with its separator, or with a drive's colon.
    std::vector<std::string> paths{""};
    for (std::string_view rest = argument; !rest.empty();) {
        const std::string_view name = rest.substr(0, rest.find_first_of("/\\:"));
        const std::string_view separator = rest.substr(name.size(), 1);
        rest.remove_prefix(name.size() + separator.size());
        for (const std::string& folder : std::exchange(paths, {})) {
            if (has_wildcard(name)) {
                add_matches(paths, folder, name);
            } else {
                paths.push_back(folder + std::string(name));
            }
        }
        for (std::string& path : paths) path += separator;
    }
    std::erase_if(paths, [](const std::string& path) { return !os::status(path); });
    std::sort(paths.begin(), paths.end());
    return paths.empty() ? std::vector{argument} : paths;
}

Terminal terminal_at(int descriptor) {
    HANDLE console = win32::handle_of(descriptor);
    DWORD mode = 0;
    if (GetConsoleMode(console, &mode) == 0) return {};
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    // The console is the keyboard.
    if (GetConsoleScreenBufferInfo(console, &screen) == 0) return {80};
    mode |= ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
    return {screen.srWindow.Right - screen.srWindow.Left + 1, SetConsoleMode(console, mode) != 0};
}

std::string_view end_of_input_keys() noexcept {
    return "Ctrl-Z, Enter";
}

void catch_interrupts(std::atomic<bool>& interrupted) {
    const std::scoped_lock lock(handler_mutex);
    interrupt_flag = &interrupted;
}

void remove_if_stopped(const char* path) {
    const std::scoped_lock lock(handler_mutex);
    file_to_remove = path;
}

}  // namespace sweepkit
