#include "destination.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <system_error>

namespace sweepkit::cli {
namespace {

namespace fs = std::filesystem;

std::atomic<const char*> draft_to_remove = nullptr;

extern "C" void remove_draft_and_die(int signal) {
    if (const char* const draft = draft_to_remove) ::unlink(draft);
    (void)std::signal(signal, SIG_DFL);
    (void)std::raise(signal);
}

void remove_draft_on_signals() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // One that was ignored, as under nohup, stays so.
        if (std::signal(signal, remove_draft_and_die) == SIG_IGN)
            (void)std::signal(signal, SIG_IGN);
    }
}

/// The file that a path stands for, even through a link to one that does not exist yet.
fs::path follow_links(fs::path path) {
    std::error_code ignored;
    for (int hops = 0; hops < 40 && fs::is_symlink(path, ignored); ++hops) {
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

}  // namespace

Destination::Destination(const std::string& path) {
    if (path.empty() || path == "-" || path == "/dev/stdout") return;
    name_ = path;
    struct stat status{};
    const bool exists = ::stat(path.c_str(), &status) == 0;
    if (!exists && errno != ENOENT) fail();
    if (exists && !S_ISREG(status.st_mode)) {  // A device or a pipe cannot be replaced.
        file_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
        if (file_ < 0) fail();
        owned_ = true;
        return;
    }
    if (exists && ::access(path.c_str(), W_OK) != 0) fail();
    open_draft(path);

    const mode_t mask = ::umask(0);
    ::umask(mask);
    ::fchmod(file_, exists ? status.st_mode & 0777 : 0666 & ~mask);
}

void Destination::open_draft(const std::string& path) {
    const fs::path target = follow_links(path);
    target_ = target.string();
    // Beside the target, for the rename to be atomic, and hidden from a search of that folder.
    draft_ = (target.parent_path() / ".sweepkit-XXXXXX").string();
    remove_draft_on_signals();
    file_ = ::mkstemp(draft_.data());
    if (file_ < 0) fail();
    owned_ = true;
    draft_to_remove = draft_.c_str();
}

Destination::~Destination() {
    if (owned_) ::close(file_);
    if (draft_.empty()) return;
    ::unlink(draft_.c_str());
    draft_to_remove = nullptr;
}

void Destination::fail() const {
    const int code = errno;
    throw WriteFailure(
        {"cannot-write-file",
         Data::Object{{"file", name_}, {"reason", std::generic_category().message(code)}}},
        code == EPIPE);
}

void Destination::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = ::write(file_, bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(count);
        } else if (errno == EAGAIN) {
            pollfd waiting{file_, POLLOUT, 0};
            ::poll(&waiting, 1, -1);
        } else if (errno != EINTR) {
            fail();
        }
    }
}

void Destination::commit() {
    if (draft_.empty()) return;
    if (::fsync(file_) != 0 && errno != EINVAL) fail();
    if (std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
    draft_to_remove = nullptr;
    draft_.clear();
}

bool Destination::replaces(const std::string& path) const {
    std::error_code ignored;
    return !draft_.empty() && fs::equivalent(path, target_, ignored);
}

}  // namespace sweepkit::cli
