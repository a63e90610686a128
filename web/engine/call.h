// One call from JavaScript: JSON and bytes in, JSON and bytes out. api/module.ts is the other side.
#pragma once

#include <string>
#include <string_view>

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

    /// The data as a byte a cell, of the size that the arguments give.
    [[nodiscard]] Board board() const;
    /// The data as a file.
    [[nodiscard]] Input input() const;
    /// Game number `index` of that file.
    [[nodiscard]] Replay replay() const;
    [[nodiscard]] std::int64_t whole(const char* name) const;

    /// Adds its cells to the reply's data, and returns its size.
    Json reply_board(const Board& board);
};

std::int64_t whole_of(const Json& value, const char* name);
Json json_of(const Data& data);
Data data_of(const Json& json);

/// An option as a property of an object, for messages.
std::string spell_property(std::string_view name, std::string_view value);

/// Answers a call. Each module has its own.
Json dispatch(Call& call);

/// Any command of the table.
Json run_command(Call& call);

// The calls that are no commands.
Json read(Call& call);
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
