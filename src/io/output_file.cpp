#include "sweepkit/io/output_file.h"

#include <atomic>
#include <cerrno>
#include <system_error>

#include "io/files.h"
#include "support/format.h"
#include "support/message.h"

namespace sweepkit {
namespace {

/// Beside the target, for the rename to be atomic, and hidden from a search of that folder.
std::string next_draft_of(const std::string& target) {
    static std::atomic<unsigned> drafts = 0;
    return target.substr(0, target.size() - os::last_name(target).size()) +
           str_format(".sweepkit-{}-{}", os::process_id(), drafts++);
}

}  // namespace

WriteError::WriteError(const std::string& file, int system_code)
    : Error(sweepkit::message(Code::kCannotWriteFile, file,
                              std::generic_category().message(system_code))),
      system_code_(system_code) {}

OutputFile::OutputFile(const std::string& path) {
    if (path.empty() || path == "-" || path == "/dev/stdout") return;
    name_ = path;
    const std::optional status = os::status(path);
    if (!status && errno != ENOENT) fail();
    if (status && status->kind != os::Kind::kRegular) {  // A device or a pipe cannot be replaced.
        descriptor_ = os::open_to_write(path);
    } else {
        if (status && !os::may_write(path)) fail();
        target_ = os::follow_links(path);
        do {
            draft_ = next_draft_of(target_);
            descriptor_ = os::create(draft_, status);
        } while (descriptor_ < 0 && errno == EEXIST);
    }
    if (descriptor_ < 0) fail();
    owned_ = true;
}

OutputFile::~OutputFile() {
    if (owned_) os::close(descriptor_);
    if (!draft_.empty()) os::remove(draft_);
}

void OutputFile::fail() const {
    throw WriteError(name_, errno);
}

void OutputFile::write(std::string_view bytes) const {
    if (!os::write(descriptor_, bytes)) fail();
}

void OutputFile::commit() {
    if (draft_.empty()) return;
    if (!os::replace(descriptor_, draft_, target_)) fail();
    draft_.clear();
}

std::optional<std::string> OutputFile::commit_part() {
    const bool is_there = !draft_.empty() && os::status(target_);
    const std::size_t dot = os::last_name(target_).rfind('.');
    const std::size_t extension =
        dot == 0 || dot == std::string::npos ? 0 : os::last_name(target_).size() - dot;
    const std::string whole = target_;
    for (int number = 1; is_there && os::status(target_); ++number) {
        target_ = whole;
        target_.insert(whole.size() - extension,
                       number == 1 ? ".partial" : str_format(".partial-{}", number));
    }
    commit();
    return is_there ? std::optional(target_) : std::nullopt;
}

bool OutputFile::replaces(const std::string& path) const {
    return !draft_.empty() && os::are_same(path, target_);
}

}  // namespace sweepkit
