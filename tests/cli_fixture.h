// Running the program from a shell.
#pragma once

#include <sys/wait.h>

#include <cstdlib>

#include "helpers.h"

namespace sweepkit::test {

class Cli : public testing::Test {
  protected:
    struct Result {
        int status;
        std::string out;
        std::string err;
    };

    void SetUp() override {
        folder.add("a.txt", "2 3\n1 0 0\n0 0 1\n");
        folder.add("b.txt", "...\n\n*..\n");
        folder.add("bad.txt", "2 3\n1 0 0\n0 ! 1\n");
    }

    /// Runs a script in the folder, with the program on the PATH.
    [[nodiscard]] Result run(const std::string& script) const {
        const TempFolder logs;
        // The variable names a folder with another build of it, or with a script that emulates one.
        const char* const other = std::getenv("SWEEPKIT_PROGRAM_FOLDER");
        const std::string command = "cd '" + folder.path() + "' && PATH='" +
                                    (other != nullptr ? other : SWEEPKIT_PROGRAM_FOLDER) +
                                    "':$PATH sh '" + logs.add("script", script) +
                                    "' </dev/null >'" + logs.path("out") + "' 2>'" +
                                    logs.path("err") + "'";
        const int status = std::system(command.c_str());  // NOLINT(bugprone-command-processor)
        return {WEXITSTATUS(status), read_file(logs.path("out")), read_file(logs.path("err"))};
    }

    void expect_output(const std::string& script, const std::string& out) const {
        const Result result = run(script);
        EXPECT_EQ(result.out, out) << script;
        EXPECT_EQ(result.err, "") << script;
        EXPECT_EQ(result.status, 0) << script;
    }

    void expect_failure(const std::string& script, int status, const std::string& message) const {
        const Result result = run(script);
        EXPECT_THAT(result.err, HasSubstr(message)) << script;
        EXPECT_EQ(result.status, status) << script;
        EXPECT_EQ(result.out, "") << script;
    }

    TempFolder folder;
};

}  // namespace sweepkit::test
