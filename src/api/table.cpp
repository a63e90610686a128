// The table of commands, and finding one by its name.
#include <algorithm>
#include <array>
#include <numeric>

#include "api/options.h"
#include "support/unicode.h"
#include "sweepkit/internal/api/command_list.h"

namespace sweepkit::api {

const std::vector<Command>& commands() {
    // The table is never destroyed, as another thread may be in a command when the program exits.
    static const auto* const table = new std::vector(commands_of<Build::kNative>());
    return *table;
}

namespace {

/// Each command is made when it is first looked at, as making all takes longer than a small board.
template <Command (*kMake)()>
const Command& made_once() {
    static const auto* const command = new Command(kMake());
    return *command;
}

#define SWEEPKIT_MADE_ONCE(function, build) made_once<function>,
constexpr std::array kCommandsOnDemand{SWEEPKIT_COMMANDS(SWEEPKIT_MADE_ONCE)};
#undef SWEEPKIT_MADE_ONCE

/// The letters to add, drop or change to make one word the other, where a swap of two counts as
/// one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        const std::vector<std::size_t> two_above = std::exchange(above, row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min(
                {above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], two_above[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

const Command& find_command(std::string_view name) {
    for (const auto on_demand : kCommandsOnDemand) {
        if (const Command& command = on_demand(); command.name == name) return command;
    }
    const std::string typed = lower_case(name.substr(0, 64));
    std::size_t least = 3;
    std::string_view nearest;
    Data::List names;
    for (const Command& command : commands()) {
        names.emplace_back(command.name);
        const bool shortened = typed.size() > 1 && command.name.starts_with(typed);
        const std::size_t distance = shortened ? 0 : edit_distance(typed, command.name);
        if (distance >= least) continue;
        least = distance;
        nearest = command.name;
    }
    throw WrongCall(nearest.empty() ? message(Code::kUnknownName, Code::kCommand, name, names)
                                    : message(Code::kMisspeltCommand, name, nearest));
}

}  // namespace sweepkit::api
