#include "sweepkit/internal/io/console.h"

#ifdef __linux__
#include <malloc.h>
#endif
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

namespace sweepkit {
namespace {

std::atomic<std::atomic<bool>*> interrupt_flag = nullptr;
std::atomic<const char*> file_to_remove = nullptr;

void note_interrupt(int /*signal*/) {
    *interrupt_flag.load() = true;
}

void remove_file_and_die(int signal) {
    if (const char* const path = file_to_remove) ::unlink(path);
    (void)std::signal(signal, SIG_DFL);
    (void)std::raise(signal);
}

}  // namespace

std::vector<std::string> begin_program(int argc, char** argv) {
    (void)std::signal(SIGPIPE, SIG_IGN);
    (void)std::signal(SIGXFSZ, SIG_IGN);
#ifdef M_TRIM_THRESHOLD
    // Without this, glibc gives each file's buffers back to the kernel, which takes longer than a
    // replay does.
    mallopt(M_TRIM_THRESHOLD, 4 << 20);
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
    return {argv + std::min(argc, 1), argv + argc};
}

std::vector<std::string> expand_wildcards(const std::string& argument) {
    return {argument};
}

Terminal terminal_at(int descriptor) {
    if (::isatty(descriptor) == 0) return {};
    winsize size{};
    const bool has_size = ::ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return {has_size ? size.ws_col : 80, true};
}

std::string_view end_of_input_keys() noexcept {
    return "Ctrl-D";
}

void catch_interrupts(std::atomic<bool>& interrupted) {
    interrupt_flag = &interrupted;
    (void)std::signal(SIGINT, note_interrupt);
}

void remove_if_stopped(const char* path) {
    file_to_remove = path;
    if (path == nullptr) return;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // One that is ignored, as under nohup, or caught stays so.
        const auto before = std::signal(signal, remove_file_and_die);
        if (before != SIG_DFL) (void)std::signal(signal, before);
    }
}

}  // namespace sweepkit
