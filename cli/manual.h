// The man page and the shells' completions, from the table of commands.
#pragma once

#include <string>
#include <string_view>

namespace sweepkit::cli {

std::string man_page();

/// For `bash`, `zsh` or `fish`.
std::string completion_script(std::string_view shell);

}  // namespace sweepkit::cli
