// Seeing to it that nothing outlives a program's run. posix/ and windows/ have the two ways.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "io/program.h"
#include "support/message.h"

namespace sweepkit {

class ProcessGroup {
  public:
    /// Before any program is started.
    ProcessGroup();
    ProcessGroup(const ProcessGroup&) = delete;
    ProcessGroup& operator=(const ProcessGroup&) = delete;
    ~ProcessGroup();

    /// libuv's flags for starting a program.
    static unsigned start_flags();
    /// Each `NAME=VALUE` that is to be added to its environment.
    [[nodiscard]] std::vector<std::string> variables() const;

    /// Takes charge of a process that has just started, even should this one be killed.
    void add(int process);
    /// Ends it, and all that it has started.
    void end_all();

  private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Sets `end` and `code` from libuv's exit status and signal.
void set_ending(Run& run, std::int64_t status, int signal);

/// Why a file that is there was not started, by libuv's status. Its code is empty if that says all.
Message why_not_started(const std::string& name, int status);

}  // namespace sweepkit
