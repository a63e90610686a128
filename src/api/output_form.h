// The form of a command's output, as the name of the output file asks for it.
#pragma once

#include <string>
#include <string_view>

#include "sweepkit/api/commands.h"

namespace sweepkit::api {

/// An object with the `format` or the `to` that the extension stands for. Null if the command has
/// no such form, or if an option that is given has settled the form.
Data option_for_extension(const Command& command, const Data& given, std::string_view extension);

/// Throws WrongCall if the extension is of a form that the command cannot write, as the file would
/// pass for one. So a replay that the shell's wildcard has put after `-o` is safe.
void refuse_other_extension(const Command& command, std::string_view extension);

/// Throws WrongCall if `to` names a form that would garble a terminal.
void refuse_binary_form(const Command& command, const Data& given);

}  // namespace sweepkit::api
