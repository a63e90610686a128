#include "api/options.h"

#include "formats/format.h"
#include "report/fields.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit::api {
namespace {

std::vector<Choice> field_choices() {
    std::vector<Choice> choices;
    for (const FieldRule& rule : field_rules()) {
        const FieldInfo& field = rule.info;
        std::string_view heading = field.by_default ? "Fields" : "Fields, when named";
        if (field.of == FieldOf::kReplay)
            heading = field.by_default ? "Fields of a replay" : "Fields of a replay, when named";
        if (field.of == FieldOf::kClick) heading = "Fields of a click";
        choices.push_back({field.name, std::string(field.summary), heading});
    }
    return choices;
}

/// A name that ends in `.json` asks for `json`, not for a dialect of it.
bool inherits_extension(const Format& format) {
    return !format.dialect_of.empty() &&
           has_word(find_format(format.dialect_of).extensions, format.extensions);
}

bool suits(const Format& format, FormatUse use) {
    switch (use) {
        case FormatUse::kWriteHints: return format.holds_hints;
        case FormatUse::kWriteBoards: return format.make_writer != nullptr;
        case FormatUse::kWriteAny:
            return format.make_writer != nullptr || format.write_replay != nullptr;
        default: return true;
    }
}

}  // namespace

Option output_option(std::string_view help) {
    return {.name = "output",
            .type = Type::kText,
            .help = help,
            .placeholder = "FILE",
            .flags = "-o,--output",
            .shell_only = true};
}

Option threads_option() {
    return {.name = "threads",
            .type = Type::kWhole,
            .help = "The most threads to use, or 0 for one a core",
            .placeholder = "N",
            .by_default = 0,
            .most = 4096};
}

Option idle_threads_option() {
    Option option = shell_only(threads_option());
    option.help = "Has no effect on this command";
    return option;
}

Option format_option() {
    return {.name = "format",
            .type = Type::kChoice,
            .help = "table, csv, json or jsonl",
            .placeholder = "NAME",
            .by_default = "table",
            .choices =
                [] {
                    return std::vector<Choice>{{.name = "table"},
                                               {.name = "csv", .extensions = "csv"},
                                               {.name = "json", .extensions = "json"},
                                               {.name = "jsonl", .extensions = "jsonl"}};
                },
            .shell_only = true};
}

Option to_option(std::string_view help, std::vector<Choice> (*choices)()) {
    return {.name = "to",
            .type = Type::kChoice,
            .help = help,
            .placeholder = "FORMAT",
            .choices = choices,
            .positional = true};
}

Option fields_option() {
    return {.name = "fields",
            .type = Type::kChoices,
            .help = "The fields to give, in this order",
            .placeholder = "A,B",
            .choices = field_choices,
            .positional = true};
}

Option time_limit_option() {
    return {.name = "time_limit",
            .type = Type::kTimeLimit,
            .help = "The most time for all the searches on one board or game",
            .placeholder = "SECONDS",
            .by_default = Limits{}.time_limit};
}

Option memory_limit_option() {
    return {.name = "memory_limit",
            .type = Type::kMemoryLimit,
            .help = "The most memory for the search on one board",
            .placeholder = "MIB",
            .by_default = Limits{}.memory_limit};
}

Option language_option() {
    return {
        .name = "language",
        .type = Type::kChoice,
        .help = "Word the reasons in English, en, or in Simplified Chinese, zh",
        .placeholder = "CODE",
        .by_default = "en",
        .choices = [] { return std::vector<Choice>{{"en"}, {"zh"}}; },
    };
}

Option effort_option() {
    return {.name = "effort",
            .type = Type::kChoice,
            .help = "How hard to look for the best move: quick, or best",
            .placeholder = "NAME",
            .by_default = "best",
            .choices = [] { return std::vector<Choice>{{"quick"}, {"best"}}; }};
}

Option goal_option(const char* help) {
    return {.name = "goal",
            .type = Type::kChoice,
            .help = help,
            .placeholder = "NAME",
            .by_default = "win",
            .choices = [] { return std::vector<Choice>{{"win"}, {"efficiency"}}; }};
}

Option no_flags_option() {
    return {"no_flags", Type::kFlag, "Play for efficiency without flags and chords"};
}

PlayGoal goal_of(Call& call) {
    const PlayGoal goal = goal_named(call.text("goal"));
    return call.flag("no_flags") ? PlayGoal::kEfficiency : goal;
}

Option board_option() {
    return {.name = "board",
            .type = Type::kWhole,
            .help = "Draw the Nth of several boards, from 1",
            .placeholder = "N",
            .least = 1,
            .shell_only = true};
}

Option with_source_option() {
    return {
        .name = "with_source",
        .type = Type::kFlag,
        .help = "Begin each line with its input's name (default: for several inputs on a terminal)",
        .flags = "--with-source,-H",
        .shell_only = true};
}

Option no_source_option() {
    return {.name = "no_source",
            .type = Type::kFlag,
            .help = "Leave the input's name out, on a terminal too",
            .conflicts = "with_source",
            .shell_only = true};
}

Option shell_only(Option option) {
    option.shell_only = true;
    return option;
}

std::vector<Choice> format_choices(FormatUse use) {
    std::vector<Choice> choices;
    for (const Format* format : all_formats()) {
        choices.push_back(
            {.name = format->name,
             .summary = std::string(format->summary),
             .heading = format->read_replays != nullptr ? "Formats of replays" : "Formats",
             .extensions = inherits_extension(*format) ? "" : format->extensions,
             .as_text = format->as_text,
             .offered = suits(*format, use)});
    }
    lists::sort_by(choices,
                   [](const Choice& choice) { return std::pair(choice.heading, choice.name); });
    return choices;
}

std::vector<Choice> with_pictures(std::vector<Choice> choices) {
    choices.push_back({.name = "svg", .extensions = "svg"});
    choices.push_back({.name = "png", .extensions = "png", .as_text = "svg"});
    return choices;
}

bool is_picture(std::string_view form) {
    return form == "svg" || form == "png";
}

const Option* find_option(const Command& command, std::string_view name) {
    const auto found = lists::find_by(command.options, name, &Option::name);
    return found != command.options.end() ? &*found : nullptr;
}

Message expected_of(const Option& option) {
    switch (option.type) {
        case Type::kFlag: return message(Code::kAFlagValue);
        case Type::kWhole:
            return message(Code::kAWholeNumber, option.least,
                           option.most == INT64_MAX ? Data("2^63 - 1") : Data(option.most));
        case Type::kSeed: return message(Code::kAWholeNumber, 0, "2^64 - 1");
        case Type::kTimeLimit: return message(Code::kATimeLimit);
        case Type::kMemoryLimit: return message(Code::kAMemoryLimit);
        case Type::kMoment: return message(Code::kAMoment);
        case Type::kText:
        case Type::kChoice: return message(Code::kAName);
        case Type::kChoices: return message(Code::kAListOfNames);
        case Type::kPath: return message(Code::kAPath);
        case Type::kWords: return message(Code::kAProgram);
        case Type::kCell: return message(Code::kACell);
        case Type::kBox: return message(Code::kABox);
        default: return message(Code::kARange);
    }
}

}  // namespace sweepkit::api
