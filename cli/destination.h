// Where results go: standard output, or a file that is replaced only once they are whole.
#pragma once

#include <exception>
#include <string>
#include <string_view>

#include "sweepkit/io/output_file.h"

namespace sweepkit::cli {

/// A failure to write ends the run, so it is not an Error, which costs only one input.
struct WriteFailure : std::exception {
    WriteFailure(Message cause, bool closed) : message(std::move(cause)), pipe_closed(closed) {}
    Message message;
    bool pipe_closed;
};

/// An OutputFile whose draft is removed if a signal ends the program.
class Destination {
  public:
    /// Standard output for an empty path or `-`.
    explicit Destination(const std::string& path);
    Destination(const Destination&) = delete;
    Destination& operator=(const Destination&) = delete;
    ~Destination();

    void write(std::string_view bytes) const;
    void commit();
    /// Calls OutputFile::commit_part().
    std::optional<std::string> commit_part();

    [[nodiscard]] const OutputFile& file() const { return file_; }

  private:
    OutputFile file_;
    std::string draft_;  // A copy that stays as it is, for the signal handler.
};

}  // namespace sweepkit::cli
