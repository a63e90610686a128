// A program's process with all that it starts, none of which outlives the run. posix/ and windows/
// have the two ways.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>

#include "io/program.h"
#include "support/message.h"

namespace sweepkit {

class PipeReader;

/// What the system needs to start a process. The lists end in a null pointer.
struct ProcessStart {
    char** arguments;
    char** environment;
    const char* folder;  ///< Null for this process's own.
    std::array<int, 3> streams;
    std::int64_t stack_bytes;
};

class ProcessGroup {
  public:
    /// This must be called before a run opens any file.
    static void prepare();

    /// The reader must outlive the group, and have no pipe until the program has started. Its
    /// wait() then hears when the program ends.
    explicit ProcessGroup(PipeReader& reader);
    ProcessGroup(const ProcessGroup&) = delete;
    ProcessGroup& operator=(const ProcessGroup&) = delete;
    ~ProcessGroup();

    /// Returns libuv's status.
    int start(const ProcessStart& start);
    [[nodiscard]] bool is_running() const;
    /// Returns the most memory that the program is known to have used so far, or 0.
    std::int64_t peak_memory();
    /// Sets `end` and `code`, once the program has ended by itself.
    void set_ending(Run& run) const;
    /// Ends the program, and all that it has started.
    void end_all();

  private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Says why a file that is there was not started, by libuv's status. The code is empty if the
/// status says all.
Message why_not_started(const std::string& name, int status);

}  // namespace sweepkit
