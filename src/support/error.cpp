#include "sweepkit/support/error.h"

#include <utility>

#include "support/format.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

std::string message(const std::string& cause, const Place& place) {
    std::string where = place.source;
    if (place.line > 0) where += str_format(":{}:{}", place.line, place.column);
    if (place.offset) where += str_format(": byte {}", *place.offset);
    return printable(where.empty() ? cause : where + ": " + cause);
}

}  // namespace

Error::Error(std::string cause, Place place)
    : std::runtime_error(message(cause, place)),
      cause_(std::move(cause)),
      place_(std::move(place)) {}

}  // namespace sweepkit
