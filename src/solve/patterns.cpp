#include "solve/patterns.h"

#include "support/message.h"

namespace sweepkit {

std::string_view name_of(Pattern pattern) noexcept {
    return kPatterns[static_cast<std::size_t>(pattern)].name;
}

Pattern pattern_named(std::string_view name) {
    return static_cast<Pattern>(&find_named(kPatterns, &PatternRow::name, name, Code::kPattern) -
                                kPatterns.data());
}

}  // namespace sweepkit
