#include "io/files.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>

namespace sweepkit::os {
namespace {

namespace fs = std::filesystem;

Status status_of(const struct stat& facts) {
    Kind kind = S_ISDIR(facts.st_mode) ? Kind::kFolder : Kind::kOther;
    if (S_ISREG(facts.st_mode)) kind = Kind::kRegular;
    return {kind, facts.st_size, facts.st_mode & 0777U};
}

/// Tries again after a signal, and waits where another program has left the file non-blocking.
template <class Transfer>
std::int64_t patiently(int file, short event, Transfer transfer) {
    while (true) {
        const ssize_t count = transfer();
        if (count >= 0 || (errno != EAGAIN && errno != EINTR)) return count;
        pollfd waiting{file, event, 0};
        if (errno == EAGAIN) ::poll(&waiting, 1, -1);
    }
}

bool succeeded(const std::error_code& failure) {
    if (failure) errno = failure.value();
    return !failure;
}

}  // namespace

std::optional<Status> status(const std::string& path) {
    struct stat facts{};
    return ::stat(path.c_str(), &facts) == 0 ? std::optional(status_of(facts)) : std::nullopt;
}

std::optional<Status> status(int file) {
    struct stat facts{};
    return ::fstat(file, &facts) == 0 ? std::optional(status_of(facts)) : std::nullopt;
}

bool may_write(const std::string& path) {
    return ::access(path.c_str(), W_OK) == 0;
}

bool may_run(const std::string& path) {
    return ::access(path.c_str(), X_OK) == 0;
}

bool are_same(const std::string& one, const std::string& other) {
    std::error_code ignored;
    return fs::equivalent(one, other, ignored);
}

int open_to_read(const std::string& path) {
    return ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
}

int open_to_write(const std::string& path) {
    return ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
}

/// mkstemp() would ignore the umask, which cannot be read without changing it for every thread.
int create(const std::string& path, const std::optional<Status>& replaced) {
    const unsigned permissions = replaced ? replaced->permissions : 0666;
    const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions);
    if (file >= 0 && replaced) ::fchmod(file, permissions);
    return file;
}

int create_temporary() {
    std::FILE* const stream = std::tmpfile();
    if (stream == nullptr) return -1;
    const int file = ::fcntl(::fileno(stream), F_DUPFD_CLOEXEC, 0);
    (void)std::fclose(stream);
    return file;
}

void close(int file) {
    ::close(file);
}

std::int64_t read(int file, std::span<char> buffer) {
    return patiently(file, POLLIN, [&] { return ::read(file, buffer.data(), buffer.size()); });
}

std::int64_t read_at(int file, std::int64_t offset, std::span<char> buffer) {
    return patiently(file, POLLIN,
                     [&] { return ::pread(file, buffer.data(), buffer.size(), offset); });
}

bool write(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const std::int64_t count =
            patiently(file, POLLOUT, [&] { return ::write(file, bytes.data(), bytes.size()); });
        if (count < 0) return false;
        bytes.remove_prefix(count);
    }
    return true;
}

std::int64_t position(int file) {
    return ::lseek(file, 0, SEEK_CUR);
}

bool seek(int file, std::int64_t offset) {
    return ::lseek(file, offset, SEEK_SET) >= 0;
}

bool replace(int file, const std::string& draft, const std::string& target) {
    if (::fsync(file) != 0 && errno != EINVAL) return false;
    return std::rename(draft.c_str(), target.c_str()) == 0;
}

void remove(const std::string& path) {
    ::unlink(path.c_str());
}

bool list(const std::string& folder, std::vector<Entry>& entries) {
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure), end; !failure && entry != end;
         entry.increment(failure)) {
        std::error_code unknown;
        Kind kind = entry->is_other(unknown) ? Kind::kOther : Kind::kRegular;
        if (entry->is_directory(unknown)) kind = Kind::kFolder;
        entries.push_back({entry->path().filename().string(), kind, entry->is_symlink(unknown)});
    }
    return succeeded(failure);
}

bool make_folder(const std::string& path) {
    std::error_code failure;
    fs::create_directories(path, failure);
    return succeeded(failure);
}

/// Even through a link to a file that does not exist yet.
std::string follow_links(const std::string& path) {
    fs::path target = path;
    std::error_code ignored;
    for (int hops = 0; hops < 40 && fs::is_symlink(target, ignored); ++hops)
        target = target.parent_path() / fs::read_symlink(target, ignored);
    return target.string();
}

std::string_view last_name(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

std::string join(const std::string& folder, std::string_view name) {
    return (folder.empty() || folder.ends_with('/') ? folder : folder + '/') + std::string(name);
}

int process_id() {
    return ::getpid();
}

}  // namespace sweepkit::os
