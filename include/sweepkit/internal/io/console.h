// What a command-line program needs of its system: arguments, terminals and Ctrl-C.
#pragma once

#include <atomic>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sweepkit {

/// The descriptors of the standard streams.
inline constexpr int kStdin = 0, kStdout = 1, kStderr = 2;

/// To be called first in main(). Returns the arguments without the program's name, and on Windows
/// as UTF-8. From here on, a closed pipe or a full quota is a failed write, and not a signal.
[[nodiscard]] std::vector<std::string> begin_program(int argc, char** argv);

/// The paths that `*` and `?` stand for, in order, where the shell has left that to the program, as
/// on Windows. Elsewhere, and if nothing matches, the argument itself.
[[nodiscard]] std::vector<std::string> expand_wildcards(const std::string& argument);

struct Terminal {
    int columns = 0;  ///< 0 if the file is no terminal.
    bool takes_escapes = false;
};

/// Asking also turns escape sequences on, where a terminal has them off.
[[nodiscard]] Terminal terminal_at(int descriptor);

/// What ends the input that is typed at a terminal, such as `Ctrl-D`.
[[nodiscard]] std::string_view end_of_input_keys() noexcept;

/// Reads as an Input::Read does. Throws Error.
std::size_t read_standard_input(std::span<char> buffer);
/// There is nowhere to report a failure.
void write_standard_error(std::string_view text);

/// From here on, Ctrl-C sets the flag instead of ending the program.
void catch_interrupts(std::atomic<bool>& interrupted);

/// The file is removed if Ctrl-C or a request to end stops the program. The path must last until
/// the next call, which may give null for none.
void remove_if_stopped(const char* path);

}  // namespace sweepkit
