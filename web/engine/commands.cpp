// The table of commands, for JavaScript.
#include <algorithm>
#include <charconv>

#include "call.h"

namespace sweepkit::web {
namespace {

class Collector final : public api::FrontEnd {
  public:
    explicit Collector(Call& call) : call_(call) {}

    void write(std::string_view bytes) override { call_.reply_data += bytes; }
    void take_record(Data&& record) override { records.push_back(json_of(record)); }
    void take_board(Board&& board) override { boards.push_back(call_.reply_board(board)); }
    void note(const Message& message) override {
        // The module adds a seed and the threads to the caller's options.
        const Json& given = call_.arguments.at("options");
        if (message.code != "no-effect" ||
            given.contains(message.values["option"].get<std::string>()))
            call_.note(message);
    }
    void report(const Error& error) override {
        if (error.code() == "not-in-module" || !call_.keep_fault(error)) FrontEnd::report(error);
    }
    bool go_on(const api::Status& status) override {
        const auto number = [](std::int64_t count) { return static_cast<double>(count); };
        return sweepkit_progress(number(status.done), number(status.total), number(status.found),
                                 number(status.tried), status.seconds);
    }

    Json records = Json::array();
    Json boards = Json::array();

  private:
    Call& call_;
};

Data seed_of(const Json& given) {
    const std::string text = given.is_string() ? given.get<std::string>() : given.dump();
    std::uint64_t seed = 0;
    const char* const end = text.data() + text.size();
    const auto parsed = std::from_chars(text.data(), end, seed);
    if (parsed.ec == std::errc{} && parsed.ptr == end) return Data::seed(seed);
    throw Error(Message{"bad-seed", Data::Object{{"text", text}}});
}

/// The module has one thread, and no entropy of its own.
Data options_of(const api::Command& command, const Call& call) {
    Json given = call.arguments.at("options");
    Data::Object options;
    for (const api::Option& option : command.options) {
        const std::string name(option.name);
        if (option.shell_only) continue;
        const Json value = given.value(name, Json());
        if (name == "threads") {
            options.emplace_back(name, 1);
        } else if (option.type == api::Type::kSeed &&
                   (!value.is_null() || option.by_default.is_null())) {
            options.emplace_back(
                name, seed_of(value.is_null() ? call.arguments.at("randomSeed") : value));
        } else if (given.contains(name)) {
            options.emplace_back(name, data_of(value));
        }
        given.erase(name);
    }
    if (!given.empty())
        throw Error(Message{"unknown-option",
                            Data::Object{{"command", command.name},
                                         {"name", spell_property(given.begin().key(), "")}}});
    return options;
}

api::Inputs inputs_of(const api::Command& command, const Call& call) {
    if (command.takes == api::Takes::kNothing) return {};
    if (call.arguments.contains("rows")) return {std::vector{call.board()}};
    if (!call.arguments.contains("index")) return {call.inputs()};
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

Json run_command(Call& call) {
    const api::Command& command = command_named(call.arguments.at("command"));
    const Data options = options_of(command, call);
    Collector collector(call);
    api::run(command, inputs_of(command, call), options, collector);
    return {{"records", std::move(collector.records)}, {"boards", std::move(collector.boards)}};
}

}  // namespace sweepkit::web
