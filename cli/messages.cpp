#include "messages.h"

#include <algorithm>
#include <string>
#include <utility>

#include "help.h"

namespace sweepkit::cli {

using namespace std::chrono_literals;

void complain(const Error& error) {
    write_standard_error(std::string(error.place().source.empty() ? "sweepkit: " : "") +
                         error.text(spell_flag) + '\n');
}

void print_note(const Message& note) {
    const std::string text = text_of(note, spell_flag);
    write_standard_error((text.starts_with("warning") ? "sweepkit: " : "") + text + '\n');
}

ProgressBar::ProgressBar() : terminal_(terminal_at(kStderr)), due_(Clock::now() + 300ms) {}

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
    write_standard_error('\r' + line.substr(0, terminal_.columns - 1) + "\x1b[K");
    shown_ = true;
}

void ProgressBar::clear() {
    if (std::exchange(shown_, false)) write_standard_error("\r\x1b[K");
}

}  // namespace sweepkit::cli
