#include "api/single_input.h"

#include "formats/format.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit::api {
namespace {

std::vector<Choice> position_formats() {
    std::vector<Choice> choices = format_choices(FormatUse::kRead);
    for (Choice& choice : choices) {
        const Format& format = find_format(choice.name);
        choice.offered = format.read_position != nullptr || format.read_replays != nullptr ||
                         format.name == "grid" || format.name == "screenshot";
        choice.heading = "Formats";
        choice.summary.clear();  // A format's summary describes boards, not positions.
    }
    return choices;
}

FoundPosition position_in(const Input& input, const PositionOptions& options) {
    return find_position(input, options);
}

FoundPosition position_in(const Board& /*board*/, const PositionOptions& /*options*/) {
    throw Error(message(Code::kBoardNotPosition));
}

FoundPosition position_in(Position position, const PositionOptions& options) {
    if (options.at_seconds) throw Error(message(Code::kMomentWithoutReplay));
    if (options.mines) position.set_mines(options.mines);
    return {std::move(position)};
}

FoundPosition position_in(const Replay& replay, const PositionOptions& options) {
    if (!options.at_seconds) throw Error(message(Code::kNoMoment));
    return position_in(position_at(replay, *options.at_seconds), {options.mines});
}

void read_positions(Call& call, const PositionWork& take) {
    const PositionOptions options{call.get<std::int64_t>("mines"), call.get<double>("at")};
    for_each_input(call.inputs(), [&]<class Kind>(const Kind& input) {
        std::string source;
        if constexpr (std::is_same_v<Kind, Input>) source = input.name();
        call.guard_input(source, [&] { take(position_in(input, options), source); });
    });
}

void work_on(Call& call, const FoundPosition& found, const std::string& source,
             const PositionWork& work) {
    for (const Message& warning :
         found.screenshot ? warnings_of(*found.screenshot) : std::vector<Message>())
        call.front_end().note(message(Code::kScreenshotWarning, printable(source), warning));
    try {
        work(found, source);
    } catch (const Cancelled&) {
        throw;
    } catch (const TooHard& error) {
        throw TooHard(error.message(), {source});
    } catch (const Error& error) {
        throw with_source(error, source);
    }
}

bool are_all_of_folders(const Inputs& inputs) {
    const auto* const files =
        inputs.size() == 1 ? std::get_if<std::vector<Input>>(inputs.data()) : nullptr;
    return files != nullptr &&
           lists::all_of(*files, [](const Input& file) { return file.found_in_folder(); });
}

}  // namespace

std::optional<Item> choose_board(Call& call, Others others) {
    const bool picks = others == Others::kPassedOver && call.display().as_text;
    const std::int64_t wanted = picks ? call.get<std::int64_t>("board").value_or(1) : 1;
    std::optional<Item> chosen;
    std::int64_t boards = 0;
    call.for_each_item([&](const Item& item) {
        if (++boards == wanted) chosen = item;
    });
    if (!chosen && !call.has_faults()) throw Error(message(Code::kNoSuchNumber, wanted, boards));
    if (boards > 1 && !picks) throw Error(message(Code::kSeveralBoards));
    if (chosen && boards > 1 && !call.is_given("board"))
        call.front_end().note(message(Code::kFirstOfSeveral, boards));
    return chosen;
}

void draw_item(Call& call, const Item& item, const PictureOptions& options) {
    if (item.position) {
        call.draw(*item.position);
        return;
    }
    item.replay ? call.draw(*item.replay) : call.draw(item.board, options);
    if (item.replay && !is_playable(*item.replay))
        call.front_end().note(message(Code::kOnlyBoardDrawn));
}

Option mine_count_option() {
    return {.name = "mines",
            .type = Type::kWhole,
            .help = "How many mines a position has, flagged or not",
            .placeholder = "N"};
}

Option moment_option() {
    return {.name = "at",
            .type = Type::kMoment,
            .help = "The moment of a replay whose position is wanted",
            .placeholder = "SECONDS"};
}

std::vector<Option> position_options(const std::vector<Option>& more) {
    std::vector<Option> options{mine_count_option(), moment_option()};
    options.front().positional = true;
    options.insert(options.end(), more.begin(), more.end());
    options = with_reading_options(options);
    for (Option& option : options) {
        if (option.name == "from") option.choices = position_formats;
    }
    return options;
}

void for_each_position(Call& call, const PositionWork& work) {
    read_positions(call, [&](const FoundPosition& found, std::string_view source) {
        work_on(call, found, std::string(source), work);
    });
}

void with_position(Call& call, const PositionWork& work) {
    if (call.input_count() != 1 && !are_all_of_folders(call.inputs()))
        throw WrongCall(message(Code::kOnePosition, call.input_count()));
    std::optional<FoundPosition> only;
    std::string name;
    std::int64_t positions = 0;
    read_positions(call, [&](const FoundPosition& found, std::string_view source) {
        if (++positions > 1) return;
        only = found;
        name = source;
    });
    if (positions > 1) throw WrongCall(message(Code::kOnePosition, positions));
    if (only) {
        call.guard_input(name, [&] { work_on(call, *only, name, work); });
    } else if (!call.has_faults()) {
        throw Error(message(Code::kNoPosition));
    }
}

}  // namespace sweepkit::api
