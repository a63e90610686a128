// The man page and the shells' completions, from the same words as --help.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sweepkit::cli {

struct FlagHelp {
    std::vector<std::string> names;  ///< With their dashes.
    std::string value;               ///< Such as FILE. Empty if it takes none.
    std::string summary;
    std::vector<std::string> choices;
};

struct CommandHelp {
    std::string name;
    std::string summary;
    bool reads_inputs = false;
    std::vector<FlagHelp> flags;
    std::string footer;
};

struct ProgramHelp {
    std::string summary;
    std::string overview;
    std::vector<CommandHelp> commands;
};

std::string man_page(const ProgramHelp& program);

/// For `bash`, `zsh` or `fish`.
std::string completion_script(const ProgramHelp& program, std::string_view shell);

}  // namespace sweepkit::cli
