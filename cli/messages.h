// What goes to standard error: complaints, notes and the progress bar.
#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>

#include "sweepkit/error.h"

namespace sweepkit::cli {

void print_message(std::string_view text);

/// Prints the error on a line, after the program's name if it has no place.
void complain(const Error& error);

/// The columns of the terminal that `file` is, or 0 if it is none.
int terminal_columns(int file);

/// Appears on a terminal once the work has proved long, and leaves no trace.
class ProgressBar {
  public:
    ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { clear(); }

    /// `total` is 0 if it is not known.
    void show(std::int64_t bytes, std::int64_t total, std::int64_t boards);
    /// Makes way for other output until the next show().
    void clear();

  private:
    using Clock = std::chrono::steady_clock;

    int columns_;
    Clock::time_point due_;
    bool shown_ = false;
};

}  // namespace sweepkit::cli
