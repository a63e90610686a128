// The tables as JSON, for scripts/bindings.
#include "api/options.h"
#include "render/palette.h"
#include "report/fields.h"

namespace sweepkit::api {
namespace {

using Object = Data::Object;

template <class Enum, std::size_t kCount>
Data name_in(const std::array<const char*, kCount>& names, Enum value) {
    return names.at(static_cast<std::size_t>(value));
}

Data describe_option(const Option& option) {
    constexpr std::array kTypes{"flag",        "whole",      "seed",   "time_limit", "memory_limit",
                                "moment",      "text",       "choice", "choices",    "cell",
                                "whole_range", "real_range", "path",   "words",      "box"};
    Data::List choices;
    bool from_table = false;
    for (const Choice& choice :
         option.choices != nullptr ? option.choices() : std::vector<Choice>()) {
        if (choice.offered) choices.emplace_back(choice.name);
        from_table |= !choice.heading.empty();
    }
    return Object{{"name", option.name},
                  {"type", name_in(kTypes, option.type)},
                  {"help", option.help},
                  {"default", option.by_default},
                  {"choices", std::move(choices)},
                  {"from_table", from_table},
                  {"python_name", option.python_name.empty() ? option.name : option.python_name},
                  {"positional", option.positional},
                  {"shell_only", option.shell_only},
                  {"operand", option.operand}};
}

Data describe_command(const Command& command) {
    constexpr std::array kTakes{"nothing", "board", "boards", "position", "answer"};
    constexpr std::array kGives{"record", "records", "boards", "bytes", "stream"};
    Data::List options;
    for (const Option& option : command.options) options.push_back(describe_option(option));
    return Object{{"name", command.name},
                  {"summary", command.summary},
                  {"takes", name_in(kTakes, command.takes)},
                  {"gives", name_in(kGives, command.gives)},
                  {"options", std::move(options)}};
}

Data describe_field(const FieldRule& rule) {
    constexpr std::array kOf{"board", "replay", "click"};
    return Object{{"name", rule.info.name},
                  {"summary", rule.info.summary},
                  {"of", name_in(kOf, rule.info.of)},
                  {"type", rule.type},
                  {"nullable", rule.nullable}};
}

Data describe_palette() {
    const auto list = [](const auto& colours) {
        return Data::List(colours.begin(), colours.end());
    };
    return Object{
        {"paper", kPaper},      {"closed", kClosedGround},      {"line", kGridLine},
        {"ink", kInk},          {"border", kFaintInk},          {"blast", kBlast},
        {"lone", kFlatLone},    {"safe", kSafeGround},          {"hints", list(kHintColours)},
        {"tints", list(kHues)}, {"flatTints", list(kFlatHues)}, {"heat", list(kHeat)}};
}

}  // namespace

std::string describe() {
    Data::List all_commands;
    for (const Command& command : commands()) all_commands.push_back(describe_command(command));
    Data::List all_fields;
    for (const FieldRule& rule : field_rules()) all_fields.push_back(describe_field(rule));
    return json_text(Object{{"commands", std::move(all_commands)},
                            {"fields", std::move(all_fields)},
                            {"palette", describe_palette()}}) +
           '\n';
}

}  // namespace sweepkit::api
