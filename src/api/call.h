// One run of a command, as the command's own code sees it.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "api/options.h"
#include "api/reading.h"
#include "report/data_writer.h"
#include "report/shape.h"
#include "support/deadline.h"
#include "sweepkit/api/front_end.h"

namespace sweepkit::api {

/// One board of an input.
struct Item {
    Board board;
    std::optional<Replay> replay;
    std::string_view source;  ///< Empty for what was in memory.
    std::int64_t number;      ///< In its source, from 1.
    /// Only for a command with Command::also_positions. The board then has no cells.
    std::optional<Position> position{};
};

class Call {
  public:
    /// Throws WrongCall.
    Call(const Command& command, Inputs inputs, const Data& options, FrontEnd& front_end);

    /// An option's value or its default, or null. Read an option only where it has an effect: one
    /// that is given and never read gets a warning.
    const Data& option(std::string_view name);
    /// Returns the option as a T, or nothing if it was not given.
    template <class T>
    std::optional<T> get(std::string_view name) {
        const T* const value = option(name).get_if<T>();
        return value != nullptr ? std::optional(*value) : std::nullopt;
    }
    bool flag(std::string_view name) { return get<bool>(name).value_or(false); }
    std::string text(std::string_view name) { return get<std::string>(name).value_or(""); }
    std::vector<std::string> names(std::string_view name);
    std::optional<Cell> cell(std::string_view name);
    Language language() {
        return text("language") == "zh" ? Language::kChinese : Language::kEnglish;
    }
    int threads() { return static_cast<int>(*get<std::int64_t>("threads")); }
    /// `time_limit` and `memory_limit`, with the front end's progress.
    Limits limits();
    /// Null if it is not given. Neither of these counts as reading it.
    [[nodiscard]] const Data& given(std::string_view name) const { return given_[name]; }
    [[nodiscard]] bool is_given(std::string_view name) const { return !given_[name].is_null(); }
    /// In lower case and without the dot. Empty if there is no output file, or it has none.
    [[nodiscard]] const std::string& output_extension() const { return extension_; }
    [[nodiscard]] bool writes_file() const;

    [[nodiscard]] const Inputs& inputs() const { return inputs_; }
    [[nodiscard]] std::size_t input_count() const;
    /// Runs the work on one input. Its fault is reported, and costs no other input.
    void guard_input(std::string_view source, const std::function<void()>& work);
    /// Hands over every board of every input. An Error from `take` costs that board alone.
    void for_each_item(const std::function<void(const Item&)>& take);

    [[nodiscard]] const Display& display() const { return display_; }
    void write(std::string_view bytes);
    [[nodiscard]] Write writer() {
        return [this](std::string_view bytes) { write(bytes); };
    }
    /// Where there is text, `format` says which.
    DataFormat data_format() { return data_format_named(text("format")); }
    /// Before the first record. Without it, the columns are those of that record.
    void set_columns(const Columns& columns);
    /// What give() writes to after that, or null where there is no text.
    DataWriter* record_writer() { return records_ ? &*records_ : nullptr; }
    /// Hands over one of a command's records, or with Gives::kRecord its only one.
    void give(Data record);
    /// Gives the record of a result, and then the result itself.
    template <class T>
    void give_result(T result) {
        give(data_of(result));
        front_end_.take_result(std::move(result));
    }
    /// Writes the picture that `to` names.
    template <class... Drawn>
    void draw(const Drawn&... drawn) {
        write(text("to") == "svg" ? to_svg(drawn...) : to_png(drawn...));
    }
    /// `source` and a colon, where `with_source` asks for that or several inputs go to a terminal.
    std::string source_label(std::string_view source);

    /// For a fault that costs the rest of an input.
    void report_input(const Error& error);
    /// For one that costs less.
    void report(const Error& error);
    /// Says that the results are partial. Text cannot say so itself, so there it is a fault.
    void end_early(const Message& cause);
    /// For remarks from any thread. finish() passes on one of each code.
    [[nodiscard]] const HearNote& hear_once() const { return *hear_once_; }
    [[nodiscard]] bool has_faults() const { return faults_ > 0; }
    bool go_on(Progress progress);
    /// Passes the progress of the library's work on to the front end.
    [[nodiscard]] HearProgress progress() {
        return [this](const Progress& progress) { return go_on(progress); };
    }
    [[nodiscard]] bool was_cancelled() const { return cancelled_; }
    [[nodiscard]] FrontEnd& front_end() const { return front_end_; }

    /// Ends the output, and warns of options that had no effect.
    void finish();

  private:
    [[nodiscard]] std::size_t place_of(std::string_view option) const;
    void apply_reading_options();
    void keep_note(const Message& note);

    const Command& command_;
    Inputs inputs_;
    Data given_;
    FrontEnd& front_end_;
    Display display_;
    std::string extension_;
    Data implied_;            // The option that the extension stands for.
    std::vector<bool> read_;  // By the place of the option in the command.
    std::optional<DataWriter> records_;
    std::mutex heard_mutex_;
    std::map<std::string, Message> heard_;  // By their codes.
    std::shared_ptr<const HearNote> hear_once_;
    Deadline clock_;
    std::size_t faults_ = 0;
    std::size_t failed_inputs_ = 0;
    bool wrote_ = false;
    bool cancelled_ = false;
};

/// Runs a step that depends on the options alone, so that an Error in it is a wrong call.
template <class Step>
auto from_options(Step step) {
    try {
        return step();
    } catch (const Error& error) {
        throw WrongCall(error.message());
    }
}

/// For std::visit.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// Visits each Input, Board, Replay or Position in turn.
template <class Visit>
void for_each_input(const Inputs& inputs, Visit visit) {
    for (const InputGroup& group : inputs) {
        std::visit(
            [&](const auto& list) {
                for (const auto& input : list) visit(input);
            },
            group);
    }
}

/// This form is for work that takes no position.
template <class... Cases>
void for_each_board_input(const Inputs& inputs, Cases... cases) {
    for_each_input(inputs, Overloaded{cases..., [](const Position& /*position*/) {
                                          throw Error(message(Code::kPositionNotBoard));
                                      }});
}

}  // namespace sweepkit::api
