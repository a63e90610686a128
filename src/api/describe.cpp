// The tables as JSON, for scripts/bindings.
#include "api/options.h"
#include "api/reading.h"
#include "formats/format.h"
#include "render/palette.h"
#include "report/fields.h"
#include "report/screenshot_shape.h"
#include "support/catalogue.h"
#include "support/lists.h"
#include "sweepkit/internal/api/command_list.h"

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
                  {"flags", option.flags},
                  {"placeholder", option.placeholder},
                  {"default", option.by_default},
                  {"choices", std::move(choices)},
                  {"from_table", from_table},
                  {"python_name", option.python_name.empty() ? option.name : option.python_name},
                  {"positional", option.positional},
                  {"shell_only", option.shell_only},
                  {"operand", option.operand}};
}

Data describe_command(const Command& command, Data::List& shapes) {
    const std::vector<Command> in_webassembly = commands_of<Build::kWebAssembly>();
    constexpr std::array kTakes{"nothing", "board", "boards", "position", "answer", "fits"};
    constexpr std::array kGives{"record", "records", "boards", "bytes", "stream"};
    Data::List options;
    for (const Option& option : command.options) options.push_back(describe_option(option));
    return Object{{"name", command.name},
                  {"summary", command.summary},
                  {"takes", name_in(kTakes, command.takes)},
                  {"gives", name_in(kGives, command.gives)},
                  {"results", command.shapes != nullptr ? command.shapes(shapes) : Data::List()},
                  {"in_webassembly", lists::find_by(in_webassembly, command.name, &Command::name) !=
                                         in_webassembly.end()},
                  {"examples", command.examples},
                  {"options", std::move(options)}};
}

Data describe_field(const FieldRule& rule) {
    constexpr std::array kOf{"board", "replay", "click"};
    return Object{{"name", rule.info.name},
                  {"summary", rule.info.summary},
                  {"of", name_in(kOf, rule.info.of)},
                  {"by_default", rule.info.by_default},
                  {"type", rule.type},
                  {"nullable", rule.nullable}};
}

Data describe_format(const Format* format) {
    return Object{
        {"name", format->name},
        {"summary", format->summary},
        {"extensions", format->extensions},
        {"of_replays", format->read_replays != nullptr},
        {"is_written", format->make_writer != nullptr || format->write_replay != nullptr}};
}

Data describe_message(const CatalogueRow& row) {
    return Object{{"code", row.code}, {"text", row.text}, {"way_on", row.way_on}};
}

template <class Table, class Describe>
Data::List describe_each(const Table& table, Describe describe_one) {
    Data::List list;
    list.reserve(table.size());
    for (const auto& row : table) list.push_back(describe_one(row));
    return list;
}

Data describe_palette() {
    const auto list = [](const auto& colours) {
        return Data::List(colours.begin(), colours.end());
    };
    return Object{
        {"paper", kPaper},      {"covered", kCoveredGround},    {"line", kGridLine},
        {"ink", kInk},          {"border", kFaintInk},          {"blast", kBlast},
        {"lone", kFlatLone},    {"safe", kSafeGround},          {"hints", list(kHintColours)},
        {"tints", list(kHues)}, {"flatTints", list(kFlatHues)}, {"heat", list(kHeat)}};
}

}  // namespace

std::string describe() {
    Data::List shapes;
    Data::List all_commands = describe_each(
        commands(), [&](const Command& command) { return describe_command(command, shapes); });
    describe_shapes<Screenshot, Guess, Pause, Suspicion>(shapes);
    // A shape that several others refer to was described for each.
    Data::List distinct;
    for (const Data& shape : shapes) {
        if (lists::count(distinct, shape) == 0) distinct.push_back(shape);
    }
    return json_text(Object{{"commands", std::move(all_commands)},
                            {"reading", describe_each(reading_options(), describe_option)},
                            {"shapes", std::move(distinct)},
                            {"fields", describe_each(field_rules(), describe_field)},
                            {"formats", describe_each(all_formats(), describe_format)},
                            {"messages", describe_each(catalogue(), describe_message)},
                            {"palette", describe_palette()}}) +
           '\n';
}

}  // namespace sweepkit::api
