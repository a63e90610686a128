#include "sweepkit/support/version.h"

namespace sweepkit {

std::string_view version() noexcept {
    return SWEEPKIT_VERSION;
}

}  // namespace sweepkit
