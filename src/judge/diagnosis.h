// The line at fault, from a sanitizer's report or a traceback.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "support/message.h"

namespace sweepkit {

struct Diagnosis {
    Code fault;
    std::optional<std::int64_t> line{};  ///< The line of the source, from 1.
    std::string detail{};                ///< The tool's own words.
};

/// Reads the first report in a program's standard error. `file` is the name that its source has
/// there.
std::optional<Diagnosis> diagnose(std::string_view errors, std::string_view file);

/// Finds the line of a source that opens a file, which a judge's program has no cause to do.
std::optional<Diagnosis> find_opened_file(std::string_view source);

/// Words a diagnosis as `path:line: fault`.
Message message_for(const Diagnosis& diagnosis, std::string_view path);

}  // namespace sweepkit
