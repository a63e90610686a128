// One call from JavaScript: JSON and bytes in, JSON and bytes out. api/index.ts is the other side.
#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "sweepkit/sweepkit.h"

/// Returns whether to go on.
extern "C" bool sweepkit_progress(double done, double tried, double seconds);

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
    [[nodiscard]] Limits limits() const;
    [[nodiscard]] std::int64_t whole(const char* name) const;

    /// Adds its cells to the reply's data, and returns its size.
    Json reply_board(const Board& board);
};

std::int64_t whole_of(const Json& value, const char* name);
Json json_of(const Record& record);

Json read(Call& call);
Json stats(Call& call);
Json csv(Call& call);
Json write(Call& call);
Json list_formats(Call& call);
Json explain(Call& call);
Json hint_numbers(Call& call);
Json generate_boards(Call& call);

Json clicks(Call& call);
Json play(Call& call);
Json solve_position(Call& call);
Json story(Call& call);
Json moment(Call& call);

}  // namespace sweepkit::web
