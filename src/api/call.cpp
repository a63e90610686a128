#include "api/call.h"

#include <cmath>
#include <new>

#include "api/output_form.h"
#include "api/overwriting.h"
#include "formats/board_or_position.h"
#include "formats/documents.h"
#include "io/file_names.h"
#include "report/solution_shapes.h"
#include "support/unicode.h"
#include "sweepkit/internal/api/reply.h"

namespace sweepkit::api {
namespace {

Message wanted_as(const Option& operand) {
    if (operand.choices == nullptr) return expected_of(operand);
    Data::List names;
    for (const Choice& choice : operand.choices()) names.emplace_back(choice.name);
    return message(Code::kOneOf, names);
}

}  // namespace

Call::Call(const Command& command, Inputs inputs, const Data& options, FrontEnd& front_end)
    : command_(command),
      inputs_(std::move(inputs)),
      given_(check_options(command, options)),
      front_end_(front_end),
      display_(front_end.display()),
      read_(command.options.size()),
      hear_once_(
          std::make_shared<const HearNote>([this](const Message& note) { keep_note(note); })),
      clock_(HUGE_VAL) {
    const bool takes_positions = command.takes == Takes::kPosition ||
                                 command.takes == Takes::kFits || command.also_positions;
    for (const InputGroup& group : inputs_) {
        const bool positions = std::holds_alternative<std::vector<Position>>(group);
        if (command.takes == Takes::kNothing || (positions && !takes_positions))
            throw WrongCall(message(Code::kWrongInput, command.name));
    }
    for (const Option& option : command.options) {
        if (option.operand && !is_given(option.name))
            throw WrongCall(
                message(Code::kMissingOperand, command.name, option.name, wanted_as(option)));
    }
    if (is_given("output") && find_option(command, "output")->shell_only) {
        extension_ = extension_of(text("output"));
        implied_ = option_for_extension(command, given_, extension_);
        refuse_other_extension(command, extension_);
    }
    if (display_.is_terminal) refuse_binary_form(command, given_);
    if (command.takes == Takes::kFits
            ? !inputs_.empty()
            : command.takes != Takes::kNothing && command.takes != Takes::kAnswer)
        apply_reading_options();
    if (writes_file() && find_option(command, "output")->shell_only) {
        const Data& to = is_given("to") ? given_["to"] : implied_["to"];
        refuse_output_over_input(
            inputs_, text("output"),
            command.name == "convert" && !to.is_null() ? to.get<std::string>() : "");
    }
}

/// Of several notes with one code, the first by its source is kept, so that the threads do not
/// decide which.
void Call::keep_note(const Message& note) {
    const std::scoped_lock lock(heard_mutex_);
    const auto [kept, is_new] = heard_.try_emplace(note.code, note);
    const auto* const source = note.values["source"].get_if<std::string>();
    if (!is_new && source != nullptr && *source < kept->second.values["source"].get<std::string>())
        kept->second = note;
}

void Call::apply_reading_options() {
    const Reading reading(given_);
    for (const auto& [name, value] : given_.get<Data::Object>()) {
        if (name != "from" && is_reading_option(name)) read_[place_of(name)] = true;
    }
    for (InputGroup& group : inputs_) {
        auto* const files = std::get_if<std::vector<Input>>(&group);
        for (Input& input : files != nullptr ? std::span(*files) : std::span<Input>()) {
            reading.apply_to(input);
            input.set_hear_note(hear_once_);
            for (const Message& note : input.notes())
                note.code == "name-encoding-unstated" ? keep_note(note) : front_end_.note(note);
            if (is_given("from") && input.format() == reading.format())
                read_[place_of("from")] = true;
        }
    }
}

std::size_t Call::place_of(std::string_view option) const {
    const Option* const declared = find_option(command_, option);
    if (declared == nullptr) throw Error(message(Code::kUnknownOption, command_.name, option));
    return declared - command_.options.data();
}

const Data& Call::option(std::string_view name) {
    const std::size_t place = place_of(name);
    read_[place] = true;
    if (const Data& value = given_[name]; !value.is_null()) return value;
    return implied_[name].is_null() ? command_.options[place].by_default : implied_[name];
}

std::vector<std::string> Call::names(std::string_view name) {
    std::vector<std::string> list;
    for (const Data& item : get<Data::List>(name).value_or(Data::List()))
        list.push_back(item.get<std::string>());
    return list;
}

std::optional<Cell> Call::cell(std::string_view name) {
    const std::optional pair = get<Data::List>(name);
    if (!pair) return std::nullopt;
    return Cell{pair->front().get<std::int64_t>(), pair->back().get<std::int64_t>()};
}

Limits Call::limits() {
    return {*get<double>("time_limit"), *get<std::int64_t>("memory_limit"), progress()};
}

bool Call::writes_file() const {
    return is_given("output") && given_["output"] != "" && given_["output"] != "-";
}

std::size_t Call::input_count() const {
    std::size_t count = 0;
    for (const InputGroup& group : inputs_)
        count += std::visit([](const auto& list) { return list.size(); }, group);
    return count;
}

void Call::guard_input(std::string_view source, const std::function<void()>& work) {
    try {
        work();
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        report_input(error);
    } catch (const std::bad_alloc&) {
        report_input(Error(message(Code::kBoardOutOfMemory), {.source = std::string(source)}));
    }
}

void Call::for_each_item(const std::function<void(const Item&)>& take) {
    const auto take_read = [&](const Item& item) {
        try {
            take(item);
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            report(with_source(error, item.source, item.number));
        }
    };
    const auto read = [&](const Input& input) {
        std::int64_t number = 0;
        const auto take_replay = [&](Replay game) {
            take_read({game.board, std::move(game), input.name(), ++number});
        };
        const auto take_board = [&](Board board, std::string_view /*format*/) {
            take_read({std::move(board), {}, input.name(), ++number});
        };
        guard_input(input.name(), [&] {
            if (!command_.also_positions) {
                for_each_replay(input, take_replay, take_board);
            } else if (std::optional position =
                           read_items_or_position(input, take_replay, take_board)) {
                take_read({{}, {}, input.name(), 1, std::move(position)});
            }
        });
    };
    const auto take_own = [&](const Item& item) { guard_input({}, [&] { take(item); }); };
    for_each_input(
        inputs_,
        Overloaded{read, [&](const Board& board) { take_own({board, {}, {}, 1}); },
                   [&](const Replay& game) { take_own({game.board, game, {}, 1}); },
                   [&](const Position& position) { take_own({{}, {}, {}, 1, position}); }});
}

void Call::write(std::string_view bytes) {
    wrote_ |= !bytes.empty();
    front_end_.write(bytes);
}

void Call::set_columns(const Columns& columns) {
    if (display_.as_text) records_.emplace(writer(), data_format(), columns);
}

void Call::give(Data record) {
    if (!display_.as_text) {
        front_end_.take_record(std::move(record));
    } else if (command_.gives == Gives::kRecord && !records_) {
        const DataFormat format = std::min(data_format(), DataFormat::kJson);
        write(format == DataFormat::kJson
                  ? json_text(record) + '\n'
                  : write_records({record}, format, {.lone_record_downwards = true}));
    } else {
        if (!records_) set_columns({});
        records_->write(record);
    }
}

std::string Call::source_label(std::string_view source) {
    const bool by_default = !flag("no_source") && display_.is_terminal && input_count() > 1;
    const bool wanted = flag("with_source") || by_default;
    return wanted ? printable(source) + ": " : "";
}

void Call::report_input(const Error& error) {
    if (is_passed_over(error)) {
        front_end_.note(
            message(Code::kAboutFile, printable(error.place().source), error.message()));
        return;
    }
    ++failed_inputs_;
    report(error);
}

void Call::report(const Error& error) {
    ++faults_;
    front_end_.report(error);
}

void Call::end_early(const Message& cause) {
    front_end_.mark_partial();
    display_.as_text ? report(Error(cause)) : front_end_.note(cause);
}

bool Call::go_on(Progress progress) {
    progress.seconds = clock_.elapsed_s();
    cancelled_ = cancelled_ || !front_end_.go_on(progress);
    return !cancelled_;
}

void Call::finish() {
    if (records_) records_->finish();
    const bool all_failed = failed_inputs_ > 0 && failed_inputs_ >= input_count();
    if (all_failed || (has_faults() && !wrote_)) front_end_.spoil_output();
    for (const auto& [code, note] : heard_) front_end_.note(note);
    // After a fault, an option may be unread only because the work never came to it.
    if (has_faults()) return;
    for (const auto& [name, value] : given_.get<Data::Object>()) {
        // A function passes on all its options, so the caller's own are those that are not the
        // default.
        const Option& option = *find_option(command_, name);
        const bool is_chosen =
            display_.as_text || (value != option.by_default && value != Data(false));
        if (is_chosen && !read_[place_of(name)]) front_end_.note(message(Code::kNoEffect, name));
    }
}

void FrontEnd::report(const Error& error) {
    // A copy as an Error would lose the kind.
    if (const auto* const late = dynamic_cast<const TimeLimit*>(&error)) throw TimeLimit(*late);
    if (const auto* const hard = dynamic_cast<const TooHard*>(&error)) throw TooHard(*hard);
    throw Error(error);
}

Data note_record(const Message& message, std::string text) {
    return data_of(Note{message, std::move(text)});
}

void run(const Command& command, Inputs inputs, const Data& options, FrontEnd& front_end) {
    Call call(command, std::move(inputs), options, front_end);
    command.run(call);
    call.finish();
}

}  // namespace sweepkit::api
