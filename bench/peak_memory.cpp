// Runs a program with its output discarded and prints its peak resident memory in MiB. A child
// starts out with its parent's peak, so the parent has to be a small program such as this.
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>

int main(int argc, char** argv) {
    if (argc < 2) return 2;
    const pid_t child = fork();
    if (child == 0) {
        const int nowhere = open("/dev/null", O_WRONLY);
        if (nowhere >= 0 && dup2(nowhere, STDOUT_FILENO) >= 0) execv(argv[1], argv + 1);
        _exit(1);
    }
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) != child || status != 0) return 1;
#ifdef __APPLE__
    constexpr double kUnitsAMebibyte = 1 << 20;
#else
    constexpr double kUnitsAMebibyte = 1 << 10;
#endif
    std::printf("%f\n", static_cast<double>(usage.ru_maxrss) / kUnitsAMebibyte);
}
