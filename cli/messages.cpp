#include "messages.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <string>
#include <utility>

#include "help.h"

namespace sweepkit::cli {

using namespace std::chrono_literals;

void print_message(std::string_view text) {
    (void)std::fwrite(text.data(), 1, text.size(), stderr);  // There is nowhere to report failure.
}

void complain(const Error& error) {
    print_message(std::string(error.place().source.empty() ? "sweepkit: " : "") +
                  error.text(spell_flag) + '\n');
}

void print_note(const Message& note) {
    const std::string text = text_of(note, spell_flag);
    print_message((text.starts_with("warning") ? "sweepkit: " : "") + text + '\n');
}

int terminal_columns(int file) {
    if (::isatty(file) == 0) return 0;
    winsize size{};
    return ::ioctl(file, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

ProgressBar::ProgressBar()
    : columns_(terminal_columns(STDERR_FILENO)), due_(Clock::now() + 300ms) {}

void ProgressBar::show(std::int64_t done, std::int64_t total, const std::string& words) {
    due_ = Clock::now() + 100ms;
    std::string line;
    if (total > 0) {
        constexpr std::int64_t kWidth = 20;
        const auto percent = static_cast<std::int64_t>(
            100 * static_cast<double>(std::min(done, total)) / static_cast<double>(total));
        line.append("[").append(percent * kWidth / 100, '#').resize(kWidth + 1, ' ');
        line.append("] ").append(std::to_string(percent)).append("%  ");
    }
    line += words;
    print_message('\r' + line.substr(0, columns_ - 1) + "\x1b[K");
    shown_ = true;
}

void ProgressBar::clear() {
    if (std::exchange(shown_, false)) print_message("\r\x1b[K");
}

}  // namespace sweepkit::cli
