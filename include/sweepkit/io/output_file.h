// A file that is replaced only once its new content is whole.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sweepkit/support/error.h"

namespace sweepkit {

class WriteError : public Error {
  public:
    /// `system_code` is a value of errno.
    WriteError(const std::string& file, int system_code);

    [[nodiscard]] int system_code() const noexcept { return system_code_; }

  private:
    int system_code_;
};

/// Every member throws WriteError where the system refuses.
class OutputFile {
  public:
    /// Standard output for an empty path or `-`.
    explicit OutputFile(const std::string& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    /// Without commit(), the file stays as it was.
    ~OutputFile();

    void write(std::string_view bytes) const;
    void commit();
    /// For content that is only a part: a file that is there stays as it was, and the content gets
    /// a new name beside it, such as `boards.partial.txt`. Returns that name, or else nothing.
    std::optional<std::string> commit_part();

    [[nodiscard]] int descriptor() const noexcept { return descriptor_; }
    /// Where the bytes are until commit(). Empty for a device or a pipe, which gets them at once.
    [[nodiscard]] const std::string& draft() const noexcept { return draft_; }
    /// Whether commit() would overwrite the file at `path`.
    [[nodiscard]] bool replaces(const std::string& path) const;

  private:
    [[noreturn]] void fail() const;

    std::string name_ = "standard output";
    std::string target_;
    std::string draft_;
    int descriptor_ = 1;
    bool owned_ = false;
};

}  // namespace sweepkit
