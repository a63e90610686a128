// Running a command of the table: what a front end hands in, and what it hears.
#pragma once

#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

#include "sweepkit/api/commands.h"
#include "sweepkit/io/input.h"
#include "sweepkit/play/play.h"
#include "sweepkit/render/show.h"

namespace sweepkit::api {

/// Neighbouring inputs of one kind, which can be worked on side by side.
using InputGroup = std::variant<std::vector<Input>, std::vector<Board>, std::vector<Replay>,
                                std::vector<Position>>;
using Inputs = std::vector<InputGroup>;

template <class Kind>
void add_input(Inputs& inputs, Kind input) {
    if (inputs.empty() || !std::holds_alternative<std::vector<Kind>>(inputs.back()))
        inputs.emplace_back(std::vector<Kind>());
    std::get<std::vector<Kind>>(inputs.back()).push_back(std::move(input));
}

/// What some commands give beside their record, for a front end that draws it later.
using Result = std::variant<Plan, Solution, Sample, Tails, PlayResult>;

struct Display {
    bool as_text = false;      ///< Results go to write(), and none to take_record().
    bool is_terminal = false;  ///< What is written goes to one.
    TerminalOptions terminal{.columns = 300};
};

/// Everything is called on the thread that runs the command.
class FrontEnd {
  public:
    FrontEnd() = default;
    FrontEnd(const FrontEnd&) = delete;
    FrontEnd& operator=(const FrontEnd&) = delete;
    virtual ~FrontEnd() = default;

    [[nodiscard]] virtual Display display() const { return {}; }
    virtual void write(std::string_view bytes) = 0;
    virtual void take_record(Data&& /*record*/) {}
    virtual void take_board(Board&& /*board*/) {}
    virtual void take_result(Result&& /*result*/) {}

    /// Text for the user that does not belong in the output file.
    virtual void write_aside(std::string_view /*text*/) {}
    /// What has been written must not replace a file.
    virtual void spoil_output() {}
    /// The run has ended early, so what has been written is only a part, and must not replace a
    /// file.
    virtual void mark_partial() {}
    /// The work is done, but what it tested has failed.
    virtual void mark_failure() {}
    /// A remark or a warning.
    virtual void note(const Message& /*message*/) {}
    /// A fault that costs a part of the work. If this returns, the rest is done. As it is, it
    /// throws.
    virtual void report(const Error& error);
    /// Returning false ends the work.
    virtual bool go_on(const Progress& /*progress*/) { return true; }
};

/// Whether there is such a file, and a command would take it as an input.
[[nodiscard]] bool holds_board_or_position(const std::string& path);

/// Throws WrongCall before any work is done, and Error for a fault that ends it.
void run(const Command& command, Inputs inputs, const Data& options, FrontEnd& front_end);

}  // namespace sweepkit::api
