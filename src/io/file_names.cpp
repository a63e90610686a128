#include "io/file_names.h"

#include "io/files.h"
#include "support/unicode.h"

namespace sweepkit {

std::string stem_of(std::string_view path) {
    const std::string_view name = os::last_name(path);
    const std::size_t dot = name.rfind('.');
    return lower_case(dot == 0 ? name : name.substr(0, dot));
}

std::string extension_of(std::string_view path) {
    const std::string_view name = os::last_name(path);
    const std::size_t stem = stem_of(name).size();
    return stem < name.size() ? lower_case(name.substr(stem + 1)) : "";
}

}  // namespace sweepkit
