#define FMT_HEADER_ONLY
#include "support/format.h"

#include <fmt/format.h>

namespace sweepkit {

std::string str_vformat(fmt::string_view pattern, fmt::format_args values) {
    return fmt::vformat(pattern, values);
}

}  // namespace sweepkit
