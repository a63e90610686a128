// The table of commands in the words of the command line, for --help, the man page and messages.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sweepkit/api/commands.h"

namespace sweepkit::cli {

/// Whether inputs may follow the command's name.
bool has_inputs(const api::Command& command);

extern const char* const kSummary;
extern const char* const kOverview;

std::string version_text();

/// Returns an option as CLI11 takes it, such as `-o,--output`, or `PROBLEM` for an operand.
std::string flag_spelling(const api::Option& option);
bool has_operands(const api::Command& command);
/// The command's name, and what follows it.
std::string synopsis_of(const api::Command& command);
/// Each with its dashes.
std::vector<std::string> flags_of(const api::Option& option);
/// A SpellOption.
std::string spell_flag(std::string_view name, std::string_view value);

/// With the option's default.
std::string help_of(const api::Option& option);
/// The values that a shell offers.
std::vector<std::string> choices_of(const api::Option& option);
/// The lists of choices, and the examples.
std::string footer_of(const api::Command& command);

}  // namespace sweepkit::cli
