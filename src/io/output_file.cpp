#include "sweepkit/io/output_file.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "support/format.h"
#include "support/message.h"

namespace sweepkit {
namespace {

namespace fs = std::filesystem;

/// The file that a path stands for, even through a link to one that does not exist yet.
fs::path follow_links(fs::path path) {
    std::error_code ignored;
    for (int hops = 0; hops < 40 && fs::is_symlink(path, ignored); ++hops) {
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

}  // namespace

WriteError::WriteError(const std::string& file, int system_code)
    : Error(sweepkit::message("cannot-write-file", file,
                              std::generic_category().message(system_code))),
      system_code_(system_code) {}

OutputFile::OutputFile(const std::string& path) {
    if (path.empty() || path == "-" || path == "/dev/stdout") return;
    name_ = path;
    struct stat status{};
    const bool exists = ::stat(path.c_str(), &status) == 0;
    if (!exists && errno != ENOENT) fail();
    if (exists && !S_ISREG(status.st_mode)) {  // A device or a pipe cannot be replaced.
        descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
        if (descriptor_ < 0) fail();
        owned_ = true;
        return;
    }
    if (exists && ::access(path.c_str(), W_OK) != 0) fail();
    open_draft(exists ? status.st_mode & 0777 : 0666);
    if (exists) ::fchmod(descriptor_, status.st_mode & 0777);
}

/// mkstemp() would ignore the umask, which cannot be read without changing it for every thread.
void OutputFile::open_draft(unsigned mode) {
    static std::atomic<unsigned> drafts = 0;
    const fs::path target = follow_links(name_);
    target_ = target.string();
    do {
        // Beside the target, for the rename to be atomic, and hidden from a search of that folder.
        draft_ =
            (target.parent_path() / str_format(".sweepkit-{}-{}", ::getpid(), drafts++)).string();
        descriptor_ = ::open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    } while (descriptor_ < 0 && errno == EEXIST);
    if (descriptor_ < 0) fail();
    owned_ = true;
}

OutputFile::~OutputFile() {
    if (owned_) ::close(descriptor_);
    if (!draft_.empty()) ::unlink(draft_.c_str());
}

void OutputFile::fail() const {
    throw WriteError(name_, errno);
}

void OutputFile::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(count);
        } else if (errno == EAGAIN) {
            pollfd waiting{descriptor_, POLLOUT, 0};
            ::poll(&waiting, 1, -1);
        } else if (errno != EINTR) {
            fail();
        }
    }
}

void OutputFile::commit() {
    if (draft_.empty()) return;
    if (::fsync(descriptor_) != 0 && errno != EINVAL) fail();
    if (std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
    draft_.clear();
}

bool OutputFile::replaces(const std::string& path) const {
    std::error_code ignored;
    return !draft_.empty() && fs::equivalent(path, target_, ignored);
}

}  // namespace sweepkit
