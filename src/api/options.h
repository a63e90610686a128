// The options and choices that several commands share, and what their checks share.
#pragma once

#include <vector>

#include "support/message.h"
#include "sweepkit/api/commands.h"
#include "sweepkit/solve/best_move.h"

namespace sweepkit::api {

/// `-o`, whose extension picks the form where no option does.
Option output_option(
    std::string_view help =
        "Replace this file once the output is whole; its extension picks the form");
Option threads_option();
/// The command line takes `--threads` everywhere, and warns where it has no effect.
Option idle_threads_option();
/// `table`, `csv`, `json` or `jsonl`.
Option format_option();
/// A format of boards, a picture or the like.
Option to_option(std::string_view help, std::vector<Choice> (*choices)());
Option fields_option();
Option time_limit_option();
Option memory_limit_option();
/// `en` or `zh`.
Option language_option();
/// `quick` or `best`.
Option effort_option();
Option goal_option(const char* help);
Option no_flags_option();
/// For a command with those two. `no_flags` asks for efficiency.
PlayGoal goal_of(Call& call);
Option board_option();
Option with_source_option();
Option no_source_option();

Option shell_only(Option option);

enum class FormatUse : std::uint8_t { kRead, kWriteHints, kWriteBoards, kWriteAny };

/// Every format. Those that do not suit the use are not offered.
std::vector<Choice> format_choices(FormatUse use);
/// The choices, and `svg` and `png`.
std::vector<Choice> with_pictures(std::vector<Choice> choices);
bool is_picture(std::string_view form);

/// Null if the command has none of that name.
const Option* find_option(const Command& command, std::string_view name);

/// What a value of the option must be, for messages.
Message expected_of(const Option& option);

}  // namespace sweepkit::api
