// Buffers written boards, so that one with a fault can be taken back.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "sweepkit/support/callbacks.h"

namespace sweepkit {

class Output {
  public:
    explicit Output(Write write) : write_(std::move(write)) {}

    void append(std::string_view text);

    /// Keeps what has been appended so far.
    void end_board();
    /// Appends and keeps whole boards.
    void add_boards(std::string_view text);
    /// Takes back what has been appended since, if it has not left yet.
    void drop_board();
    [[nodiscard]] bool torn() const { return torn_; }

    /// Holds everything back until prepend(), for formats that begin with a count.
    void hold() { holding_ = true; }
    void prepend(std::string_view text);

    /// Sets what follows apart from what has been written, by one empty line.
    void part();

    void flush();
    /// Flushes if that sends whole boards only, and none that are held.
    void flush_boards() {
        if (!holding_ && kept_ == buffer_.size()) flush();
    }

  private:
    void send(std::string_view text);

    Write write_;
    std::string buffer_;
    std::size_t kept_ = 0;
    std::string sent_tail_;  // The last two bytes that have left.
    bool gap_due_ = false;
    bool holding_ = false;
    bool board_has_left_ = false;  // Part of the current board has been sent.
    bool torn_ = false;
};

}  // namespace sweepkit
