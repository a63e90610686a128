#include "api/subjects.h"

#include "formats/format.h"

namespace sweepkit::api {
namespace {

std::vector<Choice> position_formats() {
    std::vector<Choice> choices = format_choices(FormatUse::kRead);
    for (Choice& choice : choices) {
        const Format& format = find_format(choice.name);
        choice.offered = format.read_position != nullptr || format.read_replays != nullptr ||
                         format.name == "grid";
        choice.heading = "Formats";
        choice.summary.clear();  // It tells of boards.
    }
    return choices;
}

Position position_in(const Input& input, const PositionOptions& options) {
    return read_position(input, options);
}

Position position_in(const Board& /*board*/, const PositionOptions& /*options*/) {
    throw Error(message("board-not-position"));
}

Position position_in(Position position, const PositionOptions& options) {
    if (options.at_seconds) throw Error(message("moment-without-replay"));
    if (options.mines) position.set_mines(*options.mines);
    return position;
}

Position position_in(const Replay& replay, const PositionOptions& options) {
    if (!options.at_seconds) throw Error(message("no-moment"));
    return position_in(position_at(replay, *options.at_seconds), {options.mines});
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
    if (!chosen && !call.has_faults()) throw Error(message("no-such-number", wanted, boards));
    if (boards > 1 && !picks) throw Error(message("several-boards"));
    if (chosen && boards > 1 && !call.is_given("board"))
        call.front_end().note(message("first-of-several", boards));
    return chosen;
}

void draw_item(Call& call, const Item& item, const PictureOptions& options) {
    item.replay ? call.draw(*item.replay) : call.draw(item.board, options);
    if (item.replay && !is_playable(*item.replay))
        call.front_end().note(message("only-board-drawn"));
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
    options = with_input_options(options);
    for (Option& option : options) {
        if (option.name == "from") option.choices = position_formats;
    }
    return options;
}

void with_position(Call& call, const std::function<void(const Position&)>& work) {
    if (call.input_count() != 1) throw WrongCall(message("one-position", call.input_count()));
    const PositionOptions options{call.get<std::int64_t>("mines"), call.get<double>("at"), false};
    for_each_input(call.inputs(), [&]<class Kind>(const Kind& input) {
        std::string source;
        if constexpr (std::is_same_v<Kind, Input>) source = input.name();
        call.guard_input(source, [&] {
            const Position position = position_in(input, options);
            try {
                work(position);
            } catch (const Cancelled&) {
                throw;
            } catch (const TooHard& error) {
                throw TooHard(error.message(), {source});
            } catch (const Error& error) {
                throw with_source(error, source);
            }
        });
    });
}

}  // namespace sweepkit::api
