#include "help.h"

#include <algorithm>
#include <set>
#include <sstream>

#include "sweepkit/version.h"

namespace sweepkit::cli {
namespace {

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream{std::string(text)};
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

std::string plain_flag(std::string_view name) {
    std::string flag = "--" + std::string(name);
    std::replace(flag.begin(), flag.end(), '_', '-');
    return flag;
}

/// A paragraph for each heading, in the order in which the options come to them.
std::string choice_lists(const api::Command& command) {
    std::vector<std::pair<std::string_view, std::string>> lists;
    std::set<std::pair<std::string_view, std::string_view>> listed;
    for (const api::Option& option : command.options) {
        if (option.choices == nullptr) continue;
        for (const api::Choice& choice : option.choices()) {
            if (!choice.offered || choice.summary.empty() ||
                !listed.emplace(choice.heading, choice.name).second)
                continue;
            auto list = std::find_if(lists.begin(), lists.end(), [&](const auto& some) {
                return some.first == choice.heading;
            });
            if (list == lists.end()) list = lists.emplace(list, choice.heading, "");
            std::string name(choice.name);
            name.resize(std::max<std::size_t>(name.size() + 1, 18), ' ');
            list->second += "  " + name + choice.summary + '\n';
        }
    }
    std::string text;
    for (const auto& [heading, entries] : lists)
        text.append(heading).append(":\n").append(entries) += '\n';
    return text;
}

}  // namespace

const char* const kSummary =
    "sweepkit: exact hint numbers and 3BV of Minesweeper boards, at any size";

const char* const kOverview =
    R"(An INPUT is a board or replay file, a folder, a .zip, a board link or -. With none, standard input
is read. Its format is recognised from its content.

Examples:
  sweepkit 3bv board.txt
  printf '2 3\n1 0 0\n0 0 1\n' | sweepkit hints
  sweepkit show 'https://llamasweeper.com/#/game/board-editor?b=75&m=08080q0'
  sweepkit stats boards/ -o boards.csv
  sweepkit summary games.zip -o progress.png
  sweepkit convert board.mbf --to link
  sweepkit generate --level expert --3bv 120..130 --to link
  sweepkit sample --level intermediate
  sweepkit clicks board.txt -o plan.svg
  sweepkit solve game.avf --at 20 --explain
  sweepkit review game.avf
  sweepkit judge p4961 -- ./solution

'sweepkit help COMMAND' has each command's options, and the formats.

Exit status: 0 for success; 1 for bad input, a request that cannot be met or a failed verdict;
2 for a wrong call.

SWEEPKIT_TARGET forces one of the instruction sets that --version lists.)";

std::string version_text() {
    std::string targets;
    for (const std::string_view target : simd_targets()) targets.append(" ").append(target);
    return "sweepkit " + std::string(version()) + "\nSIMD target: " + std::string(simd_target()) +
           " (available:" + targets + ")";
}

std::string flag_spelling(const api::Option& option) {
    if (option.operand) return std::string(option.placeholder);
    return option.flags.empty() ? plain_flag(option.name) : std::string(option.flags);
}

bool has_operands(const api::Command& command) {
    return !command.options.empty() && command.options.front().operand;
}

bool has_inputs(const api::Command& command) {
    return command.takes != api::Takes::kNothing && command.takes != api::Takes::kFits;
}

std::string synopsis_of(const api::Command& command) {
    std::string operands;
    std::string program;
    for (const api::Option& option : command.options) {
        if (option.type == api::Type::kWords) {
            program = " {SOURCE | -- " + flag_spelling(option) + " [ARG...]}";
        } else if (option.operand) {
            operands += ' ' + flag_spelling(option);
        }
    }
    std::string inputs = has_inputs(command) ? " [INPUT...]" : "";
    if (command.takes == api::Takes::kAnswer) inputs = " INPUT [OUTPUT]";
    return std::string(command.name) + operands + " [OPTION...]" + inputs + program;
}

std::vector<std::string> flags_of(const api::Option& option) {
    return split(flag_spelling(option), ',');
}

std::string spell_flag(std::string_view name, std::string_view value) {
    std::string flag = plain_flag(name);
    for (const api::Command& command : api::commands()) {
        for (const api::Option& option : command.options) {
            if (option.name == name) flag = flags_of(option).front();
        }
    }
    return value.empty() ? flag : flag.append(" ").append(value);
}

std::string help_of(const api::Option& option) {
    std::ostringstream text;
    text << option.help;
    if (option.type == api::Type::kWholeRange || option.type == api::Type::kRealRange)
        text << "; also A.., ..B or A";
    if (option.type == api::Type::kTimeLimit || option.type == api::Type::kMemoryLimit)
        text << "; inf for no limit";
    if (option.by_default.is_null()) return text.str();
    text << " (default: ";
    if (const auto* const name = option.by_default.get_if<std::string>()) text << *name;
    if (const auto* const real = option.by_default.get_if<double>()) text << *real;
    if (const auto* const seed = option.by_default.get_if<std::uint64_t>()) text << *seed;
    if (const auto* const whole = option.by_default.get_if<std::int64_t>())
        text << (option.type == api::Type::kMemoryLimit ? *whole >> 20 : *whole);
    return text.str() + ')';
}

std::vector<std::string> choices_of(const api::Option& option) {
    std::vector<std::string> names;
    if (option.choices == nullptr) return names;
    for (const api::Choice& choice : option.choices()) {
        // The shells would complete a name with a space in it as two.
        if (choice.offered && choice.name.find(' ') == std::string_view::npos)
            names.emplace_back(choice.name);
    }
    return names;
}

std::string footer_of(const api::Command& command) {
    std::string text = choice_lists(command);
    if (!command.details.empty()) text.append(command.details).append("\n\n");
    text += "Examples:";
    for (const std::string& example : split(command.examples, '\n')) text += "\n  " + example;
    return text;
}

}  // namespace sweepkit::cli
