// The parts of a file's name, in lower case. A dot that begins a name begins no extension.
#pragma once

#include <string>
#include <string_view>

namespace sweepkit {

/// The name without its folder and its extension.
std::string stem_of(std::string_view path);

/// The extension without its dot, or nothing.
std::string extension_of(std::string_view path);

}  // namespace sweepkit
