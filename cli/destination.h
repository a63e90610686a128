// Where results go: standard output, or a file that is replaced only once they are whole.
#pragma once

#include <exception>
#include <string>
#include <string_view>

#include "sweepkit/support/message.h"

namespace sweepkit::cli {

/// Not an Error, which costs one input: this ends the run.
struct WriteFailure : std::exception {
    WriteFailure(Message cause, bool closed) : message(std::move(cause)), pipe_closed(closed) {}
    Message message;
    bool pipe_closed;
};

class Destination {
  public:
    /// Standard output for an empty path or `-`.
    explicit Destination(const std::string& path);
    Destination(const Destination&) = delete;
    Destination& operator=(const Destination&) = delete;
    /// Without commit(), the file stays as it was.
    ~Destination();

    void write(std::string_view bytes) const;
    void commit();

    [[nodiscard]] int file() const { return file_; }
    /// Whether commit() would overwrite the file at `path`.
    [[nodiscard]] bool replaces(const std::string& path) const;

  private:
    [[noreturn]] void fail() const;
    void open_draft(const std::string& path);

    std::string name_ = "standard output";
    std::string target_;
    std::string draft_;  // Empty when writing straight to the destination.
    int file_ = 1;
    bool owned_ = false;
};

}  // namespace sweepkit::cli
