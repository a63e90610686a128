// The table of commands, for JavaScript.
#include <algorithm>
#include <charconv>

#include "call.h"

/// A whole number below 2^48.
extern "C" double sweepkit_random_seed();

namespace sweepkit::web {
namespace {

Data seed_of(const Data& given) {
    const auto* const digits = given.get_if<std::string>();
    const std::string text = digits != nullptr ? *digits : json_text(given);
    std::uint64_t seed = 0;
    const char* const end = text.data() + text.size();
    const auto parsed = std::from_chars(text.data(), end, seed);
    if (parsed.ec == std::errc{} && parsed.ptr == end) return Data::seed(seed);
    throw Error(Message{"bad-seed", Data::Object{{"text", text}}});
}

/// The module has one thread, and no entropy of its own.
Data options_of(const api::Command& command, const Call& call) {
    const Data& given = call.arguments["options"];
    Data::Object options;
    for (const auto& [name, value] : given.get<Data::Object>()) {
        const auto option = std::find_if(command.options.begin(), command.options.end(),
                                         [&name = name](const api::Option& some) {
                                             return some.name == name && !some.shell_only;
                                         });
        if (option == command.options.end())
            throw Error(Message{
                "unknown-option",
                Data::Object{{"command", command.name}, {"name", spell_property(name, "")}}});
        if (name != "threads" && option->type != api::Type::kSeed)
            options.emplace_back(name, value);
    }
    for (const api::Option& option : command.options) {
        const Data& value = given[option.name];
        if (option.name == "threads" && !option.shell_only) options.emplace_back(option.name, 1);
        if (option.type == api::Type::kSeed && (!value.is_null() || option.by_default.is_null()))
            options.emplace_back(
                option.name, value.is_null()
                                 ? Data::seed(static_cast<std::uint64_t>(sweepkit_random_seed()))
                                 : seed_of(value));
    }
    return options;
}

api::Inputs inputs_of(const api::Command& command, const Call& call) {
    if (command.takes == api::Takes::kNothing) return {};
    if (command.takes == api::Takes::kFits && call.has("noInput")) return {};
    if (call.arguments["kind"] == "board") return {std::vector{call.board()}};
    if (call.arguments["kind"] == "position") return {std::vector{call.position()}};
    if (!call.has("index")) return {call.inputs()};
    api::Inputs inputs;
    std::visit([&](auto found) { api::add_input(inputs, std::move(found)); }, call.pick());
    return inputs;
}

const api::Command& command_named(const std::string& name) {
    static const std::vector<api::Command> commands = module_commands();
    for (const api::Command& command : commands) {
        if (command.name == name) return command;
    }
    throw Error(Message{"not-in-module"});
}

}  // namespace

GuessRule guess_rule_of(const Call& call) {
    if (!call.has("guessRule")) return {};
    return guess_rule(call.text("guessRule"), seed_of(call.arguments["seed"]).get<std::uint64_t>());
}

Data run_command(Call& call) {
    const api::Command& command = command_named(call.text("command"));
    api::run(command, inputs_of(command, call), options_of(command, call), call.reply);
    // The page makes the whole call again in its larger module.
    for (const Error& error : call.reply.errors) {
        if (error.code() == "not-in-module") throw Error(error);
    }
    // The caller did not give the seed and the threads that were added to the options.
    std::erase_if(call.reply.notes, [&](const Message& note) {
        return note.code == "no-effect" &&
               call.arguments["options"][note.values["option"].get<std::string>()].is_null();
    });
    return {};
}

}  // namespace sweepkit::web
