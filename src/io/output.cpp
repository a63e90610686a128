#include "io/output.h"

#include <algorithm>

namespace sweepkit {
namespace {

constexpr std::size_t kWriteSize = std::size_t{1} << 16;

// The largest judge board's hints fit, so a fault in one prints nothing.
constexpr std::size_t kMostHeldOfABoard = std::size_t{1} << 22;

}  // namespace

void Output::append(std::string_view text) {
    if (!holding_ && buffer_.size() - kept_ > (board_has_left_ ? kWriteSize : kMostHeldOfABoard)) {
        flush();
        board_has_left_ = true;
    }
    buffer_ += text;
}

void Output::end_board() {
    kept_ = buffer_.size();
    board_has_left_ = false;
    if (!holding_ && kept_ >= kWriteSize) flush();
}

void Output::add_boards(std::string_view text) {
    if (holding_ || text.size() < kWriteSize / 2) {
        append(text);
        end_board();
        return;
    }
    flush();
    send(text);
}

void Output::drop_board() {
    if (board_has_left_) {
        torn_ = true;
        if (!buffer_.ends_with('\n')) buffer_ += '\n';
        end_board();
    }
    buffer_.resize(kept_);
}

void Output::prepend(std::string_view text) {
    holding_ = false;
    send(text);
}

void Output::part() {
    flush();
    gap_due_ = sent_tail_ != "\n\n";
}

void Output::send(std::string_view text) {
    if (text.empty()) return;
    if (std::exchange(gap_due_, false)) write_("\n");
    write_(text);
    sent_tail_ = text.substr(text.size() - std::min<std::size_t>(text.size(), 2));
}

void Output::flush() {
    send(buffer_);
    buffer_.clear();
    kept_ = 0;
}

}  // namespace sweepkit
