#include "sweepkit/internal/io/console.h"

#include <cerrno>
#include <system_error>

#include "io/files.h"
#include "support/message.h"
#include "sweepkit/io/input.h"

namespace sweepkit {

std::size_t read_standard_input(std::span<char> buffer) {
    const std::int64_t count = os::read(kStdin, buffer);
    if (count >= 0) return count;
    const std::string reason = std::generic_category().message(errno);
    throw Error(message(Code::kCannotRead, reason), {Input::standard_input().name()});
}

void write_standard_error(std::string_view text) {
    (void)os::write(kStderr, text);
}

}  // namespace sweepkit
