#define FMT_HEADER_ONLY
#include "support/compose.h"

#include <fmt/format.h>

namespace sweepkit {

std::string compose_erased(fmt::string_view pattern, fmt::format_args values) {
    return fmt::vformat(pattern, values);
}

}  // namespace sweepkit
