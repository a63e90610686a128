#include "programs.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <sstream>
#include <stdexcept>

extern char** environ;  // NOLINT(readability-redundant-declaration): not every unistd.h has it.

#include "support/format.h"

namespace sweepkit::bench {

void spawn(Command command, const std::string& input, const std::string& output) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output.c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0644);
    pid_t child = 0;
    int status = posix_spawnp(&child, arguments[0], &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (status == 0) waitpid(child, &status, 0);
    if (status != 0) throw std::runtime_error("failed: " + command[0] + " " + command.back());
}

std::string output_of(const Command& command, const std::string& input, const std::string& folder) {
    spawn(command, input, folder + "/output");
    return read_file(folder + "/output");
}

std::string read_file(const std::string& path) {
    std::ostringstream content;
    content << std::ifstream(path, std::ios::binary).rdbuf();
    return std::move(content).str();
}

std::string make_file(const std::string& path, std::string_view format, int count,
                      const std::function<Board()>& next) {
    std::ofstream file(path, std::ios::binary);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    BoardWriter writer([&](std::string_view bytes) { file << bytes; }, format);
    for (int i = 0; i < count; ++i) writer.write(next());
    writer.finish();
    return path;
}

Contest against_wc(const char* command, const std::string& what, double most,
                   const std::string& path) {
    return {str_format("`{}` on {}", command, what),
            "`wc -l`",
            -most,
            1,
            running({SWEEPKIT_PROGRAM, command, path}),
            {running({"wc", "-l", path})}};
}

}  // namespace sweepkit::bench
