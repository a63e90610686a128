// One call from JavaScript: JSON and bytes in, JSON and bytes out. api/module.ts is the other side.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <nlohmann/json.hpp>

#include "sweepkit/api.h"
#include "sweepkit/sweepkit.h"

/// Returns whether to go on.
extern "C" bool sweepkit_progress(double done, double total, double found, double tried,
                                  double seconds);

namespace sweepkit::web {

using Json = nlohmann::json;

struct Call {
    Json arguments;
    std::string_view data;
    std::string reply_data{};
    Json faults = Json::array();  ///< Those that cost only a part of the work.
    Json notes = Json::array();

    /// The data as a byte a cell, with the size and any start that the arguments give.
    [[nodiscard]] Board board() const;
    /// The data as a file.
    [[nodiscard]] Input input() const;
    /// It as several files, each of which has its `size` in `sources`.
    [[nodiscard]] std::vector<Input> inputs() const;
    /// Board or game number `index` of the file, whatever comes after it.
    [[nodiscard]] std::variant<Board, Replay> pick() const;
    [[nodiscard]] Replay replay() const;
    [[nodiscard]] std::int64_t whole(const char* name) const;

    void note(const Message& message);
    void note_lost_facts(const Replay& replay, const std::string& format);
    /// Keeps the fault if the caller listens for them. Returns whether it does.
    bool keep_fault(const Error& error);
    /// Adds its cells to the reply's data, and returns its size and any start.
    Json reply_board(const Board& board);
};

std::int64_t whole_of(const Json& value, const char* name);
Json json_of(const Data& data);
Data data_of(const Json& json);

/// The members of a SweepkitError.
Json json_of(const Error& error);

/// An option as a property of an object, for messages.
std::string spell_property(std::string_view name, std::string_view value);

/// Answers a call. Each module has its own.
Json dispatch(Call& call);

/// Those of the table that it links. Each module has its own.
std::vector<api::Command> module_commands();
/// Any of those.
Json run_command(Call& call);

using Calls = std::map<std::string, Json (*)(Call&)>;
/// Those that it has besides the ones in dispatch.cpp. Each module has its own.
Calls module_calls();

// The calls that are no commands.
Json read(Call& call);
Json list_archive(Call& call);
Json position(Call& call);
Json wording(Call& call);
Json rare_bbbvs(Call& call);
Json csv(Call& call);
Json write(Call& call);
Json list_formats(Call& call);
Json explain(Call& call);
Json hint_numbers(Call& call);
Json play(Call& call);
Json story(Call& call);
Json moment(Call& call);
Json lost(Call& call);
Json record(Call& call);

}  // namespace sweepkit::web
