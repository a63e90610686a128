#include "io/source.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "simd/kernels.h"
#include "support/message.h"

namespace sweepkit {

Source::Source(const Input& input) : input_(input) {
    switch (input.kind_) {
        case Input::Kind::kStream: return;
        case Input::Kind::kBytes: size_ = size_of(input); return;
        case Input::Kind::kOnDemand:
            loaded_ = input.on_demand_->first(input.name());
            size_ = std::ssize(loaded_);
            loaded_.append(kByteSlack, 0);
            return;
        case Input::Kind::kStandardInput: file_ = STDIN_FILENO; break;
        case Input::Kind::kFile: file_ = ::open(input.name().c_str(), O_RDONLY | O_CLOEXEC); break;
    }
    if (file_ < 0) fail("cannot-open");
    struct stat status{};
    if (::fstat(file_, &status) == 0 && S_ISREG(status.st_mode)) {
        start_ = ::lseek(file_, 0, SEEK_CUR);
        if (start_ >= 0 && status.st_size > start_) size_ = status.st_size - start_;
    }
}

Source::~Source() {
    if (input_.kind_ == Input::Kind::kFile) ::close(file_);
}

std::optional<std::int64_t> Source::size_of(const Input& input) {
    if (input.kind_ == Input::Kind::kBytes) return std::ssize(*input.content_) - kByteSlack;
    if (input.kind_ == Input::Kind::kOnDemand) return input.on_demand_->second;
    struct stat status{};
    if (input.kind_ != Input::Kind::kFile || ::stat(input.name().c_str(), &status) != 0 ||
        !S_ISREG(status.st_mode)) {
        return std::nullopt;
    }
    return status.st_size;
}

std::string_view Source::bytes() const {
    if (!loaded_.empty()) return {loaded_.data(), loaded_.size() - kByteSlack};
    if (input_.kind_ != Input::Kind::kBytes) return {};
    return {input_.content_->data(), input_.content_->size() - kByteSlack};
}

void Source::fail(MessageCode<1> code) const {
    const std::string reason = std::generic_category().message(errno);
    throw Error(message(code, reason), {.source = input_.name()});
}

/// Files in /sys also end before their size, so the size is asked for again.
void Source::check_end(std::int64_t offset) const {
    struct stat status{};
    if (file_ < 0 || offset >= size_.value_or(0) || ::fstat(file_, &status) != 0) return;
    if (status.st_size < start_ + *size_)
        throw Error(message("file-shrank", *size_), {.source = input_.name(), .offset = offset});
}

std::size_t Source::read_file(std::span<char> buffer) const {
    while (true) {
        const ssize_t count = ::read(file_, buffer.data(), buffer.size());
        if (count >= 0) return count;
        if (errno == EAGAIN) {  // The program before us left the pipe non-blocking.
            pollfd waiting{file_, POLLIN, 0};
            ::poll(&waiting, 1, -1);
        } else if (errno != EINTR) {
            fail("cannot-read");
        }
    }
}

std::size_t Source::read(std::span<char> buffer) {
    std::size_t count = 0;
    if (input_.kind_ == Input::Kind::kStream) {
        count = std::min(input_.read_(buffer), buffer.size());
    } else {
        count = file_ >= 0 ? read_file(buffer) : read_at(offset_, buffer);
    }
    if (count == 0) check_end(offset_);
    offset_ += static_cast<std::int64_t>(count);
    report(offset_);
    return count;
}

std::size_t Source::read_at(std::int64_t offset, std::span<char> buffer) const {
    if (file_ < 0) return bytes().copy(buffer.data(), buffer.size(), offset);
    std::int64_t done = 0;
    while (done < std::ssize(buffer)) {
        const ssize_t count =
            ::pread(file_, buffer.data() + done, buffer.size() - done, start_ + offset + done);
        if (count == 0) {
            check_end(offset + done);
            break;
        }
        if (count < 0 && errno != EINTR) fail("cannot-read");
        done += std::max<ssize_t>(count, 0);
    }
    return done;
}

void Source::seek(std::int64_t offset) {
    if (file_ >= 0 && ::lseek(file_, start_ + offset, SEEK_SET) < 0) fail("cannot-read");
    offset_ = offset;
}

void Source::report(std::int64_t done) const {
    if (input_.progress_ && !input_.progress_(done, size_.value_or(0))) throw Cancelled();
}

}  // namespace sweepkit
