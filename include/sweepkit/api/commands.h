// The table of commands, from which every front end follows. docs/architecture.md shows how.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "sweepkit/support/data.h"
#include "sweepkit/support/error.h"

namespace sweepkit::api {

/// An unknown command or option, a wrong value, or options that do not go together.
class WrongCall : public Error {
  public:
    using Error::Error;
};

/// What an option's value is, once it is checked.
enum class Type : std::uint8_t {
    kFlag,
    kWhole,
    kSeed,
    kTimeLimit,    ///< Seconds above 0. Infinity is no limit.
    kMemoryLimit,  ///< Bytes above 0, and as text, MiB.
    kMoment,       ///< Seconds into a game.
    kText,
    kChoice,
    kChoices,     ///< A list of them.
    kCell,        ///< `[row, col]`
    kWholeRange,  ///< `[least, most]`, with null for an open end.
    kRealRange,
    kPath,   ///< Any bytes but NUL.
    kWords,  ///< A program and its arguments.
    kBox,    ///< `[x, y, width, height]`, in pixels.
};

struct Choice {
    std::string_view name;
    std::string summary{};
    std::string_view heading{};  ///< Under which the help lists it, if it does.
    /// The extensions of files that ask for this choice, with spaces between.
    std::string_view extensions{};
    std::string_view as_text{};  ///< For a binary form: the choice that is text instead.
    bool offered = true;         ///< A choice that is not offered gets a refusal that says more.
    std::string_view needs{};    ///< A flag without which it makes no sense.
};

struct Option {
    std::string_view name;  ///< In snake_case.
    Type type;
    std::string_view help;
    std::string_view placeholder{};  ///< Stands for the value in the help, such as `N`.
    Data by_default{};
    std::int64_t least = 0;  ///< The range of a kWhole.
    std::int64_t most = std::numeric_limits<std::int64_t>::max();
    std::vector<Choice> (*choices)() = nullptr;
    std::string_view conflicts{};  ///< Other options, with spaces between.
    std::string_view needs{};      ///< A flag without which it makes no sense.
    /// The command line's spellings, where they are more than `--name`.
    std::string_view flags{};
    std::string_view python_name{};  ///< Where it is not the name.
    bool positional = false;         ///< Python also takes it without its name.
    bool shell_only = false;         ///< The option is about files and terminals.
    /// An operand must be given, and comes first, without its name.
    bool operand = false;
};

enum class Takes : std::uint8_t {
    kNothing,
    kBoard,  ///< A board or a replay. The command line may take several.
    kBoards,
    kPosition,
    kAnswer,  ///< A judge's input, and perhaps a program's output, each as an Input.
    kFits,    ///< Nothing, or a position. The command line names that with the option `fits`.
};

enum class Gives : std::uint8_t {
    kRecord,
    kRecords,
    kBoards,  ///< Boards, and a record about them.
    kBytes,
    kStream,  ///< Text for the command line. Other front ends call the library directly.
};

class Call;

struct Command {
    std::string_view name;
    std::string_view summary;
    Takes takes;
    Gives gives;
    /// Adds the shapes of its records to a list, and returns their names. Records of fields have
    /// none.
    Data::List (*shapes)(Data::List& all) = nullptr;
    std::vector<Option> options;
    std::string_view examples;
    void (*run)(Call& call);
    std::string_view details{};   ///< More for the command line's help.
    bool also_positions = false;  ///< It takes boards, but has a use for a position too.
};

[[nodiscard]] const std::vector<Command>& commands();

/// Throws WrongCall for an unknown name, and suggests one that is close.
[[nodiscard]] const Command& find_command(std::string_view name);

/// The value that some text stands for on a command line. Throws WrongCall.
[[nodiscard]] Data parse_option(const Option& option, std::string_view text);

/// The options that are given, each as its Type has it. Throws WrongCall.
[[nodiscard]] Data check_options(const Command& command, const Data& options);

/// The library's tables as JSON, from which the bindings and the reference are generated.
[[nodiscard]] std::string describe();

}  // namespace sweepkit::api
