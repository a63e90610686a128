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

/// Takes the command's options out of `given`. The module has one thread, and no entropy of its
/// own.
Data take_options(const api::Command& command, const Call& call, Json& given) {
    Data::Object options;
    for (const api::Option& option : command.options) {
        const std::string name(option.name);
        if (option.shell_only) continue;
        if (name == "threads") {
            options.emplace_back(name, 1);
            continue;
        }
        const Json value = given.value(name, Json());
        if (option.type == api::Type::kSeed && (!value.is_null() || option.by_default.is_null())) {
            options.emplace_back(
                name, seed_of(value.is_null() ? call.arguments.at("randomSeed") : value));
        } else if (given.contains(name)) {
            options.emplace_back(name, data_of(value));
        }
        given.erase(name);
    }
    return options;
}

/// Board or game number `index` of the file.
api::Inputs pick(const Call& call) {
    api::Inputs inputs;
    std::int64_t before = call.whole("index");
    const auto take = [&](auto found) {
        if (before-- == 0) api::add_input(inputs, std::move(found));
    };
    for_each_replay(call.input(), take,
                    [&](Board board, std::string_view /*format*/) { take(std::move(board)); });
    if (inputs.empty()) throw Error(Message{"no-such-game"});
    return inputs;
}

api::Inputs inputs_of(const api::Command& command, const Call& call) {
    if (command.takes == api::Takes::kNothing) return {};
    if (call.arguments.contains("rows")) return {std::vector{call.board()}};
    return call.arguments.contains("index") ? pick(call) : api::Inputs{std::vector{call.input()}};
}

}  // namespace

Json run_command(Call& call) {
    const api::Command& command =
        api::find_command(call.arguments.at("command").get<std::string>());
    Json unknown = call.arguments.at("options");
    const Data options = take_options(command, call, unknown);
    Collector collector(call);
    api::run(command, inputs_of(command, call), options, collector);
    return {{"records", std::move(collector.records)},
            {"boards", std::move(collector.boards)},
            {"unknown", unknown}};
}

}  // namespace sweepkit::web
