// One call from JavaScript: JSON and bytes in, and JSON, bytes and numbers out. api/module.ts is
// the other side.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sweepkit/api.h"
#include "sweepkit/internal/api/command_list.h"
#include "sweepkit/internal/api/reply.h"
#include "sweepkit/internal/api/views.h"
#include "sweepkit/sweepkit.h"

namespace sweepkit::web {

class Call {
  public:
    Call(Data given, std::string_view bytes);

    const Data arguments;
    const std::string_view data;
    api::Reply reply;

    // Each of these throws Error for an argument of another type.
    [[nodiscard]] std::int64_t whole(const char* name) const;
    [[nodiscard]] const std::string& text(const char* name) const;
    [[nodiscard]] const Data::List& list(const char* name) const;
    [[nodiscard]] bool has(const char* name) const { return !arguments[name].is_null(); }

    /// The data as a byte a cell, with the size and any start that the arguments give.
    [[nodiscard]] Board board() const;
    /// The data as a character a cell, with the size, the mine count and the doubts of the
    /// arguments.
    [[nodiscard]] Position position() const;
    /// The data as a file.
    [[nodiscard]] Input input() const;
    /// The data as several files, each of which has its `size` in `sources`.
    [[nodiscard]] std::vector<Input> inputs() const;
    /// Board or game number `index` of the file, whatever comes after it.
    [[nodiscard]] std::variant<Board, Replay> pick() const;
    [[nodiscard]] Replay replay() const;

    void note_lost_facts(const Replay& replay, const std::string& format);
};

std::int64_t whole_of(const Data& value, const char* name);
/// An object of `row` and `col`.
Cell cell_of(const Data& object);
Data object_of(Cell cell);

/// An option as a property of an object, for messages.
std::string spell_property(std::string_view name, std::string_view value);

/// Answers a call. Each module has its own.
Data dispatch(Call& call);

/// The commands that the module links. Each module has its own.
std::vector<api::Command> module_commands();
Data run_command(Call& call);
/// By the arguments `guessRule` and `seed`.
GuessRule guess_rule_of(const Call& call);

using Calls = std::map<std::string, Data (*)(Call&)>;
/// The calls that the module has besides those in dispatch.cpp. Each module has its own.
Calls module_calls();

// The calls that are no commands.
Data read(Call& call);
Data list_archive(Call& call);
Data position(Call& call);
Data wording(Call& call);
Data rare_bbbvs(Call& call);
Data problem_input(Call& call);
Data csv(Call& call);
Data write(Call& call);
Data list_formats(Call& call);
Data explain(Call& call);
Data hint_numbers(Call& call);
Data play(Call& call);
Data story(Call& call);
Data moment(Call& call);
Data lost(Call& call);
Data record(Call& call);

}  // namespace sweepkit::web
