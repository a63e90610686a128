// What goes to standard error: complaints, notes and the progress bar.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "sweepkit/error.h"
#include "sweepkit/internal/io/console.h"

namespace sweepkit::cli {

/// Prints the error on a line, after the program's name if it has no place.
void complain(const Error& error);

void print_note(const Message& note);

/// Appears on a terminal once the work has proved long, and leaves no trace.
class ProgressBar {
  public:
    ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { clear(); }

    /// Whether it is time for show().
    [[nodiscard]] bool due() const { return terminal_.takes_escapes && Clock::now() >= due_; }
    /// `total` is 0 if it is not known.
    void show(std::int64_t done, std::int64_t total, const std::string& words);
    /// Makes way for other output until the next show().
    void clear();

  private:
    using Clock = std::chrono::steady_clock;

    Terminal terminal_;
    Clock::time_point due_;
    bool shown_ = false;
};

}  // namespace sweepkit::cli
