#include "io/source.h"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "io/files.h"
#include "simd/kernels.h"
#include "support/message.h"

namespace sweepkit {
namespace {

std::optional<std::int64_t> regular_size(const std::optional<os::Status>& status) {
    if (!status || status->kind != os::Kind::kRegular) return std::nullopt;
    return status->size;
}

}  // namespace

Source::Source(const Input& input) : input_(input) {
    switch (input.kind_) {
        case Input::Kind::kStream: return;
        case Input::Kind::kBytes: size_ = size_of(input); return;
        case Input::Kind::kOnDemand:
            loaded_ = input.on_demand_->first(input.name());
            size_ = std::ssize(loaded_);
            loaded_.append(kByteSlack, 0);
            return;
        case Input::Kind::kStandardInput: file_ = kStdin; break;
        case Input::Kind::kFile: file_ = os::open_to_read(input.name()); break;
    }
    if (file_ < 0) fail(Code::kCannotOpen);
    if (const std::optional whole = regular_size(os::status(file_))) {
        start_ = os::position(file_);
        if (start_ >= 0 && *whole > start_) size_ = *whole - start_;
    }
}

Source::~Source() {
    if (input_.kind_ == Input::Kind::kFile) os::close(file_);
}

std::optional<std::int64_t> Source::size_of(const Input& input) {
    if (input.kind_ == Input::Kind::kBytes) return std::ssize(*input.content_) - kByteSlack;
    if (input.kind_ == Input::Kind::kOnDemand) return input.on_demand_->second;
    if (input.kind_ != Input::Kind::kFile) return std::nullopt;
    return regular_size(os::status(input.name()));
}

std::string_view Source::bytes() const {
    if (!loaded_.empty()) return {loaded_.data(), loaded_.size() - kByteSlack};
    if (input_.kind_ != Input::Kind::kBytes) return {};
    return {input_.content_->data(), input_.content_->size() - kByteSlack};
}

void Source::fail(Code code) const {
    const std::string reason = std::generic_category().message(errno);
    throw Error(message(code, reason), {.source = input_.name()});
}

/// Files in /sys also end before their size, so the size is asked for again.
void Source::check_end(std::int64_t offset) const {
    if (file_ < 0 || offset >= size_.value_or(0)) return;
    if (const std::optional now = os::status(file_); now && now->size < start_ + *size_)
        throw Error(message(Code::kFileShrank, *size_),
                    {.source = input_.name(), .offset = offset});
}

std::size_t Source::read_file(std::span<char> buffer) {
    if (has_read_elsewhere_.exchange(false)) seek(offset_);
    const std::int64_t count = os::read(file_, buffer);
    if (count < 0) fail(Code::kCannotRead);
    return count;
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
    has_read_elsewhere_ = true;
    std::int64_t done = 0;
    while (done < std::ssize(buffer)) {
        const std::int64_t count = os::read_at(file_, start_ + offset + done, buffer.subspan(done));
        if (count == 0) {
            check_end(offset + done);
            break;
        }
        if (count < 0) fail(Code::kCannotRead);
        done += count;
    }
    return done;
}

void Source::seek(std::int64_t offset) {
    if (file_ >= 0 && !os::seek(file_, start_ + offset)) fail(Code::kCannotRead);
    offset_ = offset;
}

void Source::report(std::int64_t done) const {
    if (input_.progress_ && !input_.progress_({Work::kReading, done, size_.value_or(0)}))
        throw Cancelled();
}

}  // namespace sweepkit
